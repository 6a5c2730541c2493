"""What a path can name."""

from __future__ import annotations

import stat
from collections.abc import Iterator

from minikubelet.model.clock import Callback
from minikubelet.shell.escapes import decode, encode
from minikubelet.shell.files.content import BLOCK, Content
from minikubelet.shell.files.locks import Lock


class Entry:
    __slots__ = ("gid", "links", "mode", "modified", "uid")
    kind: int  # as in a `stat` call's mode

    def __init__(self, mode: int) -> None:
        self.mode = mode
        self.uid = self.gid = 0
        self.modified = 0.0
        self.links = 0  # how many names it has

    @property
    def size(self) -> int:
        return 0


class File(Entry):
    __slots__ = ("aliased", "content", "followers", "lock", "unknown")
    kind = stat.S_IFREG

    def __init__(
        self, data: str | bytes = b"", *, unknown: bool = False, mode: int = 0o644
    ) -> None:
        super().__init__(mode)
        self.content = Content(encode(data) if isinstance(data, str) else data)
        self.unknown = unknown  # an unknown program wrote to it
        self.aliased = False  # it has, or once had, another name
        self.followers: tuple[Callback, ...] = ()
        self.lock: Lock | None = None

    @property
    def size(self) -> int:
        return len(self.content)

    @property
    def text(self) -> str:
        return decode(bytes(self.content))


class Folder(Entry):
    __slots__ = ("children",)
    kind = stat.S_IFDIR

    def __init__(self, mode: int = 0o755) -> None:
        super().__init__(mode)
        self.children: dict[str, Entry] = {}

    @property
    def size(self) -> int:
        return BLOCK


class Link(Entry):
    __slots__ = ("target",)
    kind = stat.S_IFLNK

    def __init__(self, target: str) -> None:
        super().__init__(0o777)
        self.target = target

    @property
    def size(self) -> int:
        return len(encode(self.target))


class Device(Entry):
    """Or a socket. What it does when opened is up to the shell."""

    __slots__ = ("kind", "path")

    def __init__(self, path: str, kind: int = stat.S_IFCHR) -> None:
        super().__init__(0o666)
        self.path, self.kind = path, kind


def below(path: str, top: Entry) -> Iterator[tuple[str, Entry]]:
    """An entry and all that it holds in its own store, each folder before its children."""
    stack = [(path, top)]
    while stack:
        yield (found := stack.pop())
        if isinstance(folder := found[1], Folder):
            stack += [(f"{found[0].rstrip('/')}/{n}", each) for n, each in folder.children.items()]
