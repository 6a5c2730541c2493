"""Stops a pod's containers: one for a failed probe, hook or edit, and all of them at the end."""

from minikubelet.model.container import Container
from minikubelet.model.pod import Kind
from minikubelet.model.status import Waiting
from minikubelet.node.pod.container_life import IDLE, Failing, Held, Idle, Stopping
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.lives import Lives
from minikubelet.node.pod.stop import ContainerStop
from minikubelet.rules import restarts
from minikubelet.rules.termination import must_wait
from minikubelet.runtime.protocol import Purpose

# The exit must not show: under some policies, the API server allows nothing after one.
_RESTARTING = Held(Waiting("ContainerCreating"), forced=True)


class ContainerStopper:
    __slots__ = ("_context", "_lives")

    def __init__(self, context: PodContext, lives: Lives) -> None:
        self._context, self._lives = context, lives

    def deadline(self, grace: int | None = None) -> float:
        context = self._context
        seconds = context.pod.spec.termination_grace_period_seconds if grace is None else grace
        return context.clock.after(context.clock.now(), seconds)

    def restart(self, kind: Kind, container: Container, why: str, grace: int | None = None) -> None:
        self._stop(kind, container, why, grace, _RESTARTING)

    def for_probe(self, kind: Kind, container: Container, purpose: Purpose) -> None:
        probe = container.startup_probe if purpose == "startup" else container.liveness_probe
        grace = probe.termination_grace_period_seconds if probe else None
        why = f"failed {purpose} probe"
        if restarts.restarts_after_probe(self._context.pod.spec, container):
            self.restart(kind, container, f"{why}, will be restarted", grace)
        else:
            self._stop(kind, container, why, grace, IDLE)

    def for_hook(self, kind: Kind, container: Container) -> None:
        context, reason = self._context, "FailedPostStartHook"
        context.event(kind, container, "Warning", reason, Failing.then.reason.message)
        stop = ContainerStop(context, kind, container, self.deadline(), reason)
        self._lives[container.name].move(Failing(stop))

    def for_end(self, kind: Kind, container: Container, deadline: float) -> None:
        life = self._lives[container.name]
        if isinstance(state := life.state, Stopping):
            state.stop.deadline = min(state.stop.deadline, deadline)
        else:
            message = f"Stopping container {container.name}"
            stop = ContainerStop(self._context, kind, container, deadline, message)
            life.move(Stopping(stop, IDLE))

    def advance(self, *, in_order: bool = False) -> bool:
        """Whether no stop is under way any more."""
        context, lives = self._context, self._lives
        while stops := {
            name: state
            for name, state in lives.states().items()
            if isinstance(state, Stopping | Failing)
        }:
            later = must_wait(context.pod, context.record()) if in_order else set()
            gone = [k for k, state in stops.items() if state.stop.advance(its_turn=k not in later)]
            if not gone:
                return False
            for name in gone:
                lives[name].move(stops[name].then)
        return True

    def _stop(
        self, kind: Kind, container: Container, why: str, grace: int | None, then: Idle | Held
    ) -> None:
        life, message = self._lives[container.name], f"Container {container.name} {why}"
        stop = ContainerStop(self._context, kind, container, self.deadline(grace), message)
        life.move(Stopping(stop, then))
