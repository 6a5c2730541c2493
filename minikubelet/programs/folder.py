"""A folder that a program may have written to, so no path in it follows a link or leaves it."""

from __future__ import annotations

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from minikubelet.programs.descriptors import closing

_OPEN = os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY


class Folder:
    """Paths are relative to it. Every method may raise OSError."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor

    def __enter__(self) -> Folder:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self.descriptor)

    def enter(self, path: str, *, make: bool = False) -> Folder:
        """The caller closes it."""
        here = os.dup(self.descriptor)
        for name in _names(path):
            with closing(here):
                if make:
                    with suppress(FileExistsError):
                        os.mkdir(name, 0o755, dir_fd=here)
                here = os.open(name, _OPEN | os.O_PATH | os.O_DIRECTORY, dir_fd=here)
        return Folder(here)

    def open(self, path: str, flags: int = os.O_RDONLY) -> int:
        with self._beside(path, make=bool(flags & os.O_CREAT)) as (parent, name):
            return os.open(name, _OPEN | flags, 0o600, dir_fd=parent)

    def status(self, path: str) -> os.stat_result:
        with self._beside(path) as (parent, name):
            return os.lstat(name, dir_fd=parent)

    def names(self, path: str = "") -> list[str]:
        with closing(self.open(path, os.O_DIRECTORY)) as folder:
            return os.listdir(folder)  # noqa: PTH208

    def read(self, path: str, limit: int = -1) -> bytes:
        with os.fdopen(self.open(path), "rb") as file:
            return file.read(limit) or b""

    def target(self, link: str) -> str:
        with self._beside(link) as (parent, name):
            return os.readlink(name, dir_fd=parent)

    def write(self, path: str, content: bytes, mode: int) -> None:
        """In place, for a program that holds the file open."""
        with os.fdopen(self.open(path, os.O_WRONLY | os.O_CREAT), "wb") as file:
            file.write(content)
            file.truncate()
            os.fchmod(file.fileno(), mode)

    def make(self, path: str, mode: int) -> None:
        with self.enter(path, make=True) as made, closing(made.open("")) as descriptor:
            os.fchmod(descriptor, mode)

    def link(self, path: str, target: str) -> None:
        with self._beside(path, make=True) as (parent, name):
            os.symlink(target, name, dir_fd=parent)

    def rename(self, path: str, new_name: str) -> None:
        with self._beside(path) as (parent, name):
            os.rename(name, new_name, src_dir_fd=parent, dst_dir_fd=parent)

    def remove(self, path: str) -> None:
        with suppress(FileNotFoundError), self._beside(path) as (parent, name):
            if stat.S_ISDIR(os.lstat(name, dir_fd=parent).st_mode):
                shutil.rmtree(name, dir_fd=parent)
            else:
                os.unlink(name, dir_fd=parent)

    @contextmanager
    def _beside(self, path: str, *, make: bool = False) -> Iterator[tuple[int, str]]:
        *folders, name = _names(path) or ["."]
        with self.enter("/".join(folders), make=make) as parent:
            yield parent.descriptor, name


def _names(path: str) -> list[str]:
    names = [name for name in path.split("/") if name not in ("", ".")]
    if ".." in names or "\0" in path:
        raise OSError(errno.EINVAL, "not a path inside its volume", path)
    return names
