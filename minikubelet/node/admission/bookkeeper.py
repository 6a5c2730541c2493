"""The ledger's one writer. It reviews a pod's charge after every change that bears on it.

The next agent adopts what the API shows, so no room may show there as two pods' at once.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from minikubelet.model.pod import Pod
from minikubelet.node.admission.admitter import Admitter
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.admission.ledger import Ledger
from minikubelet.node.context import NodeContext
from minikubelet.node.pod.life import Lifecycle
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.node.status.manager import StatusManager
from minikubelet.rules.active import Standing
from minikubelet.rules.admission import fit
from minikubelet.rules.requests import Charge, charge_of


@dataclass(frozen=True)
class Bookkeeper:
    _node: NodeContext
    _ledger: Ledger
    _desired: Mapping[str, Pod]
    _statuses: StatusManager
    _workers: PodWorkers
    _allocations: Allocations
    _admitter: Admitter

    def review(self, uid: str, known: Charge | None = None) -> None:
        """`known` spares working out a charge that admission has just had."""
        pod, held = self._desired.get(uid), self._ledger.charges.get(uid)
        if pod and self._node.filter.is_active(self._standing(uid)):
            charge = self._allocations.resized.get(uid) or known or held
            if charge is None or charge is not held:
                charge = charge or charge_of(self._allocations.pods.get(uid, pod).spec)
                self._ledger.hold(uid, charge)
                if recorder := self._node.recorder:
                    recorder.charged(uid, charge.amounts)
                if held and Counter(held.amounts) - Counter(charge.amounts):
                    self._gave_up(uid, held)
        elif held:
            self._ledger.release(uid)
            self._node.devices.held.pop(uid, None)
            if recorder := self._node.recorder:
                recorder.charged(uid, {})
            self._gave_up(uid, held)
            self._admitter.released(uid)
            self._allocations.drop_resize(uid)
            self._allocations.retry("pods_removed")
        if uid not in self._statuses:
            self.published(uid)

    def published(self, uid: str) -> None:
        """The API shows the pod as it is, or not at all."""
        if self._ledger.unpublished.pop(uid, None):
            self._statuses.wake_held_back()
            shrank = uid in self._ledger.charges
            self._allocations.retry("pod_resized" if shrank else "pods_removed")

    def may_appear(self, uid: str) -> bool:
        """Whether a new pod fits beside all that the API may still show."""
        ledger = self._ledger
        if not ledger.unpublished or (held := ledger.charges.get(uid)) is None:
            return True
        ports = {each.port for shown in ledger.unpublished.values() for each in shown.ports}
        others = Counter(ledger.claimed(but=uid)) - Counter(held.amounts)
        short = fit(held.amounts, self._node.allocatable, others)
        return not short and ports.isdisjoint(each.port for each in held.ports)

    def _gave_up(self, uid: str, held: Charge) -> None:
        if self._statuses.has_appeared(uid):
            self._ledger.gave_up(uid, held)

    def _standing(self, uid: str) -> Standing:
        worker, statuses = self._workers.get(uid), self._statuses
        lifecycle = worker.lifecycle if worker else Lifecycle.SYNC
        return Standing(
            terminal=statuses.get(uid).terminal or statuses.published(uid).terminal,
            terminating=lifecycle is not Lifecycle.SYNC,
            terminated=lifecycle is Lifecycle.TERMINATED,
        )
