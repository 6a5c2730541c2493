"""Brings a pod's sandbox and containers towards its spec, and stops them at its end."""

from msgspec.structs import replace

from minikubelet.model.container import Container
from minikubelet.model.pod import Kind
from minikubelet.model.records import PodRecord
from minikubelet.model.status import PodStatus
from minikubelet.node.pod.container_life import RUNNING, Failing, Held, Starting, Stopping
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.inputs import PodInputs
from minikubelet.node.pod.lives import Lives
from minikubelet.node.pod.prober import Prober
from minikubelet.node.pod.pull_secrets import check_pull_secrets
from minikubelet.node.pod.starter import ContainerStarter
from minikubelet.node.pod.stopper import ContainerStopper
from minikubelet.node.pod.view import View
from minikubelet.rules import adoption, partitioning, resize, restart_all, restarts

_SANDBOX_RETRY = 10  # seconds
_RESET_AFTER = 1  # seconds for which a restart of all shows, as between two syncs of a kubelet


class PodContainers:
    """In each method, `last` is the pod's last status."""

    __slots__ = ("_context", "_inputs", "_lives", "_prober", "_starter", "_stopper", "view")

    def __init__(
        self, context: PodContext, inputs: PodInputs, lives: Lives, prober: Prober
    ) -> None:
        self._context, self._inputs, self._lives, self._prober = context, inputs, lives, prober
        self._starter = ContainerStarter(context, inputs, lives)
        self._stopper = ContainerStopper(context, lives)
        self.view = View(context, lives, prober)

    @property
    def seconds_in_pulls(self) -> float:
        return self._starter.images.seconds

    def check_running(self, last: PodStatus) -> bool:
        """Act on edits and failed probes. False if those leave the pod with nothing to run."""
        context, lives = self._context, self._lives
        failed = []
        for kind, container in context.pod.spec.all_containers():
            name = container.name
            if not context.attempt(name) or lives[name].holds_up_sync:
                continue
            self._prober.sync(kind, container, last)
            if lives[name].state is RUNNING:
                self._apply_edits(kind, container)
            probed = kind is not Kind.INIT and lives[name].state is RUNNING
            if probed and (purpose := self._prober.failed(name)):
                failed.append((kind, container, purpose))
        if failed and self._nothing_outlives({container.name for _, container, _ in failed}):
            return False
        for kind, container, purpose in failed:
            if lives[container.name].state is RUNNING:  # an earlier one's hook may have ended it
                self._stopper.for_probe(kind, container, purpose)
        return True

    def start_due(self, last: PodStatus) -> bool:
        """Whether the pod's work is over. Raises Fetching."""
        context, lives = self._context, self._lives
        while self._restart_of_all_over() and self._hooks_over(last):
            if lives.over:
                return True
            record = context.record()
            if not record.sandbox_ready and not self._run_sandbox(record):
                return False
            self.view.freeze_for_starts(record)
            current = {k: v for k, v in record.containers.items() if not lives[k].at_rest.lost}
            started = self._starter.start(
                restarts.due(context.pod.spec, current, lives.wanted, self._prober.started)
            )
            for kind, container in started:
                if not lives[container.name].holds_up_sync:
                    self._prober.sync(kind, container, last)
            if lives.hold_up_sync:
                continue
            if self._starter.images.pulling:
                break
            self.view.thaw()
            if all(kind is Kind.APP and context.runs(each.name) for kind, each in started):
                break
        return False

    def stop(self, last: PodStatus, deadline: float | None = None) -> bool:
        """Whether nothing runs any more. By default, the deadline is the spec's grace from now."""
        context = self._context
        deadline = self._stopper.deadline() if deadline is None else deadline
        states = self._lives.states().values()
        in_hook = any(isinstance(each, Starting) and each.hook.ok is None for each in states)
        if in_hook and not context.alarm.reached(deadline):
            self.view.thaw()
            return False  # a kubelet finishes the sync that the postStart hook holds up
        self._cancel_starts()
        self.view.freeze_for_stops()
        for kind, container in context.pod.spec.all_containers():
            self._prober.sync(kind, container, last, terminating=True)
            if context.runs(container.name):
                self._stopper.for_end(kind, container, deadline)
        if not self._stopper.advance(in_order=True):
            self._prober.disturb()  # a readiness probe goes on, and finds its container gone
            return False
        self.view.thaw()
        self._prober.stop()
        return True

    def close(self) -> None:
        self._cancel_starts()
        self._prober.stop()

    def _cancel_starts(self) -> None:
        self._starter.images.cancel()
        for name, state in self._lives.states().items():
            if isinstance(state, Starting):
                state.hook.cancel()
                self._lives[name].move(RUNNING)
            elif isinstance(state, Failing):
                self._lives[name].move(Stopping(state.stop, state.then))

    def _nothing_outlives(self, failed: set[str]) -> bool:
        context = self._context
        return not any(
            restarts.restarts_after_probe(context.pod.spec, each)
            if each.name in failed
            else context.runs(each.name) or self._lives.wanted(Kind.APP, each)
            for each in context.pod.spec.containers
        )

    def _apply_edits(self, kind: Kind, container: Container) -> None:
        context, life = self._context, self._lives[container.name]
        was = life.started_as or container
        if kind is Kind.INIT:  # one that runs is resized, but keeps its image
            container = replace(container, image=was.image)
        if was.image != container.image:
            self._stopper.restart(kind, container, "definition changed, will be restarted")
        elif resize.needs_restart(was.resources, container):
            self._stopper.restart(kind, container, "resize requires restart")
        else:
            if any(resize.changes(was.resources, container.resources)):
                partitioned = context.node.settings.workload_partitioning
                shares = partitioning.cpu_shares(context.pod, container, partitioned=partitioned)
                context.act("update_container").update_container(context.uid, container, shares)
            life.started_as = container

    def _restart_of_all_over(self) -> bool:
        """Every container is killed, with no hook and no grace, and init begins again."""
        context, lives = self._context, self._lives
        if (since := lives.restarting_since) is None:
            return True
        self._cancel_starts()
        self.view.thaw()
        if not context.alarm.reached(context.clock.after(since, _RESET_AFTER)):
            return False
        spec, waiting = context.pod.spec, restart_all.WAITING
        names = [c.name for c in spec.init_containers + spec.containers if context.attempt(c.name)]
        for name in reversed(names):
            context.act("remove_container").reset_container(context.uid, name, waiting.message)
        self._stopper.advance()
        for name in names:
            lives[name].move(Held(waiting, forced=True, lost=True))
        return True

    def _hooks_over(self, last: PodStatus) -> bool:
        """Advance the stops too: a container whose hook fails is killed before the next starts."""
        lives = self._lives
        if not lives.hold_up_sync:
            self._stopper.advance()
            return True
        kind, container = next(
            pair
            for pair in self._context.pod.spec.all_containers()
            if lives[pair[1].name].holds_up_sync
        )
        life = lives[container.name]
        if isinstance(state := life.state, Starting) and state.hook.ok is not None:
            if state.hook.ok:
                life.move(RUNNING)
            else:
                self._stopper.for_hook(kind, container)
        self._stopper.advance()
        if not life.holds_up_sync:
            self._prober.sync(kind, container, last)
        return not life.holds_up_sync

    def _run_sandbox(self, record: PodRecord) -> bool:
        context = self._context
        node, pod = context.node, context.pod
        self.view.thaw()  # it was of the sandbox that is gone
        if not self._inputs.mount():
            return False
        if pod.spec.image_pull_secrets:
            check_pull_secrets(node, pod, context.clock.now())
        if self._inputs.devices and not self._inputs.devices.prepare():
            return False
        if record.containers:
            message = "Pod sandbox changed, it will be killed and re-created."
            node.event(pod, "Normal", "SandboxChanged", message)
            for name in adoption.from_lost_sandbox(pod.spec, record):
                life = self._lives[name]
                life.move(replace(life.at_rest, lost=True))
        node.metrics.count("started_pods_total")
        if error := context.act("run_podsandbox").run_sandbox(context.uid):
            node.metrics.count("started_pods_errors_total")
            message = f"Failed to create pod sandbox: {error}"
            node.event(pod, "Warning", "FailedCreatePodSandBox", message)
            context.alarm.set(context.clock.after(context.clock.now(), _SANDBOX_RETRY))
        return error is None
