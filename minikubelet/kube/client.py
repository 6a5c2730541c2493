"""Requests to one cluster, over pools of connections that do not wait for each other."""

import asyncio
import contextlib
import math
import socket
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from dataclasses import replace
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import msgspec
import structlog
from yarl import URL

from minikubelet import __version__
from minikubelet.kube.auth import credentials
from minikubelet.kube.auth.credentials import Credentials
from minikubelet.kube.connections import CONNECT_TIMEOUT, own_errors, session
from minikubelet.kube.errors import ApiError, from_reply
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ClusterChoice

JSON = "application/json"
MERGE = "application/merge-patch+json"
STRATEGIC = "application/strategic-merge-patch+json"
METADATA_ONLY = f"{JSON};as=PartialObjectMetadata;g=meta.k8s.io;v=v1,{JSON}"

_RENEWAL_WAIT = 1.0  # after that, requests go on with credentials that have yet to expire
_RELOAD_PAUSE = 1.0
_RELOAD_PAUSE_AFTER_FAILURE = 10.0

T = TypeVar("T")
log = structlog.get_logger()


class Cluster:
    """Holds the credentials that all pools share, and keeps them fresh."""

    def __init__(self, choice: ClusterChoice, loaded: Credentials) -> None:
        self.credentials = loaded
        # Pinned, so that a later `kubectl config use-context` does not move us.
        self.choice = ClusterChoice(choice.kubeconfig, loaded.context)
        self._reloading: asyncio.Task[None] | None = None
        self._next_reload = -math.inf
        self._sessions: list[aiohttp.ClientSession] = []

    def client(self, connections: int = 8, timeout: float = 30.0) -> "Client":
        """A pool of its own, which is closed with the cluster."""
        self._sessions.append(session(self.credentials.proxy, connections, timeout))
        return Client(self, self._sessions[-1])

    def local_address(self) -> str:
        """The address of ours that reaches the API server."""
        peer = self.credentials.proxy or URL(self.credentials.server)
        failure = None
        with contextlib.suppress(socket.gaierror):
            routes = socket.getaddrinfo(peer.host, peer.port, type=socket.SOCK_DGRAM)
            for family, kind, _, _, address in sorted(routes, key=lambda route: route[0]):
                try:
                    with socket.socket(family, kind) as probe:
                        probe.connect(address)  # picks a route, and sends nothing
                        return str(probe.getsockname()[0])
                except OSError as error:
                    failure = error
        raise UserError(f"found no route to {peer.host}; give --node-ip") from failure

    async def reload(self, stale: Credentials, patience: float | None = None) -> None:
        """A login may take minutes, so it outlives the request that began it."""
        if self.credentials is not stale or time.monotonic() < self._next_reload:
            return
        if not self._reloading:
            self._reloading = asyncio.create_task(self._reload(stale))
        elif patience is not None:
            return
        await asyncio.wait([self._reloading], timeout=patience)

    async def _reload(self, stale: Credentials) -> None:
        try:
            loaded = await credentials.load(self.choice)
            if loaded.server != stale.server:
                raise UserError(f"the kubeconfig now names another server, {loaded.server}")
            pause = _RELOAD_PAUSE
        except Exception as error:  # noqa: BLE001 - no file's content may end a running agent
            log.warning("Cannot refresh the credentials", cause=str(error))
            pause = _RELOAD_PAUSE_AFTER_FAILURE
            loaded = replace(stale, fresh_until=time.time() + pause)
        self.credentials, self._reloading = loaded, None
        self._next_reload = time.monotonic() + pause

    async def close(self) -> None:
        if self._reloading:
            self._reloading.cancel()
            await asyncio.wait([self._reloading])
        for each in self._sessions:
            await each.close()


