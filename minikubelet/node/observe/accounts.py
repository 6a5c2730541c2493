"""What a node charges each pod, and why, as `minikubelet pods` shows it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from minikubelet.model.accounts import HeldDevice, Holder, NodeAccount, PodAccount, Refusal
from minikubelet.model.pod import Pod, PodSpec
from minikubelet.model.status import PENDING
from minikubelet.node.admission.admitter import Admitter
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.admission.ledger import Charges
from minikubelet.node.context import NodeContext
from minikubelet.node.observe.explanations import trouble
from minikubelet.node.pod.life import Lifecycle
from minikubelet.node.pod.workers import PodWorkers, Worker
from minikubelet.node.status.manager import StatusManager
from minikubelet.rules.requests import pod_total


@dataclass(frozen=True)
class Accounts:
    _node: NodeContext
    _desired: Mapping[str, Pod]
    _workers: PodWorkers
    _statuses: StatusManager
    _ledger: Charges
    _admitter: Admitter
    _allocations: Allocations

    def read(self) -> NodeAccount:
        node = self._node
        pods = {worker.pod.uid: worker.pod for worker in self._workers} | dict(self._desired)
        accounts = sorted(map(self._account, pods.values()), key=lambda p: (p.namespace, p.name))
        return NodeAccount(
            node.name,
            node.settings.admission_filter,
            dict(node.allocatable),
            dict(self._ledger.used),
            tuple(accounts),
        )

    def _account(self, pod: Pod) -> PodAccount:
        uid = pod.uid
        worker, charge = self._workers.get(uid), self._ledger.charges.get(uid)
        refusal = None
        if rejected := self._admitter.rejected.get(uid):
            holders = tuple(Holder(*each) for each in rejected.holders)
            refusal = Refusal(rejected.reason, rejected.message, rejected.resource, holders)
        return PodAccount(
            pod.metadata.namespace,
            pod.metadata.name,
            uid,
            self._statuses.get(uid).phase or pod.status.phase or PENDING,
            worker.lifecycle.name.lower() if worker else None,
            charge.amounts if charge else {},
            self._why_charged(pod, worker) if charge else self._why_free(pod, worker),
            refusal,
            self._node.runtime.inspect(uid).guesses,
            self._devices(uid),
            trouble(self._statuses.get(uid)),
        )

    def _devices(self, uid: str) -> tuple[HeldDevice, ...]:
        inventory = self._node.devices
        held = {each.name: each for each in inventory.held.get(uid, ())}
        return tuple(HeldDevice(k, not inventory.unhealthy.affects(v)) for k, v in held.items())

    def _why_charged(self, pod: Pod, worker: Worker | None) -> str:
        uid = pod.uid
        if uid in self._admitter.rejected or worker is None:
            return f"rejected, yet the {self._node.settings.admission_filter} filter counts it"
        if worker.lifecycle is not Lifecycle.SYNC:
            kill = worker.state.kill
            cause = kill.reason if kill else "deleted" if pod.deleted else "ending"
            return f"{cause}, but its containers have yet to stop"
        if uid in self._admitter.waiting:
            return "admitted; waits for the pods that it preempted"
        if worker.active is None and pod.static:
            return "admitted; waits for the static pod that it replaces"
        if uid in self._allocations.in_progress:
            return "resizing; holds the larger of old and new"
        if resize := self._allocations.pending.get(uid):
            return f"admitted; its resize is {resize.finding.reason.lower()}"
        return "; ".join(("admitted", *_beyond_containers(worker.pod)))

    def _why_free(self, pod: Pod, worker: Worker | None) -> str:
        if rejected := self._admitter.rejected.get(pod.uid):
            return f"rejected: {rejected.reason}"
        if worker and worker.lifecycle is Lifecycle.TERMINATED:
            return "its containers have stopped"
        if pod.uid not in self._desired:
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
