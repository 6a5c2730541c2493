"""Joins a pod's real network to the simulated one, in both directions."""

import asyncio
import socket
from collections.abc import Callable, Coroutine
from contextlib import ExitStack, closing, suppress
from functools import partial
from ipaddress import ip_address

from minikubelet.model.connections import LOOPBACK, Call, Errno, Failure, Stream
from minikubelet.programs import packets, resolver
from minikubelet.programs.namespaces import Namespaces
from minikubelet.programs.packets import Packet
from minikubelet.programs.wire import Flow, Wire
from minikubelet.relay import join, outcome
from minikubelet.runtime.local import PodNetwork

Address = tuple[str, int]

NO_ADDRESS = "192.0.2.1"  # for a pod without one of IPv4; RFC 5737 keeps it out of real networks
_REJECTIONS = {Errno.REFUSED: packets.REFUSED, Errno.NO_ROUTE: packets.NO_ROUTE}
_API_SECONDS, _DRAIN_SECONDS = 10.0, 1.0
_PORTS_PERIOD = 0.25


def own_address(network: PodNetwork) -> str:
    return next((each for each in network.addresses if ":" not in each), NO_ADDRESS)


class Gateway:
    """The only socket that it opens on this machine's network is to the API server."""

    def __init__(
        self,
        pod: Namespaces,
        network: PodNetwork,
        api_server: Address,
        may_guess: Callable[[str], bool],
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._may_guess = may_guess
        self._pod, self._network, self._api_server = pod, network, api_server
        self._tasks, self._loop = tasks, asyncio.get_running_loop()
        self._address = own_address(network)
        self._wire = Wire(pod.wire, pod.door, lambda: network.reachable, self._received)
        self._connections: set[asyncio.Task[None]] = set()
        self._neighbours: dict[int, asyncio.Task[None]] = {}  # by simulated containers' ports

    async def run(self) -> None:
        with ExitStack() as held:
            held.callback(self._network.listen(self._called).cancel)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._wire.run())
                while True:
                    self._follow_neighbours()
                    await asyncio.sleep(_PORTS_PERIOD)

    async def drain(self) -> None:
        """Let what a program wrote before its end arrive, as it would while a kubelet reacts."""
        if self._connections:
            await asyncio.wait(self._connections, timeout=_DRAIN_SECONDS)

    def _open(self, connection: Coroutine[None, None, None]) -> None:
        self._connections.add(task := self._tasks.create_task(connection))
        task.add_done_callback(self._connections.discard)

    # Into the pod.

    def _called(self, call: Call) -> None:
        if call.local[1] in self._neighbours:  # whose listener has only just gone
            call.refuse()
        else:
            self._open(self._take(call))

    async def _take(self, call: Call) -> None:
        address, port = call.local
        host = LOOPBACK if ip_address(address).is_loopback else self._address
        with ExitStack() as held:
            held.callback(call.refuse)
            try:
                inside = held.enter_context(await self._pod.new_socket())
                await self._loop.sock_connect(inside, (host, port))
            except OSError:
                return
            held.pop_all()
        await join(call.accept(), inside)

    # Out of it.

    def _received(self, packet: Packet) -> None:
        if packet.protocol == socket.IPPROTO_UDP:
            if packet.port == resolver.PORT and (flow := self._wire.begin(packet)):
                self._tasks.create_task(self._answer(flow, packet))
        elif flow := self._wire.begin(packet):
            self._open(self._carry(flow, packet))

    async def _answer(self, flow: Flow, question: Packet) -> None:
        network, server = self._network, question.address
        if reply := await resolver.answer(network, server, question.datagram, datagram=True):
            self._wire.send(question.answer(reply))
        self._wire.end(flow)

    async def _carry(self, flow: Flow, first: Packet) -> None:
        with suppress(TimeoutError):
            if first.port == resolver.PORT:
                await resolver.serve(
                    self._network, first.address, await self._wire.accept(flow, first)
                )
            elif not isinstance(far := await self._dial(first.address, first.port), Failure):
                with closing(far):
                    await join(far, await self._wire.accept(flow, first))
            elif far.errno in _REJECTIONS:
                self._wire.send(first.rejection(_REJECTIONS[far.errno]))
        self._wire.end(flow)

    async def _dial(self, address: str, port: int) -> Stream | Failure:
        far = await outcome(partial(self._network.connect, address, port, self._api_called))
        if isinstance(far, Failure) or not far.guess:
            return far
        if not far.outside and self._may_guess(far.guess):
            return far
        far.close()
        return Failure(Errno.NO_ROUTE if far.outside else Errno.REFUSED, far.guess)

    def _api_called(self, call: Call) -> None:
        self._tasks.create_task(self._reach_api(call))

    async def _reach_api(self, call: Call) -> None:
        try:
            real = await asyncio.to_thread(socket.create_connection, self._api_server, _API_SECONDS)
        except OSError:
            call.refuse()
        else:
            await join(call.accept(), real)

    # To the pod's simulated containers, whose connections never reach the wire.

    def _follow_neighbours(self) -> None:
        ports = set(self._network.ports())
        for port in self._neighbours.keys() - ports:
            self._neighbours.pop(port).cancel()
        for port in ports - self._neighbours.keys():
            self._neighbours[port] = self._tasks.create_task(self._stand_for(port))

    async def _stand_for(self, port: int) -> None:
        with suppress(OSError), await self._pod.new_socket() as listener:  # a program has the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind(("", port))
            listener.listen()
            while True:
                near, _ = await self._loop.sock_accept(listener)
                self._open(self._pass_on(near))

    async def _pass_on(self, near: socket.socket) -> None:
        with near:
            if not isinstance(far := await self._dial(*near.getsockname()), Failure):
                await join(far, near)
