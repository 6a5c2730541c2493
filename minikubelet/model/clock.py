"""Injected time. Instants are wall-clock seconds; durations shrink by the clock's `scale`."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Protocol

Callback = Callable[[], None]


class Cancellable(Protocol):
    def cancel(self) -> None:
        """After this the callback never runs. May repeat, and may come after the callback."""


class Clock(ABC):
    scale: float = 1.0

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def call_soon(self, callback: Callback) -> Cancellable:
        """Run `callback` after the caller has returned."""

    @abstractmethod
    def call_at(self, instant: float, callback: Callback) -> Cancellable: ...

    def call_later(self, duration: float, callback: Callback) -> Cancellable:
        return self.call_at(self.after(self.now(), duration), callback)

    def after(self, instant: float, duration: float) -> float:
        return instant + duration / self.scale

    def between(self, start: float, end: float) -> float:
        return (end - start) * self.scale


class LoopClock(Clock):
    """Real time, on the running event loop."""

    # The loop rounds to milliseconds, and a timer must not fire before its instant.
    _ROUNDING = 0.002
    _LONGEST = 10 * 365 * 86400.0

    def __init__(self, scale: float = 1.0) -> None:
        self.scale = scale
        self._loop = asyncio.get_running_loop()

    def now(self) -> float:
        return time.time()

    def call_soon(self, callback: Callback) -> Cancellable:
        return self._loop.call_soon(callback)

    def call_at(self, instant: float, callback: Callback) -> Cancellable:
        delay = min(max(0.0, instant - time.time()), self._LONGEST)
        return self._loop.call_later(delay + self._ROUNDING, callback)


def timestamp(instant: float) -> str:
    """RFC 3339 with second precision, as the API stores it."""
    return _timestamp(int(instant))


@lru_cache(maxsize=256)
def _timestamp(second: int) -> str:
    return datetime.fromtimestamp(second, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def instant_of(stamp: str) -> float:
    return datetime.fromisoformat(stamp).timestamp()
