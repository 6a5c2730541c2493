"""Image pulls. Nothing is fetched."""

import math
from collections.abc import Callable
from typing import Protocol

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Container
from minikubelet.model.image import full_name, repository
from minikubelet.runtime.fake.behaviour import Behaviour
from minikubelet.runtime.fake.sandbox import Host


def pull_failure(image: str, behaviour: Behaviour) -> str | None:
    """In containerd's words."""
    name = full_name(image) or image
    host, _, path = name.partition("/")
    domain = host.partition(":")[0]
    if behaviour.pull_error:
        cause = f"{name}: {behaviour.pull_error}"
    elif domain.endswith(".invalid"):
        version = path.removeprefix(repository(path))[1:].rpartition("@")[2]
        url = f"https://{host}/v2/{repository(path)}/manifests/{version}"
        cause = f'failed to do request: Head "{url}": dial tcp: lookup {domain}: no such host'
    else:
        return None
    return (
        f'failed to pull and unpack image "{name}": failed to resolve reference "{name}": {cause}'
    )


class Destination(Protocol):
    """The pod that an image is pulled for."""

    host: Host
    pulled: tuple[str, ...]  # the images that took time
    pulls: tuple["Pull", ...]

    def coming_behaviour(self, container: Container) -> Behaviour: ...


class Pull:
    """A pull under way. It follows edits of the pod, so that a test can let it finish."""

    def __init__(
        self, sandbox: Destination, container: Container, done: Callable[[str | None], None]
    ) -> None:
        self._sandbox = sandbox
        self._container = container
        self._done = done
        self._started_at = sandbox.host.clock.now()
        self._timer: Cancellable | None = None
        sandbox.pulls += (self,)
        self.refresh()

    def refresh(self) -> None:
        sandbox, image = self._sandbox, self._container.image
        clock, behaviour = sandbox.host.clock, sandbox.coming_behaviour(self._container)
        takes = 0.0 if image in sandbox.pulled else behaviour.pull_time or 0.0
        if self._timer:
            self._timer.cancel()
        if takes and (at := clock.after(self._started_at, takes)) > clock.now():
            self._timer = clock.call_at(at, self.refresh) if at < math.inf else None
            return
        self.cancel()
        failure = pull_failure(image, behaviour)
        if not failure and behaviour.pull_time is not None and image not in sandbox.pulled:
            sandbox.pulled += (image,)
        self._done(failure)

    def cancel(self) -> None:
        self._sandbox.pulls = tuple(each for each in self._sandbox.pulls if each is not self)
        if self._timer:
            self._timer.cancel()
