"""Takes in a pod that is new to this agent: by an earlier agent's verdict, or else by a new one."""

from dataclasses import dataclass

from minikubelet.model.clock import timestamp
from minikubelet.model.pod import Pod
from minikubelet.node.admission.admitter import Admitter
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.admission.bookkeeper import Bookkeeper
from minikubelet.node.context import NodeContext
from minikubelet.node.pod.life import SYNCING, Restoring, as_adopted
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.node.status.manager import StatusManager
from minikubelet.rules import adoption
from minikubelet.rules.pod_status import rejected_status, unstarted_status
from minikubelet.rules.requests import charge_of


@dataclass(frozen=True)
class Intake:
    _node: NodeContext
    _admitter: Admitter
    _allocations: Allocations
    _bookkeeper: Bookkeeper
    _statuses: StatusManager
    _workers: PodWorkers

    def adopt(self, pod: Pod, published: Pod | None) -> bool:
        """Whether an earlier agent has given its verdict, in `published`: the pod or its mirror."""
        uid = pod.uid
        self._statuses.track(uid, published)
        status = self._statuses.get(uid)
        judged = status.terminal or adoption.was_admitted(status)
        if recorder := self._node.recorder:
            recorder.seen(pod, status, adopted=judged)
        if adoption.was_rejected(status) and not self._node.filter.works_on_rejected:
            self._admitter.adopt_rejection(uid, status)
        elif judged:
            self._workers.create(self._allocations.adopt(pod, status), as_adopted(pod, status))
        else:
            return False
        if self._node.settings.explains:
            self._node.explain(pod.metadata, "pod adopted", "an earlier agent gave its verdict")
        return True

    def admit(self, pod: Pod) -> None:
        charge = charge_of(pod.spec)
        if rejection := self._admitter.admit(pod, charge):
            self._statuses.set(pod.uid, rejected_status(pod, rejection, self._now()), final=True)
            self._bookkeeper.review(pod.uid)
        else:
            self._bookkeeper.review(pod.uid, charge)
            self._workers.create(self._allocations.grant(pod))

    def was_rejected(self, uid: str) -> bool:
        return uid in self._admitter.rejected

    def update_rejected(self, pod: Pod) -> None:
        if self._node.filter.works_on_rejected:
            self._workers.create(pod, Restoring() if pod.status.terminal else SYNCING)
        elif pod.deleted and pod.metadata.finalizers:  # else nobody could read its last status
            host_ips, rejected = self._node.settings.node_ips, self._statuses.get(pod.uid)
            status = unstarted_status(pod, rejected, host_ips, self._now())
            self._statuses.set(pod.uid, status, final=True)

    def forget(self, uid: str) -> None:
        """Undo the verdict. The pod is charged for as long as it stays desired and unstopped."""
        self._statuses.forget(uid)
        self._allocations.forget(uid)
        self._admitter.forget(uid)
        self._bookkeeper.review(uid)

    def _now(self) -> str:
        return timestamp(self._node.clock.now())
