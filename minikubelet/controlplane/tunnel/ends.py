"""The two ends of a connection through the tunnel."""

import asyncio
from typing import Protocol

CHUNK = 1 << 16


class Refused(Exception):
    """The message reaches the user, inside the API server's own."""


class End(Protocol):
    async def read(self) -> bytes:
        """Empty at the end."""

    async def write(self, data: bytes) -> None:
        """Empty to say that no more will come."""

    async def close(self) -> None: ...


class Socket:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def read(self) -> bytes:
        return await self._reader.read(CHUNK)

    async def write(self, data: bytes) -> None:
        if self._writer.is_closing():
            raise ConnectionResetError
        if data:
            self._writer.write(data)
            await self._writer.drain()
        else:
            self._writer.write_eof()

    async def close(self) -> None:
        self._writer.close()


async def dial(host: str, port: int) -> Socket:
    try:
        return Socket(*await asyncio.open_connection(host, port))
    except OSError as error:
        cause = "connection refused" if isinstance(error, ConnectionRefusedError) else error
        raise Refused(f"dial tcp {host}:{port}: {cause}") from error


async def join(one: End, other: End) -> None:
    """Returns when both have ended, or either has broken."""

    async def carry(source: End, target: End) -> None:
        while data := await source.read():
            await target.write(data)
        await target.write(b"")

    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(carry(one, other))
            tasks.create_task(carry(other, one))
    except* OSError:
        pass
