"""Each pod's newest status, and how far the API has caught up with it."""

from collections.abc import Callable

from minikubelet.model.pod import Pod
from minikubelet.model.status import PodStatus
from minikubelet.model.writes import PodDelete, StatusPatch, Write
from minikubelet.node.context import NodeContext
from minikubelet.node.observe.explanations import changes
from minikubelet.rules.adoption import was_admitted, was_cut_short
from minikubelet.rules.conditions import RESIZE
from minikubelet.rules.status_patch import differs, owned_part, publishable, status_patch

NO_STATUS = PodStatus()


class _Entry:
    __slots__ = (
        "api",
        "changed_at",
        "deleted",
        "final",
        "landed",
        "moved",
        "resized",
        "revision",
        "sending",
        "status",
        "version",
        "yielded",
    )

    def __init__(self, api: Pod | None, status: PodStatus) -> None:
        self.api = api  # the pod in the API, or its mirror
        self.status = status
        self.final = status.terminal and not was_cut_short(status)  # nothing runs, or ever will
        self.revision = self.sending = self.landed = 0
        self.changed_at = 0.0
        self.version = api.metadata.version if api else 0  # older watch events are stale
        self.resized = self.moved = False
        self.yielded = False  # our last write left the phase to a terminal one in the API
        self.deleted = False  # by us or by anybody


class StatusManager:
    """The outbox of status patches and final deletes."""

    def __init__(
        self, node: NodeContext, may_appear: Callable[[str], bool], caught_up: Callable[[str], None]
    ) -> None:
        """A pod's first status waits for `may_appear`. `caught_up` hears when none is owed."""
        self._node, self._may_appear, self._caught_up = node, may_appear, caught_up
        self._held_back: dict[str, None] = {}
        self._prefix = f"{node.name}/"  # a static pod's UID may be the same on every node
        self._entries: dict[str, _Entry] = {}

    def __contains__(self, uid: str) -> bool:
        return uid in self._entries

    def track(self, uid: str, api: Pod | None) -> None:
        """Begin from what the API holds."""
        entry = self._entries[uid] = _Entry(api, owned_part(api.status) if api else NO_STATUS)
        self._wake(uid, entry)

    def forget(self, uid: str) -> None:
        self._entries.pop(uid, None)
        self._held_back.pop(uid, None)

    def get(self, uid: str) -> PodStatus:
        entry = self._entries.get(uid)
        return entry.status if entry else NO_STATUS

    def published(self, uid: str) -> PodStatus:
        entry = self._entries.get(uid)
        return entry.api.status if entry and entry.api else NO_STATUS

    def has_appeared(self, uid: str) -> bool:
        """Whether the API may show the pod as admitted."""
        entry = self._entries.get(uid)
        return bool(entry and entry.api and (entry.sending or was_admitted(entry.api.status)))

    def wake_held_back(self) -> None:
        held_back, self._held_back = self._held_back, {}
        for uid in held_back:
            self._node.link.wake(self._prefix + uid, self)

    def set(self, uid: str, status: PodStatus, *, final: bool = False) -> None:
        """Does nothing for a pod that is no longer desired."""
        if (entry := self._entries.get(uid)) is None:
            return
        if status == entry.status and final == entry.final:
            self._settle(uid, entry)
            return
        if entry.api and self._node.settings.explains:
            for change in changes(entry.status, status):
                self._node.explain(entry.api.metadata, *change)
        if recorder := self._node.recorder:
            recorder.status_changed(uid, entry.status, status)
        entry.moved = entry.moved or entry.status.pod_ips not in ((), status.pod_ips)
        entry.status, entry.final = status, final
        entry.resized = entry.resized or any(each.type in RESIZE for each in status.conditions)
        # An adopted pod's first status is usually in the API already, but for its order.
        if entry.revision or entry.api is None or self._drifted(entry, entry.api):
            self._revise(entry)
        self._wake(uid, entry)
        self._settle(uid, entry)

    def observe(self, uid: str, api: Pod | None) -> None:
        """Take the API's newest copy, and repair what others changed of ours."""
        if (entry := self._entries.get(uid)) is None:
            return
        if api and (entry.api is None or entry.api.uid != api.uid):  # a new mirror
            entry.version, entry.deleted = 0, False
        entry.api = api
        self._repair(entry)
        self._wake(uid, entry)
        self._settle(uid, entry)

    def next_write(self, key: str) -> Write | None:
        entry = self._entries.get(uid := key.removeprefix(self._prefix))
        if entry is None or entry.api is None or not self._has_write(entry):
            return None
        api = entry.api
        if entry.revision == entry.landed:
            return PodDelete(api.metadata)
        if not (self.has_appeared(uid) or self._may_appear(uid)):
            self._held_back[uid] = None
            return None
        entry.sending = entry.revision
        status = publishable(entry.status, api.status, final=entry.final)
        entry.yielded = api.status.terminal and not status.phase
        sent = RESIZE if entry.resized else frozenset()
        return StatusPatch(api.metadata, status_patch(status, api.status, sent, moved=entry.moved))

    def landed(self, key: str, write: Write, version: int | None) -> None:
        entry = self._entries.get(uid := key.removeprefix(self._prefix))
        if entry is None or entry.api is None or entry.api.uid != write.target.uid:
            return
        if version is None or isinstance(write, PodDelete):
            entry.deleted = True
        else:
            entry.landed, entry.version = entry.sending, version
            delay = self._node.clock.now() - entry.changed_at
            self._node.metrics.observe("pod_status_sync_duration_seconds", delay)
            self._repair(entry)
        self._settle(uid, entry)

    def _settle(self, uid: str, entry: _Entry) -> None:
        if entry.revision == entry.landed or entry.deleted or entry.api is None:
            self._caught_up(uid)

    def _repair(self, entry: _Entry) -> None:
        api = entry.api
        if api is None or entry.revision != entry.landed:
            return
        # Our own write comes back as `version`, however the server chose to store it. But if the
        # phase that it yielded to is gone, as after a late write of ours, it did not say enough.
        undone = entry.yielded and not api.status.terminal
        if (undone or api.metadata.version > entry.version) and self._drifted(entry, api):
            self._revise(entry)

    @staticmethod
    def _drifted(entry: _Entry, api: Pod) -> bool:
        if not entry.status.start_time:
            return False  # nothing has been decided yet
        return differs(publishable(entry.status, api.status, final=entry.final), api.status)

    def _revise(self, entry: _Entry) -> None:
        if entry.revision == entry.landed:
            entry.changed_at = self._node.clock.now()
        entry.revision += 1

    def _has_write(self, entry: _Entry) -> bool:
        api = entry.api
        if api is None:
            return False
        if entry.revision != entry.landed:
            return not entry.deleted
        return entry.final and api.deleted and not api.mirror and not entry.deleted

    def _wake(self, uid: str, entry: _Entry) -> None:
        if self._has_write(entry):
            self._node.link.wake(self._prefix + uid, self)
