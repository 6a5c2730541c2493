"""The three stages of one pod's life, as its worker runs them, and the status after each."""

from collections.abc import Sequence
from dataclasses import dataclass

from minikubelet.model.clock import Callback, instant_of, timestamp
from minikubelet.model.pod import Kind, Pod
from minikubelet.model.status import RUNNING, PodStatus
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.context import NodeContext
from minikubelet.node.pod.containers import PodContainers
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.copies import Fetching
from minikubelet.node.pod.inputs import PodInputs
from minikubelet.node.status.manager import StatusManager
from minikubelet.rules import adoption
from minikubelet.rules.environment import Unmet
from minikubelet.rules.pod_status import Facts, pod_status
from minikubelet.rules.termination import DEADLINE, Kill
from minikubelet.runtime.cache import RuntimeCache


@dataclass(frozen=True, slots=True)
class Shared:
    node: NodeContext
    cache: RuntimeCache
    statuses: StatusManager
    allocations: Allocations


class PodSyncer:
    __slots__ = (
        "_begun_at",
        "_context",
        "_inputs",
        "_kill",
        "_problems",
        "_seen_at",
        "_shared",
        "_status",
        "_stopped_at",
        "_to_resume",
        "containers",
    )

    def __init__(self, shared: Shared, pod: Pod, wake: Callback) -> None:
        """Adopts at once what the pod's status shows, before a new pod can take its address."""
        self._shared = shared
        self._context = context = PodContext(shared.node, shared.cache, pod, wake)
        self._inputs = PodInputs(context)
        self.containers = PodContainers(context, self._inputs)
        self._status = status = shared.statuses.get(pod.uid)
        self._seen_at: float | None = context.clock.now()  # until it has first run
        self._begun_at = instant_of(status.start_time) if status.start_time else None
        self._stopped_at: float | None = None
        self._kill: Kill | None = None
        self._problems: Sequence[str] = ()
        self._to_resume: Sequence[str] = ()
        self._configure(pod)
        if adoption.was_admitted(status):
            self._adopt(status)

    def sync(self, pod: Pod) -> bool:
        context = self._context
        self._take(pod)
        if self._status.terminal:  # it was rejected, and only a historical filter gets here
            return True
        if self._begun_at is None:
            self._begun_at = context.clock.now()
            context.node.metrics.observe("containers_per_pod_count", len(pod.spec.containers))
        limit = pod.spec.active_deadline_seconds
        if limit and context.alarm.reached(context.clock.after(self._begun_at, limit)):
            self._kill = DEADLINE
            context.node.event(pod, "Normal", DEADLINE.reason, DEADLINE.message)
            return True
        try:
            self._resume()
            if self.containers.sync(self._status):
                return True
        except Fetching:
            context.record()  # so that the cache wakes us for a change in the meantime
            return False
        self._inputs.copies.end_round()
        if pod.uid in self._shared.allocations.in_progress:
            self._shared.allocations.actuated(pod, self.containers.in_use())
        self._publish(terminating=False)
        return False

    def sync_terminating(self, pod: Pod, deadline: float, kill: Kill | None) -> bool:
        context = self._context
        self._take(pod)
        self._kill = self._kill or kill
        if not self._resumed() and not context.alarm.reached(deadline):
            return False
        if self.containers.stop(deadline, self._status) and self._stopped_at is None:
            self._stopped_at = context.clock.now()
            context.act("stop_podsandbox").stop_sandbox(context.uid)
        if self._stopped_at is not None:
            teardown = context.node.filter.teardown
            if context.alarm.reached(context.clock.after(self._stopped_at, teardown)):
                return True
        self._publish(terminating=True)
        return False

    def sync_terminated(self, pod: Pod) -> bool:
        if self._stopped_at is None:  # it ended under an earlier agent; only its logs are missing
            return self._resumed()
        if self._context.record().running:
            self._context.node.invariant_broken(pod, "nothing runs in a terminated pod")
        self.containers.close()
        self._context.alarm.cancel()
        self._publish(terminating=True, stopped=True)
        return True

    def close(self) -> None:
        self.containers.close()
        self._context.alarm.cancel()
        self._context.act("remove_podsandbox").remove_pod(self._context.uid)

    def _take(self, pod: Pod) -> None:
        if pod is not self._context.pod:
            self._context.pod = pod
            self._configure(pod)

    def _configure(self, pod: Pod) -> None:
        problems = self._context.act().configure(pod)
        for problem in problems:
            if problem not in self._problems:
                self._context.node.event(pod, "Warning", "InvalidAnnotation", problem)
        self._problems = problems

    def _adopt(self, status: PodStatus) -> None:
        context = self._context
        record = adoption.record_of(context.pod.spec, status, context.clock.now())
        self._seen_at = None
        if adoption.was_cut_short(status):
            self._stopped_at = context.clock.now()  # so that its last status is still published
        context.act().adopt(context.pod, record)
        self.containers.adopt(status, record)
        self._to_resume = [
            each.name
            for _, each in context.pod.spec.all_containers()
            if each.name in record.containers
        ]

    def _resume(self) -> None:
        """Raises Fetching."""
        context = self._context
        for kind, container in context.pod.spec.all_containers() if self._to_resume else ():
            name = container.name
            if name in self._to_resume and (attempt := context.attempt(name)):
                spec = self.containers.starter.slot(name).started_as or container
                try:
                    config = self._inputs.config(kind, spec, attempt.attempt, adopted=True)
                    context.act().resume_container(context.uid, config)
                except Unmet as unmet:
                    context.node.log("warning", "container not replayed", context.pod, why=unmet)
                self._to_resume = self._to_resume[1:]

    def _resumed(self) -> bool:
        try:
            self._resume()
        except Fetching:
            return False
        return True

    def _publish(self, *, terminating: bool, stopped: bool = False) -> None:
        context, shared = self._context, self._shared
        facts = Facts(
            self.containers.view(),
            self.containers.observed(terminating=terminating),
            shared.node.settings.node_ip,
            self._status,
            shared.statuses.published(context.uid),
            shared.allocations.findings(context.uid),
            self._kill,
            stopped,
        )
        context.record()  # as above; the view may be an older record
        now = context.clock.now()
        self._status = pod_status(context.pod, facts, timestamp(now))
        shared.statuses.set(context.uid, self._status, final=stopped)
        if self._seen_at is not None and self._status.phase == RUNNING:
            self._observe_start(self._seen_at, context.clock.wall())
            self._seen_at = None

    def _observe_start(self, seen_at: float, now: float) -> None:
        pod, metrics = self._context.pod, self._context.node.metrics
        metrics.observe("pod_start_duration_seconds", now - seen_at)
        created = pod.metadata.creation_timestamp
        total = max(0.0, now - (instant_of(created) if created else seen_at))
        metrics.observe("pod_start_total_duration_seconds", total)
        waited = self.containers.starter.images.seconds
        for kind, container in pod.spec.all_containers():
            attempt = self._context.attempt(container.name)
            if kind is Kind.INIT and attempt and attempt.exit:
                waited += attempt.exit.finished_at - attempt.started_at
        metrics.observe("pod_start_sli_duration_seconds", max(0.0, total - waited))
