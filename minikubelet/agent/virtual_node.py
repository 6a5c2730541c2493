"""One node of a fleet: a kubelet over its runtime, with its Node object and its port."""

from collections.abc import Iterable

import structlog

from minikubelet.agent.node_api import NodeApi
from minikubelet.agent.traffic import Traffic
from minikubelet.kube.nodes.registration import Registration
from minikubelet.model.clock import Clock
from minikubelet.model.node import Node
from minikubelet.model.pod import Pod
from minikubelet.model.settings import KubeletSettings
from minikubelet.node.kubelet import Kubelet
from minikubelet.node.observe.recorder import Record
from minikubelet.runtime.fake.runtime import FakeRuntime
from minikubelet.server.api.served import ServedNode
from minikubelet.server.api.service import NodePort

log = structlog.get_logger()


class VirtualNode:
    def __init__(
        self,
        registration: Registration,
        port: NodePort,
        runtime: FakeRuntime,
        settings: KubeletSettings,
        clock: Clock,
        traffic: Traffic,
        record: Record | None,
    ) -> None:
        self.name = registration.name
        self.registration = registration
        self._port, self._runtime = port, runtime
        self._api = NodeApi(traffic, registration, port, runtime)
        self.kubelet = Kubelet(
            registration.desired.settings, settings, clock, runtime, self._api, record
        )
        registration.desired.port = port.number

    def start(self) -> None:
        """The kubelet sees its Node before anything is written, for that may bear a fault."""
        self._runtime.set_awaits_pods(True)
        self.registration.on_change = self._node_changed
        if self.registration.node:
            self._node_changed(self.registration.node)
        self.registration.hold_lease()

    def pods_listed(self, pods: Iterable[Pod]) -> None:
        try:
            self.kubelet.pods_listed(pods)
        except Exception:
            log.exception("Cannot handle the list of pods", node=self.name)
        self._runtime.set_awaits_pods(False)

    async def serve(self) -> None:
        """Answers on its port. Until now, callers have waited in the port's backlog."""
        desired = self.registration.desired
        await self._port.open(ServedNode(desired, self.kubelet, self._runtime))
        if desired.port != self._port.number:
            desired.port = self._port.number
            self.registration.refresh()
            await self.registration.current.wait()

    def close(self) -> None:
        self.kubelet.close()
        self._api.close()
        self._runtime.unplug()

    def _node_changed(self, node: Node) -> None:
        try:
            desired = self.registration.desired
            self._runtime.set_pod_ranges(
                node.spec.pod_cidrs, desired.pod_range, desired.identity.ips
            )
            self.kubelet.node_changed(node)
        except Exception:
            log.exception("Cannot handle a change to the Node", node=self.name)
