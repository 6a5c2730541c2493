"""A loopback proxy in front of the real API server, which misbehaves when a test says so."""

import asyncio
import contextlib
import json
import socket
import ssl
import time
from dataclasses import dataclass, field

import aiohttp
from aiohttp import web
from yarl import URL

from tests.faults.background import Background

PASSED_ON = ("Accept", "Authorization", "Content-Type", "Retry-After")


@dataclass
class Exchange:
    method: str
    path: str
    watch: bool
    body: bytes
    connection: asyncio.Transport
    began: float = field(default_factory=time.monotonic)
    selector: str = ""  # of fields
    fate: str = ""  # what the proxy did to it
    status: int = 0  # the API server's own answer

    def writes(self, resource=""):
        return self.method != "GET" and f"/{resource}" in self.path

    def follows(self, resource):
        return self.watch and self.path == f"/api/v1/{resource}"


class Proxy(Background):
    """Gives each request the fate that the test's rule returns for it:

    an HTTP status   answered by the proxy, and never passed on
    "lost"           passed on, and the connection dropped in place of the reply
    "held"           passed on only when the rule is lifted
    "late"           passed on, but answered only when the rule is lifted
    """

    RETRY_AFTER = 2

    def __init__(self, kubeconfig, pki):
        self._config = json.loads(kubeconfig.read_text())
        self._upstream = self._config["clusters"][0]["cluster"]["server"]
        self._pki = pki
        self._rule = None
        self._lifted = asyncio.Event()
        self._cutting = False
        self._silent = set()
        self.exchanges = []

    def kubeconfig(self, path, user=None):
        self._config["clusters"][0]["cluster"]["server"] = f"https://127.0.0.1:{self._port}"
        if user:
            self._config["users"][0]["user"] = user
        path.write_text(json.dumps(self._config))
        return path

    def met(self, fate):
        return [each for each in self.exchanges if each.fate == fate]

    @contextlib.contextmanager
    def ruled_by(self, rule):
        self._lifted, self._rule = asyncio.Event(), rule
        try:
            yield
        finally:
            self._rule = None
            self._loop.call_soon_threadsafe(self._lifted.set)

    def cut_pod_watch(self):
        """Send half of the next pod event, and drop the connection: the fate "cut"."""
        self._cutting = True

    def silence(self, chosen):
        """Pass nothing more over the connections of the chosen exchanges, and leave them open."""
        self._silent |= {each.connection for each in list(self.exchanges) if chosen(each)}

    def drop(self, chosen):
        """Close the connections of the chosen exchanges."""
        for each in filter(chosen, list(self.exchanges)):
            self._loop.call_soon_threadsafe(each.connection.abort)

    async def serve(self):
        ours = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        ours.load_cert_chain(self._pki / "apiserver.crt", self._pki / "apiserver.key")
        theirs = ssl.create_default_context(cafile=self._pki / "ca.crt")
        listener = socket.create_server(("127.0.0.1", 0))
        self._port = listener.getsockname()[1]
        server = web.Server(self._handle, access_log=None, handler_cancellation=True)
        runner = web.ServerRunner(server, shutdown_timeout=0.1)
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=theirs, limit=0),
            timeout=aiohttp.ClientTimeout(),
            skip_auto_headers=["Accept-Encoding"],
        ) as self._session:
            await runner.setup()
            try:
                await web.SockSite(runner, listener, ssl_context=ours).start()
                self.serving.set()
                await asyncio.Future()
            finally:
                await runner.cleanup()

    async def _handle(self, request):
        connection, watch = request.transport, "watch" in request.query
        exchange = Exchange(request.method, request.path, watch, await request.read(), connection)
        exchange.selector = request.query.get("fieldSelector", "")
        self.exchanges.append(exchange)
        await self._unless_silent(exchange)
        if (rule := self._rule) and (fate := rule(exchange)):
            exchange.fate = fate
            if isinstance(fate, int):
                headers = {"Retry-After": str(self.RETRY_AFTER)} if fate == 429 else {}
                return web.Response(status=fate, text="said the proxy", headers=headers)
            if fate == "held":
                await self._lifted.wait()
        with contextlib.suppress(aiohttp.ClientError, ConnectionError):
            if reply := await self._forward(request, exchange):
                return reply
        connection.abort()
        raise asyncio.CancelledError  # as when a client leaves: there is nobody to answer

    async def _forward(self, request, exchange):
        """Return the reply, or None to drop the connection."""
        url = URL(self._upstream + request.raw_path, encoded=True)
        async with self._session.request(
            request.method, url, headers=_passed_on(request), data=exchange.body or None
        ) as upstream:
            exchange.status = upstream.status
            if exchange.fate == "lost":
                return None
            if exchange.fate == "late":
                await self._lifted.wait()
            reply = web.StreamResponse(status=upstream.status, headers=_passed_on(upstream))
            await reply.prepare(request)
            async for chunk in upstream.content.iter_any():
                await self._unless_silent(exchange)
                if self._cutting and exchange.follows("pods") and b'"spec"' in chunk:
                    await reply.write(chunk[: chunk.rindex(b'"spec"')])
                    self._cutting, exchange.fate = False, "cut"
                    return None
                await reply.write(chunk)
        await self._unless_silent(exchange)
        await reply.write_eof()
        return reply

    async def _unless_silent(self, exchange):
        if exchange.connection in self._silent:
            exchange.fate = "silenced"
            await asyncio.Future()  # until the agent hangs up


def _passed_on(message):
    return {name: message.headers[name] for name in PASSED_ON if name in message.headers}