class Client:
    """Every failure is an ApiError. A `path` is already quoted, and may have a query."""

    def __init__(self, cluster: Cluster, session: aiohttp.ClientSession) -> None:
        self._cluster = cluster
        self._session = session
        self.on_warning: Callable[[str], None] | None = None  # gets each `Warning` header

    async def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        content_type: str = "",
        accept: str = JSON,
    ) -> bytes:
        return (await self.exchange(method, path, body, content_type, accept))[1]

    async def exchange(
        self, method: str, path: str, body: object, content_type: str, accept: str
    ) -> tuple[int, bytes]:
        """The status of a success, and its body."""
        headers = {"Accept": accept}
        data = None
        if body is not None:
            data = msgspec.json.encode(body)
            headers["Content-Type"] = content_type or (MERGE if method == "PATCH" else JSON)
        with own_errors():
            async with await self._open(
                method, path, headers, data, self._session.timeout
            ) as reply:
                if self.on_warning:
                    for warning in reply.headers.getall("Warning", ()):
                        self.on_warning(warning)
                return reply.status, await reply.read()

    async def get(self, path: str, kind: type[T]) -> T:
        return decode(await self.request("GET", path), kind)

    async def find(self, path: str, kind: type[T]) -> T | None:
        """None if there is no such object."""
        try:
            return await self.get(path, kind)
        except ApiError as error:
            if error.not_found:
                return None
            raise

    async def create(self, path: str, body: object) -> bool:
        """False if there is one of that name already."""
        try:
            await self.request("POST", path, body, accept=METADATA_ONLY)
        except ApiError as error:
            if error.reason == "AlreadyExists":
                return False
            raise
        return True

    async def remove(self, path: str, options: object = None) -> None:
        """That it has gone already is no error."""
        try:
            await self.request("DELETE", path, options)
        except ApiError as error:
            if not error.not_found:
                raise

    async def lines(self, path: str, idle: float) -> AsyncGenerator[list[bytes], None]:
        """The lines of a reply as they come. It fails after `idle` seconds of silence."""
        partial = b""  # dropped if the stream is cut
        timeout = aiohttp.ClientTimeout(connect=CONNECT_TIMEOUT, sock_read=idle)
        with own_errors():
            async with await self._open("GET", path, {"Accept": JSON}, None, timeout) as reply:
                async for chunk in reply.content.iter_any():
                    *lines, partial = (partial + chunk).split(b"\n")
                    yield lines

    async def _open(
        self,
        method: str,
        path: str,
        headers: dict[str, str],
        data: bytes | None,
        limits: aiohttp.ClientTimeout,
    ) -> aiohttp.ClientResponse:
        cluster = self._cluster
        if time.time() > cluster.credentials.fresh_until:
            await cluster.reload(cluster.credentials, _RENEWAL_WAIT)
        headers["User-Agent"] = f"minikubelet/{__version__}"
        headers["Accept-Encoding"] = "identity"
        reloaded = False
        while True:
            used = cluster.credentials
            if used.authorization:
                headers["Authorization"] = used.authorization
            reply = await self._session.request(
                method,
                URL(used.server + path, encoded=True),
                data=data,
                headers=headers,
                timeout=limits,
                ssl=used.tls,
                allow_redirects=False,
            )
            if reply.status < HTTPStatus.MULTIPLE_CHOICES:
                return reply
            async with reply:
                body = await reply.read()
            if reply.status == HTTPStatus.UNAUTHORIZED and not reloaded:
                await cluster.reload(used)
                if reloaded := cluster.credentials is not used:
                    continue
            raise from_reply(body, reply.status, reply.headers.get("Retry-After", ""))


def decode(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except ValueError as error:
        raise ApiError(f"the reply is not a Kubernetes API server's: {error}") from error


@contextlib.asynccontextmanager
async def connect(choice: ClusterChoice) -> AsyncIterator[Cluster]:
    """An ApiError that nothing inside handles ends the command, with the server's name."""
    cluster = Cluster(choice, await credentials.load(choice))
    try:
        yield cluster
    except ApiError as error:
        raise UserError(_described(error, cluster.credentials)) from error
    finally:
        await cluster.close()


def _described(error: ApiError, used: Credentials) -> str:
    through = f", through the proxy {used.proxy.origin()}" if used.proxy else ""
    cause = "it rejected our credentials" if error.status == 401 else error.message
    if used.server.startswith("http:") and error.status in (400, 401, 403):
        cause = f"{error.message} (credentials are sent only to an https:// address)"
    return f"API server {used.server}{through}: {cause}"
