"""The faults that the annotation on a Node asks for, and the node's health."""

from collections.abc import Set as AbstractSet
from typing import Protocol

from minikubelet.model.node import FAULT_ANNOTATION, Fault, Health
from minikubelet.model.quantity import MEMORY, STORAGE
from minikubelet.node.context import NodeContext
from minikubelet.node.pod.workers import Lifecycle, PodWorkers
from minikubelet.rules.admission import SHUTTING_DOWN
from minikubelet.rules.requests import is_critical
from minikubelet.rules.termination import Kill

SHUT_DOWN = "Terminated"  # the reason of a pod that a shutdown has ended

_NOT_READY = {"not-ready": "container runtime is down", "shutdown": SHUTTING_DOWN}
_SHUTDOWN = "Pod was terminated in response to imminent node shutdown."
_SHUTDOWN_GRACE = {False: 20, True: 10}  # the most seconds for ordinary pods, then critical ones


class Owner(Protocol):
    def power_restored(self) -> None: ...


class Faults:
    def __init__(self, node: NodeContext, workers: PodWorkers, owner: Owner) -> None:
        self._node, self._workers, self._owner = node, workers, owner
        self._fault = ""
        self._pressure: AbstractSet[str] = frozenset()
        self._has_pods = False
        self._reboot_due = False
        self._stopping: set[str] = set()

    def annotated(self, value: str) -> None:
        old, new = self._fault, value.strip()
        if new == old:
            return
        self._fault, self._reboot_due = new, new == "reboot"
        self._report()
        if new and new not in tuple(Fault):
            message = f"{FAULT_ANNOTATION}: {new[:100]!r} is not one of {', '.join(Fault)}"
            self._node.event(None, "Warning", "InvalidAnnotation", message)
        if old == "shutdown":
            self._stopping.clear()
            self._owner.power_restored()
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
        if self._fault == "shutdown" and not self._stopping:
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
            Health(
                not_ready=_NOT_READY.get(fault, ""),
                memory_pressure=fault == "memory-pressure" or MEMORY in self._pressure,
                disk_pressure=fault == "disk-pressure" or STORAGE in self._pressure,
            )
        )
