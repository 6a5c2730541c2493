"""Gives each new pod its verdict, and makes room for a critical one."""

import heapq
from collections.abc import Mapping

from msgspec import Struct

from minikubelet.model.node import Node
from minikubelet.model.pod import Pod
from minikubelet.model.status import PodStatus
from minikubelet.node.admission.ledger import Charges
from minikubelet.node.context import NodeContext
from minikubelet.node.observe.explanations import admitted
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.rules import preemption
from minikubelet.rules.admission import Rejection, Room, admit, counted_as
from minikubelet.rules.pod_status import REJECTED
from minikubelet.rules.requests import Charge, is_critical
from minikubelet.rules.termination import PREEMPTED

_HOLDERS_KEPT = 10


class Rejected(Struct, frozen=True):
    """What is remembered of a rejection, until the pod goes."""

    reason: str
    message: str
    resource: str = ""  # the first that was short
    holders: tuple[tuple[str, int], ...] = ()  # who held the most of it then, by full name


class Admitter:
    def __init__(
        self, node: NodeContext, ledger: Charges, workers: PodWorkers, desired: Mapping[str, Pod]
    ) -> None:
        self._node, self._ledger, self._workers, self._desired = node, ledger, workers, desired
        self.api_node: Node | None = None
        self.rejected: dict[str, Rejected] = {}
        self.waiting: dict[str, set[str]] = {}  # critical pods, and the victims that still run
        self._victims: set[str] = set()

    def admit(self, pod: Pod, charge: Charge) -> Rejection | None:
        node, ledger = self._node, self._ledger
        if self.api_node is None:
            rejection: Rejection | None = Rejection(
                "InvalidNodeInfo", "Kubelet cannot get node info."
            )
        else:
            labels, taints = self.api_node.metadata.labels, self.api_node.spec.taints
            room = Room(
                node.name,
                labels,
                taints,
                node.health,
                node.allocatable,
                ledger.used,
                ledger.ports,
                node.settings.release,
            )
            rejection = self._for_failed_devices(charge) or admit(pod, charge, room)
        if rejection and rejection.shortfall and is_critical(pod):
            rejection = self._preempt(pod, rejection)
        if rejection:
            self._reject(pod, rejection)
        elif node.settings.explains:
            node.explain(pod.metadata, *admitted(charge.amounts, ledger.used, node.allocatable))
        return rejection

    def may_start(self, uid: str) -> bool:
        return uid not in self.waiting

    def adopt_rejection(self, uid: str, status: PodStatus) -> None:
        self.rejected[uid] = Rejected(status.reason, status.message.removeprefix(REJECTED))

    def forget(self, uid: str) -> None:
        self.rejected.pop(uid, None)

    def released(self, uid: str) -> None:
        """The pod is charged no longer, so a critical pod may have its room."""
        self.waiting.pop(uid, None)
        if uid not in self._victims:
            return
        self._victims.remove(uid)
        for critical, victims in list(self.waiting.items()):
            victims.discard(uid)
            if not victims:
                del self.waiting[critical]
                self._workers.wake(critical)

    def _for_failed_devices(self, charge: Charge) -> Rejection | None:
        inventory = self._node.devices
        if not inventory.unhealthy.counts:
            return None
        from minikubelet.rules.devices import refusal

        return refusal(charge.amounts, inventory.plugins, inventory.unhealthy, inventory.taken())

    def _preempt(self, pod: Pod, rejection: Rejection) -> Rejection | None:
        holders = [
            preemption.Holder(self._desired[uid], charge.amounts)
            for uid, charge in self._ledger.charges.items()
            if self._workers.get(uid)
        ]
        # Earlier victims are on their way out, and their room must not be bought twice.
        leaving = [holder for holder in holders if holder.pod.uid in self._victims]
        staying = [holder for holder in holders if holder.pod.uid not in self._victims]
        shortfall = preemption.remaining(rejection.shortfall, leaving)
        victims = preemption.choose_victims(pod, shortfall, staying)
        if isinstance(victims, Rejection):
            return victims
        self._victims.update(victim.pod.uid for victim in victims)
        self.waiting[pod.uid] = set(self._victims)
        for victim in victims:
            self._node.event(victim.pod, "Warning", PREEMPTED.reason, PREEMPTED.message)
            self._node.metrics.count("preemptions", next(iter(rejection.shortfall)))
            self._node.log("info", "pod preempted", victim.pod, by=pod.full_name)
            self._workers.kill(victim.pod.uid, PREEMPTED)
        return None

    def _reject(self, pod: Pod, rejection: Rejection) -> None:
        resource = next(iter(rejection.shortfall), "")
        held = ((uid, c.amounts.get(resource, 0)) for uid, c in self._ledger.charges.items())
        largest = heapq.nlargest(_HOLDERS_KEPT, held if resource else (), key=lambda pair: pair[1])
        holders = tuple((self._desired[uid].full_name, n) for uid, n in largest if n)
        self.rejected[pod.uid] = Rejected(rejection.reason, rejection.message, resource, holders)
        if recorder := self._node.recorder:
            recorder.rejected(pod.uid, rejection, (name for name, _ in holders))
        self._node.event(pod, "Warning", rejection.reason, rejection.message)
        self._node.metrics.count("admission_rejections_total", counted_as(rejection.reason))
        self._node.log("info", "pod rejected", pod, reason=rejection.reason, why=rejection.message)
