"""Virtual time."""

import heapq
import itertools
import random

from minikubelet.model.clock import Clock, LoopClock

EPOCH = 1_800_000_000.0


class Call:
    __slots__ = ("callback",)

    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class VirtualClock(Clock):
    def __init__(self, scale=1.0, now=EPOCH):
        self.scale = scale
        self._now = now
        self._calls = []
        self._order = itertools.count()

    def now(self):
        return self._now

    def call_soon(self, callback):
        return self.call_at(self._now, callback)

    def call_at(self, instant, callback):
        call = Call(callback)
        heapq.heappush(self._calls, (max(instant, self._now), next(self._order), call))
        return call

    def step(self, until):
        """Run the next callback that is due by the instant `until`. False if there is none."""
        while self._calls and self._calls[0][0] <= until:
            instant, _, call = heapq.heappop(self._calls)
            if callback := call.callback:
                self._now, call.callback = max(self._now, instant), None
                callback()
                return True
        return False

    def advance(self, seconds=0.0):
        until = self._now + seconds
        while self.step(until):
            pass
        self._now = max(self._now, until)

    @property
    def armed(self):
        """How many callbacks wait. Idle pods leave none."""
        return sum(call.callback is not None for _, _, call in self._calls)


class LateClock(LoopClock):
    """The product's clock, on a virtual event loop that rounds to milliseconds and is late.

    Each wait overruns by up to `lateness`, and each look at the time takes `cost`.
    """

    def __init__(self, scale=1.0, now=EPOCH, *, seed=0, lateness=0.05, cost=0.00002):
        self.host = _LateLoop(now, random.Random(seed), lateness)
        self.cost = cost
        super().__init__(scale, self.host)

    def wall(self):
        if self._present:
            self.host.spend(self.cost)
        return self.host.now()

    def step(self, until):
        return self.host.step(until)

    def advance(self, seconds=0.0):
        self.host.advance(seconds)


class _LateLoop(VirtualClock):
    def __init__(self, now, chance, lateness):
        super().__init__(now=now)
        self._chance, self._lateness = chance, lateness

    def call_later(self, duration, callback):
        late = self._lateness * self._chance.random() ** 3
        return super().call_later(round(duration, 3) + late, callback)

    def spend(self, seconds):
        self._now += seconds
