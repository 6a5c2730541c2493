"""The resources granted to each admitted pod, and the resizes that wait or are under way."""

import json
from collections.abc import Callable, Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from minikubelet.model.container import Container, Resources
from minikubelet.model.pod import Pod
from minikubelet.model.status import PodStatus
from minikubelet.node.admission.ledger import Charges
from minikubelet.node.context import NodeContext
from minikubelet.rules import adoption, resize
from minikubelet.rules.conditions import RESIZE_IN_PROGRESS, RESIZE_PENDING, TRUE, Finding
from minikubelet.rules.requests import Charge, charge_of, larger


class PendingResize(Struct):
    desired: Pod
    finding: Finding
    since: float


class Allocations:
    def __init__(
        self,
        node: NodeContext,
        ledger: Charges,
        recharge: Callable[[str], None],
        send: Callable[[Pod], None],
    ) -> None:
        """`recharge` has the bookkeeper read `resized`; `send` hands a worker its pod."""
        self._node, self._ledger, self._recharge, self._send = node, ledger, recharge, send
        self.pods: dict[str, Pod] = {}
        self.resized: dict[str, Charge] = {}  # what each pod holds that has had a resize
        self.pending: dict[str, PendingResize] = {}
        self.in_progress: dict[str, float] = {}

    def grant(self, pod: Pod) -> Pod:
        self.pods[pod.uid] = pod
        return pod

    def adopt(self, pod: Pod, status: PodStatus) -> Pod:
        """Grant what an earlier agent had, and go on with a resize that it had begun."""
        allocation = adoption.allocation_of(pod.spec, status)
        allocated = self.grant(resize.with_allocation(pod, allocation))
        running = resize.with_allocation(allocated, adoption.in_use(status))
        if running is not allocated and not status.terminal:
            self._begin(allocated, charge_of(running.spec))
        return allocated

    def forget(self, uid: str) -> None:
        self.pods.pop(uid, None)
        self.resized.pop(uid, None)
        self.drop_resize(uid)

    def drop_resize(self, uid: str) -> None:
        self.pending.pop(uid, None)
        self.in_progress.pop(uid, None)

    def update(self, pod: Pod, *, may_resize: bool) -> None:
        """Take a new spec, and any new resources in it that there is room for."""
        uid, old = pod.uid, self.pods[pod.uid]
        allocated = self.pods[uid] = resize.with_allocation(pod, resize.allocation_in(old.spec))
        waiting = self.pending.pop(uid, None)
        if allocated is not pod and may_resize and uid in self._ledger.charges:
            self._count_request(waiting.desired if waiting else old, pod)
            self._attempt(pod, waiting, "pod_updated")
        self._send(self.pods[uid])

    def retry(self, trigger: str) -> None:
        """There may be more room now."""
        queue = sorted(self.pending.values(), key=lambda r: resize.precedence(r.desired, r.since))
        for waiting in queue:
            uid = waiting.desired.uid
            if self.pending.pop(uid, None) is None:
                continue
            self._attempt(waiting.desired, waiting, trigger)
            if self.pending.get(uid) != waiting:
                self._send(self.pods[uid])

    def actuated(self, pod: Pod, in_use: Mapping[str, Resources]) -> None:
        """Follow a resize container by container, as the scheduler does, to its end."""
        node, uid = self._node, pod.uid
        if pod is not self.pods.get(uid):
            return
        running = resize.with_allocation(pod, in_use)
        if running is pod:
            took = node.clock.wall() - self.in_progress.pop(uid)
            node.metrics.observe("pod_resize_duration_milliseconds", 1000 * took, "true")
            node.event(pod, "Normal", "ResizeCompleted", f"Pod resize completed: {_summary(pod)}")
        if held := self._ledger.charges.get(uid):
            self._hold(pod, charge_of(running.spec))
            if self._ledger.charges[uid] != held:
                self.retry("pod_resized")

    def findings(self, uid: str) -> dict[str, Finding]:
        found = {RESIZE_IN_PROGRESS: TRUE} if uid in self.in_progress else {}
        if waiting := self.pending.get(uid):
            found[RESIZE_PENDING] = waiting.finding
        return found

    def _attempt(self, pod: Pod, waiting: PendingResize | None, trigger: str) -> None:
        node, uid = self._node, pod.uid
        held, wanted = self._ledger.charges[uid], charge_of(pod.spec)
        was = waiting.finding.reason if waiting else ""
        used = self._ledger.claimed(but=uid)
        finding = resize.obstacle(wanted.amounts, held.amounts, node.allocatable, used)
        if finding:
            if finding.reason == resize.INFEASIBLE != was:
                node.metrics.count("pod_infeasible_resizes_total", "insufficient_node_allocatable")
            since = waiting.since if waiting else node.clock.now()
            generation = pod.metadata.generation
            if waiting and resize.verdict_stands(waiting.desired, pod, was):
                generation = waiting.finding.generation
            self.pending[uid] = PendingResize(pod, replace(finding, generation=generation), since)
            return
        if was == resize.DEFERRED:
            node.metrics.count("pod_deferred_accepted_resizes_total", trigger)
        self._begin(self.grant(pod), held)

    def _begin(self, pod: Pod, held: Charge) -> None:
        self.in_progress.setdefault(pod.uid, self._node.clock.now())
        self._hold(pod, held)

    def _hold(self, pod: Pod, held: Charge) -> None:
        """What the pod gives up is in use until the containers have the new values."""
        amounts = larger(held.amounts, charge_of(pod.spec).amounts)
        self.resized[pod.uid] = Charge(amounts, held.ports)
        self._recharge(pod.uid)

    def _count_request(self, old: Pod, new: Pod) -> None:
        before = resize.allocation_in(old.spec)
        for each in new.spec.init_containers + new.spec.containers:
            for change in resize.changes(before[each.name], each.resources):
                self._node.metrics.count("container_requested_resizes_total", *change)


def _summary(pod: Pod) -> str:
    def described(container: Container) -> dict[str, object]:
        resources = msgspec.to_builtins(container.resources, order="sorted")
        return {"name": container.name, "resources": resources}

    groups = {"initContainers": pod.spec.init_containers, "containers": pod.spec.containers}
    shown = {key: list(map(described, group)) for key, group in groups.items() if group}
    return json.dumps(shown, separators=(",", ":"))
