"""Stops one container: its preStop hook, SIGTERM, and SIGKILL when the grace period ends."""

from minikubelet.model.container import Container
from minikubelet.model.pod import Kind
from minikubelet.node.pod.context import PodContext
from minikubelet.rules.termination import LEAST_AFTER_SIGTERM
from minikubelet.runtime.protocol import Outcome


class ContainerStop:
    def __init__(
        self, context: PodContext, kind: Kind, container: Container, deadline: float, message: str
    ) -> None:
        self._context, self._kind, self._container = context, kind, container
        self.deadline = deadline
        self._signalled_at: float | None = None
        context.event(kind, container, "Normal", "Killing", message)
        hook = container.lifecycle.pre_stop
        self._in_hook = hook is not None
        if hook:
            runtime = context.node.runtime
            runtime.run_handler(context.uid, container.name, "preStop", hook, self._hook_ended)

    def advance(self, *, its_turn: bool = True) -> bool:
        """Whether the container has exited."""
        context, name = self._context, self._container.name
        if not context.runs(name):
            return True
        if self._signalled_at is None:
            if (self._in_hook or not its_turn) and not context.alarm.reached(self.deadline):
                return False
            self._signalled_at = context.clock.now()
            context.act("stop_container").terminate_container(context.uid, name)
        least = context.clock.after(self._signalled_at, LEAST_AFTER_SIGTERM)
        if context.runs(name) and context.alarm.reached(max(self.deadline, least)):
            context.act().kill_container(context.uid, name)
        return not context.runs(name)

    def _hook_ended(self, outcome: Outcome) -> None:
        self._in_hook = False
        if not outcome.ok:
            self._context.event(
                self._kind, self._container, "Warning", "FailedPreStopHook", "PreStopHook failed"
            )
        self._context.wake()
