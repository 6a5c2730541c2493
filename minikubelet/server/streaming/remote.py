"""The client of an exec or an attach, the same over either transport."""

import asyncio
import contextlib
from typing import Protocol

import msgspec
from aiohttp import web
from msgspec import Struct

from minikubelet.server.streaming import spdy, spdy_connection, websocket
from minikubelet.server.streaming.spdy_connection import SpdyConnection
from minikubelet.server.streaming.websocket import WebSocketChannels

SETUP_SECONDS = 30  # for a SPDY client to open its streams, as in the kubelet

_CHANNELS = {"stdin": 0, "stdout": 1, "stderr": 2, "error": 3}
_MOST_EARLY_INPUT = spdy.MAX_FRAME


class Outcome(Struct, frozen=True):
    exit_code: int = 0
    error: str = ""  # why the command never ran

    @property
    def message(self) -> str:
        if self.exit_code:
            return f"command terminated with non-zero exit code: exit status {self.exit_code}"
        return self.error

    def as_status(self) -> bytes:
        status: dict[str, object] = {"metadata": {}, "status": "Success"}
        if self.message:
            status |= {"status": "Failure", "message": self.message}
        if self.exit_code:
            cause = {"reason": "ExitCode", "message": str(self.exit_code)}
            status |= {"reason": "NonZeroExitCode", "details": {"causes": [cause]}}
        return msgspec.json.encode(status)


class Remote(Protocol):
    """Every call raises ConnectionError once the client has left."""

    @property
    def response(self) -> web.StreamResponse: ...

    async def stdin(self) -> bytes:
        """Empty at its end. After that, a call only waits for the client to leave."""

    async def send(self, stream: str, data: bytes) -> None: ...

    async def ping(self) -> None: ...

    async def conclude(self, outcome: Outcome) -> None:
        """No call to `stdin` may be under way."""


async def upgrade(request: web.Request, streams: frozenset[str]) -> Remote:
    """`streams` are those that the client asked for, of stdin, stdout, stderr and resize."""
    if websocket.is_wanted(request):
        channels = await WebSocketChannels.upgrade(request)
        # Clients take an empty message on the first channel that they read as the sign to begin.
        first = next((name for name in ("stdout", "stderr") if name in streams), "error")
        await channels.send(_CHANNELS[first], b"")
        return _OverWebSocket(channels)
    if not spdy_connection.is_wanted(request):
        raise web.HTTPBadRequest(text="Upgrade request required")
    remote = _OverSpdy(await SpdyConnection.upgrade(request, "v4.channel.k8s.io"))
    try:
        async with asyncio.timeout(SETUP_SECONDS):
            await remote.accept(streams | {"error"})
    except TimeoutError as error:
        raise ConnectionAbortedError from error
    return remote


class _OverWebSocket:
    def __init__(self, channels: WebSocketChannels) -> None:
        self.response = channels.response
        self._channels = channels

    async def stdin(self) -> bytes:
        while True:
            channel, data = await self._channels.receive()
            if channel == _CHANNELS["stdin"] and data != b"":
                return data or b""

    async def send(self, stream: str, data: bytes) -> None:
        await self._channels.send(_CHANNELS[stream], data)

    async def ping(self) -> None:
        await self.response.ping()

    async def conclude(self, outcome: Outcome) -> None:
        report = outcome.as_status() if self._channels.versioned else outcome.message.encode()
        if report:
            await self.send("error", report)
        await self.response.close()


class _OverSpdy:
    def __init__(self, connection: SpdyConnection) -> None:
        self.response = connection.response
        self._connection = connection
        self._streams: dict[str, int] = {}
        self._input = bytearray()
        self._input_ended = False

    async def accept(self, wanted: frozenset[str]) -> None:
        while self._streams.keys() != wanted:
            frame = await self._connection.receive()
            if isinstance(frame, spdy.Data):
                self._note(frame)
                if len(self._input) > _MOST_EARLY_INPUT:
                    raise ConnectionAbortedError
            elif (kind := frame.headers.get("streamtype", "")) in wanted - self._streams.keys():
                self._streams[kind] = frame.stream
                await self._connection.accept(frame.stream)
            else:
                await self._connection.refuse(frame.stream)

    async def stdin(self) -> bytes:
        while not (self._input or self._input_ended):
            frame = await self._connection.receive()
            if isinstance(frame, spdy.Data):
                self._note(frame)
            else:
                await self._connection.refuse(frame.stream)
        data, self._input = bytes(self._input), bytearray()
        if not data:
            self._input_ended = False
        return data

    async def send(self, stream: str, data: bytes) -> None:
        await self._connection.send(self._streams[stream], data)

    async def ping(self) -> None:
        await self._connection.ping()

    async def conclude(self, outcome: Outcome) -> None:
        for name, stream in self._streams.items():
            report = outcome.as_status() if name == "error" else b""
            await self._connection.send(stream, report, fin=True)
        # To close first, with input unread, would reset the connection and lose the output.
        with contextlib.suppress(ConnectionError):
            while True:
                await self._connection.receive()

    def _note(self, frame: spdy.Data) -> None:
        if frame.stream == self._streams.get("stdin"):
            self._input += frame.data
            self._input_ended |= frame.fin
