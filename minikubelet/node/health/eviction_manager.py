"""Watches simulated usage, raises pressure, and evicts. It sleeps while there is room to spare."""

from collections.abc import Callable

from minikubelet.model.quantity import MEMORY, STORAGE
from minikubelet.model.records import PodRecord
from minikubelet.model.settings import Threshold
from minikubelet.model.sharing import interned
from minikubelet.node.alarm import Alarm
from minikubelet.node.context import NodeContext
from minikubelet.node.pod.life import Lifecycle
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.rules import eviction
from minikubelet.rules.termination import Kill
from minikubelet.runtime.cache import RuntimeCache

_NOTICED_AFTER = 1  # seconds from a change in usage to the check
_PERIOD = 10  # seconds between checks while a threshold is met


class EvictionManager:
    def __init__(
        self,
        node: NodeContext,
        workers: PodWorkers,
        cache: RuntimeCache,
        on_pressure: Callable[[set[str]], None],
    ) -> None:
        self._node, self._workers, self._cache = node, workers, cache
        self._on_pressure = on_pressure
        self._settings = node.settings.eviction
        self._alarm = Alarm(node.clock, self._check)
        self._usage: dict[str, tuple[int, int]] = {}
        self._used = {MEMORY: 0, STORAGE: 0}
        self._over_limit: set[str] = set()
        self._met_since: dict[Threshold, float] = {}
        self._last_met: dict[str, float] = {}
        self._victim = ""
        self._pressure: set[str] = set()  # the resources that are short

    def observe(self, uid: str, record: PodRecord) -> None:
        usage = eviction.pod_usage(record, MEMORY), eviction.pod_usage(record, STORAGE)
        before = self._usage.pop(uid, (0, 0))
        if any(usage):
            self._usage[uid] = interned(usage)
        elif uid == self._victim:
            self._victim = ""
        if usage == before:
            return
        self._used[MEMORY] += usage[0] - before[0]
        self._used[STORAGE] += usage[1] - before[1]
        worker = self._workers.get(uid)
        if worker and usage[1] and eviction.over_own_limit(worker.pod, record):
            self._over_limit.add(uid)
        self.look()

    def close(self) -> None:
        self._alarm.cancel()

    def look(self) -> None:
        if self._over_limit or self._met_since or self._shortages():
            self._alarm.set(self._node.clock.after(self._node.clock.now(), _NOTICED_AFTER))

    def _shortages(self) -> list[eviction.Shortage]:
        return eviction.shortages(self._settings.thresholds, self._node.allocatable, self._used)

    def _check(self) -> None:
        if self._node.stopped:
            return
        clock = self._node.clock
        now = clock.now()
        for uid in list(self._usage):  # an exit of this instant may have reached no worker yet
            self.observe(uid, self._cache.get(uid))
        self._enforce_limits()
        met = self._shortages()
        self._met_since = {each.threshold: self._met_since.get(each.threshold, now) for each in met}
        self._last_met.update((each.resource, now) for each in met)
        if met:
            self._alarm.set(clock.after(now, _PERIOD))
        pressure = {each.resource for each in met} | {
            resource
            for resource, last in self._last_met.items()
            if not self._alarm.reached(clock.after(last, self._settings.pressure_transition_period))
        }
        if pressure != self._pressure:
            self._pressure = pressure
            self._on_pressure(pressure)
        if self._victim in self._usage:
            return  # one at a time, since that one may free enough
        for shortage in met:
            due = clock.after(self._met_since[shortage.threshold], shortage.threshold.grace or 0)
            if self._alarm.reached(due):
                self._reclaim(shortage)
                break

    def _enforce_limits(self) -> None:
        for uid in sorted(self._over_limit & self._usage.keys()):
            worker = self._workers.get(uid)
            found = worker and eviction.over_own_limit(worker.pod, self._cache.get(uid))
            if found and worker and worker.lifecycle is Lifecycle.SYNC:
                self._evict(uid, *found)
        self._over_limit.clear()

    def _reclaim(self, shortage: eviction.Shortage) -> None:
        message = f"Attempting to reclaim {shortage.resource}"
        self._node.event(None, "Warning", "EvictionThresholdMet", message)
        pods = ((w.pod, self._cache.get(w.pod.uid)) for w in self._workers if not w.state.orphan)
        if victim := eviction.choose_victim(shortage.resource, pods):
            self._victim = victim[0].uid
            kill = eviction.for_shortage(*victim, shortage, self._settings)
            self._evict(self._victim, shortage.threshold.signal, kill)

    def _evict(self, uid: str, signal: str, kill: Kill) -> None:
        if worker := self._workers.get(uid):
            self._node.event(worker.pod, "Warning", kill.reason, kill.message)
            self._node.metrics.count("evictions", signal)
            self._node.log("info", "pod evicted", worker.pod, why=kill.message)
            self._workers.kill(uid, kill)
