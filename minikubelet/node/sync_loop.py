"""The sync loop: keeps the desired pods, and routes each operation on one.

Nothing here awaits, so a verdict is recorded before anything else can happen.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from minikubelet.model.pod import Pod
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.admission.bookkeeper import Bookkeeper
from minikubelet.node.admission.intake import Intake
from minikubelet.node.context import NodeContext
from minikubelet.node.health.faults import SHUT_DOWN
from minikubelet.node.pod.life import Lifecycle
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.node.status.manager import StatusManager
from minikubelet.node.status.mirrors import Mirrors, static_uid


@dataclass(frozen=True)
class SyncLoop:
    _node: NodeContext
    _desired: dict[str, Pod]
    _intake: Intake
    _allocations: Allocations
    _bookkeeper: Bookkeeper
    _workers: PodWorkers
    _statuses: StatusManager
    _mirrors: Mirrors

    # Operations, from the pod config.

    def add(self, pods: Sequence[Pod], *, at_start: bool = False) -> None:
        """What an earlier agent admitted is charged before any newcomer is judged."""
        for pod in pods:
            if pod.mirror:
                self._mirror_changed(pod)
        pods = [pod for pod in pods if not pod.mirror and self._is_new(pod)]
        for pod in pods:
            if pod.static and not (at_start and self._may_go_on(pod)):
                self._mirrors.retire(pod)
        newcomers = [pod for pod in pods if not self._guarded(self._adopt, pod)]
        for pod in pods:
            if self._allocations.pods.get(pod.uid, pod) is not pod:  # a resize is outstanding
                self._guarded(self.update, pod)
        for pod in newcomers:
            self._guarded(self._intake.admit, pod)

    def update(self, pod: Pod) -> None:
        if not self._store(pod):
            return
        worker = self._workers.get(pod.uid)
        if worker is None:
            self._intake.update_rejected(pod)
        elif pod.uid in self._allocations.pods:
            stays = worker.lifecycle is Lifecycle.SYNC and not pod.deleted
            self._allocations.update(pod, may_resize=stays)
        else:
            self.send(pod)

    def reconcile(self, pod: Pod) -> None:
        if self._store(pod):
            self._react_to_status(pod)

    def remove(self, pod: Pod) -> None:
        if pod.mirror:
            self._mirrors.gone(pod)
            self._follow_mirror(static_uid(pod))
            return
        del self._desired[pod.uid]
        if recorder := self._node.recorder:
            recorder.gone(pod)
        self._intake.forget(pod.uid)
        self._workers.remove(pod.uid)

    # From the other parts.

    def send(self, pod: Pod) -> None:
        """Hand a worker its pod, as allocated."""
        self._workers.update(pod, stop=self._statuses.published(pod.uid).terminal)

    def worker_forgotten(self, pod: Pod) -> None:
        if pod.static:
            self._mirrors.retire(pod)
        if again := self._desired.get(pod.uid):
            self._node.metrics.count("restarted_pods_total", "true" if pod.static else "")
            self.add([again])

    def revive(self, static: Pod) -> None:
        """No controller replaces a static pod, so one that a shutdown ended starts afresh."""
        worker = self._workers.get(static.uid)
        if self._intake.was_rejected(static.uid):
            self.remove(static)
            self.add([static])
        elif worker and worker.state.kill:
            # It stays desired, so it is charged until it has stopped, and then added again.
            self._intake.forget(static.uid)
            self._workers.remove(static.uid)

    def _is_new(self, pod: Pod) -> bool:
        """A UID that is back while its old worker stops is added when that is forgotten."""
        self._desired[pod.uid] = pod
        if self._workers.get(pod.uid):
            self._bookkeeper.review(pod.uid)
            return False
        return True

    def _may_go_on(self, static: Pod) -> bool:
        mirror = self._mirrors.of(static)
        return not (mirror and mirror.status.reason == SHUT_DOWN)

    def _adopt(self, pod: Pod) -> bool:
        adopted = self._intake.adopt(pod, self._mirrors.of(pod) if pod.static else pod)
        if pod.static and self._workers.get(pod.uid):
            self._mirrors.want(pod.uid)
        return adopted

    def _store(self, pod: Pod) -> bool:
        """Whether the workers need to hear of this copy of a pod."""
        if pod.mirror:
            self._mirror_changed(pod)
            return False
        self._desired[pod.uid] = pod
        self._statuses.observe(pod.uid, pod)
        return pod.uid in self._statuses

    def _react_to_status(self, pod: Pod) -> None:
        worker = self._workers.get(pod.uid)
        if worker is None or worker.state.orphan:
            return
        if worker.lifecycle is Lifecycle.SYNC and self._statuses.published(pod.uid).terminal:
            self.send(worker.pod)  # somebody else has ended it
        elif pod.spec.readiness_gates:
            self._workers.wake(pod.uid)

    def _mirror_changed(self, mirror: Pod) -> None:
        self._mirrors.observe(mirror)
        self._follow_mirror(static_uid(mirror))

    def _follow_mirror(self, uid: str) -> None:
        pod = self._desired.get(uid)
        if pod and pod.static:
            self._statuses.observe(uid, self._mirrors.of(pod))
            self._react_to_status(pod)

    def _guarded(self, step: Callable[[Pod], bool | None], pod: Pod) -> bool:
        """One odd pod must not keep the rest of a list from being added."""
        try:
            return bool(step(pod))
        except Exception:  # noqa: BLE001
            self._node.log("exception", "pod could not be added", pod)
            return True
