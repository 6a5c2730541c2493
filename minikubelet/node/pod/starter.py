"""Starts a pod's containers, one at a time: backoff, image, environment, start, postStart."""

from collections.abc import Iterable

from minikubelet.model.container import Container
from minikubelet.model.pod import Kind
from minikubelet.model.records import START_ERROR, ContainerRecord, Exit
from minikubelet.model.status import Waiting
from minikubelet.node.pod.container_life import RUNNING, ContainerLife, Held, Starting
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.hooks import Hook
from minikubelet.node.pod.image_puller import ImagePuller
from minikubelet.node.pod.inputs import PodInputs
from minikubelet.node.pod.lives import Lives
from minikubelet.rules import restarts
from minikubelet.rules.environment import Unmet
from minikubelet.rules.resize import changes

# Seconds for which an exit shows in the status, as it does between two syncs of a real kubelet.
_EXIT_SHOWN, _EXIT_SHOWN_BEFORE_BACKOFF = 1, 3
_CRASH_LOOP, _CONFIG_ERROR = "CrashLoopBackOff", "CreateContainerConfigError"
_RUN_ERROR = "RunContainerError"


class ContainerStarter:
    __slots__ = ("_context", "_inputs", "_lives", "images")

    def __init__(self, context: PodContext, inputs: PodInputs, lives: Lives) -> None:
        self._context, self._inputs, self._lives = context, inputs, lives
        self.images = ImagePuller(context)

    def start(self, due: Iterable[tuple[Kind, Container]]) -> list[tuple[Kind, Container]]:
        """Gives those that did start. Raises Fetching.

        A pull or a hook holds up all the others, even one that has crashed in the meantime.
        """
        started = []
        may_retry = None
        pulling = self.images.pulling
        for kind, container in due:
            if pulling and container.name != pulling:
                continue
            life = self._lives[container.name]
            if self._backoff_over(kind, container, life) and self._has_image(kind, container, life):
                waits = False
                if _is_held_for(life, _CONFIG_ERROR):
                    may_retry = self._inputs.copies.may_retry() if may_retry is None else may_retry
                    waits = not may_retry
                if not waits and self._start(kind, container, life):
                    started.append((kind, container))
            if (pulling := self.images.pulling) or life.holds_up_sync:
                break
        return started

    def _backoff_over(self, kind: Kind, container: Container, life: ContainerLife) -> bool:
        context = self._context
        last = context.attempt(container.name)
        if last is None or last.exit is None:
            return True
        delay = self._backoff(container, life, last, last.exit)
        shown = _EXIT_SHOWN_BEFORE_BACKOFF if delay else _EXIT_SHOWN
        ended, after = last.exit.finished_at, context.clock.after
        # An exit during a pull is seen only when that is over.
        seen_until = max(after(ended, shown), after(self.images.held_until, _EXIT_SHOWN))
        if not life.at_rest.forced and not context.alarm.reached(seen_until):
            return False
        if context.alarm.reached(after(ended, delay)):
            return True
        if not _is_held_for(life, _CRASH_LOOP):
            name, pod = container.name, restarts.pod_label(context.pod)
            wait = restarts.go_duration(delay)
            message = f"back-off {wait} restarting failed container={name} pod={pod}"
            life.hold(Waiting(_CRASH_LOOP, message))
            message = f"Back-off restarting failed container {name} in pod {pod}"
            context.event(kind, container, "Warning", "BackOff", message)
        return False

    def _backoff(
        self, container: Container, life: ContainerLife, last: ContainerRecord, end: Exit
    ) -> int:
        ran_for = self._context.clock.between(last.started_at, end.finished_at)
        was = life.started_as or container
        edited = was.image != container.image or any(changes(was.resources, container.resources))
        if edited or life.at_rest.lost or ran_for > restarts.FORGIVEN_AFTER:
            life.series = last.attempt
        delay = restarts.backoff(last.attempt - life.series)
        if not life.at_rest.forced:
            return delay
        # A kubelet kills and restarts in one sync, which knows only of the exit before this one.
        if last.attempt == 0:
            life.series = 1
        earlier = self._context.record().previous.get(container.name)
        since = earlier.exit.finished_at if earlier and earlier.exit else None
        served = since is not None and self._context.clock.between(since, end.finished_at) >= delay
        return 0 if served else delay

    def _has_image(self, kind: Kind, container: Container, life: ContainerLife) -> bool:
        image = self.images.ensure(kind, container)
        if isinstance(image, Waiting):
            life.hold(image)
        return image is True

    def _start(self, kind: Kind, container: Container, life: ContainerLife) -> bool:
        context, name = self._context, container.name
        last = context.attempt(name)
        try:
            config = self._inputs.config(kind, container, last.attempt + 1 if last else 0)
        except Unmet as unmet:
            life.hold(Waiting(_CONFIG_ERROR, str(unmet)))
            context.event(kind, container, "Warning", "Failed", f"Error: {unmet}")
            context.count_start(kind, _CONFIG_ERROR)
            self._inputs.copies.retry_later()
            return False
        context.act("start_container").start_container(context.uid, config)
        self.images.done_with(name)
        life.started_as = container
        context.event(kind, container, "Normal", "Created", f"Created container: {name}")
        attempt = context.attempt(name)
        if attempt and attempt.exit and attempt.exit.reason == START_ERROR:
            life.move(Held(Waiting(_RUN_ERROR, attempt.exit.message)))
            context.event(kind, container, "Warning", "Failed", f"Error: {attempt.exit.message}")
            context.count_start(kind, _RUN_ERROR)
            return True  # it counts as an attempt, which has ended
        context.count_start(kind)
        context.event(kind, container, "Normal", "Started", f"Started container {name}")
        handler = container.lifecycle.post_start
        life.move(Starting(Hook(context, name, "postStart", handler)) if handler else RUNNING)
        return True


def _is_held_for(life: ContainerLife, reason: str) -> bool:
    return isinstance(life.state, Held) and life.state.reason.reason == reason
