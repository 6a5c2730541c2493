"""Who may take how many steps. Busy scripts slow down, and nothing else does.

Steps take no simulated time, within two bounds. Each session has its own `Credit`, counted in
simulated time, so it slows the same scripts at any time scale. All sessions also draw on one
`Budget`, counted in wall time, which bounds the agent's CPU.
"""

import math
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary, proxy

from minikubelet.model.clock import Agenda, Callback, Cancellable, Clock, Timer
from minikubelet.shell import limits


class Priority(NamedTuple):
    free: int  # steps that it takes whatever the budget holds
    lead: int  # steps by which it counts as less busy than it is
    turn: int = limits.SLICE  # of its free steps, between turns of the event loop


SCRIPT = Priority(limits.FREE, 0)
# A probe, a hook or an exec. Most end in their first turn, which no timeout can interrupt.
URGENT = Priority(4 * limits.FREE, limits.BURST // 2, 4 * limits.FREE)
# A probe that was still busy when its time ran out, and may be again.
HOPELESS = Priority(limits.FREE // 10, -limits.BURST)


class Credit:
    """What keeps one script from running away: a burst, and then a steady rate."""

    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps: float = limits.BURST

    @property
    def pause(self) -> float:
        """Simulated seconds from being spent to the next turn."""
        return (limits.BUSY_RATE / 2 - self.steps) / limits.BUSY_RATE

    def earn(self, seconds: float, *, busy: bool) -> None:
        rate = limits.BUSY_RATE if busy else limits.IDLE_RATE
        # Rounded, so that the clock's precision never decides where a turn ends.
        self.steps = min(self.steps + round(max(0.0, seconds) * rate, 1), limits.BURST)


class Budget:
    """The heavier a session's load, the more it leaves for others, and the later its turn."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._pool: float = limits.POOL
        self._filled_at = clock.now()
        self._line = Agenda()
        self._timer: Cancellable | None = None
        self._serves_at = math.inf

    def lack(self, load: float) -> float:
        """How many steps must still come in, before such a session may take a turn."""
        now = self.clock.now()
        if now > self._filled_at:
            earned = (now - self._filled_at) * limits.POOL_RATE
            self._pool, self._filled_at = min(self._pool + earned, limits.POOL), now
        share = min(max(load / limits.BURST, -0.5), 1.0)
        return limits.POOL * (0.25 + share / 2) - self._pool

    def spend(self, steps: float) -> None:
        self._pool = max(self._pool - steps, -limits.POOL)

    def wait(self, load: float, ready: Callback) -> Cancellable:
        """Call back when such a session may take a turn."""
        ticket = self._line.add(load, Timer(ready))
        self._plan()
        return ticket

    def _plan(self) -> None:
        if (first := self._line.first()) == math.inf:
            return
        wait = max(0.0, self.lack(first)) / limits.POOL_RATE
        if (at := self.clock.now() + wait) < self._serves_at:
            if self._timer:
                self._timer.cancel()
            self._serves_at, self._timer = at, self.clock.call_at(at, self._serve)

    def _serve(self) -> None:
        self._serves_at, self._timer = math.inf, None
        try:
            if (first := self._line.first()) < math.inf and self.lack(first) < 1:
                self._line.pop().run()
        finally:
            self._plan()


_BUDGETS: WeakKeyDictionary[Clock, Budget] = WeakKeyDictionary()


class Share:
    """One session's dealings with the budget, or one replay's."""

    __slots__ = ("_budget", "_free", "_load", "_priority", "_served", "_since")

    def __init__(self, clock: Clock, priority: Priority) -> None:
        """An agent has one clock for all of its nodes, and so one budget."""
        if clock not in _BUDGETS:
            _BUDGETS[clock] = Budget(proxy(clock))
        self._budget = _BUDGETS[clock]
        self._priority = priority
        self._free: float = priority.free
        self._load = 0.0  # the steps that it drew of late, and the time that it waited for them
        self._since = clock.now()
        self._served = False

    def grant(self, *, rested: bool) -> int:
        """The steps of a turn that begins now. `rested`, if it had no work since its last."""
        seconds = self._lap()
        if rested:
            self._free = min(self._free + seconds * limits.FREE_RATE, self._priority.free)
            self._load = max(0.0, self._load - seconds * limits.LOAD_RATE)
        served, self._served = self._served, False
        steps = min(int(self._free), self._priority.turn)
        # Busy sessions always stand in line, so that other work waits for one turn and not for all.
        if steps < limits.SLICE and (served or (rested and self._budget.lack(self._rank) <= 0)):
            return limits.SLICE
        return steps

    def spend(self, steps: int) -> None:
        drawn = max(0.0, steps - max(0.0, self._free))
        self._free -= steps - drawn
        self._load = min(self._load + drawn, limits.BURST)
        self._budget.spend(drawn)

    def wait(self, ready: Callback) -> Cancellable:
        """Call back when `grant` has steps to give."""
        return self._budget.wait(self._rank, partial(self._serve, ready))

    def favour(self) -> None:
        """Let it take one turn now."""
        self._served = True

    def _serve(self, ready: Callback) -> None:
        # So that a newcomer goes before those that have long been busy, however little they got.
        self._load = min(self._load + self._lap() * 4 * limits.LOAD_RATE, limits.BURST)
        self._served = True
        ready()

    def _lap(self) -> float:
        since, self._since = self._since, max(self._since, self._budget.clock.now())
        return self._since - since

    @property
    def _rank(self) -> float:
        return self._load - self._priority.lead
