"""What sandboxes need of this machine, and what they may see of it."""

import platform
from pathlib import Path

from minikubelet.model.settings import SandboxSettings
from minikubelet.programs import seccomp

SYSTEM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store")

# Settings that keep an ordinary user from making namespaces, each with the value that does.
_BARRIERS = {
    "kernel.apparmor_restrict_unprivileged_userns": "1",
    "kernel.unprivileged_userns_clone": "0",
    "user.max_user_namespaces": "0",
}


class SandboxError(Exception):
    """Why a program cannot be started."""


class Machine:
    def __init__(self, settings: SandboxSettings) -> None:
        self.bubblewrap = settings.bubblewrap
        # The private folders that a sandbox would otherwise show.
        self.hidden = sorted({e for e in settings.private if is_system(e.parent) and e.is_dir()})

    def shows(self, path: Path) -> bool:
        """Whether every sandbox has it."""
        return is_system(path) and not any(map(path.is_relative_to, self.hidden))


def is_system(path: Path) -> bool:
    return any(map(path.is_relative_to, SYSTEM_FOLDERS))


def require_linux() -> None:
    if platform.system() != "Linux":
        raise SandboxError(f"it takes Linux's namespaces, and this is {platform.system()}")
    if platform.machine() not in seccomp.MACHINES:
        raise SandboxError(f"it takes {' or '.join(seccomp.MACHINES)}, not {platform.machine()}")


def barrier() -> str:
    """The setting that stands in the way, if one is known to."""
    for name, value in _BARRIERS.items():
        setting = Path("/proc/sys", *name.split("."))
        if setting.exists() and setting.read_text().strip() == value:
            return f"the sysctl {name} is {value}"
    return ""
