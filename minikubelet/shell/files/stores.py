"""File systems, and the places where a container sees them."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass

from minikubelet.model.clock import Callback
from minikubelet.model.volume import Files
from minikubelet.shell import limits
from minikubelet.shell.files.content import BLOCK, Content
from minikubelet.shell.files.entries import Entry, File, Folder, below
from minikubelet.shell.files.paths import ancestors
from minikubelet.shell.files.projection import Projection

_NO_KEYS: frozenset[str] = frozenset()


class Store:
    """A volume, or a container's own files. A key is an absolute path from its top."""

    __slots__ = (
        "capacity", "count", "device", "foreign", "held", "history", "in_memory", "on_disturbed",
        "on_resized", "root", "used", "version", "watched",
    )  # fmt: skip

    def __init__(
        self, root: Entry | None = None, *, capacity: int | None = None, in_memory: bool = False
    ) -> None:
        self.root = root or Folder(0o777)
        self.root.links = 1
        self.capacity = capacity  # past which a write fails
        self.in_memory = in_memory
        self.device = ""  # as `df` names it, if not in the usual way
        self.foreign = _NO_KEYS  # below which something not interpreted may write
        # Of what scripts made: bytes as a real node would count them, bytes kept, and entries.
        self.used = self.held = self.count = 0
        self.version = 0  # grows with every change
        # Every key that was made or removed: when a replay did it, or None if done since.
        self.history: dict[str, float | None] = {}
        self.watched: dict[str, None] = {}  # the keys that settled outcomes looked at
        self.on_disturbed: list[Callback] = []  # one of those has changed
        self.on_resized: list[Callback] = []  # `used` has changed

    def changed(self, key: str, replayed_at: float | None, *, widely: bool = False) -> None:
        """`widely`, if the change may show under other keys."""
        self.version += 1
        if key in self.history or len(self.history) < 2 * limits.ENTRIES:
            self.history[key] = replayed_at
        watched = self.watched
        if watched and (widely or key in watched or f"{posixpath.dirname(key)}/*" in watched):
            watched.clear()
            for disturbed in dict.fromkeys(self.on_disturbed):
                disturbed()

    def is_foreign(self, key: str) -> bool:
        return bool(self.foreign) and not self.foreign.isdisjoint((key, *ancestors(key)))

    def find(self, key: str) -> Entry | None:
        """It follows no link."""
        found: Entry | None = self.root
        for name in filter(None, key.split("/")):
            found = found.children.get(name) if isinstance(found, Folder) else None
        return found

    def allocated(self, entry: Entry) -> int:
        if isinstance(entry, File):
            return entry.content.allocated
        return BLOCK if isinstance(entry, Folder) and not self.in_memory else 0

    def charge(self, used: int, held: int = 0) -> None:
        self.held = max(0, self.held + held)
        if used:
            self.used = max(0, self.used + used)
            for resized in dict.fromkeys(self.on_resized):
                resized()

    def attach(self, folder: Folder, name: str, entry: Entry) -> None:
        limits.within(self.count + 1, limits.ENTRIES, "files in a volume")
        folder.children[name] = entry
        entry.links += 1
        self.count += 1
        if entry.links == 1:
            self.charge(self.allocated(entry), _held(entry))

    def detach(self, folder: Folder, name: str) -> None:
        for _, entry in below("/", folder.children.pop(name)):
            entry.links -= 1
            self.count -= 1
            if not entry.links:
                self.charge(-self.allocated(entry), -_held(entry))

    def refill(self, file: File, content: Content) -> None:
        old, file.content = file.content, content
        if file.links:
            self.charge(content.allocated - old.allocated, content.held - old.held)

    def plant(self, key: str, entry: Entry) -> Entry:
        """Put it there with its folders, as part of what the store starts with.

        Gives what is there now, which is whatever was in the way.
        """
        found, names = self.root, [name for name in key.split("/") if name]
        for depth, name in enumerate(names, 1):
            if not isinstance(found, Folder):
                break
            if name not in found.children:
                new = found.children[name] = entry if depth == len(names) else Folder()
                new.links, new.modified = 1, found.modified
                new.uid, new.gid = found.uid, found.gid
            found = found.children[name]
        return found


def _held(entry: Entry) -> int:
    return entry.content.held if isinstance(entry, File) else 0


@dataclass(slots=True)
class MountPoint:
    path: str
    store: Store
    top: str = "/"  # the key of what shows here
    read_only: bool = False
    projection: Projection | None = None  # what fills the store
    pinned: Entry | None = None  # what was at `top`, which stays here if it is moved

    @property
    def source(self) -> Files | None:
        return self.projection.source if self.projection else None

    def load(self, content: Mapping[str, bytes]) -> None:
        if self.projection:
            assert isinstance(self.store.root, Folder)
            self.projection.lay_out(self.store.root, content)

    def enter(self) -> Entry:
        if self.projection:
            self.load(self.projection.source.read())
            if self.top != "/":
                self.pinned = self.pinned or self.projection.part(self.top)
        return self.pinned or self.store.root
