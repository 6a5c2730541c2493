"""An HTTP request, upgraded to SPDY."""

import asyncio
from collections import deque
from typing import Any, Self, cast

from aiohttp import web

from minikubelet.server.streaming import spdy

_VERSION_HEADER = "X-Stream-Protocol-Version"
_READ_SIZE = 64 << 10
_OUR_PING = 2  # a server's are even


def is_wanted(request: web.Request) -> bool:
    return request.headers.get("Upgrade", "").lower() == "spdy/3.1"


class _Inlet(asyncio.StreamReader):
    """Stands where aiohttp puts a WebSocket's parser, which is how it gives up a connection."""

    def feed_data(self, data: Any) -> Any:
        super().feed_data(data)
        return False, b""


class SpdyConnection:
    """Sending waits while the client does not read, and reading stops while we do not."""

    def __init__(self, response: web.StreamResponse, inlet: asyncio.StreamReader) -> None:
        self.response = response
        self._inlet = inlet
        self._decoder, self._encoder = spdy.Decoder(), spdy.Encoder()
        self._frames: deque[spdy.Frame] = deque()

    @classmethod
    async def upgrade(cls, request: web.Request, protocol: str) -> Self:
        offers = ",".join(request.headers.getall(_VERSION_HEADER, ())).replace(" ", "").split(",")
        if protocol not in offers:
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
        return cls(response, inlet)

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
                    await self.response.write(spdy.ping(number))
                case spdy.GoAway():
                    raise ConnectionResetError

    async def accept(self, stream: int) -> None:
        await self.response.write(self._encoder.accept(stream))

    async def refuse(self, stream: int) -> None:
        await self.response.write(spdy.refuse(stream))

    async def send(self, stream: int, data: bytes, *, fin: bool = False) -> None:
        await self.response.write(spdy.data(stream, data) + (spdy.finish(stream) if fin else b""))

    async def ping(self) -> None:
        await self.response.write(spdy.ping(_OUR_PING))

    async def _read(self) -> None:
        if not (data := await self._inlet.read(_READ_SIZE)):
            raise ConnectionResetError
        try:
            self._frames += self._decoder.feed(data)
        except spdy.ProtocolError as error:
            raise ConnectionAbortedError from error
