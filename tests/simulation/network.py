"""What stands in for `kube/`: a watch that lags, and a writer that is late and fails."""

from collections import deque
from functools import partial

from tests.support.clock import VirtualClock


class ShuffledClock(VirtualClock):
    """Callbacks that are due at the same instant run in a seeded order."""

    def __init__(self, chance, now):
        super().__init__(now=now)
        self._order = iter(chance.random, None)


class Watch:
    """Delivers in order, each event up to `lag` seconds after the one before."""

    def __init__(self, world):
        self._world = world
        self._queue = deque()
        self._timer = None

    def send(self, deliver):
        self._queue.append(deliver)
        self._arm()

    def cut(self):
        self._queue.clear()

    def _arm(self):
        if self._queue and self._timer is None:
            world = self._world
            # Half of the events come on the heels of another, as they do when a stall ends.
            lag = max(0, world.chance.uniform(-world.watch_lag, world.watch_lag))
            self._timer = world.clock.call_later(lag, self._deliver)

    def _deliver(self):
        self._timer = None
        if self._queue:
            self._queue.popleft()()
        self._arm()


class Writer:
    """Each attempt is asked for, reaches the store and is answered at three separate moments."""

    def __init__(self, world):
        self._world = world
        self._outboxes = {}  # by the keys that are queued or in flight
        self.on_the_way = {}

    def wake(self, key, outbox):
        self._world.oracle.writer_woken(key)
        if key not in self._outboxes:
            self._outboxes[key] = outbox
            self._world.clock.call_later(self._lag(), partial(self._ask, key))

    def _ask(self, key):
        if (write := self._outboxes[key].next_write(key)) is None:
            del self._outboxes[key]
        else:
            self.on_the_way[key] = write
            self._after_lag(partial(self._arrive, key))

    def _arrive(self, key):
        world, write = self._world, self.on_the_way.pop(key)
        luck = world.chance.random()
        version = world.apply(write) if luck >= world.failures / 2 else None
        if luck < world.failures:
            world.reached.add("lost reply" if luck >= world.failures / 2 else "failed write")
            world.clock.call_later(0.1 + self._lag(), partial(self._ask, key))
        else:
            self._after_lag(partial(self._answer, key, write, version))

    def _answer(self, key, write, version):
        self._outboxes[key].landed(key, write, version)
        self._ask(key)

    def _after_lag(self, callback):
        if lag := self._lag():
            self._world.reached.add("late write")
            self._world.clock.call_later(lag, callback)
        else:
            callback()

    def _lag(self):
        world = self._world
        return world.write_lag and max(0, world.chance.uniform(-world.write_lag, world.write_lag))
