"""Files that come from the API server, laid out as a kubelet does.

Each name at the top is a link into `..data`, itself a link to a folder that an edit replaces.
"""

import stat
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import TypeVar

from minikubelet.model.volume import Files
from minikubelet.shell.files.entries import Entry, File, Folder, Link

E = TypeVar("E", bound=Entry)
_DATA = "..data"


class Projection:
    __slots__ = ("_content", "_data", "_group", "_now", "_time", "_withheld", "source")

    def __init__(
        self, source: Files, group: int | None, now: Callable[[], float], *, withheld: bool
    ) -> None:
        """`group` is one that is given access to all of it.

        If an object is `withheld`, its files are there, and empty for want of their content.
        """
        self.source = source
        self._group, self._now, self._withheld = group, now, withheld
        self._time = now()
        self._content: Mapping[str, bytes] | None = None
        self._data: Folder | None = None

    def lay_out(self, top: Folder, content: Mapping[str, bytes]) -> None:
        if content is self._content:
            return
        if self._content is not None:
            self._time = self._now()
        self._content = content
        self._data = data = self._folder()
        for path, held in content.items():
            *folders, name = (each for each in path.split("/") if each not in ("", "."))
            inner: Entry = data
            for each in folders:
                if isinstance(inner, Folder):
                    inner = inner.children.setdefault(each, self._folder())
            if isinstance(inner, Folder):
                mode = self.source.mode(path) | (0 if self._group is None else 0o440)
                inner.children[name] = self._stamped(
                    File(held, unknown=self._withheld and not held, mode=mode)
                )
        version = datetime.fromtimestamp(self._time, UTC).strftime("..%Y_%m_%d_%H_%M_%S.%f0000")
        links = {name: f"{_DATA}/{name}" for name in data.children} | {_DATA: version}
        top.children = {name: self._stamped(Link(target)) for name, target in links.items()}
        top.children[version] = data
        top.mode = self._stamped(top).mode | data.mode & stat.S_ISGID

    def part(self, key: str) -> Entry:
        """What a mount of one path shows. One that is not there becomes an empty folder."""
        found: Entry | None = self._data
        for name in key.strip("/").split("/"):
            found = found.children.get(name) if isinstance(found, Folder) else None
        if not found and self._withheld:
            return self._stamped(File(unknown=True, mode=self.source.mode(key[1:])))
        return found or self._folder(0o777)

    def _folder(self, mode: int = 0o755) -> Folder:
        return self._stamped(Folder(mode | (0 if self._group is None else stat.S_ISGID)))

    def _stamped(self, entry: E) -> E:
        entry.gid, entry.modified, entry.links = self._group or 0, self._time, 1
        return entry
