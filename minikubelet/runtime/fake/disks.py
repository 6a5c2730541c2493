"""How much a pod's scripts have written to the node's disk."""

from minikubelet.model.clock import Callback, Cancellable, Clock
from minikubelet.model.pod import PodSpec
from minikubelet.model.quantity import STORAGE
from minikubelet.model.records import NOTHING_WRITTEN, Written
from minikubelet.shell.files import Store

# Seconds from a write to the next measurement. A real node's take that long at least, and so a
# file that is soon removed, or whose pod soon ends, evicts nobody.
_MEASURED_AFTER = 10
_NOTABLE = 2**20  # bytes, below which a pod that has no limit to pass is not measured


class Disks:
    __slots__ = ("_changed", "_clock", "_least", "_timer", "empty_dirs", "layers", "written")

    def __init__(self, clock: Clock, spec: PodSpec, changed: Callback) -> None:
        self._clock, self._changed = clock, changed
        self._least = 1 if _has_limit(spec) else _NOTABLE
        self._timer: Cancellable | None = None
        self.layers: dict[str, Store] = {}  # by container
        self.empty_dirs: dict[str, Store] = {}
        self.written = NOTHING_WRITTEN

    def resized(self) -> None:
        if not self._timer and self._read() != self.written:
            self._timer = self._clock.call_later(_MEASURED_AFTER, self._measure)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _measure(self) -> None:
        self._timer, self.written = None, self._read()
        self._changed()

    def _read(self) -> Written:
        return Written(self._sizes(self.layers), self._sizes(self.empty_dirs))

    def _sizes(self, stores: dict[str, Store]) -> dict[str, int]:
        return {name: store.used for name, store in stores.items() if store.used >= self._least}


def _has_limit(spec: PodSpec) -> bool:
    return any(each.empty_dir and each.empty_dir.size_limit for each in spec.volumes) or any(
        STORAGE in each.resources.limits for _, each in spec.all_containers()
    )
