"""In-memory files: stores, the mounts that join them, and one session's view of those."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from minikubelet.model.clock import Callback
from minikubelet.model.volume import Files
from minikubelet.shell import limits
from minikubelet.shell.escapes import decode

MISSING = "No such file or directory"
READ_ONLY = "Read-only file system"
DENIED = "Permission denied"
IS_FOLDER = "Is a directory"


class FileError(Exception):
    """The argument is the C library's text for the error."""


class Folder:
    pass


FOLDER = Folder()


class File:
    __slots__ = ("dropped", "followers", "text", "unknown")

    def __init__(self, text: str = "", *, unknown: bool = False) -> None:
        self.text = text
        self.dropped = 0  # how much of its beginning is gone
        self.unknown = unknown  # an unknown program wrote to it
        self.followers: tuple[Callback, ...] = ()


Entry = File | Folder


def ancestors(path: str) -> Iterable[str]:
    while path != "/":
        path = posixpath.dirname(path)
        yield path


def tree(files: Mapping[str, Entry]) -> dict[str, Entry]:
    """With the folders that they imply."""
    folders = dict.fromkeys((each for path in files for each in ancestors(path)), FOLDER)
    return {"/": FOLDER, **folders, **files}


class Store:
    """A volume, or a container's own files, by absolute path from its top."""

    def __init__(self, disturbed: Callback, entries: dict[str, Entry] | None = None) -> None:
        self.entries = entries or tree({})
        self.size = 0
        self.foreign = False  # something that is not interpreted may write here
        # Every path that was made or removed: when a replay did it, or None if done since.
        self.history: dict[str, float | None] = {}
        self.watched: set[str] = set()  # the paths that settled outcomes looked at
        self._disturbed = disturbed

    def changed(self, key: str, replayed_at: float | None) -> None:
        if key in self.history or len(self.history) < 4 * limits.ENTRIES:
            self.history[key] = replayed_at
        if key in self.watched or f"{posixpath.dirname(key)}/*" in self.watched:
            self.watched.clear()
            self._disturbed()


@dataclass
class MountPoint:
    path: str
    store: Store
    top: str = "/"  # of the part of the store that shows here
    read_only: bool = False
    source: Files | None = None
    content: Mapping[str, bytes] | None = None  # what the source last gave
    writable: tuple[str, ...] = ("/",)  # the folders in which the container's user may write
    reading_bits: int | None = None  # of which a file from the source needs one, to be read

    def is_readable(self, key: str) -> bool:
        if not self.source or self.reading_bits is None:
            return True
        return bool(self.source.mode(key[1:]) & self.reading_bits)

    def refusal(self, path: str) -> str | None:
        """Why the path cannot be written."""
        if self.read_only:
            return READ_ONLY
        return None if f"{path}/".startswith(self.writable) else DENIED

    def load(self, content: Mapping[str, bytes]) -> None:
        if content is not self.content:
            self.content = content
            files = {absolute("/", path): File(decode(data)) for path, data in content.items()}
            self.store.entries = {self.top: FOLDER} | tree(files)


def absolute(folder: str, path: str) -> str:
    limits.within(len(path), limits.PATH, "characters in a path")
    return "/" + posixpath.normpath(posixpath.join(folder, path)).lstrip("/")


class View:
    """The files as one session uses them, by absolute path. It notes what the session rests on."""

    def __init__(self, mounts: Iterable[MountPoint]) -> None:
        self._mounts = sorted(mounts, key=lambda mount: -len(mount.path))
        self.replayed_at: float | None = None  # the time, while the session is a replay
        self.looked: set[tuple[Store, str]] = set()
        self.missed: str | None = None  # the last path looked for that nothing ever made or removed
        self.missed_at: float | None = None  # when, in a replay
        self.missed_in_volume = False
        self.volatile = False  # it changed a file, or read a volume that the API server can change

    def locate(self, path: str) -> tuple[MountPoint, str]:
        for mount in self._mounts:
            if path == mount.path:
                return mount, mount.top
            if path.startswith(prefix := mount.path.rstrip("/") + "/"):
                return mount, posixpath.join(mount.top, path[len(prefix) :])
        raise AssertionError("the root is always mounted")

    def find(self, path: str) -> Entry | None:
        mount, key = self._look(path)
        entry = mount.store.entries.get(key)
        if entry is None and self.is_untouched(path):
            self.missed, self.missed_at = path, self.replayed_at
            self.missed_in_volume |= mount.path != "/"
        return entry

    def is_untouched(self, path: str) -> bool:
        mount, key = self.locate(path)
        return not mount.source and key not in mount.store.history

    def is_readable(self, path: str) -> bool:
        mount, key = self.locate(path)
        return mount.is_readable(key)

    def names(self, folder: str) -> list[str]:
        mount, key = self._look(folder, suffix="/*")
        paths = (*_children(mount.store.entries, key), *_children(self._points(), folder))
        return sorted({posixpath.basename(path) for path in paths})

    def create(self, path: str, entry: Entry) -> None:
        store, key = self._writable(path)
        parent = self.find(posixpath.dirname(path))
        if parent is not FOLDER:
            raise FileError("Not a directory" if parent else MISSING)
        limits.within(len(store.entries) + 1, limits.ENTRIES, "files in a volume")
        store.entries[key] = entry
        if self.missed == path:
            self.missed = None
        self._changed(store, key)

    def open(self, path: str) -> File:
        """For writing: makes the file if it is not there."""
        mount, key = self._look(path)
        entry = mount.store.entries.get(key)
        if isinstance(entry, Folder):
            raise FileError(IS_FOLDER)
        if entry is None:
            self.create(path, entry := File())
        self._changed(*self._writable(path))
        return entry

    def write(self, path: str, file: File, text: str, *, replace: bool = False) -> None:
        store, key = self._writable(path)
        whole = text if replace else file.text + text
        kept = whole[-limits.FILE :]
        if store.entries.get(key) is file:
            size = store.size + len(kept) - len(file.text)
            limits.within(size, limits.STORE, "characters in a volume")
            store.size = size
            self._changed(store, key)
        file.dropped = len(whole) - len(kept) + (0 if replace else file.dropped)
        file.text = kept
        file.unknown = file.unknown and not replace
        for wake in file.followers:
            wake()

    def remove(self, path: str) -> None:
        """With all that is below it. A path that is not there counts as removed from now on."""
        store, key = self._writable(path)
        if path in self._points():
            raise FileError("Device or resource busy")
        for each in [key, *(each for each in store.entries if each.startswith(key + "/"))]:
            if isinstance(entry := store.entries.pop(each, None), File):
                store.size -= len(entry.text)
            self._changed(store, each)

    def _points(self) -> list[str]:
        return [mount.path for mount in self._mounts]

    def _look(self, path: str, suffix: str = "") -> tuple[MountPoint, str]:
        mount, key = self.locate(path)
        if mount.source or len(self.looked) >= limits.ENTRIES:
            self.volatile = True
        else:
            self.looked.add((mount.store, key + suffix))
        return mount, key

    def _writable(self, path: str) -> tuple[Store, str]:
        limits.within(len(path), limits.PATH, "characters in a path")
        mount, key = self.locate(path)
        if refusal := mount.refusal(path):
            raise FileError(refusal)
        return mount.store, key

    def _changed(self, store: Store, key: str) -> None:
        self.volatile = True
        store.changed(key, self.replayed_at)


def _children(paths: Iterable[str], folder: str) -> Iterable[str]:
    return (path for path in paths if path != "/" and (path.rpartition("/")[0] or "/") == folder)
