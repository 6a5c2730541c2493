"""Keeps a real folder and the simulated copy of the same volume in step."""

import os
import stat
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from minikubelet.programs.descriptors import closing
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
        # Each side, as the last `share` left it. Without a mark, a path must be read again.
        self._marks: dict[str, _Mark | None] = {}
        self._copy: Mapping[str, Item] = {}
        self._version = -1

    def share(self) -> None:
        edited = self._volume.version != self._version
        simulated = _changes(self._copy, self._volume.items()) if edited else {}
        for path, item in self._real_changes():
            self._volume.put(path, item)
            simulated.pop(path, None)
        for path, item in sorted(simulated.items()):  # a folder before what it holds
            with suppress(OSError):  # the program has put something in the way, or it is full
                self._write(path, item)
        if self._volume.version != self._version:
            self._copy, self._version = self._volume.items(), self._volume.version

    def _real_changes(self) -> Iterator[tuple[str, Item | None]]:
        marks, self._marks = self._marks, {}
        settled = time.time_ns() - _TICK
        for path, status in islice(self._walk(""), MAX_ITEMS):
            mark = status.st_ino, status.st_size, status.st_ctime_ns
            self._marks[path] = mark if status.st_ctime_ns < settled else None
            if mark != marks.get(path):
                with suppress(OSError):  # it has just gone
                    if (item := self._read(path, status)) != self._copy.get(path):
                        yield path, item
        if len(self._marks) < MAX_ITEMS:
            for path in (marks.keys() - self._marks.keys()) & self._copy.keys():
                yield path, None

    def _walk(self, folder: str) -> Iterator[tuple[str, os.stat_result]]:
        found = []
        with suppress(OSError), closing(self.folder.open(folder, os.O_DIRECTORY)) as descriptor:
            for name in os.listdir(descriptor)[:MAX_ITEMS]:  # noqa: PTH208
                with suppress(FileNotFoundError):
                    found.append(
                        (f"{folder}/{name}".lstrip("/"), os.lstat(name, dir_fd=descriptor))
                    )
        for path, status in found:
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
        earlier = self._copy.get(path)
        if earlier and (item is None or item.kind != earlier.kind or item.kind == "link"):
            self.folder.remove(path)
        if item is None or item.data is None:
            return
        if item.kind == "folder":
            self.folder.make(path, item.mode)
        elif item.kind == "link":
            self.folder.link(path, os.fsdecode(item.data))
        else:
            self.folder.write(path, item.data, item.mode)
        self._marks[path] = None


def _changes(before: Mapping[str, Item], after: Mapping[str, Item]) -> dict[str, Item | None]:
    paths = before.keys() | after.keys()
    return {path: after.get(path) for path in paths if before.get(path) != after.get(path)}
