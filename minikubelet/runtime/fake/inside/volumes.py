"""What stands behind each kind of volume."""

import stat
from functools import partial

from minikubelet.model.clock import Clock
from minikubelet.model.quantity import parse
from minikubelet.model.volume import Volume
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.protocol import Mount
from minikubelet.shell import limits
from minikubelet.shell.files import Folder, MountPoint, Store, absolute
from minikubelet.shell.files.content import blocks
from minikubelet.shell.files.projection import Projection

_SHARED_MEMORY = "/dev/shm"


def shared_memory(sandbox: Sandbox) -> MountPoint:
    if _SHARED_MEMORY not in sandbox.volumes:
        store = Store(Folder(0o1777), capacity=64 * 2**20, in_memory=True)
        sandbox.volumes[_SHARED_MEMORY], store.device = store, "shm"
    return MountPoint(_SHARED_MEMORY, sandbox.volumes[_SHARED_MEMORY])


def mount(sandbox: Sandbox, wanted: Mount, path: str) -> MountPoint:
    top = absolute("/", wanted.sub_path[: limits.PATH])
    group = sandbox.pod.spec.security_context.fs_group
    if wanted.files:
        projection = Projection(wanted.files, group, partial(_date, sandbox.host.clock))
        return MountPoint(path, Store(), top, read_only=True, projection=projection)
    if wanted.volume not in sandbox.volumes:
        volume = sandbox.pod.spec.volume(wanted.volume) or Volume()
        store = sandbox.volumes[wanted.volume] = _empty(volume)
        store.root.modified = _date(sandbox.host.clock)
        if group is not None:
            store.root.gid, store.root.mode = group, store.root.mode | stat.S_ISGID
    store = sandbox.volumes[wanted.volume]
    pinned = store.plant(top, Folder(store.root.mode))
    return MountPoint(path, store, top, wanted.read_only, pinned=pinned)


def _date(clock: Clock) -> float:
    return clock.date(clock.now())


def _empty(volume: Volume) -> Store:
    if volume.empty_dir and volume.empty_dir.medium == "Memory":
        limit = volume.empty_dir.size_limit
        capacity = blocks(int(parse(limit))) if limit else None
        return Store(Folder(0o1777), capacity=capacity or None, in_memory=True)
    store = Store()
    known = volume.empty_dir or volume.persistent_volume_claim or volume.ephemeral
    store.foreign = bool(volume.name) and not known
    return store
