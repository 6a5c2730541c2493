"""The pods of one node whose claims take work, and so the volumes that the node has in use."""

from collections.abc import Callable, Mapping
from typing import Protocol

from minikubelet.model.meta import ObjectMeta
from minikubelet.model.node import Node
from minikubelet.model.objects import Fetched, ObjectRef

_UNSEEN = Node(ObjectMeta())


class Mounts(Protocol):
    """One pod's."""

    in_use: set[str] | None  # None until a pod that was adopted has read its claims

    def mount(self, objects: Mapping[ObjectRef, Fetched]) -> bool:
        """Whether all are mounted. If not, the pod is woken when it is worth asking again."""

    def adopt(self) -> None:
        """They were mounted before this agent started."""

    def node_changed(self) -> None: ...

    def claim_resized(self, claim: ObjectRef) -> None: ...

    def close(self) -> None: ...


class NodeVolumes:
    __slots__ = ("_known", "_report", "api_node", "pods")

    def __init__(self, report: Callable[[tuple[str, ...]], None]) -> None:
        self.api_node = _UNSEEN
        self.pods: dict[str, Mounts] = {}  # by UID
        self._report = report
        self._known = False

    def node_changed(self, node: Node) -> None:
        self.api_node = node
        for mounts in self.pods.values():
            mounts.node_changed()

    def claim_resized(self, claim: ObjectRef) -> None:
        for mounts in self.pods.values():
            mounts.claim_resized(claim)

    def pods_known(self) -> None:
        """Until now, what the Node says was left alone: a volume that leaves it may be detached."""
        self._known = True
        if self.pods or self.api_node.status.volumes_in_use:
            self.publish()

    def release(self, uid: str) -> None:
        if mounts := self.pods.pop(uid, None):
            mounts.close()
            self.publish()

    def publish(self) -> None:
        uses = [mounts.in_use for mounts in self.pods.values()]
        if self._known and None not in uses:
            self._report(tuple(sorted({name for names in uses for name in names or ()})))
