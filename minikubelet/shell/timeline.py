"""The clock of a replay: a pod's past, run without waiting, up to the present."""

import math

from minikubelet.model.clock import Agenda, Callback, Cancellable, Clock, Timer
from minikubelet.shell import limits
from minikubelet.shell.budget import SCRIPT, Share


class _Movable(Timer):
    """A timer that goes over to the live clock if its instant has yet to come."""

    __slots__ = ("successor",)

    def __init__(self, callback: Callback) -> None:
        super().__init__(callback)
        self.successor: Cancellable | None = None

    def cancel(self) -> None:
        super().cancel()
        if self.successor:
            self.successor.cancel()


class Timeline(Clock):
    """Once it has caught up, it is the live clock by another name."""

    def __init__(self, live: Clock, start: float, caught_up: Callback) -> None:
        self.scale = live.scale
        self.live = live
        self.behind = True
        self.skipped = False  # it met the limit of steps, and left out the rest of the past
        self.lone = False  # no script on it can see what another does
        self._now = start
        self._caught_up: Callback | None = caught_up
        self._agenda = Agenda()
        self._share = Share(live, SCRIPT)
        self._steps = 0
        self._holds = 0
        self._running = False
        self._turn: Cancellable | None = None

    def now(self) -> float:
        return self._now if self.behind else self.live.now()

    def wall(self) -> float:
        return self.live.wall()

    def date(self, instant: float) -> float:
        return self.live.date(instant)

    def call_soon(self, callback: Callback) -> Cancellable:
        return self.call_at(self.now(), callback)

    def call_at(self, instant: float, callback: Callback) -> Cancellable:
        if not self.behind:
            return self.live.call_at(instant, callback)
        self._go_on()
        return self._agenda.add(max(instant, self._now), _Movable(callback))

    def spend(self, steps: int) -> None:
        self._steps += steps

    def hold(self, change: int) -> None:
        """One more process waits for an answer from outside, or one fewer. Time waits with it."""
        self._holds += change
        self._go_on()

    def run(self) -> None:
        """Take one turn, and see to the next."""
        if self._running or not self.behind:
            return
        self._arm(None)
        if not (steps := self._share.grant(rested=False)):
            self._arm(self._share.wait(self.run))
            return
        self._advance(steps)
        if self._may_advance():
            self._go_on()

    def hurry(self) -> None:
        """Catch up now, unless time is held: somebody is about to act on the pod."""
        if not self._running:
            self._advance(2 * limits.REPLAY)

    def _go_on(self) -> None:
        if self.behind and not self._running and not self._turn:
            self._arm(self.live.call_soon(self.run))

    def _arm(self, turn: Cancellable | None) -> None:
        if self._turn:
            self._turn.cancel()
        self._turn = turn

    def _may_advance(self) -> bool:
        return self.behind and (not self._holds or self._agenda.first() <= self._now)

    def _advance(self, steps: int) -> None:
        before, self._running = self._steps, True
        try:
            while self._steps < before + steps and self._may_advance():
                if (instant := self._agenda.first()) > (present := self.live.now()):
                    self.finish()
                elif self._steps >= limits.REPLAY and instant > self._now:
                    self.skipped, self._now = True, present
                    self.finish()
                else:
                    self._now = max(self._now, instant)
                    self._steps += 1
                    self._agenda.pop().run()
        finally:
            self._running = False
            self._share.spend(self._steps - before)

    def finish(self) -> None:
        """Leave out what is left of the past."""
        self.behind = False
        self._arm(None)
        while (instant := self._agenda.first()) < math.inf:
            timer = self._agenda.pop()
            assert isinstance(timer, _Movable)
            timer.successor = self.live.call_at(instant, timer.run)
        caught_up, self._caught_up = self._caught_up, None
        if caught_up:
            caught_up()
