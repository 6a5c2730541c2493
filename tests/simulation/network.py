"""What stands in for `kube/`: a watch that lags, and writes and reads that are late and fail."""

from collections import deque
from functools import partial

from minikubelet.model.objects import Fetched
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
            self._world.conduct.sending("a write to", write.target.name)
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
        return write_lag(self._world)


def write_lag(world):
    return world.write_lag and max(0, world.chance.uniform(-world.write_lag, world.write_lag))


class Reader:
    """The agent's cache of the one ConfigMap. It has at most one request under way."""

    def __init__(self, world):
        self._world = world
        self._fetched, self._sent = None, 0.0
        self._waiting = []
        self._stalled = None  # when the request was sent that gets no answer

    def get(self, _ref, not_before, ready):
        world = self._world
        if self._fetched and self._sent >= not_before:
            if self._fetched.found and not self._fetched.data:
                world.conduct.file_missing(world.oracle.holds)
            elif not self._fetched.found and not self._fetched.error:
                world.conduct.file_missing(world.oracle.taken_over)  # its copy died with the agent
            return self._fetched
        world.conduct.sending("a read of the ConfigMap")
        self._waiting.append((not_before, ready))
        if len(self._waiting) == 1:
            self._request(world.clock.now())
        return None

    def retry(self):
        sent, self._stalled = self._stalled, None
        if sent is not None:
            self._request(sent)

    def _request(self, sent):
        world = self._world
        if world.read_lag == "never":
            world.reached.add("unanswered read")
            self._stalled = sent
            return
        if world.read_lag:
            world.reached.add("late read")
        world.clock.call_later(world.read_lag, partial(self._answer, sent))

    def _answer(self, sent):
        world = self._world
        fetched = world.config_map
        if world.chance.random() < world.failures:
            world.reached.add("failed read")
            fetched = Fetched(found=False, error="no answer came")
        self._fetched, self._sent = fetched, sent
        for not_before, ready in self._waiting:
            if not_before <= sent:
                world.clock.call_soon(ready)
        self._waiting = [each for each in self._waiting if each[0] > sent]
        if self._waiting:
            self._request(world.clock.now())
