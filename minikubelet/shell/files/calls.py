"""What a process can do to files, as the kernel would let it. Each call may raise FileError."""

from __future__ import annotations

import posixpath
import stat
from collections.abc import Callable
from dataclasses import dataclass

from minikubelet.shell import limits
from minikubelet.shell.files import errors
from minikubelet.shell.files.content import BLOCK, Content, Piece
from minikubelet.shell.files.entries import Device, Entry, File, Folder, Link, below
from minikubelet.shell.files.errors import FileError
from minikubelet.shell.files.users import EXECUTE, READ, WRITE, User
from minikubelet.shell.files.view import Place, View
from minikubelet.shell.limits import Unsupported

_LONGEST_NAME = 255


@dataclass(frozen=True, slots=True)
class Files:
    """Paths are absolute."""

    view: View
    user: User
    now: Callable[[], float]
    umask: int = 0o022

    def place(self, path: str, *, follow: bool = True) -> Place:
        place = self.view.walk(path, self.user, follow=follow)
        self.view.note(place)
        if place.entry is None and place.error == errors.MISSING:
            self.view.miss(place)
        return place

    def find(self, path: str, *, follow: bool = True) -> Entry | None:
        return self.place(path, follow=follow).entry

    def resolve(self, path: str) -> str:
        return self.view.walk(path, self.user).path

    def may(self, path: str, access: int) -> bool:
        place = self.place(path)
        if access & WRITE and place.mount.read_only and not isinstance(place.entry, Device):
            return False
        return place.entry is not None and self.user.may(place.entry, access)

    def obstacle_to_entering(self, path: str) -> str | None:
        place = self.place(path)
        if not isinstance(place.entry, Folder):
            return errors.NOT_FOLDER if place.entry else place.error
        return None if self.user.may(place.entry, EXECUTE) else errors.DENIED

    def names(self, path: str) -> list[str]:
        place, folder = self._existing(path)
        if not isinstance(folder, Folder):
            raise FileError(errors.NOT_FOLDER)
        self._need(folder, READ)
        self.view.note(place._replace(key=place.key.rstrip("/") or "/"), "/*")
        points = (posixpath.split(each) for each in self.view.mounts if each != "/")
        names = {*folder.children, *(name for at, name in points if at == place.path)}
        if place.path == "/proc" and self.view.processes:
            self.view.volatile = True
            names.update(self.view.processes.names())
        return sorted(names)

    def open_to_read(self, path: str) -> File | Device:
        entry = self._existing(path)[1]
        self._need(entry, READ)
        if not isinstance(entry, File | Device):
            raise FileError(errors.IS_FOLDER)
        return entry

    def open_to_write(self, path: str, mode: int = 0o666) -> Handle | Device:
        """Makes the file if it is not there."""
        place = self.view.walk(path, self.user)
        self.view.note(place)
        entry = place.entry
        if isinstance(entry, Device):
            self._need(entry, WRITE)
            return entry
        if entry is None:
            self._create(place, entry := File(mode=mode & ~self.umask))
        elif isinstance(entry, File):
            _need_writable(place)
            self._need(entry, WRITE)
        else:
            raise FileError(errors.IS_FOLDER)
        return Handle(self, place, entry)

    def read(self, path: str) -> bytes:
        """All of a regular file."""
        file = self.open_to_read(path)
        if not isinstance(file, File) or file.unknown:
            raise Unsupported(f"{path}, whose content only a real container would have")
        return bytes(file.content)

    def save(self, path: str, data: bytes) -> None:
        if isinstance(handle := self.open_to_write(path), Handle):
            handle.truncate()
            handle.append(data)

    def create(self, path: str, entry: Entry) -> None:
        """A new entry becomes the user's. One that has a name already gains another."""
        self._create(self.view.walk(path, self.user, follow=False), entry)

    def make_folder(self, path: str, mode: int = 0o777) -> None:
        self.create(path, Folder(mode & ~self.umask))

    def presume_folder(self, path: str) -> None:
        """Make it, and those that lead to it, as if the user had always had them."""
        place = self.view.walk(path)
        store = place.mount.store
        limits.within(store.count + 1, limits.ENTRIES, "files in a volume")
        store.count += 1
        store.plant(place.key, folder := Folder())
        folder.uid, folder.gid = self.user.uid, self.user.gid

    def link(self, old: str, new: str) -> None:
        place, entry = self._existing(old, follow=False)
        if self.view.walk(new, self.user, follow=False).mount is not place.mount:
            raise FileError(errors.CROSS_DEVICE)
        if isinstance(entry, Folder):
            raise FileError(errors.NOT_PERMITTED)
        self.create(new, entry)
        if isinstance(entry, File):
            entry.aliased = True

    def remove(self, path: str) -> None:
        """A folder must be empty. A path that is not there counts as removed from now on."""
        place = self.view.walk(path, self.user, follow=False)
        if place.entry is None:
            _need_writable(place)
            self.view.changed(place.mount.store, place.key)
            return
        folder = self._holder(place)
        if isinstance(place.entry, Folder) and place.entry.children:
            raise FileError(errors.NOT_EMPTY)
        place.mount.store.detach(folder, place.name)
        self._renamed(place, folder, place.entry)

    def rename(self, old: str, new: str) -> None:
        source, entry = self._existing(old, follow=False)
        target = self.view.walk(new, self.user, follow=False)
        if target.folder and source.folder and target.mount is not source.mount:
            raise FileError(errors.CROSS_DEVICE)
        origin = self._holder(source)
        if target.entry is entry:
            return
        if target.entry:
            self._holder(target)
        if target.path.startswith(f"{source.path}/"):
            raise FileError(errors.INVALID)
        if target.entry and isinstance(entry, Folder) != isinstance(target.entry, Folder):
            raise FileError(errors.NOT_FOLDER if isinstance(entry, Folder) else errors.IS_FOLDER)
        folder = self._holder(target)
        if target.entry:
            self.remove(target.path)
        folder.children[target.name] = origin.children.pop(source.name)
        for key, each in below("", entry):
            if isinstance(each, File):
                each.aliased = True
            for place in (source, target):
                self.view.changed(place.mount.store, place.key + key)
        self._renamed(source, origin, entry)
        self._renamed(target, folder, entry)

    def change_mode(self, path: str, mode: int) -> None:
        place, entry = self._changeable(path)
        if not self.user.owns(entry):
            raise FileError(errors.NOT_PERMITTED)
        entry.mode = mode
        self.view.changed(place.mount.store, place.key, widely=True)

    def change_owner(
        self, path: str, uid: int | None, gid: int | None, *, follow: bool = True
    ) -> None:
        place, entry = self._changeable(path, follow=follow)
        owner = entry.uid if uid is None else uid, entry.gid if gid is None else gid
        if not self.user.may_give(entry, *owner):
            raise FileError(errors.NOT_PERMITTED)
        entry.uid, entry.gid = owner
        self.view.changed(place.mount.store, place.key, widely=True)

    def change_time(self, path: str, time: float | None = None) -> None:
        """None stands for now, which anyone who may write can set."""
        place, entry = self._changeable(path)
        if not self.user.owns(entry):
            if time is not None:
                raise FileError(errors.NOT_PERMITTED)
            self._need(entry, WRITE)
        entry.modified = self.now() if time is None else time
        self.view.changed(place.mount.store, place.key)

    def _existing(self, path: str, *, follow: bool = True) -> tuple[Place, Entry]:
        place = self.place(path, follow=follow)
        if place.entry is None:
            raise FileError(place.error)
        return place, place.entry

    def _changeable(self, path: str, *, follow: bool = True) -> tuple[Place, Entry]:
        place, entry = self._existing(path, follow=follow)
        _need_writable(place)
        return place, entry

    def _need(self, entry: Entry, access: int) -> None:
        if not self.user.may(entry, access):
            raise FileError(errors.DENIED)

    def _holder(self, place: Place) -> Folder:
        """The folder in which this name can be made or removed."""
        if place.folder is None and place.entry is None:
            raise FileError(place.error)
        outer = place if place.folder else self.view.walk(posixpath.dirname(place.path))
        _need_writable(outer)
        if folder := place.folder or outer.entry:
            self._need(folder, WRITE)
        if place.folder is None:
            raise FileError(errors.BUSY)
        if place.entry and not self.user.may_unlink(place.folder, place.entry):
            raise FileError(errors.NOT_PERMITTED)
        return place.folder

    def _create(self, place: Place, entry: Entry) -> None:
        limits.within(len(place.path), limits.PATH, "characters in a path")
        if place.entry:
            raise FileError(errors.EXISTS)
        if len(place.name) > _LONGEST_NAME:
            raise FileError(errors.TOO_LONG)
        if place.folder is None:
            self.place(posixpath.dirname(place.path))  # notes the folder that is missed
        folder = self._holder(place)
        if not entry.links:
            inherits = folder.mode & stat.S_ISGID
            entry.uid, entry.gid = self.user.uid, folder.gid if inherits else self.user.gid
            entry.mode |= inherits if isinstance(entry, Folder) else 0
            entry.modified = self.now()
        place.mount.store.attach(folder, place.name, entry)
        if self.view.missed == place.path:
            self.view.missed = None
        self._renamed(place, folder, entry)

    def _renamed(self, place: Place, folder: Folder, entry: Entry) -> None:
        """The folder has gained or lost this name."""
        folder.modified = self.now()
        self.view.changed(place.mount.store, place.key, widely=isinstance(entry, Link))


