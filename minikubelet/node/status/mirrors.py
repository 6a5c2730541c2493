"""The outbox of mirror pods: one in the API for each static pod that has started, and no other."""

from collections.abc import Mapping

from msgspec import Struct

from minikubelet.model.clock import timestamp
from minikubelet.model.pod import CONFIG_MIRROR, Pod
from minikubelet.model.writes import PodCreate, PodDelete, Write
from minikubelet.node.context import NodeContext
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.rules.static_pods import StaticPod, is_mirror_of, mirror_of

_SEEN_WITHIN = 10  # wall seconds after which a mirror that the watch never showed is made again


class _Name(Struct):
    wanted: StaticPod | None = None
    mirror: Pod | None = None
    condemned: bool = False  # the mirror is of a pod that has ended, even if its UID is back
    sent: bool = False  # the watch has yet to show our last write


class Mirrors:
    def __init__(
        self, node: NodeContext, workers: PodWorkers, statics: Mapping[str, StaticPod]
    ) -> None:
        self._node, self._workers, self._statics = node, workers, statics
        self._prefix = f"{node.name}/mirror/"
        self._names: dict[str, _Name] = {}
        self.node_uid = ""

    def __len__(self) -> int:
        return sum(name.mirror is not None for name in self._names.values())

    def of(self, static: Pod) -> Pod | None:
        name = self._names.get(static.full_name)
        if name is None or name.mirror is None or name.condemned:
            return None
        return name.mirror if is_mirror_of(name.mirror, static) else None

    def observe(self, mirror: Pod) -> None:
        name = self._names.setdefault(mirror.full_name, _Name())
        if name.mirror is None or name.mirror.uid != mirror.uid:
            name.condemned = name.sent = False
        name.mirror = mirror
        self._wake(mirror.full_name)

    def gone(self, mirror: Pod) -> None:
        name = self._names.get(mirror.full_name)
        if name and name.mirror and name.mirror.uid == mirror.uid:
            name.mirror, name.condemned, name.sent = None, False, False
            self._wake(mirror.full_name)

    def want(self, uid: str) -> None:
        """The pod has started. Does nothing unless it is a static one."""
        if (static := self._statics.get(uid)) is None:
            return
        name = self._names.setdefault(static.pod.full_name, _Name())
        if name.wanted is None or name.wanted.pod.uid != static.pod.uid:
            name.wanted = static
            self._wake(static.pod.full_name)

    def retire(self, static: Pod) -> None:
        if name := self._names.get(static.full_name):
            name.condemned = name.condemned or self.of(static) is not None
            if name.wanted and name.wanted.pod.uid == static.uid:
                name.wanted = None
            self._wake(static.full_name)

    def next_write(self, key: str) -> Write | None:
        name = self._names.get(key.removeprefix(self._prefix))
        if name is None or name.sent:
            return None
        if mirror := name.mirror:
            worker = self._workers.get(static_uid(mirror))
            stale = mirror.deleted or worker is None or self.of(worker.pod) is not mirror
            return PodDelete(mirror.metadata) if stale else None
        if name.wanted is None:
            return None
        manifest = mirror_of(name.wanted, self.node_uid, timestamp(self._node.clock.now()))
        return PodCreate(name.wanted.pod.metadata, manifest)

    def landed(self, key: str, write: Write, version: int | None) -> None:
        full_name = key.removeprefix(self._prefix)
        if (name := self._names.get(full_name)) is None:
            return
        if isinstance(write, PodDelete):
            name.sent = name.mirror is not None and name.mirror.uid == write.target.uid
        elif name.mirror is None:
            name.sent = True
            clock = self._node.clock
            clock.call_at(clock.now() + _SEEN_WITHIN, lambda: self._ask_again(full_name))

    def _ask_again(self, full_name: str) -> None:
        if (name := self._names.get(full_name)) and name.mirror is None:
            name.sent = False
            self._wake(full_name)

    def _wake(self, full_name: str) -> None:
        name = self._names[full_name]
        if name.wanted or name.mirror:
            self._node.link.wake(self._prefix + full_name, self)
        else:
            del self._names[full_name]


def static_uid(mirror: Pod) -> str:
    return mirror.metadata.annotations[CONFIG_MIRROR]
