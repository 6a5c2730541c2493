"""A container's real files: its root and its volumes, all in its pod's scratch folder."""

import os
import posixpath
import stat
from contextlib import ExitStack, suppress
from pathlib import Path

from minikubelet.model.volume import Files
from minikubelet.programs.bubblewrap import Bind
from minikubelet.programs.descriptors import closing
from minikubelet.programs.folder import Folder
from minikubelet.programs.machine import SandboxError
from minikubelet.programs.mirror import Mirror
from minikubelet.programs.projection import Content, Projection
from minikubelet.runtime.local import Launch, SharedVolume
from minikubelet.runtime.protocol import Mount

_MESSAGE = 4096  # bytes, of the end of a termination log


def absolute(path: str) -> Path:
    return Path("/", posixpath.normpath(f"/{path}").lstrip("/"))


class Volumes:
    """The writable volumes of one pod, which outlast its containers."""

    def __init__(self, scratch: Folder, held: ExitStack) -> None:
        self.scratch, self._held = scratch, held
        self._mirrors: dict[str, Mirror] = {}

    def mirror(self, name: str, volume: SharedVolume) -> Mirror:
        if name not in self._mirrors:
            folder = self._held.enter_context(self.scratch.enter(f"volumes/{name}", make=True))
            self._mirrors[name] = Mirror(folder, volume)
        return self._mirrors[name]


class Mounts:
    """Of one attempt. They are removed with `held`. Raises OSError and SandboxError."""

    def __init__(self, launch: Launch, volumes: Volumes, held: ExitStack) -> None:
        self._launch, self._volumes, self._held = launch, volumes, held
        self._projections: list[tuple[Projection, Files]] = []
        spec = launch.config.spec
        path = f"containers/{spec.name}.{launch.config.attempt}"
        held.callback(_remove, volumes.scratch, path)
        self._own = own = held.enter_context(volumes.scratch.enter(path, make=True))
        own.make("root/tmp", 0o1777)
        own.write("message", b"", 0o666)
        for name, content in launch.files.items():
            own.write(f"root/{name}", content, 0o644)
        self._mirrors = [Mirror(held.enter_context(own.enter("root/tmp")), launch.tmp)]
        self._mirrors[0].share()
        read_only = spec.security_context.read_only_root_filesystem
        self.binds = [
            Bind(Path("/"), self._open(own, "root"), read_only),
            Bind(Path("/dev/shm"), self._open(volumes.scratch, "shm")),
            Bind(absolute(spec.termination_message_path), self._open(own, "message")),
            *map(self._bind, launch.config.mounts),
        ]

    def share(self) -> None:
        for mirror in self._mirrors:
            mirror.share()
        for projection, files in self._projections:
            with suppress(OSError):  # the scratch folder is full, so it keeps what it has
                projection.write(self._contents(files))

    def refresh(self) -> None:
        """Ask the API server for edits, which a later `share` writes."""
        for _, files in self._projections:
            files.refresh(None)

    def termination_log(self) -> bytes:
        with suppress(OSError), closing(self._own.open("message")) as file:
            return os.pread(file, _MESSAGE, max(0, os.fstat(file).st_size - _MESSAGE))
        return b""

    def _bind(self, mount: Mount) -> Bind:
        if mount.files:
            name = f"projected/{len(self._projections)}"
            folder = self._held.enter_context(self._own.enter(name, make=True))
            projection = Projection(folder)
            projection.write(self._contents(mount.files))
            self._projections.append((projection, mount.files))
            part = mount.sub_path and f"{projection.version}/{mount.sub_path}"
        else:
            mirror = self._volumes.mirror(mount.volume, self._launch.volumes[mount.volume])
            mirror.share()
            self._mirrors.append(mirror)
            folder, part = mirror.folder, mount.sub_path
        return Bind(absolute(mount.path), self._open(folder, part), mount.read_only)

    def _open(self, folder: Folder, path: str) -> int:
        """What is not there becomes an empty folder."""
        try:
            if stat.S_ISLNK(folder.status(path).st_mode):
                raise SandboxError(f"the subPath {path} is a link")
        except FileNotFoundError:
            folder.make(path, 0o777)
        return self._held.enter_context(closing(folder.open(path, os.O_PATH)))

    def _contents(self, files: Files) -> dict[str, Content]:
        """The program owns them here, so the owner's bits stand for those that apply to it."""
        contents = {}
        for path, data in files.read().items():
            mode = files.mode(path)
            readable = self._launch.user.may_read(mode)
            contents[path] = Content(data, mode | stat.S_IRUSR if readable else 0)
        return contents


def _remove(scratch: Folder, path: str) -> None:
    # What a program has locked or nested too deeply goes with its pod.
    with suppress(OSError, RecursionError):
        scratch.remove(path)
