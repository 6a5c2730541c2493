"""Gets a container's image, with the kubelet's backoff and events."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Container
from minikubelet.model.image import full_name
from minikubelet.model.meta import EMPTY
from minikubelet.model.pod import Kind
from minikubelet.model.status import Waiting
from minikubelet.node.context import Severity
from minikubelet.node.pod.context import PodContext
from minikubelet.rules.restarts import backoff, go_duration

ERROR_SHOWN = 3  # seconds before ErrImagePull gives way to ImagePullBackOff
_LEAST_SHOWN = 1.2  # wall seconds of each, so that a client sees both at any time scale
_NEVER_PULL = "ErrImageNeverPull"

_Events = Callable[[Severity, str, str], None]


class _Image(Struct):
    name: str
    volume: str  # empty for the container's own image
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
        # By container and volume, until it starts.
        self._images: dict[tuple[str, str], _Image] = EMPTY
        self.seconds = 0.0  # spent in pulls
        self.held_until = 0.0  # when the last pull ended that held up the pod's sync

    @property
    def pulling(self) -> str | None:
        """The container whose pull is under way."""
        return next((name for (name, _), image in self._images.items() if image.pulling), None)

    def ensure(self, kind: Kind, container: Container) -> Waiting | bool:
        """True when its images are there, False during a pull, or else why one is not."""
        for mount in container.volume_mounts:
            volume = self._context.pod.spec.volume(mount.name)
            if source := volume and volume.image:
                like = replace(
                    container, image=source.reference, image_pull_policy=source.pull_policy
                )
                if (found := self._ensure(kind, like, mount.name)) is not True:
                    return found
        return self._ensure(kind, container, "")

    def done_with(self, name: str) -> None:
        for key in [key for key in self._images if key[0] == name]:
            self._drop(key)
        if not self._images:
            self._images = EMPTY

    def cancel(self) -> None:
        for key in list(self._images):
            self._drop(key)

    def _ensure(self, kind: Kind, container: Container, volume: str) -> Waiting | bool:
        image = self._images.get(key := (container.name, volume))
        if image is None or image.name != container.image or self._has_appeared(container, image):
            self._drop(key)
            image = _Image(container.image, volume)
            self._images |= {key: image}
            self._look(kind, container, image)
        elif image.failures and not (image.present or image.pulling):
            self._retry(kind, container, image)
        if image.present or image.pulling:
            return image.present
        if image.failures:
            self._context.alarm.set(self._next_change(image))
        return image.waiting or False

    def _drop(self, key: tuple[str, str]) -> None:
        image = self._images.pop(key, None)
        if image and image.pull:
            image.pull.cancel()
            image.pull = None  # its callback holds the image in turn

    def _events(self, kind: Kind, container: Container, image: _Image) -> _Events:
        """Those of a volume's image are about the pod."""
        context = self._context
        if image.volume:
            return partial(context.node.event, context.pod)
        return partial(context.event, kind, container)

    def _has_appeared(self, container: Container, image: _Image) -> bool:
        """An annotation said that an image which may not be pulled was absent, and is gone."""
        absent = image.waiting is not None and image.waiting.reason == _NEVER_PULL
        return absent and self._context.node.runtime.has_image(self._context.uid, container)

    def _look(self, kind: Kind, container: Container, image: _Image) -> None:
        context, quoted = self._context, f'"{image.name}"'
        event = self._events(kind, container, image)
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
            self._events(kind, container, image)("Normal", "BackOff", message)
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
        event = self._events(kind, container, image)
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
