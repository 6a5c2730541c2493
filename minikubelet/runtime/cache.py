"""The last record read of each pod."""

from collections.abc import Callable

from minikubelet.model.records import PodRecord
from minikubelet.runtime.protocol import Runtime


class RuntimeCache:
    """Whoever acts on a pod gets the runtime from here, so no entry is older than that action."""

    def __init__(
        self,
        runtime: Runtime,
        on_change: Callable[[str], None],
        on_disturbance: Callable[[str], None],
    ) -> None:
        self._runtime = runtime
        self._records: dict[str, PodRecord] = {}
        self._on_change = on_change
        self._on_disturbance = on_disturbance
        runtime.listen(self)

    def get(self, uid: str) -> PodRecord:
        record = self._records.get(uid)
        if record is None:
            record = self._records[uid] = self._runtime.inspect(uid)
        return record

    def acting_on(self, uid: str) -> Runtime:
        """The caller reads the pod again afterwards, so it is not woken by its own action."""
        self._records.pop(uid, None)
        return self._runtime

    def changed(self, uid: str) -> None:
        if self._records.pop(uid, None) is not None:
            self._on_change(uid)

    def disturbed(self, uid: str) -> None:
        self._on_disturbance(uid)
