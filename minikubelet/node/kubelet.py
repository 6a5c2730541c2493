"""One kubelet, as the agent and the servers see it."""

from collections.abc import Iterable, Iterator

from minikubelet.model.clock import Clock
from minikubelet.model.meta import Json
from minikubelet.model.node import Health, Node
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import amounts
from minikubelet.model.settings import KubeletSettings, NodeSettings
from minikubelet.node.api import Api
from minikubelet.node.context import NodeContext
from minikubelet.node.link import Link
from minikubelet.node.observe.gauges import Gauge, gauges
from minikubelet.node.sync_loop import SyncLoop
from minikubelet.rules import static_pods
from minikubelet.runtime.protocol import Runtime


class Kubelet:
    def __init__(
        self,
        node: NodeSettings,
        settings: KubeletSettings,
        clock: Clock,
        runtime: Runtime,
        api: Api,
    ) -> None:
        self.name = node.name
        self._resources = node.resources
        self._node = NodeContext(node.name, settings, clock, runtime, Link(api, self))
        self.metrics = self._node.metrics
        self.loop = SyncLoop(self._node)

    @property
    def health(self) -> Health:
        return self._node.health

    def node_changed(self, node: Node) -> None:
        """Comes before any pod."""
        self._node.link.receive(node)

    def pause(self) -> None:
        self.loop.config.pause()

    def resume(self) -> None:
        self.loop.config.resume()

    def node_received(self, node: Node) -> None:
        loop = self.loop
        loop.admitter.api_node, loop.mirrors.node_uid = node, node.metadata.uid
        allocatable = amounts(node.status.capacity | self._resources)
        if allocatable != self._node.allocatable:
            self._node.allocatable = allocatable
            loop.allocations.retry("periodic_retry")
            loop.eviction.look()
        loop.faults.annotated(node.fault)

    def pods_listed(self, pods: Iterable[Pod]) -> None:
        self.loop.config.api_listed(pods)

    def pod_changed(self, pod: Pod) -> None:
        if not self._node.stopped:
            self.loop.config.api_changed(pod)

    def pod_deleted(self, pod: Pod) -> None:
        self.loop.config.api_deleted(pod)

    def manifests_listed(self, manifests: Iterable[Json]) -> None:
        """Every static pod's manifest, as `static_pods.checked` gives it."""
        self.loop.config.files_listed([static_pods.on_node(each, self.name) for each in manifests])

    def gauges(self) -> Iterator[Gauge]:
        return gauges(self.loop)

    def stop(self) -> None:
        """Decide nothing more. What has been decided can still be written."""
        self._node.stopped = True

    def close(self) -> None:
        """The node is gone: forget every pod, and leave no timer."""
        self.stop()
        self.loop.workers.close()
        self.loop.eviction.close()
