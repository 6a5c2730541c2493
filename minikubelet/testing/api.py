"""Blocking calls for tests, on any kind of resource. The agent's own client makes the requests."""

import asyncio
import contextlib
import math
import threading
import time
from collections.abc import Coroutine, Iterator
from http import HTTPStatus
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlencode

import msgspec

from minikubelet.kube import discovery, errors
from minikubelet.kube.auth import credentials
from minikubelet.kube.client import JSON, Client, Cluster
from minikubelet.kube.discovery import Resource
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ClusterChoice
from minikubelet.testing.waiting import eventually

T = TypeVar("T")
Json = dict[str, Any]
TIMEOUT = 60.0
_NO_LIMIT = 0  # of connections: each wait holds one
DISCOVERY_LAG = 10.0  # a new custom resource is listed a moment after its definition is made


class ApiError(Exception):
    """The API server refused a request."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(f"{status}: {message}")
        self.status = status


class Api:
    """A context manager. The requests run on a thread of their own, so any thread may call."""

    def __init__(self, kubectl: Path, kubeconfig: Path) -> None:
        self.kubectl = [str(kubectl), f"--kubeconfig={kubeconfig}"]
        self._choice = ClusterChoice(str(kubeconfig))
        self._resources: dict[str, Resource] = {}

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as held:
            self._loop = held.enter_context(_loop_on_a_thread())
            try:
                cluster, self._client = self._run(self._connect())
                held.callback(lambda: self._run(cluster.close()))
                self._discover()
            except (ApiError, UserError) as error:
                raise UserError(f"cannot reach the cluster ({self.kubectl[1]}): {error}") from None
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def request(
        self,
        method: str,
        path: str,
        body: object = None,
        content_type: str = JSON,
        accept: str = "*/*",
    ) -> tuple[int, bytes]:
        with _refusals(method, path):
            return self._run(self._client.exchange(method, path, body, content_type, accept))

    def get(self, path: str) -> Json:
        return msgspec.json.decode(self.request("GET", path)[1], type=Json)

    def resource(self, name: str) -> Resource:
        """Find a resource by any name that kubectl takes, or by `apiVersion/kind`."""
        key = name.lower()
        if not (found := self._resources.get(key)):
            with contextlib.suppress(AssertionError):
                found = eventually(lambda: self._discover().get(key), timeout=DISCOVERY_LAG)
        if not found:
            raise ApiError(404, f"the server has no resource {name!r}")
        return found

    def resources(self) -> set[Resource]:
        """Return all that the server has now, and forget those that it no longer has."""
        return set(self._discover().values())

    def items(self, resource: Resource, namespace: str, **query: str) -> tuple[list[Json], str]:
        """Return the objects, and the version of the list."""
        reply = self.get(f"{resource.path(namespace)}?{urlencode(query)}")
        kind = {"apiVersion": resource.api_version, "kind": resource.kind}
        return [kind | item for item in reply["items"]], reply["metadata"]["resourceVersion"]

    def follow(
        self, resource: Resource, namespace: str, timeout: float, **query: str
    ) -> Iterator[list[Json]]:
        """Yield the matching objects now, and again after each change, for `timeout` seconds."""
        deadline = time.monotonic() + timeout
        while True:
            items, version = self.items(resource, namespace, **query)
            yield items
            if (left := deadline - time.monotonic()) <= 0:
                return
            known = {item["metadata"]["name"]: item for item in items}
            watch = {"watch": 1, "resourceVersion": version, "timeoutSeconds": math.ceil(left)}
            path = f"{resource.path(namespace)}?{urlencode(query | watch)}"
            for event in map(msgspec.json.decode, self._lines(path, left + TIMEOUT)):
                if event["type"] == "ERROR":
                    break
                name = event["object"]["metadata"]["name"]
                known[name] = event["object"]
                if event["type"] == "DELETED":
                    del known[name]
                yield list(known.values())

    def _discover(self) -> dict[str, Resource]:
        with _refusals("GET", "/apis"):
            self._resources = self._run(discovery.resources(self._client))
        return self._resources

    async def _connect(self) -> tuple[Cluster, Client]:
        cluster = Cluster(self._choice, await credentials.load(self._choice))
        return cluster, cluster.client(_NO_LIMIT, TIMEOUT)

    def _lines(self, path: str, idle: float) -> Iterator[bytes]:
        """The loop closes `batches` once nothing refers to it."""
        batches = self._client.lines(path, idle)

        async def next_batch() -> list[bytes] | None:
            return await anext(batches, None)

        with _refusals("GET", path):
            while (lines := self._run(next_batch())) is not None:
                yield from lines

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # if the test was interrupted


@contextlib.contextmanager
def _loop_on_a_thread() -> Iterator[asyncio.AbstractEventLoop]:
    loop, done = asyncio.new_event_loop(), asyncio.Event()

    def serve() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(done.wait())

    thread = threading.Thread(target=serve, name="minikubelet-api", daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(done.set)
        thread.join()


@contextlib.contextmanager
def _refusals(method: str, path: str) -> Iterator[None]:
    try:
        yield
    except errors.ApiError as error:
        status = error.status or HTTPStatus.INTERNAL_SERVER_ERROR.value  # no answer came
        raise ApiError(status, f"{method} {path}: {error.message}") from None


@contextlib.contextmanager
def unless_gone() -> Iterator[None]:
    """Ignore a 404: cleaning up must not fail because something is already gone."""
    try:
        yield
    except ApiError as error:
        if error.status != HTTPStatus.NOT_FOUND:
            raise
