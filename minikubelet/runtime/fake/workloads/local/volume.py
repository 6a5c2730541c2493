"""A simulated volume, as the keeper of its real copy reads and writes it."""

from collections.abc import Mapping
from contextlib import suppress

from minikubelet.model.clock import Clock
from minikubelet.runtime.local import LARGEST_COPY, Item, User
from minikubelet.shell import files
from minikubelet.shell.escapes import decode, encode
from minikubelet.shell.files import Entry, File, FileError, Folder, Link, MountPoint, Store, View
from minikubelet.shell.files.calls import Handle
from minikubelet.shell.files.content import Run
from minikubelet.shell.files.entries import below
from minikubelet.shell.limits import STORE, Unsupported


class StoreVolume:
    """A `SharedVolume`: the part of a store that is under `top`."""

    def __init__(self, store: Store, top: str, user: User, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._root = MountPoint("/", store, top, pinned=store.plant(top, Folder(0o1777)))
        # The real file system has judged what the program may do.
        self._user = files.User(user.uid, user.gid, capabilities=files.ROOT.capabilities)

    @property
    def version(self) -> int:
        return self._store.version

    def items(self) -> Mapping[str, Item]:
        found = below("", self._root.enter())
        return {path[1:]: item for path, entry in found if path and (item := _item(entry))}

    def put(self, path: str, item: Item | None) -> None:
        clock, path = self._clock, f"/{path}"
        view = View(lambda: {"/": self._root})
        calls = files.Files(view, self._user, lambda: clock.date(clock.now()))
        with suppress(FileError, Unsupported):
            old = calls.find(path, follow=False)
            kept = item and isinstance(old, {"file": File, "folder": Folder}.get(item.kind, ()))
            if old and not kept:
                for each, _ in reversed(list(below(path, old))):
                    calls.remove(each)
            if item:
                _write(calls, path, self._fitted(item), exists=bool(kept))

    def _fitted(self, item: Item) -> Item:
        """Of a file for which the store has no room, only the size is kept."""
        if item.kind == "file" and item.data and self._store.held + len(item.data) > STORE:
            return Item("file", item.mode, None, len(item.data))
        return item


def _item(entry: Entry) -> Item | None:
    if isinstance(entry, Folder):
        return Item("folder", entry.mode)
    if isinstance(entry, Link):
        return Item("link", entry.mode, encode(entry.target))
    if not isinstance(entry, File):
        return None
    with suppress(Unsupported):  # its content was not kept
        if entry.size <= LARGEST_COPY:
            return Item("file", entry.mode, bytes(entry.content))
    return Item("file", entry.mode, None, entry.size)


def _write(calls: files.Files, path: str, item: Item, *, exists: bool) -> None:
    if item.kind == "link":
        calls.create(path, Link(decode(item.data or b"")))
        return
    if not exists:
        calls.create(path, File() if item.kind == "file" else Folder())
    calls.change_mode(path, item.mode)
    if item.kind == "file" and isinstance(handle := calls.open_to_write(path), Handle):
        handle.truncate()
        handle.append(Run(b"", item.size) if item.data is None else item.data)
