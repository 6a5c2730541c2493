"""The files of a ConfigMap, Secret, downward API or projected volume. They are local to the node.

Nothing polls: a copy is refreshed when something in the pod reads it.
"""

from collections.abc import Mapping

from msgspec import Struct

from minikubelet.model.clock import Callback
from minikubelet.model.objects import ObjectRef
from minikubelet.model.pod import Pod
from minikubelet.model.volume import Volume
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.copies import Copies
from minikubelet.rules import volumes
from minikubelet.rules.environment import Objects

# In wall seconds:
_FRESH = 1.0  # how old a copy may be before a read asks for another
_PATIENCE = 0.25  # how long an answer is worth waiting for
_FIRST_TOKEN = 5.0  # the same, where all that there is so far is a placeholder


class Snapshot(Struct, frozen=True):
    """A subPath keeps what it held at the container's start."""

    volume: Volume
    content: Mapping[str, bytes]

    def read(self) -> Mapping[str, bytes]:
        return self.content

    def refresh(self, ready: Callback | None) -> bool:
        return True

    def mode(self, path: str) -> int:
        return self.volume.mode_of(path)


class _Request(Struct):
    sent_at: float
    due_at: float
    waiting: list[Callback] = []


class Projected:
    __slots__ = ("_context", "_copies", "_read", "_request", "_slow", "_volume")

    def __init__(self, context: PodContext, copies: Copies, volume: Volume) -> None:
        self._context, self._copies, self._volume = context, copies, volume
        self._read: tuple[Pod, Objects, Mapping[str, bytes]] | None = None
        self._request: _Request | None = None
        self._slow = False  # the last answer came too late, so the next is not waited for

    def read(self) -> Mapping[str, bytes]:
        pod, held, last = self._context.pod, self._copies.held, self._read
        if last is None or last[0] is not pod or last[1] is not held:
            files = volumes.files(self._context.placed(), self._volume, held)
            last = self._read = pod, held, last[2] if last and last[2] == files else files
        return last[2]

    def refresh(self, ready: Callback | None) -> bool:
        clock = self._context.clock
        if self._request is None:
            lacks_token = any(ref not in self._copies.held for ref in self._tokens())
            patience = _FIRST_TOKEN if lacks_token else _PATIENCE
            self._request = _Request(clock.now(), clock.now() + patience)
            self._ask()
        request = self._request
        if not request or not ready or self._slow or clock.now() >= request.due_at:
            return True
        if not request.waiting:
            clock.call_at(request.due_at, lambda: _release(request))
        request.waiting.append(ready)
        return False

    def mode(self, path: str) -> int:
        return self._volume.mode_of(path)

    def _ask(self) -> None:
        context, request = self._context, self._request
        if request is None:
            return
        for ref, source in volumes.sources(context.pod, self._volume):
            fetched = context.node.link.get(ref, request.sent_at - _FRESH, self._answered)
            if fetched is None:
                return
            if volumes.replaces_copy(source, fetched):
                self._copies.keep(ref, fetched)
        for ref in self._tokens():
            fetched = context.node.link.get(ref, request.sent_at - _FRESH, self._answered)
            if fetched is None:
                return
            if fetched.found:
                self._copies.keep(ref, fetched)
        self._request = None
        _release(request)

    def _tokens(self) -> list[ObjectRef]:
        context = self._context
        is_real = context.node.settings.real_tokens
        return list(volumes.tokens(context.pod, self._volume)) if is_real else []

    def _answered(self) -> None:
        if request := self._request:
            self._slow = self._context.clock.now() > request.due_at
            self._ask()


def _release(request: _Request) -> None:
    waiting, request.waiting = request.waiting, []
    for ready in waiting:
        ready()
