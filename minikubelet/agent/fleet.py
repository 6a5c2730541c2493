"""The nodes of one process, and the handlers that hand each watched object to its node."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from typing import TypeVar

import structlog

from minikubelet.agent.compaction import compact
from minikubelet.kube.client import Cluster
from minikubelet.kube.events import Events
from minikubelet.kube.nodes.leases import Leases
from minikubelet.kube.nodes.registration import Registrar, Registration
from minikubelet.kube.objects import Objects
from minikubelet.kube.services import Services
from minikubelet.kube.stats import Stats
from minikubelet.kube.writer import Writer
from minikubelet.model.clock import Callback, Clock
from minikubelet.model.event import Event
from minikubelet.model.meta import Json
from minikubelet.model.node import Health, Node
from minikubelet.model.objects import Fetched, ObjectRef
from minikubelet.model.pod import Pod
from minikubelet.model.settings import KubeletSettings
from minikubelet.model.writes import Outbox
from minikubelet.node.kubelet import Kubelet
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.runtime import FakeRuntime
from minikubelet.server.api.served import ServedNode

_LONGEST_TURN = 0.002  # each step also queues about ten times as much work for its kubelet

T = TypeVar("T")
log = structlog.get_logger()


async def paced(things: Iterable[T]) -> AsyncIterator[T]:
    """Lets the event loop, and so the leases, in between the steps of a long job."""
    turn_ends = time.monotonic() + _LONGEST_TURN
    for thing in things:
        yield thing
        if time.monotonic() > turn_ends:
            await asyncio.sleep(0)
            turn_ends = time.monotonic() + _LONGEST_TURN


class Traffic:
    """Everything that writes to or fetches from the API server, each with its own connections."""

    def __init__(self, cluster: Cluster, events: str) -> None:
        self.stats = Stats()
        self.writer = writer = Writer(cluster, self.stats)
        self.events = Events(cluster, events, lambda: writer.queue.congested, self.stats)
        self.objects = Objects(cluster)
        self.services = Services()
        self.leases = Leases(cluster, self.stats)
        self.registrar = Registrar(cluster, self.leases, self.events)

    async def run(self) -> None:
        parts = self.writer.queue, self.events, self.objects, self.leases, self.registrar.queue
        async with asyncio.TaskGroup() as tasks:
            for part in parts:
                tasks.create_task(part.run())


class VirtualNode:
    """One kubelet over its runtime, tied to its Node object. It is the kubelet's Api."""

    def __init__(
        self,
        registration: Registration,
        settings: KubeletSettings,
        clock: Clock,
        behaviours: Behaviours,
        traffic: Traffic,
    ) -> None:
        self.name = registration.desired.settings.name
        self.registration = registration
        self.runtime = FakeRuntime(clock, behaviours)
        self._traffic = traffic
        self.kubelet = Kubelet(registration.desired.settings, settings, clock, self.runtime, self)
        self.served = ServedNode(registration.desired, self.kubelet, self.runtime)

    def start(self) -> None:
        self.registration.on_change = self._node_changed
        if self.registration.node:
            self._node_changed(self.registration.node)
        self.registration.hold_lease()

    def wake(self, key: str, outbox: Outbox) -> None:
        self._traffic.writer.wake(key, self.name, outbox)

    def record(self, event: Event) -> None:
        self._traffic.events.record(event)

    def get(self, ref: ObjectRef, not_before: float, ready: Callback) -> Fetched | None:
        return self._traffic.objects.get(ref, not_before, ready)

    def service_variables(self, namespace: str | None) -> Mapping[str, str]:
        return self._traffic.services.variables(namespace)

    def set_connected(self, connected: bool) -> None:
        self.served.connected = connected
        if connected:
            self._traffic.events.silenced.discard(self.name)
        else:
            self.served.cut_off()
            self._traffic.events.silenced.add(self.name)
        self.registration.set_connected(connected)

    def report(self, health: Health) -> None:
        self.registration.report(health)

    def rebooted(self) -> None:
        self.registration.rebooted()

    def _node_changed(self, node: Node) -> None:
        try:
            self.runtime.set_pod_ranges(node.spec.pod_cidrs, self.registration.desired.pod_range)
            self.kubelet.node_changed(node)
        except Exception:
            log.exception("Cannot handle a change to the Node", node=self.name)


class NodeRouter:
    def __init__(self, nodes: Mapping[str, VirtualNode]) -> None:
        self._nodes = nodes

    def wants(self, node: Node) -> bool:
        return node.metadata.name in self._nodes

    async def listed(self, nodes: list[Node]) -> None:
        present = {node.metadata.name: node for node in nodes}
        async for name, ours in paced(self._nodes.items()):
            ours.registration.listed(present.get(name))

    def changed(self, node: Node) -> None:
        self._nodes[node.metadata.name].registration.observe(node)

    def deleted(self, node: Node) -> None:
        self._nodes[node.metadata.name].registration.doubt()


class PodRouter:
    """A fault in handling one pod is logged, and stops nothing else."""

    def __init__(self, nodes: Mapping[str, VirtualNode], events: Events) -> None:
        self._nodes, self._events = nodes, events

    def wants(self, pod: Pod) -> bool:
        return pod.spec.node_name in self._nodes

    async def listed(self, pods: list[Pod]) -> None:
        by_node = defaultdict(list)
        for pod in pods:
            by_node[pod.spec.node_name].append(pod)
        pods.clear()  # each node's share is freed as soon as it has been delivered
        async for name, node in paced(self._nodes.items()):
            try:
                node.kubelet.pods_listed(map(compact, by_node.pop(name, [])))
            except Exception:
                log.exception("Cannot handle the list of pods", node=name)

    def changed(self, pod: Pod) -> None:
        _deliver(self._nodes[pod.spec.node_name].kubelet.pod_changed, compact(pod))

    def deleted(self, pod: Pod) -> None:
        _deliver(self._nodes[pod.spec.node_name].kubelet.pod_deleted, pod)
        self._events.forget(pod.spec.node_name, pod.uid)


class ManifestRouter:
    """Every node runs its own copy of each static pod."""

    def __init__(self, nodes: Mapping[str, VirtualNode], events: Events) -> None:
        self._nodes, self._events = nodes, events

    async def listed(self, manifests: list[Json]) -> None:
        async for name, node in paced(self._nodes.items()):
            try:
                node.kubelet.manifests_listed(manifests)
            except Exception:
                log.exception("Cannot handle the static pods", node=name)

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
