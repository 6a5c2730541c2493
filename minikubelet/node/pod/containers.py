"""Brings a pod's sandbox and containers towards its spec, and stops them at its end."""

from msgspec import Struct

from minikubelet.model.container import Container, Resources
from minikubelet.model.pod import Kind
from minikubelet.model.records import PodRecord
from minikubelet.model.status import PodStatus, Waiting
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.inputs import PodInputs
from minikubelet.node.pod.prober import Prober
from minikubelet.node.pod.pull_secrets import check_pull_secrets
from minikubelet.node.pod.starter import ContainerStarter, Slot
from minikubelet.node.pod.stop import ContainerStop
from minikubelet.rules import adoption, partitioning, resize, restarts
from minikubelet.rules.container_status import Observed
from minikubelet.rules.termination import must_wait

_SANDBOX_RETRY = 10  # seconds


class _View(Struct, frozen=True):
    """The pod as it was when a sync began, which a pull or a hook may hold up."""

    record: PodRecord
    seen: dict[str, Observed]


class PodContainers:
    __slots__ = (
        "_before_stop",
        "_context",
        "_given_up",
        "_inputs",
        "_stops",
        "_view",
        "prober",
        "starter",
    )

    def __init__(self, context: PodContext, inputs: PodInputs) -> None:
        self._context, self._inputs = context, inputs
        self.starter = ContainerStarter(context, inputs)
        self.prober = Prober(context)
        self._stops: dict[str, ContainerStop] = {}
        self._view: _View | None = None
        self._before_stop: PodRecord | None = None
        self._given_up = False  # failed probes have left the sandbox with nothing to run

    def adopt(self, status: PodStatus, record: PodRecord) -> None:
        spec = self._context.pod.spec
        held_up = [each.name for each in status.init_container_statuses if each.state.waiting]
        lost = adoption.from_lost_sandbox(spec, record, held_up)
        for each in status.all_containers:
            if each.name in record.containers and (container := spec.container(each.name)):
                started_as = adoption.as_started(container, each)
                waiting = each.state.waiting
                # It would not be waiting, unless its restart had been decided.
                slot = Slot(started_as, waiting, forced=bool(waiting), lost=each.name in lost)
                self.starter.slots[each.name] = slot
        self._inputs.adopt(mounted=record.sandbox_ready)

    def view(self) -> PodRecord:
        """A real kubelet publishes nothing while a pull, a hook or a stop holds up its sync."""
        return self._view.record if self._view else self._before_stop or self._context.record()

    def observed(self, *, terminating: bool) -> dict[str, Observed]:
        """What goes with `view`. Nothing that is known of a later state is said of an earlier."""
        seen = {
            container.name: self._observe(kind, container, terminating=terminating)
            for kind, container in self._context.pod.spec.all_containers()
        }
        if view := self._view:
            for name, shown in view.record.containers.items():
                now = self._context.attempt(name)
                if now and (now.id, now.running) == (shown.id, shown.running):
                    view.seen[name] = seen[name]
                seen[name] = view.seen[name]
        return seen

    def _observe(self, kind: Kind, container: Container, *, terminating: bool) -> Observed:
        name, hook = container.name, self.starter.hook
        slot = self.starter.slot(name)
        done = terminating or not self.starter.wanted(kind, container)
        return Observed(
            None if done else slot.waiting,
            self.prober.started(name) and not (hook and hook.container.name == name),
            kind is not Kind.EPHEMERAL and self.prober.ready(name),
            slot.started_as.resources if slot.started_as else None,
            done,
        )

    def in_use(self) -> dict[str, Resources]:
        """What the running containers have, which lags their allocation during a resize."""
        return {
            container.name: was.resources
            for kind, container in self._context.pod.spec.all_containers()
            if kind is not Kind.INIT and self._context.runs(container.name)
            if (was := self.starter.slot(container.name).started_as)
        }

    def sync(self, last: PodStatus) -> bool:
        """Whether the pod's work is over. Raises Fetching."""
        context, starter = self._context, self.starter
        spec = context.pod.spec
        self._given_up = self._given_up or self._check_running(last)
        if self._given_up and not self._sandbox_emptied(last):
            return False
        while True:
            self._advance_stops()
            if not self._hook_over(last):
                return False
            record = context.record()
            if restarts.is_over(spec, record.containers, starter.wanted):
                return True
            if not record.sandbox_ready and not self._run_sandbox(record):
                return False
            if self._view is None:
                seen = self.observed(terminating=False) if record.containers else {}
                self._view = _View(record, seen)
            current = {k: v for k, v in record.containers.items() if not starter.slot(k).lost}
            started = starter.start(
                restarts.due(spec, current, starter.wanted, self.prober.started)
            )
            for kind, container in started:
                if not starter.hook or starter.hook.container is not container:
                    self.prober.sync(kind, container, last)
            if starter.hook:
                continue
            if starter.blocked:
                return False
            self._view = None
            if all(kind is Kind.APP and context.runs(each.name) for kind, each in started):
                return False

    def stop(self, deadline: float, last: PodStatus) -> bool:
        """Whether nothing runs any more."""
        context = self._context
        self._view = None
        hook = self.starter.hook
        if hook and hook.ok is None and not context.alarm.reached(deadline):
            return False  # a kubelet finishes the sync that the postStart hook holds up
        self.starter.cancel()
        before = self._before_stop or context.record()
        for kind, container in context.pod.spec.all_containers():
            self.prober.sync(kind, container, last, terminating=True)
            if context.runs(container.name):
                self._stop(kind, container, deadline, f"Stopping container {container.name}")
        self._advance_stops(in_order=True)
        if self._stops:
            self._before_stop = before
            self.prober.disturb()  # a readiness probe goes on, and finds that its container is gone
            return False
        self._before_stop = None
        self.prober.stop()
        return True

    def close(self) -> None:
        self.starter.cancel()
        self.prober.stop()

    def _check_running(self, last: PodStatus) -> bool:
        """Act on edits and failed probes. True if those leave the pod with nothing to run."""
        context, hook = self._context, self.starter.hook
        spec = context.pod.spec
        failed = []
        for kind, container in spec.all_containers():
            name = container.name
            if not context.attempt(name) or (hook and hook.container.name == name):
                continue
            self.prober.sync(kind, container, last)
            if kind is Kind.INIT or name in self._stops or not context.runs(name):
                continue
            if not self._apply_edits(kind, container) and self.prober.failed(name):
                failed.append((kind, container))
        if failed and self._nothing_outlives({container.name for _, container in failed}):
            return True
        for kind, container in failed:
            self._stop_for_probe(kind, container)
        return False

    def _sandbox_emptied(self, last: PodStatus) -> bool:
        """Stop everything. Whether the sync goes on, to the pod's end or to a new sandbox."""
        context = self._context
        if not self.stop(self._deadline(), last):
            return False
        if restarts.is_over(context.pod.spec, context.record().containers, self.starter.wanted):
            return True
        # An exit has matched a restart rule. Under Never a kubelet makes no second sandbox, so the
        # pod stays Running with nothing in it.
        if context.record().sandbox_ready:
            context.act("stop_podsandbox").stop_sandbox(context.uid)
        self._given_up = context.pod.spec.restart_policy == "Never"
        return not self._given_up

    def _nothing_outlives(self, failed: set[str]) -> bool:
        context = self._context
        return not any(
            restarts.restarts_after_probe(context.pod.spec, each)
            if each.name in failed
            else context.runs(each.name) or self.starter.wanted(Kind.APP, each)
            for each in context.pod.spec.containers
        )

    def _apply_edits(self, kind: Kind, container: Container) -> bool:
        """Whether the container is being stopped for an edit."""
        context, name = self._context, container.name
        slot = self.starter.slot(name)
        was = slot.started_as or container
        if was.image != container.image:
            self._restart(kind, container, "definition changed, will be restarted")
        elif resize.needs_restart(was.resources, container):
            self._restart(kind, container, "resize requires restart")
        else:
            if any(resize.changes(was.resources, container.resources)):
                partitioned = context.node.settings.workload_partitioning
                shares = partitioning.cpu_shares(context.pod, container, partitioned=partitioned)
                context.act("update_container").update_container(context.uid, container, shares)
            slot.started_as = container
        return name in self._stops

    def _stop_for_probe(self, kind: Kind, container: Container) -> None:
        purpose = self.prober.failed(container.name)
        probe = container.startup_probe if purpose == "startup" else container.liveness_probe
        grace = probe.termination_grace_period_seconds if probe else None
        why = f"failed {purpose} probe"
        if restarts.restarts_after_probe(self._context.pod.spec, container):
            self._restart(kind, container, f"{why}, will be restarted", grace)
        else:
            self._stop(kind, container, self._deadline(grace), f"Container {container.name} {why}")

    def _restart(
        self, kind: Kind, container: Container, why: str, grace: int | None = None
    ) -> None:
        self.starter.force_restart(container.name)
        self._stop(kind, container, self._deadline(grace), f"Container {container.name} {why}")

    def _deadline(self, grace: int | None = None) -> float:
        context = self._context
        seconds = context.pod.spec.termination_grace_period_seconds if grace is None else grace
        return context.clock.after(context.clock.now(), seconds)

    def _stop(self, kind: Kind, container: Container, deadline: float, message: str) -> None:
        if stop := self._stops.get(container.name):
            stop.deadline = min(stop.deadline, deadline)
        else:
            stop = ContainerStop(self._context, kind, container, deadline, message)
            self._stops[container.name] = stop

    def _advance_stops(self, *, in_order: bool = False) -> None:
        context = self._context
        while self._stops:
            later = must_wait(context.pod, context.record()) if in_order else set()
            gone = [k for k, stop in self._stops.items() if stop.advance(its_turn=k not in later)]
            for name in gone:
                del self._stops[name]
            if not gone:
                break

    def _hook_over(self, last: PodStatus) -> bool:
        """A container whose postStart hook fails is killed before the next one starts."""
        context, hook = self._context, self.starter.hook
        if hook is None or hook.ok is None:
            return hook is None
        kind, container = hook.kind, hook.container
        if not hook.ok:
            slot = self.starter.slot(container.name)
            if slot.waiting is None:
                slot.waiting = Waiting("PostStartHookError", "PostStartHook failed")
                reason = "FailedPostStartHook"
                context.event(kind, container, "Warning", reason, slot.waiting.message)
                self._stop(kind, container, self._deadline(), reason)
                self._advance_stops()
            if context.runs(container.name):
                return False
        self.starter.hook = None
        self.prober.sync(kind, container, last)
        return True

    def _run_sandbox(self, record: PodRecord) -> bool:
        context = self._context
        node, pod = context.node, context.pod
        self._view = None  # it was of the sandbox that is gone
        if not self._inputs.mount():
            return False
        if pod.spec.image_pull_secrets:
            check_pull_secrets(node, pod, context.clock.now())
        if record.containers:
            message = "Pod sandbox changed, it will be killed and re-created."
            node.event(pod, "Normal", "SandboxChanged", message)
            for name in adoption.from_lost_sandbox(pod.spec, record):
                self.starter.slot(name).lost = True
        node.metrics.count("started_pods_total")
        if error := context.act("run_podsandbox").run_sandbox(context.uid):
            node.metrics.count("started_pods_errors_total")
            message = f"Failed to create pod sandbox: {error}"
            node.event(pod, "Warning", "FailedCreatePodSandBox", message)
            context.alarm.set(context.clock.after(context.clock.now(), _SANDBOX_RETRY))
        return error is None
