"""What stands behind each kind of volume."""

import posixpath
import stat
from collections.abc import Iterable
from functools import partial

from minikubelet.model.clock import Clock
from minikubelet.model.pod import PodSpec
from minikubelet.model.quantity import MEMORY, amount
from minikubelet.model.volume import Volume
from minikubelet.runtime.fake import storage
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.protocol import Mount, VolumeFile
from minikubelet.shell import limits
from minikubelet.shell.files import File, Folder, Link, MountPoint, Store, View, absolute
from minikubelet.shell.files.content import blocks
from minikubelet.shell.files.entries import below
from minikubelet.shell.files.projection import Projection

_LONGEST_READ = 1 << 20
_SHARED_MEMORY = "/dev/shm"
_KERNEL = "/proc/sys"


def shared_memory(sandbox: Sandbox) -> MountPoint:
    if _SHARED_MEMORY not in sandbox.volumes:
        store = Store(Folder(0o1777), capacity=64 * 2**20, in_memory=True)
        store.device = "shm"
        sandbox.volumes |= {_SHARED_MEMORY: store}
    return MountPoint(_SHARED_MEMORY, sandbox.volumes[_SHARED_MEMORY])


def drop_unused_shared_memory(sandbox: Sandbox) -> None:
    """Or else every pod whose init script has ended would keep one."""
    store = sandbox.volumes.get(_SHARED_MEMORY)
    if store and not (store.version or store.on_disturbed or store.foreign):
        del sandbox.volumes[_SHARED_MEMORY]


def kernel_settings(sandbox: Sandbox, *, privileged: bool) -> MountPoint:
    store = sandbox.host.files
    return MountPoint(_KERNEL, store, _KERNEL, not privileged, pinned=store.find(_KERNEL))


def mount(sandbox: Sandbox, wanted: Mount, path: str) -> MountPoint:
    part = absolute("/", wanted.sub_path[: limits.PATH])
    if wanted.files:
        group = sandbox.pod.spec.security_context.fs_group
        now = partial(_date, sandbox.host.clock)
        projection = Projection(wanted.files, group, now, withheld=wanted.prefilled)
        store = Store()
        if wanted.prefilled:
            store.foreign |= {"/"}
        return MountPoint(path, store, part, read_only=True, projection=projection)
    volume = sandbox.pod.spec.volume(wanted.volume) or Volume()
    if wanted.volume not in sandbox.volumes:
        sandbox.volumes |= {wanted.volume: _open(sandbox, volume, wanted)}
    store = sandbox.volumes[wanted.volume]
    whole = storage.provide(store, volume.host_path) if volume.host_path else store.root
    top = _top(volume, part)
    pinned = store.plant(top, Folder(whole.mode))
    return MountPoint(path, store, top, wanted.read_only, pinned=pinned)


def read(sandbox: Sandbox, volume: str, path: str) -> VolumeFile:
    store = sandbox.volumes.get(volume) or Store()
    found = View(lambda: {"/": MountPoint("/", store)}).walk(absolute("/", path)).entry
    unknown = any(
        member.opaque and each.volume == volume and not each.read_only
        for member in sandbox.members()
        for each in member.mounts
    )
    if not isinstance(found, File):
        return VolumeFile(None, certain=not unknown)
    start = b"".join(map(bytes, found.content.between(0, min(found.size, _LONGEST_READ))))
    return VolumeFile(start, certain=not (unknown or found.unknown))


def obscure(sandbox: Sandbox, mounts: Iterable[Mount]) -> None:
    """A program that is not interpreted may leave anything there, for later pods too."""
    for each in mounts:
        if each.read_only or not (volume := sandbox.pod.spec.volume(each.volume)):
            continue
        top = _top(volume, absolute("/", each.sub_path[: limits.PATH]))
        if each.claim:
            store = sandbox.host.claims.open(each.claim, prefilled=each.prefilled, disk=each.disk)
            store.foreign |= {top}
            if each.disk and each.disk.file_system:  # it may also have given the folder away
                store.plant(top, Folder()).mode |= 0o777
        elif volume.host_path:
            sandbox.host.files.foreign |= {top}


def _top(volume: Volume, part: str) -> str:
    whole = storage.key_of(volume.host_path) if volume.host_path else "/"
    return posixpath.normpath(posixpath.join(whole, part[1:]))


def _open(sandbox: Sandbox, volume: Volume, wanted: Mount) -> Store:
    host, spec = sandbox.host, sandbox.pod.spec
    if volume.host_path:
        return host.files  # which `fsGroup` leaves alone
    if wanted.claim:
        store = host.claims.open(wanted.claim, prefilled=wanted.prefilled, disk=wanted.disk)
    elif volume.empty_dir and volume.empty_dir.medium == "Memory":
        capacity = _memory_size(spec, volume.empty_dir.size_limit)
        store = Store(Folder(0o1777), capacity=capacity, in_memory=True)
    else:
        store = Store()
        if volume.name and not (volume.empty_dir or volume.claim):
            store.foreign |= {"/"}
    if not store.root.modified:
        for _, entry in below("/", store.root):
            entry.modified = _date(host.clock)
    group = spec.security_context.fs_group
    if group is not None and not (volume.claim and volume.claim.read_only):
        _give_to(store, group)
    return store


def _memory_size(spec: PodSpec, size_limit: str | None) -> int | None:
    """No more than the pod may use."""

    def sizes(texts: Iterable[str | None]) -> list[int]:
        return [amount(MEMORY, text) if text else 0 for text in texts]

    each = sizes(container.resources.limits.get(MEMORY) for container in spec.containers)
    first = sizes(container.resources.limits.get(MEMORY) for container in spec.init_containers)
    together = max(sum(each), *first, 0) if all((*each, *first)) else 0
    own, shared = sizes((size_limit, spec.resources.limits.get(MEMORY)))
    return blocks(min(filter(None, (own, shared or together)), default=0)) or None


def _give_to(store: Store, group: int) -> None:
    for _, entry in below("/", store.root):
        entry.gid = group
        if not isinstance(entry, Link):
            entry.mode |= stat.S_ISGID | 0o770 if isinstance(entry, Folder) else 0o660


def _date(clock: Clock) -> float:
    return clock.date(clock.now())
