"""Turns the packets that leave a pod into connections that the agent can take or refuse.

The pod's own kernel speaks TCP for both ends. A segment for any address is sent back in, as if it
came from that address and was meant for the door; what the door answers is turned the same way. So
no packet leaves the pod, and `connect` fails with the error that a real network would give.
"""

import asyncio
import itertools
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from minikubelet.programs.packets import Packet, parse
from minikubelet.programs.pause import DOOR

MAX_FLOWS = 1024  # open at once
_NUMBERS = range(1, 8 * MAX_FLOWS)
_LARGEST_FRAME, _BATCH = 1 << 16, 64
_HANDSHAKE_SECONDS = 10.0

_Key = tuple[int, str, int]  # the pod's port, and the address and port that it has dialled


@dataclass(slots=True)
class Flow:
    key: _Key
    sequence: bytes  # of its first segment
    number: int  # the port from which the door sees it come
    accepted: asyncio.Future[socket.socket] | None = None  # None while the agent decides


class Wire:
    """A flow that has ended is remembered until its number is needed, for its last segments."""

    def __init__(
        self,
        wire: socket.socket,
        door: socket.socket,
        passes: Callable[[], bool],
        received: Callable[[Packet], None],
    ) -> None:
        """`received` gets each datagram, and the first segment of each connection."""
        self._wire, self._door = wire, door
        self._passes, self._received = passes, received
        self._flows: dict[_Key, Flow] = {}
        self._numbered: dict[int, Flow] = {}
        self._open: set[int] = set()
        self._numbers = itertools.cycle(_NUMBERS)
        wire.setblocking(False)
        door.setblocking(False)

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        loop.add_reader(self._wire.fileno(), self._read)
        try:
            while True:
                taken, (address, number) = await loop.sock_accept(self._door)
                flow = self._numbered.get(number)
                if flow and flow.key[1] == address and flow.accepted and not flow.accepted.done():
                    flow.accepted.set_result(taken)
                else:
                    taken.close()
        finally:
            loop.remove_reader(self._wire.fileno())

    def send(self, frame: bytes) -> None:
        with suppress(OSError):  # a wire may lose a packet
            self._wire.send(frame)

    def begin(self, first: Packet) -> Flow | None:
        """Its repeats are not heard of, until `end`. None if too many are open."""
        if len(self._open) >= MAX_FLOWS:
            return None
        number = next(each for each in self._numbers if each not in self._open)
        if (old := self._numbered.get(number)) and self._flows.get(old.key) is old:
            del self._flows[old.key]
        flow = Flow(_key(first), first.sequence, number)
        self._flows[flow.key] = self._numbered[number] = flow
        self._open.add(number)
        return flow

    async def accept(self, flow: Flow, first: Packet) -> socket.socket:
        """Raises TimeoutError if the program has given up."""
        flow.accepted = asyncio.get_running_loop().create_future()
        self.send(first.turned(flow.number, DOOR))
        async with asyncio.timeout(_HANDSHAKE_SECONDS):
            return await flow.accepted

    def end(self, flow: Flow) -> None:
        self._open.discard(flow.number)
        if not flow.accepted and self._flows.get(flow.key) is flow:
            del self._flows[flow.key]

    def _read(self) -> None:
        with suppress(BlockingIOError):
            for _ in range(_BATCH):
                packet = parse(self._wire.recv(_LARGEST_FRAME))
                if packet and self._passes():
                    self._route(packet)

    def _route(self, packet: Packet) -> None:
        if packet.protocol == socket.IPPROTO_UDP:
            self._received(packet)
        elif packet.source_port == DOOR:
            if flow := self._numbered.get(packet.port):
                self.send(packet.turned(flow.key[2], flow.key[0]))
        else:
            flow = self._flows.get(_key(packet))
            if packet.opens and not (flow and flow.sequence == packet.sequence):
                self._received(packet)
            elif flow and flow.accepted:
                self.send(packet.turned(flow.number, DOOR))


def _key(packet: Packet) -> _Key:
    return packet.source_port, packet.address, packet.port
