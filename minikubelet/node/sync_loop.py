"""The sync loop: takes each operation on a pod to admission, the workers and the accounts.

Nothing here awaits, so a verdict is recorded before anything else can happen.
"""

from collections.abc import Callable, Sequence
from functools import partial

from minikubelet.model.clock import timestamp
from minikubelet.model.pod import Pod
from minikubelet.model.records import NO_RECORD
from minikubelet.node.admission.admitter import Admitter, Rejected
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.admission.ledger import Ledger
from minikubelet.node.context import NodeContext
from minikubelet.node.health.eviction_manager import EvictionManager
from minikubelet.node.health.faults import SHUT_DOWN, Faults
from minikubelet.node.pod.syncer import PodSyncer, Shared
from minikubelet.node.pod.workers import Lifecycle, PodWorkers
from minikubelet.node.pod_config import PodConfig
from minikubelet.node.status.manager import StatusManager
from minikubelet.node.status.mirrors import Mirrors, static_uid
from minikubelet.rules import adoption
from minikubelet.rules.active import Standing
from minikubelet.rules.pod_status import REJECTED, rejected_status, unstarted_status
from minikubelet.rules.requests import charge_of
from minikubelet.runtime.cache import RuntimeCache


class SyncLoop:
    def __init__(self, node: NodeContext) -> None:
        self.node = node
        self.desired: dict[str, Pod] = {}
        self.config = PodConfig(self, static_pods=node.settings.static_pods)
        self.statuses = StatusManager(node)
        self.ledger = Ledger()
        self.allocations = Allocations(node, self.ledger, self._send)
        self.cache = RuntimeCache(node.runtime, self._wake, self._disturb)
        shared = Shared(node, self.cache, self.statuses, self.allocations)
        self.workers = PodWorkers(node, self, partial(PodSyncer, shared))
        self.admitter = Admitter(node, self.ledger, self.workers, self.desired)
        self.mirrors = Mirrors(node, self.workers)
        self.faults = Faults(node, self.workers, self)
        self.eviction: EvictionManager = EvictionManager(
            node, self.workers, self.cache, lambda: self.faults.set_pressure(self.eviction.pressure)
        )

    # Operations, from the pod config.

    def add(self, pods: Sequence[Pod]) -> None:
        """What an earlier agent admitted is charged before any newcomer is judged."""
        for pod in pods:
            if pod.mirror:
                self._mirror_changed(pod)
        pods = [pod for pod in pods if not pod.mirror and self._is_new(pod)]
        newcomers = [pod for pod in pods if not self._guarded(self._adopt, pod)]
        for pod in pods:
            if self.allocations.pods.get(pod.uid, pod) is not pod:  # a resize is outstanding
                self._guarded(self.update, pod)
        for pod in newcomers:
            self._guarded(self._admit, pod)

    def update(self, pod: Pod) -> None:
        uid = pod.uid
        if not self._store(pod):
            return
        worker = self.workers.get(uid)
        if worker and uid in self.allocations.pods:
            stays = worker.lifecycle is Lifecycle.SYNC and not pod.deleted
            self.allocations.update(pod, may_resize=stays)
        elif worker:
            self._send(pod)
        elif self.node.filter.works_on_rejected:
            self.workers.create(pod, finished=pod.status.terminal)
        elif pod.deleted and pod.metadata.finalizers:  # else nobody could read its last status
            now, host_ip = timestamp(self.node.clock.now()), self.node.settings.node_ip
            status = unstarted_status(pod, self.statuses.get(uid), host_ip, now)
            self.statuses.set(uid, status, final=True)

    def reconcile(self, pod: Pod) -> None:
        if self._store(pod):
            self._react_to_status(pod)

    def remove(self, pod: Pod) -> None:
        uid = pod.uid
        if pod.mirror:
            self.mirrors.gone(pod)
            self._follow_mirror(static_uid(pod))
            return
        del self.desired[uid]
        self.statuses.forget(uid)
        self.allocations.forget(uid)
        self.admitter.rejected.pop(uid, None)
        self._recharge(uid)
        self.workers.remove(uid)

    def caught_up(self) -> None:
        self.faults.pods_known()

    # From the pod workers.

    def may_start(self, uid: str) -> bool:
        return uid not in self.admitter.waiting

    def worker_changed(self, uid: str) -> None:
        if (worker := self.workers.get(uid)) is None:
            return
        if worker.lifecycle is not Lifecycle.SYNC:
            self.allocations.drop_resize(uid)
        self._recharge(uid)
        if worker.active:
            self.eviction.observe(uid, NO_RECORD if worker.orphan else self.cache.get(uid))
            if not worker.orphan and (static := self.config.statics.get(uid)):
                self.mirrors.want(static)
        if worker.lifecycle is Lifecycle.TERMINATED:
            self.faults.terminated(uid)

    def worker_forgotten(self, pod: Pod) -> None:
        if pod.static:
            self.mirrors.retire(pod)
        if again := self.desired.get(pod.uid):
            self.node.metrics.count("restarted_pods_total", "true" if pod.static else "")
            self.add([again])

    # From the faults.

    def power_restored(self) -> None:
        """No controller replaces a static pod, so those that a shutdown ended start afresh."""
        for uid, static in self.config.statics.items():
            worker = self.workers.get(uid)
            if uid in self.admitter.rejected:
                self.remove(static.pod)
                self.add([static.pod])
            elif worker and worker.kill:
                # It stays desired, so it is charged until it has stopped, and then added again.
                self.statuses.forget(uid)
                self.allocations.forget(uid)
                self.workers.remove(uid)

    # The accounts.

    def _recharge(self, uid: str) -> None:
        """Called after every change to what the admission filter reads."""
        pod, worker = self.desired.get(uid), self.workers.get(uid)
        lifecycle = worker.lifecycle if worker else Lifecycle.SYNC
        standing = Standing(
            terminal=self.statuses.get(uid).terminal or self.statuses.published(uid).terminal,
            terminating=lifecycle is not Lifecycle.SYNC,
            terminated=lifecycle is Lifecycle.TERMINATED,
        )
        if pod and self.node.filter.is_active(standing):
            if uid not in self.ledger.charges:
                self.ledger.hold(uid, charge_of(self.allocations.pods.get(uid, pod).spec))
        elif self.ledger.release(uid):
            self.admitter.released(uid)
            self.allocations.drop_resize(uid)
            self.allocations.retry("pods_removed")

    def _is_new(self, pod: Pod) -> bool:
        """A UID that is back while its old worker stops is added when that is forgotten."""
        self.desired[pod.uid] = pod
        if self.workers.get(pod.uid):
            self._recharge(pod.uid)
            return False
        return True

    def _adopt(self, pod: Pod) -> bool:
        """Whether an earlier agent has given this pod its verdict."""
        uid = pod.uid
        if pod.static and not self._has_a_past(pod):
            self.mirrors.retire(pod)
        self.statuses.track(uid, self.mirrors.of(pod) if pod.static else pod)
        status = self.statuses.get(uid)
        if adoption.was_rejected(status) and not self.node.filter.works_on_rejected:
            message = status.message.removeprefix(REJECTED)
            self.admitter.rejected[uid] = Rejected(status.reason, message)
        elif status.terminal or adoption.was_admitted(status):
            allocated = self.allocations.adopt(pod, status)
            self.workers.create(allocated, finished=status.terminal, adopted=True)
            if static := self.config.statics.get(uid):
                self.mirrors.want(static)
        else:
            return False
        return True

    def _has_a_past(self, static: Pod) -> bool:
        """A file that comes after the start has none to adopt. A shutdown ends it, too."""
        mirror = self.mirrors.of(static)
        return not self.config.ready and not (mirror and mirror.status.reason == SHUT_DOWN)

    def _admit(self, pod: Pod) -> None:
        charge = charge_of(pod.spec)
        if rejection := self.admitter.admit(pod, charge):
            now = timestamp(self.node.clock.now())
            self.statuses.set(pod.uid, rejected_status(pod, rejection, now), final=True)
            self._recharge(pod.uid)
        else:
            self.ledger.hold(pod.uid, charge)
            self.workers.create(self.allocations.grant(pod))

    def _store(self, pod: Pod) -> bool:
        """Whether the workers need to hear of this copy of a pod."""
        if pod.mirror:
            self._mirror_changed(pod)
            return False
        self.desired[pod.uid] = pod
        self.statuses.observe(pod.uid, pod)
        return pod.uid in self.statuses

    def _send(self, pod: Pod) -> None:
        self.workers.update(pod, stop=self.statuses.published(pod.uid).terminal)

    def _react_to_status(self, pod: Pod) -> None:
        worker = self.workers.get(pod.uid)
        if worker is None or worker.orphan:
            return
        if worker.lifecycle is Lifecycle.SYNC and self.statuses.published(pod.uid).terminal:
            self._send(worker.pod)  # somebody else has ended it
        elif pod.spec.readiness_gates:
            self.workers.wake(pod.uid)

    def _mirror_changed(self, mirror: Pod) -> None:
        self.mirrors.observe(mirror)
        self._follow_mirror(static_uid(mirror))

    def _follow_mirror(self, uid: str) -> None:
        pod = self.desired.get(uid)
        if pod and pod.static:
            self.statuses.observe(uid, self.mirrors.of(pod))
            self._react_to_status(pod)

    def _guarded(self, step: Callable[[Pod], bool | None], pod: Pod) -> bool:
        """One odd pod must not keep the rest of a list from being added."""
        try:
            return bool(step(pod))
        except Exception:  # noqa: BLE001
            self.node.log("exception", "pod could not be added", pod)
            return True

    def _wake(self, uid: str) -> None:
        self.workers.wake(uid)

    def _disturb(self, uid: str) -> None:
        if (worker := self.workers.get(uid)) and isinstance(worker.syncer, PodSyncer):
            worker.syncer.containers.prober.disturb()
