"""The kubelet's HTTPS API: one application, behind a port for each node."""

import asyncio
import heapq
import logging
import socket
import ssl
from collections.abc import Container

from aiohttp import web
from aiohttp.http import HttpProcessingError

from minikubelet.kube.auth.reviews import Reviews
from minikubelet.kube.client import Cluster
from minikubelet.model.settings import AgentSettings
from minikubelet.network.lazy import LazyNetwork
from minikubelet.server.api import routes, tls
from minikubelet.server.api.auth import Guard
from minikubelet.server.api.served import API_SERVER, NETWORK, SETTINGS, ServedNode
from minikubelet.server.listening import Port

DEFAULT_PORT = 10250

_IDLE_SECONDS = 90
_LONGEST_URL = 1 << 20  # it holds the whole command of an exec
_LONGEST_HEADER = 64 << 10
# A peer that vanished without a word is noticed within a minute, where the system can be told so.
_KEEPALIVE = {"TCP_KEEPIDLE": 30, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3}


class KubeletApi:
    def __init__(self, cluster: Cluster, settings: AgentSettings, network: LazyNetwork) -> None:
        self.answering: dict[int, ServedNode] = {}  # by port
        self.certificate = ""  # its fingerprint, once prepared
        self._settings = settings
        self._reviews = Reviews(cluster)
        self._ports: dict[int, NodePort] = {}  # by the offset from --port
        self._vacant: list[int] = []  # a heap of the offsets that nodes have left
        self._tls: ssl.SSLContext
        app = routes.application(self.answering, Guard(self._reviews))
        app[SETTINGS], app[API_SERVER] = settings, cluster.client(4, timeout=5)
        app[NETWORK] = network
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=_logger(),
            handler_cancellation=True,
            shutdown_timeout=0.1,
            keepalive_timeout=_IDLE_SECONDS,
            max_line_size=_LONGEST_URL,
            max_field_size=_LONGEST_HEADER,
        )

    async def prepare(self, node_ips: tuple[str, ...]) -> None:
        server = self._settings.server
        authority = b"" if server.client_ca_file else await self._reviews.client_authority()
        self._tls, self.certificate = tls.context(server, node_ips, authority)
        await self._runner.setup()

    async def run(self) -> None:
        try:
            await asyncio.Future()
        finally:
            for port in list(self._ports.values()):
                port.close()
            await self._runner.cleanup()

    def reserve(self, published: Container[int]) -> "NodePort":
        """A port for one more node. An older agent may still hold those that are `published`."""
        server = self._settings.server
        offset = heapq.heappop(self._vacant) if self._vacant else len(self._ports)
        chosen = server.port + offset if server.port else server.port
        alone = len(self._settings.nodes) == 1 and not offset
        port = Port(server.address, chosen, DEFAULT_PORT if alone else 0, "--port")
        port.reserve(replacing=port.number in published)
        self._ports[offset] = NodePort(self, port, offset)
        return self._ports[offset]

    def vacate(self, offset: int) -> None:
        del self._ports[offset]
        heapq.heappush(self._vacant, offset)

    async def listen(self, listener: socket.socket) -> asyncio.Server:
        _keep_alive(listener)
        assert self._runner.server
        loop = asyncio.get_running_loop()
        return await loop.create_server(self._runner.server, sock=listener, ssl=self._tls)

    def hang_up(self, port: int) -> None:
        for connection in self._runner.server.connections if self._runner.server else ():
            transport = connection.transport
            if transport and transport.get_extra_info("sockname", ("", 0))[1] == port:
                transport.abort()


class NodePort:
    """One node's port, from when it is reserved until it is closed."""

    def __init__(self, api: KubeletApi, port: Port, offset: int) -> None:
        self._api, self._port, self._offset = api, port, offset
        self._open: tuple[asyncio.Server, ServedNode] | None = None
        self._opening = False
        self._answering = True
        self._closed = False

    @property
    def number(self) -> int:
        return self._port.number

    async def open(self, node: ServedNode) -> None:
        if self._closed:
            return
        self._opening = True
        self._open = await self._api.listen(await self._port.acquired()), node
        if self._closed:
            self._open[0].close()
        else:
            self.set_answering(self._answering)

    def set_answering(self, answering: bool) -> None:
        """While it is not, every connection is cut, as if nothing were there."""
        self._answering = answering
        if self._open and answering:
            self._api.answering[self.number] = self._open[1]
        elif self._open and self._api.answering.pop(self.number, None):
            self._api.hang_up(self.number)

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.set_answering(False)
        self._api.vacate(self._offset)
        if self._open:
            self._open[0].close()
        elif self._port.listener and not self._opening:  # or else `open` closes it
            self._port.listener.close()


def _keep_alive(listener: socket.socket) -> None:
    """Connections inherit this from their listener."""
    for name, value in _KEEPALIVE.items():
        if option := getattr(socket, name, None):
            listener.setsockopt(socket.IPPROTO_TCP, option, value)


def _logger() -> logging.Logger:
    """A malformed request is the caller's fault, and anybody can send one."""

    def is_ours(record: logging.LogRecord) -> bool:
        return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))

    logger = logging.getLogger(__name__)
    logger.addFilter(is_ours)
    return logger
