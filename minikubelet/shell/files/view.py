"""The way from a path to an entry, through mounts and links."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, Protocol

from minikubelet.shell import limits
from minikubelet.shell.files import errors
from minikubelet.shell.files.entries import Entry, Folder, Link
from minikubelet.shell.files.stores import MountPoint, Store
from minikubelet.shell.files.users import EXECUTE, ROOT, User

_MOST_LINKS = 40  # in one path, as in Linux


class Place(NamedTuple):
    """Where a path leads, whether or not anything is there."""

    path: str  # without links
    mount: MountPoint
    key: str
    entry: Entry | None
    folder: Folder | None = None  # that holds it, or would; None at a mount point
    error: str = errors.MISSING  # why there is no entry

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)


class Processes(Protocol):
    """What /proc shows of them."""

    def names(self) -> Iterable[str]: ...

    def entry(self, name: str) -> Entry | None: ...

    def mount(self, path: str) -> MountPoint | None:
        """One of another container, as it shows under /proc/PID/root."""


class View:
    """The files as one session uses them, by absolute path. It notes what the session rests on."""

    def __init__(self, mounts: Callable[[], Mapping[str, MountPoint]]) -> None:
        """`mounts` gives them by path, and is not called before a file is wanted."""
        self._mounts = mounts
        self.processes: Processes | None = None
        self.replayed_at: float | None = None  # the time, while the session is a replay
        self.looked: set[tuple[Store, str]] = set()
        self.missed: str | None = None  # the last path looked for that nothing ever made or removed
        self.missed_at: float | None = None  # when, in a replay
        self.volatile = False  # it changed a file, or read a volume that the API server can change

    @property
    def mounts(self) -> Mapping[str, MountPoint]:
        return self._mounts()

    def walk(self, path: str, user: User = ROOT, *, follow: bool = True) -> Place:
        """`follow` says whether to follow a link at the path's end."""
        root = self.mounts["/"]
        trail = [Place("/", root, root.top, root.enter())]
        names, links = path.split("/")[::-1], 0
        while names:
            if (name := names.pop()) in ("", "."):
                continue
            if name == "..":
                del trail[max(1, len(trail) - 1) :]
                continue
            place = self._step(trail[-1], name, user)
            if not isinstance(place.entry, Link) or not (names or follow):
                trail.append(place)
                continue
            if (links := links + 1) > _MOST_LINKS:
                return place._replace(entry=None, folder=None, error=errors.LOOP)
            self.note(place)
            names += place.entry.target.split("/")[::-1]
            if place.entry.target.startswith("/"):
                del trail[1:]
        return trail[-1]

    def locate(self, path: str) -> tuple[MountPoint, str]:
        place = self.walk(path)
        return place.mount, place.key

    def is_untouched(self, path: str) -> bool:
        mount, key = self.locate(path)
        return (not mount.source or mount.store.is_foreign(key)) and key not in mount.store.history

    def note(self, place: Place, suffix: str = "") -> None:
        if place.mount.source or len(self.looked) >= limits.ENTRIES:
            self.volatile = True
        else:
            self.looked.add((place.mount.store, place.key + suffix))

    def miss(self, place: Place) -> None:
        mount = place.mount
        if place.path.startswith("/proc/"):
            return
        if not mount.source and place.key not in mount.store.history:
            self.missed, self.missed_at = place.path, self.replayed_at

    def changed(self, store: Store, key: str, *, widely: bool = False) -> None:
        self.volatile = True
        store.changed(key, self.replayed_at, widely=widely)

    def _step(self, at: Place, name: str, user: User) -> Place:
        path, key = f"{at.path.rstrip('/')}/{name}", f"{at.key.rstrip('/')}/{name}"
        folder = at.entry
        if isinstance(folder, Folder) and not user.may(folder, EXECUTE):
            return Place(path, at.mount, key, None, error=errors.DENIED)
        mount = self.mounts.get(path)
        if self.processes and path.startswith("/proc/"):
            self.volatile = True
            mount = mount or self.processes.mount(path)
            if at.path == "/proc" and (entry := self.processes.entry(name)):
                return Place(path, at.mount, key, entry)
        if mount:
            return Place(path, mount, mount.top, mount.enter())
        if isinstance(folder, Folder):
            return Place(path, at.mount, key, folder.children.get(name), folder)
        return Place(path, at.mount, key, None, error=errors.NOT_FOLDER if folder else at.error)
