"""The faults that the annotation on a Node asks for, and the node's health."""

from collections.abc import Set as AbstractSet

from msgspec.structs import replace

from minikubelet.model.clock import Callback
from minikubelet.model.node import FAULT_ANNOTATION, Fault
from minikubelet.model.quantity import MEMORY, STORAGE
from minikubelet.node.context import NodeContext
from minikubelet.node.pod.life import Lifecycle
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.rules.admission import SHUTTING_DOWN
from minikubelet.rules.requests import is_critical
from minikubelet.rules.termination import Kill

SHUT_DOWN = "Terminated"  # the reason of a pod that a shutdown has ended

_NOT_READY: dict[str, str] = {
    Fault.NOT_READY: "container runtime is down",
    Fault.SHUTDOWN: SHUTTING_DOWN,
}
_SHUTDOWN = "Pod was terminated in response to imminent node shutdown."
_SHUTDOWN_GRACE = {False: 20, True: 10}  # the most seconds for ordinary pods, then critical ones


class Faults:
    def __init__(self, node: NodeContext, workers: PodWorkers, power_restored: Callback) -> None:
        self._node, self._workers, self._power_restored = node, workers, power_restored
        self._fault = ""
        self._pressure: AbstractSet[str] = frozenset()
        self._has_pods = False
        self._reboot_due = False
        self._stopping: set[str] = set()

    def annotated(self, new: str) -> None:
        old = self._fault
        if new == old:
            return
        self._fault, self._reboot_due = new, new == Fault.REBOOT
        self._report()
        if new and new not in tuple(Fault):
            message = f"{FAULT_ANNOTATION}: {new[:100]!r} is not one of {', '.join(Fault)}"
            self._node.event(None, "Warning", "InvalidAnnotation", message)
        if old == Fault.SHUTDOWN:
            self._stopping.clear()
            self._power_restored()
        if self._has_pods:
            self.pods_known()

    def set_pressure(self, pressure: AbstractSet[str]) -> None:
        self._pressure = pressure
        self._report()

    def pods_known(self) -> None:
        """A fault that acts on pods waits for those that an earlier agent left."""
        self._has_pods = True
        if self._reboot_due:
            self._reboot_due = False
            self._node.runtime.reboot()
            self._node.link.rebooted()
        if self._fault == Fault.SHUTDOWN and not self._stopping:
            self._shut_down()

    def terminated(self, uid: str) -> None:
        if uid in self._stopping:
            self._stopping.remove(uid)
            if not self._stopping:
                self._shut_down()

    def _shut_down(self) -> None:
        left = [each.pod for each in self._workers if each.lifecycle is not Lifecycle.TERMINATED]
        group = [pod for pod in left if not is_critical(pod)] or left
        self._stopping = {pod.uid for pod in group}
        for pod in group:
            most = _SHUTDOWN_GRACE[is_critical(pod)]
            grace = min(most, pod.spec.termination_grace_period_seconds)
            self._workers.kill(pod.uid, Kill(SHUT_DOWN, _SHUTDOWN, _SHUTDOWN, grace))

    def _report(self) -> None:
        fault = self._fault
        self._node.set_health(
            replace(
                self._node.health,
                not_ready=_NOT_READY.get(fault, ""),
                memory_pressure=fault == Fault.MEMORY_PRESSURE or MEMORY in self._pressure,
                disk_pressure=fault == Fault.DISK_PRESSURE or STORAGE in self._pressure,
            )
        )
