"""A program's standard output or error, on its way to the container's log."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress

from minikubelet.programs.descriptors import read

# A program that prints faster waits, as it would for a slow disk, and cannot starve the agent.
BYTES_A_SECOND, LINES_A_SECOND = 8 << 20, 20_000
_LARGEST_PIPE = 1 << 20


class Output:
    def __init__(self, pipe: int, printed: Callable[[bytes], None]) -> None:
        self._pipe, self._printed = pipe, printed
        self.first = b""
        os.set_blocking(pipe, False)

    async def follow(self) -> None:
        while data := await read(self._pipe):
            self._give(data)
            await asyncio.sleep(max(len(data) / BYTES_A_SECOND, data.count(b"\n") / LINES_A_SECOND))

    def drain(self) -> None:
        """What is left once the program has ended."""
        with suppress(BlockingIOError):
            if data := os.read(self._pipe, _LARGEST_PIPE):
                self._give(data)

    def _give(self, data: bytes) -> None:
        self.first = self.first or data[:1024]
        self._printed(data)
