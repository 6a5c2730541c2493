"""Does the work of each of a pod's states, and makes the status that follows."""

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
from minikubelet.node.pod.life import (
    SYNCING,
    Emptying,
    Finished,
    Lifecycle,
    PodState,
    Restoring,
    Stopping,
    Syncing,
    TearingDown,
    Terminated,
    told_to_stop,
)
from minikubelet.node.pod.lives import Lives
from minikubelet.node.pod.probe_worker import Tally
from minikubelet.node.pod.prober import Prober
from minikubelet.node.status.manager import StatusManager
from minikubelet.rules import adoption
from minikubelet.rules.environment import Objects, Unmet
from minikubelet.rules.pod_status import Facts, pod_status
from minikubelet.rules.termination import DEADLINE
from minikubelet.runtime.cache import RuntimeCache


@dataclass(frozen=True, slots=True)
class Shared:
    node: NodeContext
    cache: RuntimeCache
    statuses: StatusManager
    allocations: Allocations


class PodSyncer:
    __slots__ = (
        "_begun_at", "_containers", "_context", "_inputs", "_lives", "_prober", "_problems",
        "_seen_at", "_shared", "_status", "_to_resume",
    )  # fmt: skip

    def __init__(self, shared: Shared, pod: Pod, wake: Callback) -> None:
        """Adopts at once what the pod's status shows, before a new pod can take its address."""
        self._shared = shared
        self._context = context = PodContext(shared.node, shared.cache, pod, wake)
        self._inputs, self._lives, self._prober = (
            PodInputs(context),
            Lives(context),
            Prober(context),
        )
        self._containers = PodContainers(context, self._inputs, self._lives, self._prober)
        self._status = status = shared.statuses.get(pod.uid)
        self._seen_at: float | None = context.clock.now()  # until it has first run
        self._begun_at = instant_of(status.start_time) if status.start_time else None
        self._problems: Sequence[str] = ()
        self._to_resume: Sequence[str] = ()
        self._configure(pod)
        if shared.node.devices.concerns(pod) and not status.terminal:
            from minikubelet.node.devices.holder import Holder

            self._inputs.devices = Holder(context, self._inputs.copies, shared.statuses)
        if adoption.was_admitted(status):
            self._adopt(status)

    def step(self, pod: Pod, state: PodState) -> PodState:
        if state.lifecycle is not Lifecycle.TERMINATED:
            self._take(pod)
        match state:
            case Syncing() | Emptying():
                return self._live(pod, state)
            case Stopping():
                return self._stop(state)
            case TearingDown():
                return self._tear_down(state)
            case Terminated():
                self._conclude(state)
            case Restoring() if not self._resumed():
                return state
        return Finished(kill=state.kill, orphan=state.orphan)

    def disturb(self) -> None:
        self._prober.disturb()

    def probe_tally(self) -> Tally:
        return self._prober.tally()

    def copies(self) -> Objects:
        return self._inputs.copies.held

    def close(self) -> None:
        self._context.node.volumes.release(self._context.uid)
        self._containers.close()
        self._context.node.devices.held.pop(self._context.uid, None)
        self._context.alarm.cancel()
        self._context.act("remove_podsandbox").remove_pod(self._context.uid)

    def _live(self, pod: Pod, state: Syncing | Emptying) -> PodState:
        context, clock = self._context, self._context.clock
        if self._status.terminal:  # it was rejected, and only a historical filter gets here
            return told_to_stop(state, pod, clock)
        if self._begun_at is None:
            self._begun_at = clock.now()
            context.node.metrics.observe("containers_per_pod_count", len(pod.spec.containers))
        limit = pod.spec.active_deadline_seconds
        if limit and context.alarm.reached(clock.after(self._begun_at, limit)):
            context.node.event(pod, "Normal", DEADLINE.reason, DEADLINE.message)
            return told_to_stop(state, pod, clock, DEADLINE)
        if self._inputs.devices:
            self._inputs.devices.take_units()
        try:
            self._resume()
            after = self._sync(state) if isinstance(state, Syncing) else self._empty(state)
        except Fetching:
            context.record()  # so that the cache wakes us for a change in the meantime
            self._follow_resize(pod)
            return state
        if after is state:
            self._inputs.copies.end_round()
            self._follow_resize(pod)
            self._publish(state)
        return after

    def _follow_resize(self, pod: Pod) -> None:
        if pod.uid in self._shared.allocations.in_progress:
            self._shared.allocations.actuated(pod, self._lives.in_use())

    def _sync(self, state: Syncing) -> PodState:
        if not self._containers.check_running(self._status):
            return Emptying()
        if self._containers.start_due(self._status):
            return told_to_stop(state, self._context.pod, self._context.clock)
        return state

    def _empty(self, state: Emptying) -> PodState:
        context = self._context
        if not self._containers.stop(self._status):
            return state
        if self._lives.over:
            return told_to_stop(state, context.pod, context.clock)
        # An exit has matched a restart rule. Under Never a kubelet makes no second sandbox, so the
        # pod stays Running with nothing in it.
        if context.record().sandbox_ready:
            context.act("stop_podsandbox").stop_sandbox(context.uid)
        stuck = context.pod.spec.restart_policy == "Never" and self._lives.restarting_since is None
        return state if stuck else SYNCING

    def _stop(self, state: Stopping) -> PodState:
        context = self._context
        if not self._resumed() and not context.alarm.reached(state.deadline):
            return state
        if not self._containers.stop(self._status, state.deadline):
            self._publish(state)
            return state
        context.act("stop_podsandbox").stop_sandbox(context.uid)
        return TearingDown(context.clock.now(), kill=state.kill, orphan=state.orphan)

    def _tear_down(self, state: TearingDown) -> PodState:
        context = self._context
        if context.alarm.reached(context.clock.after(state.since, context.node.filter.teardown)):
            return Terminated(kill=state.kill, orphan=state.orphan)
        self._publish(state)
        return state

    def _conclude(self, state: Terminated) -> None:
        context = self._context
        if context.record().running:
            context.node.invariant_broken(context.pod, "nothing runs in a terminated pod")
        self._containers.close()
        context.alarm.cancel()
        context.node.volumes.release(context.uid)
        self._publish(state)

    def _take(self, pod: Pod) -> None:
        if pod is not self._context.pod:
            self._context.pod = pod
            self._configure(pod)

    def _configure(self, pod: Pod) -> None:
        problems = self._context.act().configure(pod)
        for problem in problems:
            if problem not in self._problems:
                self._context.node.event(pod, "Warning", "InvalidAnnotation", problem)
        self._problems = problems or ()

    def _adopt(self, status: PodStatus) -> None:
        context = self._context
        record = adoption.record_of(context.pod.spec, status, context.clock.now())
        self._seen_at = None
        context.act().adopt(context.pod, record)
        self._lives.adopt(status, record)
        self._inputs.adopt(mounted=record.sandbox_ready)
        if self._inputs.devices:
            self._inputs.devices.adopt(status)
        self._to_resume = [
            each.name
            for _, each in context.pod.spec.all_containers()
            if each.name in record.containers
        ]

    def _resume(self) -> None:
        """Raises Fetching."""
        if not self._to_resume:
            return
        context, configs, unmet = self._context, [], []
        for kind, container in context.pod.spec.all_containers():
            name = container.name
            if name in self._to_resume and (attempt := context.attempt(name)):
                spec = self._lives[name].started_as or container
                try:
                    configs.append(self._inputs.config(kind, spec, attempt.attempt, adopted=True))
                except Unmet as why:
                    unmet.append(str(why))
        self._to_resume = ()
        for cause in unmet:
            context.node.log("warning", "container not replayed", context.pod, why=cause)
        context.act().resume_containers(context.uid, configs)

    def _resumed(self) -> bool:
        try:
            self._resume()
        except Fetching:
            return False
        return True

    def _publish(self, state: PodState) -> None:
        context, shared, view = self._context, self._shared, self._containers.view
        stopped = isinstance(state, Terminated)
        facts = Facts(
            view.record(),
            view.observed(terminating=state.lifecycle is not Lifecycle.SYNC),
            shared.node.settings.node_ips,
            self._status,
            shared.statuses.published(context.uid),
            shared.allocations.findings(context.uid),
            state.kill,
            stopped,
            shared.node.settings.release,
        )
        context.record()  # as above; the view may be an older record
        now = context.clock.now()
        self._status = pod_status(context.pod, facts, timestamp(now))
        if self._inputs.devices:
            self._status = self._inputs.devices.with_health(self._status)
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
        waited = self._containers.seconds_in_pulls
        for kind, container in pod.spec.all_containers():
            attempt = self._context.attempt(container.name)
            if kind is Kind.INIT and attempt and attempt.exit:
                waited += attempt.exit.finished_at - attempt.started_at
        metrics.observe("pod_start_sli_duration_seconds", max(0.0, total - waited))
