"""Injected time. Instants are wall-clock seconds; durations shrink by the clock's `scale`."""

import asyncio
import heapq
import itertools
import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Protocol

Callback = Callable[[], None]

_TICKS = 1000  # in a simulated second


class Cancellable(Protocol):
    def cancel(self) -> None:
        """After this the callback never runs. May repeat, and may come after the callback."""


class Clock(ABC):
    scale: float = 1.0
    _first_dated: float | None = None

    @abstractmethod
    def now(self) -> float:
        """It stands still while a callback runs, at the instant for which that was due."""

    def wall(self) -> float:
        """The host's own time: to measure work, and to compare with what happens elsewhere."""
        return self.now()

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

    def tick_after(self, instant: float, duration: float) -> float:
        """As `after`, on whole simulated milliseconds, so that equal sums give equal instants."""
        if not 0 < duration < math.inf:
            return instant + duration
        return self.instant(self.ticks(instant) + max(1, round(duration * _TICKS)))

    def date(self, instant: float) -> float:
        """What every container's clock shows. It is right when first read, and runs at scale."""
        first = self._first_dated = self._first_dated or instant
        return (round(first * _TICKS) + self.ticks(instant) - self.ticks(first)) / _TICKS

    def ticks(self, instant: float) -> int:
        """In simulated milliseconds."""
        return round(instant * (_TICKS * self.scale))

    def instant(self, ticks: int) -> float:
        return ticks / (_TICKS * self.scale)


class Timer:
    __slots__ = ("callback",)

    def __init__(self, callback: Callback) -> None:
        self.callback: Callback | None = callback

    def cancel(self) -> None:
        self.callback = None

    def run(self) -> None:
        callback, self.callback = self.callback, None
        if callback:
            callback()


class Agenda:
    """Timers, lowest key first. Those with the same key keep the order in which they came."""

    def __init__(self) -> None:
        self._heap: list[tuple[float, int, Timer]] = []
        self._order = itertools.count()
        self._sweep_at = 0

    def add(self, key: float, timer: Timer) -> Timer:
        if len(self._heap) > self._sweep_at:  # a cancelled timer may be years from its turn
            self._heap = [each for each in self._heap if each[2].callback]
            heapq.heapify(self._heap)
            self._sweep_at = 2 * len(self._heap) + 64
        heapq.heappush(self._heap, (key, next(self._order), timer))
        return timer

    def first(self) -> float:
        """The lowest key, or infinity."""
        heap = self._heap
        while heap and not heap[0][2].callback:
            heapq.heappop(heap)
        return heap[0][0] if heap else math.inf

    def pop(self) -> Timer:
        """The timer whose key `first` has just given."""
        return heapq.heappop(self._heap)[2]


class Loop(Protocol):
    def call_soon(self, callback: Callback, /) -> Cancellable: ...

    def call_later(self, delay: float, callback: Callback, /) -> Cancellable: ...


class LoopClock(Clock):
    """Real time, on an event loop.

    The loop is always late, and a time scale multiplies that. So timers run in the order of their
    instants, and each takes its own instant for the present: lateness never adds up, and never
    lets one thing overtake another. What comes from outside happens after all that was due.
    """

    # In wall seconds:
    _ROUNDING = 0.001  # of the loop's timers
    _LONGEST = 86400.0  # of one wait
    _TURN = 0.02  # of work, before the loop serves its sockets
    _LAG = 0.5  # a clock that stays further behind than this...
    _PATIENCE = 3.0  # ...for this long has more to do than it can, and skips time

    def __init__(self, scale: float = 1.0, loop: Loop | None = None) -> None:
        self.scale = scale
        self._loop = loop or asyncio.get_running_loop()
        self._agenda = Agenda()
        self._present: float | None = None  # set while a timer runs
        self._wake: Cancellable | None = None
        self._wake_at = math.inf
        self._behind_since: float | None = None
        self._skipped_to = 0.0

    def now(self) -> float:
        return self._present or self.wall()

    def wall(self) -> float:
        return time.time()

    def call_soon(self, callback: Callback) -> Cancellable:
        return self.call_at(0.0, callback)

    def call_at(self, instant: float, callback: Callback) -> Cancellable:
        instant = max(instant, self.now())
        timer = self._agenda.add(instant, Timer(callback))
        if self._present is None and instant < self._wake_at:
            self._wait_for(instant)
        return timer

    def _wait_for(self, instant: float) -> None:
        if self._wake:
            self._wake.cancel()
        self._wake, self._wake_at = None, instant
        if (delay := instant - self.wall()) <= 0:
            self._wake = self._loop.call_soon(self._take_turn)
        elif delay < math.inf:
            delay = min(delay, self._LONGEST) + self._ROUNDING
            self._wake = self._loop.call_later(delay, self._take_turn)

    def _take_turn(self) -> None:
        began, agenda = self.wall(), self._agenda
        self._wake = None
        self._skip_if_overrun(began)
        try:
            while (instant := agenda.first()) <= (wall := self.wall()):
                self._present = max(instant, self._skipped_to)
                agenda.pop().run()
                if not 0 <= wall - began < self._TURN:
                    break
        finally:
            self._present = None
            self._wait_for(agenda.first())

    def _skip_if_overrun(self, wall: float) -> None:
        if self._agenda.first() >= wall - self._LAG:
            self._behind_since = None
        elif self._behind_since is None:
            self._behind_since = wall
        elif wall - self._behind_since > self._PATIENCE:
            self._skipped_to = wall - self._LAG
        self._skipped_to = min(self._skipped_to, wall)  # the host's clock may be set back


def timestamp(instant: float) -> str:
    """RFC 3339 with second precision, as the API stores it."""
    return _timestamp(int(instant))


@lru_cache(maxsize=256)
def _timestamp(second: int) -> str:
    return datetime.fromtimestamp(second, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def instant_of(stamp: str) -> float:
    return datetime.fromisoformat(stamp).timestamp()
