"""A container's files: its image's, its own and its volumes. Built when one is first wanted."""

import posixpath
from collections.abc import Mapping

from minikubelet.runtime.fake.inside import rootfs, volumes
from minikubelet.runtime.fake.inside.meter import Meter
from minikubelet.runtime.fake.sandbox import Member, Sandbox
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.shell import limits
from minikubelet.shell.files import File, MountPoint, Store, User, View, absolute
from minikubelet.shell.programs.files.disks import mount_table

_GIVEN = ("/etc/hostname", "/etc/hosts", "/etc/resolv.conf")  # mounted, so none can be replaced
_MESSAGE = 4096  # bytes, of the end of a termination log


def _path(text: str) -> str:
    return absolute("/", text[: limits.PATH])


class Mounts:
    __slots__ = ("_config", "_message", "_meter", "_points", "_sandbox", "_started_at", "_user")

    def __init__(
        self, sandbox: Sandbox, config: ContainerConfig, user: User, started_at: float, meter: Meter
    ) -> None:
        self._sandbox, self._config = sandbox, config
        self._user, self._started_at = user, started_at
        self._meter = meter
        self._message: File | None = None
        self._points: dict[str, MountPoint] = {}

    def view(self) -> View:
        return View(self.points)

    def points(self) -> Mapping[str, MountPoint]:
        """By path."""
        if not self._points:
            self._points = {each.path: each for each in self._mount_all()}
            for store in self._stores():
                store.on_disturbed.append(self._sandbox.disturbed)
            self._meter.watch(self._points.values())
        return self._points

    def termination_log(self) -> bytes:
        if not (file := self._message):
            return b""
        return b"".join(map(bytes, file.content.between(max(0, file.size - _MESSAGE), file.size)))

    def writers(self, store: Store) -> list[Member]:
        """The pod's containers that can write to this volume."""
        sandbox = self._sandbox
        return [
            each
            for each in sandbox.members()
            for mount in each.mounts
            if sandbox.volumes.get(mount.volume) is store and not mount.read_only
        ]

    def close(self) -> None:
        for store in self._stores():
            store.on_disturbed.remove(self._sandbox.disturbed)
        self._points = {}
        volumes.drop_unused_shared_memory(self._sandbox)

    def _stores(self) -> set[Store]:
        return {each.store for each in self._points.values()}

    def _mount_all(self) -> list[MountPoint]:
        spec, sandbox = self._config.spec, self._sandbox
        self._message = self._message or File(mode=0o666)
        mounts = [
            volumes.shared_memory(sandbox),
            volumes.kernel_settings(sandbox, privileged=spec.security_context.privileged),
            *(volumes.mount(sandbox, each, _path(each.path)) for each in self._config.mounts),
            MountPoint(_path(spec.termination_message_path), Store(self._message)),
        ]
        folders = [_path(spec.working_dir), *(posixpath.dirname(each.path) for each in mounts)]
        date = sandbox.host.clock.date(self._started_at)
        own = rootfs.build(sandbox, spec, self._user, folders, date)
        root = MountPoint("/", own, read_only=spec.security_context.read_only_root_filesystem)
        given = [
            MountPoint(
                path, own, path, root.read_only and path != "/etc/hosts", pinned=own.find(path)
            )
            for path in _GIVEN
        ]
        mounts = [*{each.path: each for each in (root, *given, *mounts)}.values()]
        own.plant("/proc/mounts", File(mount_table(mounts), mode=0o444))
        return mounts
