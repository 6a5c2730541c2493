"""Binds a port for each node, publishes it, and serves them all."""

import asyncio
import logging
import socket
import ssl
from collections.abc import Mapping, Sequence

from aiohttp import web
from aiohttp.http import HttpProcessingError

from minikubelet.kube.auth.reviews import Reviews
from minikubelet.kube.client import Cluster
from minikubelet.kube.nodes.registration import Registration, publish
from minikubelet.model.settings import AgentSettings
from minikubelet.server.api import routes, tls
from minikubelet.server.api.auth import Guard
from minikubelet.server.api.served import API_SERVER, SETTINGS, ServedNode
from minikubelet.server.listening import Port

DEFAULT_PORT = 10250

_IDLE_SECONDS = 90
_LONGEST_URL = 1 << 20  # it holds the whole command of an exec
_LONGEST_HEADER = 64 << 10
# A peer that vanished without a word is noticed within a minute, where the system can be told so.
_KEEPALIVE = {"TCP_KEEPIDLE": 30, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3}


class KubeletApi:
    def __init__(self, cluster: Cluster, settings: AgentSettings) -> None:
        self.serving = asyncio.Event()
        self._cluster, self._settings = cluster, settings
        self._reviews = Reviews(cluster)
        self._ports: list[tuple[Registration, Port]] = []
        self._tls: ssl.SSLContext

    async def prepare(self, registrations: Sequence[Registration], node_ip: str) -> None:
        """Does all that the user's settings can make fail, before a Node is written."""
        server = self._settings.server
        authority = b"" if server.client_ca_file else await self._reviews.client_authority()
        self._tls = tls.context(server, node_ip, authority)
        default = DEFAULT_PORT if len(registrations) == 1 else 0
        published = {
            each.node.status.daemon_endpoints.kubelet_endpoint.port
            for each in registrations
            if each.node
        }
        for index, registration in enumerate(registrations):
            chosen = server.port + index if server.port else server.port
            port = Port(server.address, chosen, default, "--port")
            wanted = default if chosen is None else chosen
            port.reserve(replacing=wanted in published)
            registration.desired.port = port.listener.getsockname()[1] if port.listener else wanted
            self._ports.append((registration, port))

    async def serve(
        self, nodes: Mapping[str, ServedNode], replaced: asyncio.Event, pods_known: asyncio.Event
    ) -> None:
        """Callers wait in the ports' backlogs until the pods are known."""
        by_port: dict[int, ServedNode] = {}
        app = routes.application(by_port, Guard(self._reviews))
        app[SETTINGS], app[API_SERVER] = self._settings, self._cluster.client(4, timeout=5)
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_logger(),
            handler_cancellation=True,
            shutdown_timeout=0.1,
            keepalive_timeout=_IDLE_SECONDS,
            max_line_size=_LONGEST_URL,
            max_field_size=_LONGEST_HEADER,
        )

        async def listen(registration: Registration, port: Port) -> None:
            listener, desired = await port.acquired(replaced), registration.desired
            _keep_alive(listener)
            number = listener.getsockname()[1]
            by_port[number] = nodes[desired.settings.name]
            await web.SockSite(runner, listener, ssl_context=self._tls).start()
            if number != desired.port:
                desired.port = number
                await publish([registration])

        await runner.setup()
        try:
            await pods_known.wait()
            async with asyncio.TaskGroup() as tasks:
                for registration, port in self._ports:
                    tasks.create_task(listen(registration, port))
                    await asyncio.sleep(0)
            self.serving.set()
            await asyncio.Future()
        finally:
            for node in by_port.values():
                node.cut_off()
            await runner.cleanup()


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
