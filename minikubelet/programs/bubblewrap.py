"""What one container's sandbox holds, as bubblewrap's options."""

import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from minikubelet.programs.executable import Executable
from minikubelet.programs.machine import SYSTEM_FOLDERS, Machine, SandboxError

# Of /etc, only what the system's programs and libraries need.
_SYSTEM_SETTINGS = (
    "alternatives", "ld.so.cache", "mime.types", "os-release", "pki/ca-trust", "pki/tls/certs",
    "protocols", "services", "ssl/certs", "ssl/openssl.cnf",
)  # fmt: skip
_CONFINED = (
    "--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try",
    "--disable-userns", "--cap-drop", "ALL", "--new-session", "--die-with-parent", "--as-pid-1",
)  # fmt: skip
_NEWEST_OPTIONS = ("--bind-fd", "--disable-userns")


class Bind(NamedTuple):
    """By descriptor, so that no link which a program has made can change what is mounted."""

    path: Path
    descriptor: int
    read_only: bool = False


def is_recent(program: Path) -> bool:
    try:
        usage = subprocess.run([program, "--help"], capture_output=True, text=True, check=False)
    except OSError:
        return False
    return all(option in usage.stdout for option in _NEWEST_OPTIONS)


def identity(uid: int, gid: int, hostname: str, env: Mapping[str, str]) -> list[str]:
    variables = (word for name, value in env.items() for word in ("--setenv", name, value))
    return [*_CONFINED, "--uid", str(uid), "--gid", str(gid), "--hostname", hostname, *variables]


def files(machine: Machine, own: Executable, binds: Sequence[Bind], folder: Path) -> list[str]:
    """The first of `binds` is the root. `folder` is the working one."""
    root, *others = binds
    mounts = [(each.path, "--bind-fd", str(each.descriptor)) for each in others]
    for option, paths in (("--ro-bind", own.files), ("--symlink", own.links)):
        mounts += [(at, option, str(to)) for at, to in paths.items() if not machine.shows(at)]
    needed = [folder, *(path for path, _, _ in mounts)]
    options = ["--bind-fd", str(root.descriptor), "/", "--proc", "/proc", "--dev", "/dev"]
    system = (*map(Path, SYSTEM_FOLDERS), *(Path("/etc", name) for name in _SYSTEM_SETTINGS))
    for path in filter(Path.exists, system):
        options += _system(path, needed)
    for path in machine.hidden:
        options += ["--tmpfs", str(path)]
    for path, option, source in sorted(mounts, key=lambda mount: len(mount[0].parts)):
        options += [option, source, str(path)]
    options += ["--dir", str(folder), "--chdir", str(folder)]
    # Last, once they have their mount points. Under an agent that is root, /proc/sys would take
    # the program for root too.
    read_only = (each.path for each in binds if each.read_only)
    for path in (Path("/proc"), Path("/dev"), *machine.hidden, *read_only):
        options += ["--remount-ro", str(path)]
    return options


def encode(options: Sequence[str]) -> bytes:
    """For `--args`, which keeps Secrets out of `ps`. A NUL would begin an option of the pod's."""
    check_words(options)
    return b"".join(os.fsencode(each) + b"\0" for each in options)


def check_words(words: Sequence[str]) -> None:
    if any("\0" in each for each in words):
        raise SandboxError("a variable, an argument or a path holds a NUL byte")


def _system(path: Path, needed: Sequence[Path]) -> Iterator[str]:
    """A folder that lacks a mount point is made anew, with each of its entries."""
    missing = [each for each in needed if each.is_relative_to(path) and not os.path.lexists(each)]
    if not missing or not path.is_dir():
        yield from ("--ro-bind", str(path), str(path))
        return
    yield from ("--dir", str(path))
    for entry in path.iterdir():
        if entry.is_symlink():
            yield from ("--symlink", str(entry.readlink()), str(entry))
        else:
            yield from _system(entry, missing)
