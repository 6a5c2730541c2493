"""Joins the pods' connections to a routed Service to its port on loopback."""

import asyncio
import functools
import socket
from pathlib import Path

from minikubelet import relay
from minikubelet.model import routes
from minikubelet.model.clock import Cancellable
from minikubelet.model.connections import LOOPBACK, Call
from minikubelet.network.lazy import LazyNetwork


class Routes:
    def __init__(self, folder: Path, network: LazyNetwork, tasks: asyncio.TaskGroup) -> None:
        self._folder, self._network, self._tasks = folder, network, tasks
        self._laid: list[Cancellable] = []
        self.reread()

    def reread(self) -> None:
        for route in self._laid:
            route.cancel()
        self._laid = [
            self._network.open().route(*routed, functools.partial(self._called, port))
            for routed, port in routes.load(self._folder).items()
        ]

    def _called(self, port: int, call: Call) -> None:
        self._tasks.create_task(_put_through(call, port))


async def _put_through(call: Call, port: int) -> None:
    try:
        with socket.socket() as real:
            real.setblocking(False)
            await asyncio.get_running_loop().sock_connect(real, (LOOPBACK, port))
            await relay.join(call.accept(), real)
    except OSError:
        call.refuse()
