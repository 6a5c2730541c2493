"""When a session takes its turns, and how many steps each has."""

import math
from enum import Enum, auto

from minikubelet.model.clock import Callback, Cancellable, Clock
from minikubelet.shell import limits
from minikubelet.shell.budget import Credit, Priority, Share
from minikubelet.shell.timeline import Timeline


class _Wait(Enum):
    WORK = auto()  # an alarm, or something that wakes a process
    WOKEN = auto()  # the event loop, after that
    TURN = auto()  # the event loop, with work left over
    CREDIT = auto()
    BUDGET = auto()


class Pacer:
    """It keeps no reference to `run` but in its timer, so that a session is in no cycle."""

    __slots__ = ("_clock", "_credit", "_credited_at", "_share", "_timer", "_wait", "timeline")

    def __init__(self, clock: Clock, priority: Priority) -> None:
        self._clock = clock
        self.timeline = clock if isinstance(clock, Timeline) else None
        self._credit, self._credited_at = Credit(), clock.now()
        self._share = Share(self.timeline.live if self.timeline else clock, priority)
        self._timer: Cancellable | None = None
        self._wait = _Wait.WORK

    @property
    def replaying(self) -> bool:
        return bool(self.timeline and self.timeline.behind)

    @property
    def throttled(self) -> bool:
        """It has spent its own burst."""
        return self._wait is _Wait.CREDIT

    @property
    def busy(self) -> bool:
        """It waits for steps."""
        return self._wait in (_Wait.CREDIT, _Wait.BUDGET)

    def begin(self, run: Callback) -> int:
        """Gives the steps of this turn. If there are none, `run` is called when there are."""
        since, self._credited_at = self._credited_at, self._clock.now()
        if self._wait is not _Wait.BUDGET:
            self._credit.earn(self._clock.between(since, self._credited_at), busy=self.throttled)
        if self._credit.steps < 1:
            self._pause(run)
        elif self.replaying:  # which answers to the budget as a whole
            return int(min(self._credit.steps, limits.SLICE))
        elif steps := self._share.grant(rested=self._wait in (_Wait.WORK, _Wait.WOKEN)):
            return int(min(self._credit.steps, steps))
        else:
            self._arm(_Wait.BUDGET, self._share.wait(run))
        return 0

    def spend(self, steps: int) -> None:
        self._credit.steps -= steps
        (self.timeline if self.timeline and self.replaying else self._share).spend(steps)

    def plan(self, run: Callback, due: float) -> None:
        """After a turn. `due` is when there is more to do."""
        if due == math.inf:
            self.stop()
        elif self._credit.steps < 1:
            self._pause(run)
        else:
            wait = _Wait.TURN if due <= self._clock.now() else _Wait.WORK
            self._arm(wait, self._clock.call_at(due, run))

    def wake(self, run: Callback) -> None:
        if self._wait is _Wait.WORK:
            self._arm(_Wait.WOKEN, self._clock.call_soon(run))

    def favour(self) -> None:
        """Its next turn has steps, however busy it has been."""
        self._credit.steps = max(self._credit.steps, limits.SLICE)
        self._share.favour()

    def stop(self) -> None:
        self._arm(_Wait.WORK, None)

    def _pause(self, run: Callback) -> None:
        until = self._clock.tick_after(self._clock.now(), self._credit.pause)
        self._arm(_Wait.CREDIT, self._clock.call_at(until, run))

    def _arm(self, wait: _Wait, timer: Cancellable | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._wait, self._timer = wait, timer
