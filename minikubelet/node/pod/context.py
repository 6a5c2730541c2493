"""What the parts of one pod's syncer share."""

from minikubelet.model.clock import Callback
from minikubelet.model.container import Container
from minikubelet.model.pod import Kind, Pod
from minikubelet.model.records import ContainerRecord, PodRecord
from minikubelet.node.alarm import Alarm
from minikubelet.node.context import NodeContext, Severity
from minikubelet.rules.downward import Placed
from minikubelet.runtime.cache import RuntimeCache
from minikubelet.runtime.protocol import Runtime

_FIELDS = {
    Kind.INIT: "initContainers",
    Kind.SIDECAR: "initContainers",
    Kind.APP: "containers",
    Kind.EPHEMERAL: "ephemeralContainers",
}
_TYPES = {Kind.APP: "container", Kind.EPHEMERAL: "ephemeral_container"}


class PodContext:
    __slots__ = ("_cache", "alarm", "clock", "node", "pod", "uid", "wake")

    def __init__(self, node: NodeContext, cache: RuntimeCache, pod: Pod, wake: Callback) -> None:
        self.node, self._cache, self.pod, self.wake = node, cache, pod, wake
        self.uid, self.clock = pod.uid, node.clock
        self.alarm = Alarm(node.clock, wake)

    def record(self) -> PodRecord:
        return self._cache.get(self.uid)

    def attempt(self, name: str) -> ContainerRecord | None:
        return self._cache.get(self.uid).containers.get(name)

    def runs(self, name: str) -> bool:
        attempt = self.attempt(name)
        return attempt is not None and attempt.running

    def placed(self) -> Placed:
        return Placed(
            self.pod, self.node.settings.node_ips, self.record().ips, self.node.allocatable
        )

    def act(self, operation: str = "") -> Runtime:
        """The runtime, for a call that changes this pod."""
        if operation:
            self.node.metrics.count("runtime_operations_total", operation)
        return self._cache.acting_on(self.uid)

    def event(
        self, kind: Kind, container: Container, severity: Severity, reason: str, message: str
    ) -> None:
        field_path = f"spec.{_FIELDS[kind]}{{{container.name}}}"
        self.node.event(self.pod, severity, reason, message, field_path)

    def count_start(self, kind: Kind, error: str = "") -> None:
        container_type = _TYPES.get(kind, "init_container")
        self.node.metrics.count("started_containers_total", container_type)
        if error:
            self.node.metrics.count("started_containers_errors_total", container_type, error)
