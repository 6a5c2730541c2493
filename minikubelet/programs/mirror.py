"""Keeps a real folder and the simulated copy of the same volume in step."""

import os
import stat
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from minikubelet.programs.folder import Folder
from minikubelet.runtime.local import LARGEST_COPY, Item, SharedVolume

MAX_ITEMS = 2000
_DEEPEST = 32
_TICK = 20_000_000  # nanoseconds within which two writes may get the same time

_Mark = tuple[int, int, int]  # differs whenever the item does


class Mirror:
    """Each side's changes since the last `share` go to the other. In a clash, the program wins."""

    def __init__(self, folder: Folder, volume: SharedVolume) -> None:
        self.folder, self._volume = folder, volume
        self._agreed: dict[str, Item] = {}
        self._marks: dict[str, _Mark] = {}
        self._version = -1

    def share(self) -> None:
        real = self._real_changes()
        simulated = {}
        if self._volume.version != self._version:
            simulated = _changes(self._agreed, self._volume.items())
        for path, item in sorted((simulated | real).items()):  # a folder before what it holds
            if path in real:
                self._volume.put(path, item)
            else:
                with suppress(OSError):  # the program has put something in the way, or it is full
                    self._write(path, item)
            if item:
                self._agreed[path] = item
            else:
                del self._agreed[path]
        if real or simulated:
            # What did not fit on one side is not taken for removed from it.
            kept = self._volume.items()
            self._agreed = {path: item for path, item in self._agreed.items() if path in kept}
        self._version = self._volume.version

    def _real_changes(self) -> dict[str, Item | None]:
        marks, self._marks = self._marks, {}
        changes: dict[str, Item | None] = {}
        settled = time.time_ns() - _TICK
        for path, status in islice(self._walk(""), MAX_ITEMS):
            mark = (status.st_ino, status.st_size, status.st_ctime_ns)
            self._marks[path] = mark if status.st_ctime_ns < settled else (0, 0, 0)
            if mark != marks.get(path):
                with suppress(OSError):  # it has just gone
                    if (item := self._read(path, status)) != self._agreed.get(path):
                        changes[path] = item
        if len(self._marks) < MAX_ITEMS:
            gone = marks.keys() - self._marks.keys()
            changes |= dict.fromkeys(gone & self._agreed.keys())
        return changes

    def _walk(self, folder: str) -> Iterator[tuple[str, os.stat_result]]:
        with suppress(OSError):
            for name in self.folder.names(folder):
                path = f"{folder}/{name}" if folder else name
                try:
                    status = self.folder.status(path)
                except FileNotFoundError:
                    continue
                yield path, status
                if stat.S_ISDIR(status.st_mode) and path.count("/") < _DEEPEST:
                    yield from self._walk(path)

    def _read(self, path: str, status: os.stat_result) -> Item | None:
        """None for a socket or a pipe, which stay the programs' own."""
        mode = stat.S_IMODE(status.st_mode)
        if stat.S_ISDIR(status.st_mode):
            return Item("folder", mode)
        if stat.S_ISLNK(status.st_mode):
            return Item("link", mode, os.fsencode(self.folder.target(path)))
        if not stat.S_ISREG(status.st_mode):
            return None
        if status.st_size > LARGEST_COPY:
            return Item("file", mode, None, status.st_size)
        return Item("file", mode, self.folder.read(path, LARGEST_COPY))

    def _write(self, path: str, item: Item | None) -> None:
        earlier = self._agreed.get(path)
        if earlier and (item is None or item.kind != earlier.kind or item.kind == "link"):
            self.folder.remove(path)
        if item is None:
            return
        if item.kind == "folder":
            self.folder.make(path, item.mode)
        elif item.kind == "link":
            self.folder.link(path, os.fsdecode(item.data or b""))
        elif item.data is not None:
            self.folder.write(path, item.data, item.mode)
        else:
            return
        self._marks[path] = (0, 0, 0)


def _changes(before: Mapping[str, Item], after: Mapping[str, Item]) -> dict[str, Item | None]:
    paths = before.keys() | after.keys()
    return {path: after.get(path) for path in paths if before.get(path) != after.get(path)}
