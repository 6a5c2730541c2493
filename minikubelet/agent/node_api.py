"""The agent's end of one node's link."""

from collections.abc import Mapping

from minikubelet.agent.traffic import Traffic
from minikubelet.kube.nodes.registration import Registration
from minikubelet.model.clock import Callback
from minikubelet.model.event import Event
from minikubelet.model.node import Health
from minikubelet.model.objects import Expansion, Fetched, ObjectRef
from minikubelet.model.writes import Outbox
from minikubelet.runtime.fake.runtime import FakeRuntime
from minikubelet.server.api.service import NodePort


class NodeApi:
    """Implements `node.api.Api`, where the contracts are."""

    def __init__(
        self, traffic: Traffic, registration: Registration, port: NodePort, runtime: FakeRuntime
    ) -> None:
        self._name = registration.name
        self._traffic, self._registration, self._port = traffic, registration, port
        self._runtime = runtime
        traffic.events.sources.add(self._name)

    def wake(self, key: str, outbox: Outbox) -> None:
        self._traffic.writer.wake(key, self._name, outbox)

    def record(self, event: Event) -> None:
        self._traffic.events.record(event)

    def get(self, ref: ObjectRef, not_before: float, ready: Callback) -> Fetched | None:
        return self._traffic.objects.get(ref, not_before, ready)

    def service_variables(self, namespace: str | None) -> Mapping[str, str]:
        return self._traffic.services.variables(namespace)

    def report(self, health: Health) -> None:
        self._registration.report(health)

    def expanded(self, done: Expansion) -> None:
        if csi := self._traffic.csi:
            csi.expansions.queue.add(done)

    def rebooted(self) -> None:
        self._registration.rebooted()

    def set_connected(self, connected: bool) -> None:
        sources = self._traffic.events.sources
        (sources.add if connected else sources.discard)(self._name)
        self._port.set_answering(connected)
        self._runtime.set_reachable(connected)
        self._registration.set_connected(connected)

    def close(self) -> None:
        """Ends it all for good, and leaves nothing of the node in what the fleet shares."""
        self._traffic.writer.forget_node(self._name)
        self._traffic.events.forget_node(self._name)
        self._port.close()
        self._registration.close()
