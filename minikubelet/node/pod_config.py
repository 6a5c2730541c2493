"""Merges the API server's pods and the static ones into operations for the sync loop."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from msgspec.structs import replace

from minikubelet.model.clock import Callback
from minikubelet.model.pod import Pod
from minikubelet.model.sharing import shared, shared_with_others
from minikubelet.rules.static_pods import StaticPod


class Handler(Protocol):
    def remove(self, pod: Pod) -> None: ...

    def add(self, pods: Sequence[Pod], *, at_start: bool = False) -> None:
        """Oldest first. Only a static pod that is there at the start can have a past to adopt."""

    def update(self, pod: Pod) -> None:
        """The spec, labels, annotations or deletion fields differ: UPDATE and DELETE."""

    def reconcile(self, pod: Pod) -> None:
        """At most the status differs."""


class PodConfig:
    """Holds everything back until each source has been listed, so that adoptions come first."""

    def __init__(
        self,
        handler: Handler,
        statics: dict[str, StaticPod],
        caught_up: Callback,
        *,
        static_pods: bool,
    ) -> None:
        """Fills `statics`. Calls `caught_up` after the operations of each list."""
        self._handler, self._statics, self._caught_up = handler, statics, caught_up
        self._pods: dict[str, Pod] = {}  # from every source, mirrors included
        self._held: dict[str, Pod] | None = None  # the API's pods, while they are held back
        self._files: Sequence[StaticPod] | None = None if static_pods else ()
        self._paused = False
        self._ready = False

    def api_listed(self, pods: Iterable[Pod]) -> None:
        self._held = {pod.uid: pod for pod in map(shared_with_others, pods)}
        self._deliver()

    def api_changed(self, pod: Pod) -> None:
        if self._held is not None:
            self._held[pod.uid] = pod
        elif old := self._pods.get(pod.uid):
            self._change(old, pod)
        else:
            self._add([shared_with_others(pod)])

    def api_deleted(self, pod: Pod) -> None:
        if self._held is not None:
            self._held.pop(pod.uid, None)
        elif old := self._pods.get(pod.uid):
            if pod.deleted and not old.deleted:  # a forced delete's grace comes only with this
                self._change(old, pod)
            self._remove(pod.uid)

    def files_listed(self, statics: Sequence[StaticPod]) -> None:
        self._files = statics
        self._hold()
        self._deliver()

    def pause(self) -> None:
        self._paused = True
        self._hold()

    def resume(self) -> None:
        self._paused = False
        self._deliver()

    def _hold(self) -> None:
        if self._held is None and self._ready:
            self._held = {uid: pod for uid, pod in self._pods.items() if uid not in self._statics}

    def _deliver(self) -> None:
        if self._paused or self._held is None or self._files is None:
            return
        api, self._held = self._held, None
        files = {each.pod.uid: each for each in self._files if each.pod.uid not in api}
        for uid in list(self._pods):
            # A file that gives its own UID keeps it when edited, but is a new pod all the same.
            if uid not in api and (uid not in files or files[uid] != self._statics.get(uid)):
                self._remove(uid)
        self._statics.clear()
        self._statics.update(files)
        known = [(old, pod) for uid, pod in api.items() if (old := self._pods.get(uid))]
        # Deletions and shrinks go before the additions, which may have been given their room.
        for old, pod in known:
            if pod.metadata.resource_version != old.metadata.resource_version:
                self._change(old, pod)
        everything = (*(each.pod for each in files.values()), *api.values())
        self._add([pod for pod in everything if pod.uid not in self._pods])
        self._ready = True
        self._caught_up()

    def _add(self, pods: list[Pod]) -> None:
        pods.sort(key=lambda pod: (pod.metadata.creation_timestamp or "", pod.metadata.version))
        self._pods.update((pod.uid, pod) for pod in pods)
        self._handler.add(pods, at_start=not self._ready)

    def _remove(self, uid: str) -> None:
        self._handler.remove(self._pods.pop(uid))

    def _change(self, old: Pod, pod: Pod) -> None:
        pod = shared(pod, old)  # one copy in memory, and no work for the syncer
        self._pods[pod.uid] = pod
        before, after = old.metadata, pod.metadata
        ignored = replace(
            after,
            resource_version=before.resource_version,
            owner_references=before.owner_references,
        )
        if pod.spec is old.spec and ignored == before:
            self._handler.reconcile(pod)
        else:
            self._handler.update(pod)
