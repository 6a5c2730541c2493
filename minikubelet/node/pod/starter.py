"""Starts a pod's containers, one at a time: backoff, image, environment, start, postStart."""

from collections.abc import Iterable

from msgspec import Struct

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Container
from minikubelet.model.pod import Kind
from minikubelet.model.records import START_ERROR, ContainerRecord, Exit
from minikubelet.model.status import Waiting
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.image_puller import ImagePuller
from minikubelet.node.pod.inputs import PodInputs
from minikubelet.rules import restarts
from minikubelet.rules.environment import Unmet
from minikubelet.rules.resize import changes
from minikubelet.runtime.protocol import Outcome

# Seconds for which an exit shows in the status, as it does between two syncs of a real kubelet.
_EXIT_SHOWN, _EXIT_SHOWN_BEFORE_BACKOFF = 1, 3
_CRASH_LOOP, _CONFIG_ERROR = "CrashLoopBackOff", "CreateContainerConfigError"
_RUN_ERROR = "RunContainerError"
_CREATING = Waiting("ContainerCreating")


class Slot(Struct):
    """What the kubelet remembers about one container, over all of its attempts."""

    started_as: Container | None = None  # the spec that its newest attempt runs with
    waiting: Waiting | None = None
    forced: bool = False  # the kubelet killed it in order to start it again
    lost: bool = False  # its newest attempt was in an earlier sandbox
    series: int = 0  # the attempt from which failures count towards backoff


class PostStart(Struct):
    kind: Kind
    container: Container
    run: Cancellable | None = None
    ok: bool | None = None


class ContainerStarter:
    __slots__ = ("_context", "_inputs", "hook", "images", "slots")

    def __init__(self, context: PodContext, inputs: PodInputs) -> None:
        self._context, self._inputs = context, inputs
        self.images = ImagePuller(context)
        self.slots: dict[str, Slot] = {}
        self.hook: PostStart | None = None

    @property
    def blocked(self) -> bool:
        """A pull or a hook holds up the containers after it."""
        return self.hook is not None or self.images.pulling

    def slot(self, name: str) -> Slot:
        return self.slots.get(name) or self.slots.setdefault(name, Slot())

    def wanted(self, kind: Kind, container: Container) -> bool:
        """Whether the container needs a new attempt."""
        last = self._context.attempt(container.name)
        if last is None or last.exit is None:
            return last is None
        slot, spec = self.slot(container.name), self._context.pod.spec
        return (
            slot.forced
            or (slot.lost and kind is Kind.INIT and last.exit.code == 0)
            or restarts.restarts_after(spec, kind, container, last.exit.code)
        )

    def force_restart(self, name: str) -> None:
        # The exit must not show: under some policies, the API server allows nothing after one.
        slot = self.slot(name)
        slot.forced, slot.waiting = True, _CREATING

    def start(self, due: Iterable[tuple[Kind, Container]]) -> list[tuple[Kind, Container]]:
        """Gives those that did start. Raises Fetching."""
        started = []
        may_retry = None
        for kind, container in due:
            slot = self.slot(container.name)
            if self._backoff_over(kind, container, slot) and self._has_image(kind, container, slot):
                if slot.waiting and slot.waiting.reason == _CONFIG_ERROR:
                    may_retry = self._inputs.copies.may_retry() if may_retry is None else may_retry
                    if not may_retry:
                        continue
                if self._start(kind, container, slot):
                    started.append((kind, container))
            if self.blocked:
                break
        return started

    def cancel(self) -> None:
        self.images.cancel()
        if self.hook and self.hook.run:
            self.hook.run.cancel()
        self.hook = None

    def _backoff_over(self, kind: Kind, container: Container, slot: Slot) -> bool:
        context = self._context
        last = context.attempt(container.name)
        if last is None or last.exit is None:
            return True
        delay = self._backoff(container, slot, last, last.exit)
        shown = _EXIT_SHOWN_BEFORE_BACKOFF if delay else _EXIT_SHOWN
        ended, after = last.exit.finished_at, context.clock.after
        if not slot.forced and not context.alarm.reached(after(ended, shown)):
            return False
        if context.alarm.reached(after(ended, delay)):
            return True
        if slot.waiting is None or slot.waiting.reason != _CRASH_LOOP:
            name, pod = container.name, restarts.pod_label(context.pod)
            wait = restarts.go_duration(delay)
            message = f"back-off {wait} restarting failed container={name} pod={pod}"
            slot.waiting = Waiting(_CRASH_LOOP, message)
            message = f"Back-off restarting failed container {name} in pod {pod}"
            context.event(kind, container, "Warning", "BackOff", message)
        return False

    def _backoff(self, container: Container, slot: Slot, last: ContainerRecord, end: Exit) -> int:
        ran_for = self._context.clock.between(last.started_at, end.finished_at)
        was = slot.started_as or container
        edited = was.image != container.image or any(changes(was.resources, container.resources))
        if edited or slot.lost or ran_for > restarts.FORGIVEN_AFTER:
            slot.series = last.attempt
        delay = restarts.backoff(last.attempt - slot.series)
        if not slot.forced:
            return delay
        # A kubelet kills and restarts in one sync, which knows only of the exit before this one.
        if last.attempt == 0:
            slot.series = 1
        earlier = self._context.record().previous.get(container.name)
        since = earlier.exit.finished_at if earlier and earlier.exit else None
        served = since is not None and self._context.clock.between(since, end.finished_at) >= delay
        return 0 if served else delay

    def _has_image(self, kind: Kind, container: Container, slot: Slot) -> bool:
        image = self.images.ensure(kind, container)
        if isinstance(image, Waiting):
            slot.waiting = image
        return image is True

    def _start(self, kind: Kind, container: Container, slot: Slot) -> bool:
        context, name = self._context, container.name
        last = context.attempt(name)
        try:
            config = self._inputs.config(kind, container, last.attempt + 1 if last else 0)
        except Unmet as unmet:
            slot.waiting = Waiting(_CONFIG_ERROR, str(unmet))
            context.event(kind, container, "Warning", "Failed", f"Error: {unmet}")
            context.count_start(kind, _CONFIG_ERROR)
            self._inputs.copies.retry_later()
            return False
        context.act("start_container").start_container(context.uid, config)
        self.images.done_with(name)
        slot = self.slots[name] = Slot(started_as=container, series=slot.series)
        context.event(kind, container, "Normal", "Created", f"Created container: {name}")
        attempt = context.attempt(name)
        if attempt and attempt.exit and attempt.exit.reason == START_ERROR:
            slot.waiting = Waiting(_RUN_ERROR, attempt.exit.message)
            context.event(kind, container, "Warning", "Failed", f"Error: {attempt.exit.message}")
            context.count_start(kind, _RUN_ERROR)
            return True  # it counts as an attempt, which has ended
        context.count_start(kind)
        context.event(kind, container, "Normal", "Started", f"Started container {name}")
        if handler := container.lifecycle.post_start:
            hook = self.hook = PostStart(kind, container)

            def ended(outcome: Outcome) -> None:
                hook.ok, hook.run = outcome.ok, None
                context.wake()

            runtime = context.node.runtime
            hook.run = runtime.run_handler(context.uid, name, "postStart", handler, ended)
        return True
