"""The ledger's one writer. It reviews a pod's charge after every change that bears on it."""

from collections.abc import Mapping
from dataclasses import dataclass

from minikubelet.model.pod import Pod
from minikubelet.node.admission.admitter import Admitter
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.admission.ledger import Ledger
from minikubelet.node.pod.life import Lifecycle
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.node.status.manager import StatusManager
from minikubelet.rules.active import AdmissionFilter, Standing
from minikubelet.rules.requests import Charge, charge_of


@dataclass(frozen=True)
class Bookkeeper:
    _ledger: Ledger
    _filter: AdmissionFilter
    _desired: Mapping[str, Pod]
    _statuses: StatusManager
    _workers: PodWorkers
    _allocations: Allocations
    _admitter: Admitter

    def review(self, uid: str, known: Charge | None = None) -> None:
        """`known` spares working out a charge that admission has just had."""
        pod, held = self._desired.get(uid), self._ledger.charges.get(uid)
        if pod and self._filter.is_active(self._standing(uid)):
            charge = self._allocations.resized.get(uid) or known or held
            if charge is None or charge is not held:
                allocated = self._allocations.pods.get(uid, pod)
                self._ledger.hold(uid, charge or charge_of(allocated.spec))
        elif self._ledger.release(uid):
            self._admitter.released(uid)
            self._allocations.drop_resize(uid)
            self._allocations.retry("pods_removed")

    def _standing(self, uid: str) -> Standing:
        worker, statuses = self._workers.get(uid), self._statuses
        lifecycle = worker.lifecycle if worker else Lifecycle.SYNC
        return Standing(
            terminal=statuses.get(uid).terminal or statuses.published(uid).terminal,
            terminating=lifecycle is not Lifecycle.SYNC,
            terminated=lifecycle is Lifecycle.TERMINATED,
        )
