"""An HTTP request, upgraded to Kubernetes' WebSocket channels: a message starts with its own."""

import base64
from typing import Self

from aiohttp import WSMsgType, web

MAX_MESSAGE = 4 << 20

_PROTOCOLS = tuple(
    f"{version}channel.k8s.io" for version in ("v5.", "v4.", "v4.base64.", "", "base64.")
)
_CLOSE = 255  # from v5 on: the byte that follows names a channel that has ended
_ZERO = ord("0")


def is_wanted(request: web.Request) -> bool:
    return request.headers.get("Upgrade", "").lower() == "websocket"


class WebSocketChannels:
    def __init__(self, response: web.WebSocketResponse) -> None:
        self.response = response
        protocol = response.ws_protocol or ""
        self.versioned = protocol.startswith("v")  # the older ones report errors as plain text
        self._base64 = "base64" in protocol

    @classmethod
    async def upgrade(cls, request: web.Request) -> Self:
        offers = request.headers.get("Sec-WebSocket-Protocol", "").replace(" ", "").split(",")
        if any(offers) and not set(offers) & set(_PROTOCOLS):
            accepted = ", ".join(_PROTOCOLS)
            raise web.HTTPForbidden(text=f"unable to negotiate protocol: server accepts {accepted}")
        response = web.WebSocketResponse(
            protocols=_PROTOCOLS, compress=False, max_msg_size=MAX_MESSAGE
        )
        await response.prepare(request)
        return cls(response)

    async def receive(self) -> tuple[int, bytes | None]:
        """None is a channel's end. Raises ConnectionError once the client has left."""
        while True:
            message = await self.response.receive()
            if message.type not in (WSMsgType.BINARY, WSMsgType.TEXT):
                raise ConnectionResetError
            data = message.data.encode() if isinstance(message.data, str) else bytes(message.data)
            if len(data) < 2:
                continue
            if not self._base64:
                return (data[1], None) if data[0] == _CLOSE else (data[0], data[1:])
            try:
                return data[0] - _ZERO, base64.b64decode(data[1:])
            except ValueError as error:
                raise ConnectionAbortedError from error

    async def send(self, channel: int, data: bytes) -> None:
        if self._base64:
            await self.response.send_str(chr(_ZERO + channel) + base64.b64encode(data).decode())
        else:
            await self.response.send_bytes(bytes([channel]) + data)
