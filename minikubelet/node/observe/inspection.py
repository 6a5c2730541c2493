"""A read-only view of one kubelet, for the servers."""

from collections import Counter
from collections.abc import Iterator

from minikubelet.model.accounts import Holder, NodeAccount, PodAccount, Refusal
from minikubelet.model.meta import Json
from minikubelet.model.pod import Pod, PodSpec
from minikubelet.model.quantity import Amounts
from minikubelet.model.records import PodRecord
from minikubelet.model.status import PENDING, PodStatus
from minikubelet.node.kubelet import Kubelet
from minikubelet.node.pod.probe_worker import Tally
from minikubelet.node.pod.syncer import PodSyncer
from minikubelet.node.pod.workers import Lifecycle, Worker
from minikubelet.rules.requests import pod_total


class Inspection:
    """No method awaits, so what one returns is of a single moment."""

    __slots__ = ("_loop",)

    def __init__(self, kubelet: Kubelet) -> None:
        self._loop = kubelet.loop

    @property
    def allocatable(self) -> Amounts:
        return self._loop.node.allocatable

    def pods(self) -> list[Pod]:
        """Those that a source wants here, rejected ones too, but no mirrors."""
        return list(self._loop.desired.values())

    def find(self, namespace: str, name: str, uid: str = "") -> Pod | None:
        """A static pod answers to its mirror's UID too."""
        for pod in self._loop.desired.values():
            if pod.metadata.name == name and pod.metadata.namespace == namespace:
                mirror = self._loop.mirrors.of(pod) if pod.static else None
                if uid in ("", pod.uid, (mirror or pod).uid):
                    return pod
        return None

    def status(self, pod: Pod) -> PodStatus:
        """The newest, which the API may not have yet."""
        return self._loop.statuses.get(pod.uid)

    def record(self, pod: Pod) -> PodRecord:
        return self._loop.node.runtime.inspect(pod.uid)

    def manifest(self, pod: Pod) -> Json | None:
        static = self._loop.config.statics.get(pod.uid)
        return static.manifest if static else None

    def running(self) -> Iterator[tuple[Pod, PodRecord]]:
        """Pods with a sandbox or a container that runs, with the resources that they were given."""
        for worker in self._loop.workers:
            record = self.record(worker.pod)
            if record.sandbox_ready or record.running:
                yield worker.pod, record

    def probe_tally(self, pod: Pod) -> Tally:
        worker = self._loop.workers.get(pod.uid)
        if worker and isinstance(worker.syncer, PodSyncer):
            return worker.syncer.containers.prober.tally()
        return Counter()

    def account(self) -> NodeAccount:
        loop, node = self._loop, self._loop.node
        pods = {worker.pod.uid: worker.pod for worker in loop.workers} | loop.desired
        accounts = sorted(map(self._account, pods.values()), key=lambda p: (p.namespace, p.name))
        return NodeAccount(
            node.name,
            node.settings.admission_filter,
            dict(node.allocatable),
            dict(loop.ledger.used),
            tuple(accounts),
        )

    def _account(self, pod: Pod) -> PodAccount:
        loop, uid = self._loop, pod.uid
        worker, charge = loop.workers.get(uid), loop.ledger.charges.get(uid)
        refusal = None
        if rejected := loop.admitter.rejected.get(uid):
            holders = tuple(Holder(*each) for each in rejected.holders)
            refusal = Refusal(rejected.reason, rejected.message, rejected.resource, holders)
        return PodAccount(
            pod.metadata.namespace,
            pod.metadata.name,
            uid,
            self.status(pod).phase or pod.status.phase or PENDING,
            worker.lifecycle.name.lower() if worker else None,
            charge.amounts if charge else {},
            self._why_charged(pod, worker) if charge else self._why_free(pod, worker),
            refusal,
        )

    def _why_charged(self, pod: Pod, worker: Worker | None) -> str:
        loop, uid = self._loop, pod.uid
        if uid in loop.admitter.rejected or worker is None:
            return f"rejected, yet the {loop.node.settings.admission_filter} filter counts it"
        if worker.lifecycle is not Lifecycle.SYNC:
            cause = worker.kill.reason if worker.kill else "deleted" if pod.deleted else "ending"
            return f"{cause}, but its containers have yet to stop"
        if uid in loop.admitter.waiting:
            return "admitted; waits for the pods that it preempted"
        if worker.active is None and pod.static:
            return "admitted; waits for the static pod that it replaces"
        if uid in loop.allocations.in_progress:
            return "resizing; holds the larger of old and new"
        if resize := loop.allocations.pending.get(uid):
            return f"admitted; its resize is {resize.finding.reason.lower()}"
        return "; ".join(("admitted", *_beyond_containers(worker.pod)))

    def _why_free(self, pod: Pod, worker: Worker | None) -> str:
        if rejected := self._loop.admitter.rejected.get(pod.uid):
            return f"rejected: {rejected.reason}"
        if worker and worker.lifecycle is Lifecycle.TERMINATED:
            return "its containers have stopped"
        if pod.uid not in self._loop.desired:
            return "removed, though its containers have yet to stop"
        return "its phase is terminal"


def _beyond_containers(pod: Pod) -> Iterator[str]:
    """Why a charge is not the sum of the app containers' requests."""
    spec = pod.spec
    apps = PodSpec(containers=spec.containers)
    with_init = PodSpec(containers=spec.containers, init_containers=spec.init_containers)
    if spec.resources.requests:
        yield "by its pod-level requests"
    elif pod_total(with_init) != pod_total(apps):
        yield "init containers or sidecars raise it"
    if spec.overhead:
        yield "with overhead"