def _need_writable(place: Place) -> None:
    if place.mount.read_only:
        raise FileError(errors.READ_ONLY)


class Handle:
    """A file that is open for writing."""

    def __init__(self, files: Files, place: Place, file: File) -> None:
        self.file = file
        self._files, self._store, self._key = files, place.mount.store, place.key

    def append(self, piece: Piece) -> None:
        """On a full volume, it writes what fits and then fails."""
        store, content = self._store, self.file.content
        fitting = piece[: self._room()]
        used, held = content.allocated, content.held
        content.append(fitting)
        if self.file.links:
            store.charge(content.allocated - used, content.held - held)
        self._written(short=len(fitting) < len(piece))

    def write_at(self, offset: int, piece: Piece) -> None:
        if offset > self.file.size:
            self.truncate(offset)
        inside = self.file.size - offset
        if inside:
            self._store.refill(self.file, self.file.content.spliced(offset, piece[:inside]))
        self.append(piece[inside:])

    def truncate(self, size: int = 0) -> None:
        self.file.unknown &= bool(size)
        self._store.refill(self.file, self.file.content.resized(size) if size else Content())
        self._written()

    def _room(self) -> int | None:
        store = self._store
        if store.capacity is None:
            return None
        return max(0, store.capacity - store.used) + -self.file.size % BLOCK

    def _written(self, *, short: bool = False) -> None:
        file = self.file
        file.modified = self._files.now()
        if file.links:
            self._files.view.changed(self._store, self._key, widely=file.aliased)
        for wake in file.followers:
            wake()
        # A file that was removed is not charged to its store, but is bounded by itself.
        limits.within(self._store.held, limits.STORE, "bytes of text in a volume")
        if short:
            raise FileError(errors.NO_SPACE)
