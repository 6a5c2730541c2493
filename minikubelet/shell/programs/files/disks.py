"""How much room there is, and what takes it."""

import math
from typing import NamedTuple

from minikubelet.shell.files import Entry, FileError, Folder, MountPoint
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import below, each
from minikubelet.shell.programs.options import integer, options, refusal
from minikubelet.shell.state import Shell

_UNBOUNDED = 100 * 2**30  # what a disk without a size of its own shows


class Disk(NamedTuple):
    device: str
    kind: str
    size: int
    used: int

    @property
    def free(self) -> int:
        return max(0, self.size - self.used)


def disk_of(mount: MountPoint) -> Disk:
    store = mount.store
    size = _UNBOUNDED if store.capacity is None else store.capacity
    if mount.path == "/":
        return Disk("overlay", "overlay", size, store.used)
    if mount.path.startswith("/proc/"):
        return Disk("proc", "proc", 0, 0)
    if store.in_memory:
        return Disk(store.device or "tmpfs", "tmpfs", size, store.used)
    return Disk(store.device or "/dev/sda1", "ext4", size, store.used)


def human(size: int, *, tenths: bool = True) -> str:
    """As busybox writes a size under `-h`."""
    power = max(0, (size.bit_length() - 1) // 10)
    return f"{size / 1024**power:.{int(tenths)}f}{' KMGTPE'[power]}" if power else str(size)


def _scaled(size: int, flags: dict[str, str]) -> str:
    return human(size) if "h" in flags else str(math.ceil(size / 1024 ** (1 + ("m" in flags))))


def _options_of(mount: MountPoint) -> str:
    size = f",size={disk_of(mount).size // 1024}k" * mount.store.in_memory
    return f"{'ro' if mount.read_only else 'rw'},relatime{size}"


def mount_table(mounts: list[MountPoint]) -> str:
    """The text of /proc/mounts."""
    return "".join(
        f"{disk.device} {each.path} {disk.kind} {_options_of(each)} 0 0\n"
        for each, disk in zip(mounts, map(disk_of, mounts), strict=True)
    )


def mount(shell: Shell, args: list[str]) -> int:
    if args and "SYS_ADMIN" not in shell.files.user.capabilities and args[-1].startswith("/"):
        return shell.complain("mount: permission denied (are you root?)")
    if args:
        raise refusal("mount", args)
    for point in shell.session.files.mounts.values():
        disk = disk_of(point)
        shell.write(f"{disk.device} on {point.path} type {disk.kind} ({_options_of(point)})\n")
    return 0


def mountpoint(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("mountpoint", args, "q")

    def act(name: str) -> Steps[int]:
        shell.require(name)
        found = shell.files.resolve(shell.path(name)) in shell.session.files.mounts
        shell.write("" if "q" in flags else f"{name} is {'' if found else 'not '}a mountpoint\n")
        yield from shell.pace()
        return int(not found)

    return each(shell, names, "mountpoint: {}", act)


def df(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("df", args, "PkmhTa")
    shell.session.timely = True
    unit = "1M-blocks" if "m" in flags else "1024-blocks" if "P" in flags else "1K-blocks"
    kind = "Type       " * ("T" in flags)
    share = "Capacity" if "P" in flags else "Use%"
    size = "     Size" if "h" in flags else unit
    shell.write(f"Filesystem           {kind}{size:15}Used Available {share} Mounted on\n")

    def act(name: str) -> None:
        shell.require(name)
        disk = disk_of(point := shell.files.place(shell.path(name)).mount)
        sizes = " ".join(f"{_scaled(n, flags):>9}" for n in (disk.size, disk.used, disk.free))
        kind = f" {disk.kind:10}" * ("T" in flags)
        percent = round(100 * disk.used / (disk.size or 1))
        shell.write(f"{disk.device:20}{kind} {sizes} {percent:3}% {point.path}\n")

    mounts = shell.session.files.mounts.values()
    return each(
        shell, names or [point.path for point in mounts if disk_of(point).size], "df: {}", act
    )


def du(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("du", args, "sakmhbcxLd:", **{"max-depth": "d"})
    deepest = 0 if "s" in flags else integer(flags.get("d", "4096"))
    if deepest is None:
        raise refusal("du", args)
    shell.session.timely = True
    counted: set[Entry] = set()
    failures, totals = [], []

    def show(size: int, name: str) -> None:
        shell.write(f"{size if 'b' in flags else _scaled(size, flags)}\t{name}\n")

    def failed(name: str, error: FileError) -> None:
        what = f"can't open '{name}'" if shell.find(name) else name
        failures.append(shell.complain(f"du: {what}: {error}"))

    def act(top: str) -> Steps[int]:
        trail: list[tuple[str, Entry, int]] = []  # what leads here, and the total before each
        total = 0

        def leave(path: str) -> None:
            while trail and not path.startswith(trail[-1][0].rstrip("/") + "/"):
                name, entry, before = trail.pop()
                is_shown = not trail or "a" in flags or isinstance(entry, Folder)
                if is_shown and len(trail) <= deepest:
                    show(total - before, name)

        for path, entry in below(shell, top, failed, follow="L" in flags):
            leave(path)
            if entry not in counted:
                counted.add(entry)
                trail.append((path, entry, total))
                store = shell.files.place(shell.path(path), follow="L" in flags).mount.store
                total += entry.size if "b" in flags else store.allocated(entry)
            yield from shell.pace()
        leave("")
        totals.append(total)
        return int(bool(failures))

    status = yield from each(shell, names or ["."], "du: {}", act)
    if "c" in flags:
        show(sum(totals), "total")
    return status
