"""Gets a container's image, with the kubelet's backoff and events."""

from functools import partial

from msgspec import Struct

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Container
from minikubelet.model.image import full_name
from minikubelet.model.pod import Kind
from minikubelet.model.status import Waiting
from minikubelet.node.pod.context import PodContext
from minikubelet.rules.restarts import backoff, go_duration

ERROR_SHOWN = 3  # seconds before ErrImagePull gives way to ImagePullBackOff
_LEAST_SHOWN = 1.2  # wall seconds of each, so that a client sees both at any time scale
_NEVER_PULL = "ErrImageNeverPull"


class _Image(Struct):
    name: str
    present: bool = False
    pull: Cancellable | None = None
    pulling: bool = False
    failures: int = 0
    failed_at: float = 0.0
    waiting: Waiting | None = None


class ImagePuller:
    __slots__ = ("_context", "_images", "held_until", "seconds")

    def __init__(self, context: PodContext) -> None:
        self._context = context
        self._images: dict[str, _Image] = {}  # by container, until it has started
        self.seconds = 0.0  # spent in pulls
        self.held_until = 0.0  # when the last pull ended that held up the pod's sync

    @property
    def pulling(self) -> str | None:
        """The container whose pull is under way."""
        return next((name for name, image in self._images.items() if image.pulling), None)

    def ensure(self, kind: Kind, container: Container) -> Waiting | bool:
        """True when the image is there, False during a pull, or else why it is not."""
        image = self._images.get(container.name)
        if image is None or image.name != container.image or self._has_appeared(container, image):
            self.done_with(container.name)
            image = self._images[container.name] = _Image(container.image)
            self._look(kind, container, image)
        elif image.failures and not (image.present or image.pulling):
            self._retry(kind, container, image)
        if image.present or image.pulling:
            return image.present
        if image.failures:
            self._context.alarm.set(self._next_change(image))
        return image.waiting or False

    def done_with(self, name: str) -> None:
        image = self._images.pop(name, None)
        if image and image.pull:
            image.pull.cancel()
            image.pull = None  # its callback holds the image in turn

    def cancel(self) -> None:
        for name in list(self._images):
            self.done_with(name)

    def _has_appeared(self, container: Container, image: _Image) -> bool:
        """An annotation said that an image which may not be pulled was absent, and is gone."""
        absent = image.waiting is not None and image.waiting.reason == _NEVER_PULL
        return absent and self._context.node.runtime.has_image(self._context.uid, container)

    def _look(self, kind: Kind, container: Container, image: _Image) -> None:
        context, quoted = self._context, f'"{image.name}"'
        event = partial(context.event, kind, container)
        policy = container.image_pull_policy
        if full_name(image.name) is None:
            message = (
                f"Failed to apply default image tag {quoted}: "
                f"couldn't parse image name {quoted}: invalid reference format"
            )
            event("Warning", "InspectFailed", message)
            self._wait(kind, container, image, Waiting("InvalidImageName", message))
        elif policy != "Always" and context.node.runtime.has_image(context.uid, container):
            image.present = True
            event("Normal", "Pulled", f"Container image {quoted} already present on machine")
        elif policy == "Never":
            message = f"Container image {quoted} is not present with pull policy of Never"
            event("Warning", _NEVER_PULL, message)
            self._wait(kind, container, image, Waiting(_NEVER_PULL, message))
        else:
            self._pull(kind, container, image)

    def _retry(self, kind: Kind, container: Container, image: _Image) -> None:
        if self._context.clock.now() < self._next_change(image):
            return
        if image.waiting and image.waiting.reason == "ErrImagePull":
            message = f'Back-off pulling image "{image.name}"'
            self._context.event(kind, container, "Normal", "BackOff", message)
            message = f"{message}: ErrImagePull: {image.waiting.message}"
            self._wait(kind, container, image, Waiting("ImagePullBackOff", message))
        else:
            self._pull(kind, container, image)

    def _next_change(self, image: _Image) -> float:
        shown, least = backoff(image.failures), 2 * _LEAST_SHOWN
        if image.waiting and image.waiting.reason == "ErrImagePull":
            shown, least = ERROR_SHOWN, _LEAST_SHOWN
        return max(self._context.clock.after(image.failed_at, shown), image.failed_at + least)

    def _pull(self, kind: Kind, container: Container, image: _Image) -> None:
        context, quoted = self._context, f'"{image.name}"'
        event = partial(context.event, kind, container)
        began = context.clock.now()

        def done(error: str | None) -> None:
            now = context.clock.now()
            self.seconds += now - began
            image.pulling, image.present = False, error is None
            if error is None:
                took = go_duration(max(0.001, context.clock.between(began, now)))
                message = f"Successfully pulled image {quoted} in {took} ({took} including waiting)"
                event("Normal", "Pulled", message)
            else:
                image.failures, image.failed_at = image.failures + 1, now
                context.node.metrics.count("runtime_operations_errors_total", "pull_image")
                event("Warning", "Failed", f"Failed to pull image {quoted}: {error}")
                self._wait(kind, container, image, Waiting("ErrImagePull", error))
            if image.pull:  # else the pull was instant, and the worker is still at it
                self.held_until = now
                context.wake()

        event("Normal", "Pulling", f"Pulling image {quoted}")
        image.pulling, image.pull = True, None
        image.pull = context.act("pull_image").pull_image(context.uid, container, done)

    def _wait(self, kind: Kind, container: Container, image: _Image, waiting: Waiting) -> None:
        image.waiting = waiting
        self._context.event(kind, container, "Warning", "Failed", f"Error: {waiting.reason}")
        self._context.count_start(kind, waiting.reason)
