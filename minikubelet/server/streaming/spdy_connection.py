"""An HTTP request, upgraded to SPDY, directly or inside a WebSocket."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Self, cast

from aiohttp import WSMsgType, web

from minikubelet.server.streaming import spdy

_VERSION_HEADER = "X-Stream-Protocol-Version"
_READ_SIZE = 64 << 10
_TUNNEL = "SPDY/3.1+"  # before a protocol's name, among those that a WebSocket offers
_OUR_PING = 2  # a server's are even


def is_wanted(request: web.Request) -> bool:
    return request.headers.get("Upgrade", "").lower() == "spdy/3.1"


def is_tunnelled(request: web.Request, protocol: str) -> bool:
    return _TUNNEL + protocol in _offers(request, "Sec-WebSocket-Protocol")


def _offers(request: web.Request, header: str) -> list[str]:
    return ",".join(request.headers.getall(header, ())).replace(" ", "").split(",")


class _Inlet(asyncio.StreamReader):
    """Stands where aiohttp puts a WebSocket's parser, which is how it gives up a connection."""

    def feed_data(self, data: Any) -> Any:
        super().feed_data(data)
        return False, b""


class SpdyConnection:
    """Sending waits while the client does not read, and reading stops while we do not."""

    def __init__(
        self,
        response: web.StreamResponse,
        read: Callable[[], Awaitable[bytes]],
        write: Callable[[bytes], Awaitable[None]],
    ) -> None:
        """`read` gives nothing once the client has left."""
        self.response = response
        self._next_bytes, self._write = read, write
        self._decoder, self._encoder = spdy.Decoder(), spdy.Encoder()
        self._frames: deque[spdy.Frame] = deque()

    @classmethod
    async def upgrade(cls, request: web.Request, protocol: str) -> Self:
        if protocol not in _offers(request, _VERSION_HEADER):
            raise web.HTTPForbidden(
                headers={"X-Accepted-Stream-Protocol-Versions": protocol},
                text=f"unable to upgrade: unable to negotiate protocol: server accepts {protocol}",
            )
        if request.transport is None:
            raise ConnectionResetError
        inlet = _Inlet(_READ_SIZE)
        inlet.set_transport(request.transport)
        request.protocol.set_parser(cast("Any", inlet))
        headers = {"Connection": "Upgrade", "Upgrade": "SPDY/3.1", _VERSION_HEADER: protocol}
        response = web.StreamResponse(status=101, headers=headers)
        response.force_close()
        await response.prepare(request)
        return cls(response, partial(inlet.read, _READ_SIZE), response.write)

    @classmethod
    async def tunnel(cls, request: web.Request, protocol: str) -> Self:
        socket = web.WebSocketResponse(protocols=[_TUNNEL + protocol], compress=False)
        await socket.prepare(request)

        async def read() -> bytes:
            while (message := await socket.receive()).type is WSMsgType.BINARY:
                if message.data:
                    return bytes(message.data)
            return b""

        return cls(socket, read, socket.send_bytes)

    async def receive(self) -> spdy.Open | spdy.Data:
        """A reset comes as the stream's end. Raises ConnectionError once the client has left."""
        while True:
            while not self._frames:
                await self._read()
            match frame := self._frames.popleft():
                case spdy.Open() | spdy.Data():
                    return frame
                case spdy.Reset(stream):
                    return spdy.Data(stream, b"", fin=True)
                case spdy.Ping(number) if number % 2:
                    await self._write(spdy.ping(number))
                case spdy.GoAway():
                    raise ConnectionResetError

    async def accept(self, stream: int) -> None:
        await self._write(self._encoder.accept(stream))

    async def refuse(self, stream: int) -> None:
        await self._write(spdy.refuse(stream))

    async def send(self, stream: int, data: bytes, *, fin: bool = False) -> None:
        await self._write(spdy.data(stream, data) + (spdy.finish(stream) if fin else b""))

    async def ping(self) -> None:
        await self._write(spdy.ping(_OUR_PING))

    async def _read(self) -> None:
        if not (data := await self._next_bytes()):
            raise ConnectionResetError
        try:
            self._frames += self._decoder.feed(data)
        except spdy.ProtocolError as error:
            raise ConnectionAbortedError from error
