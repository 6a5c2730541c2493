"""Stops one container: its preStop hook, SIGTERM, and SIGKILL when the grace period ends."""

from functools import partial

from minikubelet.model.container import Container
from minikubelet.model.pod import Kind
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.hooks import Hook
from minikubelet.rules.termination import LEAST_AFTER_SIGTERM


class ContainerStop:
    def __init__(
        self, context: PodContext, kind: Kind, container: Container, deadline: float, message: str
    ) -> None:
        self._context, self._name = context, container.name
        self.deadline = deadline
        self._signalled_at: float | None = None
        self._hook: Hook | None = None
        event = partial(context.event, kind, container)
        event("Normal", "Killing", message)
        if handler := container.lifecycle.pre_stop:
            failed = partial(event, "Warning", "FailedPreStopHook", "PreStopHook failed")
            self._hook = Hook(context, container.name, "preStop", handler, failed)

    def advance(self, *, its_turn: bool = True) -> bool:
        """Whether the container has exited."""
        context, name = self._context, self._name
        if not context.runs(name):
            return True
        if self._signalled_at is None:
            in_hook = self._hook and self._hook.ok is None
            if (in_hook or not its_turn) and not context.alarm.reached(self.deadline):
                return False
            self._signalled_at = context.clock.now()
            context.act("stop_container").terminate_container(context.uid, name)
        least = context.clock.after(self._signalled_at, LEAST_AFTER_SIGTERM)
        if context.runs(name) and context.alarm.reached(max(self.deadline, least)):
            context.act().kill_container(context.uid, name)
        return not context.runs(name)
