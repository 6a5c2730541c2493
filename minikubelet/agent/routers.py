"""Hand each watched object to its node. A fault in handling one is logged, and stops no other."""

from collections import defaultdict
from collections.abc import Callable, Mapping

import structlog

from minikubelet.agent.compaction import compact
from minikubelet.agent.pacing import paced
from minikubelet.agent.virtual_node import VirtualNode
from minikubelet.kube.events import Events
from minikubelet.model.event import Event
from minikubelet.model.meta import Json
from minikubelet.model.node import Node
from minikubelet.model.pod import Pod

Nodes = Mapping[str, VirtualNode]

log = structlog.get_logger()


class NodeRouter:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes

    def wants(self, node: Node) -> bool:
        return node.metadata.name in self._nodes

    async def listed(self, nodes: list[Node]) -> None:
        present = {node.metadata.name: node for node in nodes}
        async for ours in paced(self._nodes):
            ours.registration.listed(present.get(ours.name))

    def changed(self, node: Node) -> None:
        self._nodes[node.metadata.name].registration.observe(node)

    def deleted(self, node: Node) -> None:
        self._nodes[node.metadata.name].registration.doubt()


class PodRouter:
    def __init__(self, nodes: Nodes, events: Events) -> None:
        self._nodes, self._events = nodes, events

    def wants(self, pod: Pod) -> bool:
        return pod.spec.node_name in self._nodes

    async def listed(self, pods: list[Pod]) -> None:
        by_node = defaultdict(list)
        for pod in pods:
            by_node[pod.spec.node_name].append(pod)
        pods.clear()  # each node's share is freed as soon as it has been delivered
        async for node in paced(self._nodes):
            try:
                node.kubelet.pods_listed(map(compact, by_node.pop(node.name, [])))
            except Exception:
                log.exception("Cannot handle the list of pods", node=node.name)

    def changed(self, pod: Pod) -> None:
        _deliver(self._nodes[pod.spec.node_name].kubelet.pod_changed, compact(pod))

    def deleted(self, pod: Pod) -> None:
        _deliver(self._nodes[pod.spec.node_name].kubelet.pod_deleted, pod)
        self._events.forget(pod.spec.node_name, pod.uid)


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
        log.warning("Ignoring a file", why=why)
        for name in self._nodes:
            self._events.record(Event(name, None, "Warning", "FailedValidation", why))


def _deliver(handle: Callable[[Pod], None], pod: Pod) -> None:
    try:
        handle(pod)
    except Exception:
        node = pod.spec.node_name
        log.exception("Cannot handle a pod", node=node, pod=pod.full_name, uid=pod.uid)
