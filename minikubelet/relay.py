"""Where the simulated network meets coroutines and real sockets."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeVar

from minikubelet.model.clock import Callback
from minikubelet.model.connections import Failure, Query, Stream

T = TypeVar("T")

_CHUNK = 1 << 16


async def outcome(ask: Callable[[Callback], Query[T]]) -> T | Failure:
    ready = asyncio.Event()
    query = ask(ready.set)
    try:
        while query.result is None:
            await ready.wait()
            ready.clear()
        return query.result
    finally:
        query.cancel()


async def join(stream: Stream, real: socket.socket) -> None:
    """Copies both ways, each at its reader's pace, until they have ended. Closes both."""
    with closing(stream), real:
        real.setblocking(False)
        with suppress(OSError):  # it is not TCP, or has been reset already
            real.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            await _Relay(stream, real).run()
        except* OSError:
            pass  # a reset, of which the close tells the other side


class _Relay:
    def __init__(self, stream: Stream, real: socket.socket) -> None:
        self._stream, self._real = stream, real
        self._loop = asyncio.get_running_loop()
        self._readable, self._writable = asyncio.Event(), asyncio.Event()
        stream.ready = self._stir

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            inward = tasks.create_task(self._inward())
            inward.add_done_callback(lambda _: self._stir())
            await self._outward()
            while not (self._stream.broken or inward.done()):
                await _next(self._readable)
            inward.cancel()

    async def _inward(self) -> None:
        stream = self._stream
        while not stream.broken and (data := await self._loop.sock_recv(self._real, _CHUNK)):
            while data := data[stream.write(data) :]:
                await _next(self._writable)
        stream.close_write()

    async def _outward(self) -> None:
        while (data := self._stream.read()) != b"":
            await (self._loop.sock_sendall(self._real, data) if data else _next(self._readable))
        self._real.shutdown(socket.SHUT_WR)

    def _stir(self) -> None:
        self._readable.set()
        self._writable.set()


async def _next(event: asyncio.Event) -> None:
    await event.wait()
    event.clear()
