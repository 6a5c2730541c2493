"""Hand each watched object to its node. A fault in handling one is logged, and stops no other."""

from collections import defaultdict
from collections.abc import Callable, Mapping

import structlog

from minikubelet.agent.adopter import Adopter
from minikubelet.agent.head_start import HeadStart
from minikubelet.agent.pacing import paced
from minikubelet.agent.virtual_node import VirtualNode
from minikubelet.kube.events import Events
from minikubelet.model.event import Event
from minikubelet.model.meta import Json
from minikubelet.model.node import Node
from minikubelet.model.pod import Pod

Nodes = Mapping[str, VirtualNode]

_MOST_DROPPED = 20_000

log = structlog.get_logger()


class NodeRouter:
    def __init__(self, nodes: Nodes, adopter: Adopter | None) -> None:
        self._nodes, self._adopter = nodes, adopter

    def wants(self, node: Node) -> bool:
        return bool(self._adopter) or node.metadata.name in self._nodes

    async def listed(self, nodes: list[Node]) -> None:
        if self._adopter:
            self._adopter.listed(nodes)
        present = {node.metadata.name: node for node in nodes}
        async for ours in paced(self._nodes):
            ours.registration.listed(present.get(ours.name))

    def changed(self, node: Node) -> None:
        if ours := self._nodes.get(node.metadata.name):
            ours.registration.observe(node)
        if self._adopter:
            self._adopter.changed(node)

    def deleted(self, node: Node) -> None:
        if self._adopter:
            self._adopter.deleted(node)
        if ours := self._nodes.get(node.metadata.name):
            ours.registration.doubt()


class PodRouter:
    """Also keeps the pods of the nodes that are expected, so that their joining needs no list."""

    def __init__(self, nodes: Nodes, events: Events) -> None:
        self._nodes, self._events = nodes, events
        self._kept: dict[str, dict[str, Pod]] = {}  # by node and UID
        self._dropped: set[str] | None = set()  # the nodes whose pods were not; None for too many
        self.head_start: HeadStart | None = None  # until the first list
        self.list_version: Callable[[], int] = int
        self._ahead: Mapping[str, int] = {}  # the versions of nodes' own lists, if those are newer

    def expect(self, name: str, coming: bool) -> None:
        if not coming:
            if self._kept.pop(name, None):
                self.dropped(name)
        elif self._dropped is not None and name not in self._dropped and name not in self._nodes:
            self._kept.setdefault(name, {})

    def has_kept(self, name: str) -> bool:
        return name in self._kept

    def hand_over(self, node: VirtualNode) -> None:
        node.pods_listed(self._kept.pop(node.name).values())

    def dropped(self, name: str) -> None:
        """That node has pods that are not kept."""
        if self._dropped is not None:
            self._dropped.add(name)
            if len(self._dropped) > _MOST_DROPPED:
                self._dropped = None

    def begin_again(self) -> None:
        """Before a new watch, whose list will fill what is kept."""
        self._dropped = set()
        self._kept = {name: {} for name in self._kept if name not in self._nodes}

    def wants(self, pod: Pod) -> bool:
        name = pod.spec.node_name
        if name in self._nodes or name in self._kept:
            return True
        self.dropped(name)
        return False

    async def listed(self, pods: list[Pod]) -> None:
        served, self.head_start = self.head_start.end() if self.head_start else {}, None
        self._ahead = {name: its for name, its in served.items() if its > self.list_version()}
        by_node = defaultdict(list)
        for pod in pods:
            by_node[pod.spec.node_name].append(pod)
        pods.clear()  # each node's share is freed as soon as it has been delivered
        for name in list(self._kept):
            self._kept[name] = {pod.uid: pod for pod in by_node.pop(name, ())}
        async for node in paced(self._nodes):
            listed = by_node.pop(node.name, ())
            if node.name not in self._ahead:
                node.pods_listed(listed)
        for name in by_node:  # they ceased to be wanted during the list
            self._kept.pop(name, None)
            self.dropped(name)

    def changed(self, pod: Pod) -> None:
        if self._is_stale(pod):
            return
        if node := self._nodes.get(pod.spec.node_name):
            _deliver(node.kubelet.pod_changed, pod)
        else:
            self._kept[pod.spec.node_name][pod.uid] = pod

    def deleted(self, pod: Pod) -> None:
        if self._is_stale(pod):
            return
        if node := self._nodes.get(pod.spec.node_name):
            _deliver(node.kubelet.pod_deleted, pod)
            self._events.forget(node.name, pod.uid)
        else:
            self._kept[pod.spec.node_name].pop(pod.uid, None)

    def _is_stale(self, pod: Pod) -> bool:
        name = pod.spec.node_name
        return name in self._ahead and pod.metadata.version <= self._ahead[name]


class ManifestRouter:
    """Every node runs its own copy of each static pod."""

    def __init__(self, nodes: Nodes, events: Events) -> None:
        self._nodes, self._events = nodes, events
        self._manifests: list[Json] | None = None

    async def listed(self, manifests: list[Json]) -> None:
        self._manifests = manifests
        await self.deliver(self._nodes)

    async def deliver(self, nodes: Nodes) -> None:
        if self._manifests is None:
            return
        async for node in paced(nodes):
            try:
                node.kubelet.manifests_listed(self._manifests)
            except Exception:
                log.exception("Cannot handle the static pods", node=node.name)

    def refused(self, why: str) -> None:
        log.warning("A flaw in a static pod file", why=why)
        for name in self._nodes:
            self._events.record(Event(name, None, "Warning", "FailedValidation", why))


def _deliver(handle: Callable[[Pod], None], pod: Pod) -> None:
    try:
        handle(pod)
    except Exception:
        node = pod.spec.node_name
        log.exception("Cannot handle a pod", node=node, pod=pod.full_name, uid=pod.uid)
