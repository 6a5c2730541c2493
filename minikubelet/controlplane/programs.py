"""Finds the control plane's programs: the user's own, or conda-forge's in the user's cache."""

import asyncio
import fcntl
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import platformdirs

from minikubelet.model.errors import UserError

KUBERNETES = "1.34.3"
SERVERS = ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler")


class Versions(NamedTuple):
    kubernetes: tuple[int, ...]
    etcd: tuple[int, ...]


def fetch(*specs: str) -> Path:
    """Return the `bin` folder of these conda-forge packages, downloading them the first time."""
    cache = platformdirs.user_cache_path("minikubelet")
    prefix = cache / re.sub(r"[^\w.+-]", "-", "+".join(specs))
    if not prefix.is_dir():
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with (cache / "lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not prefix.is_dir():  # another process may have held the lock to fetch it
                    asyncio.run(_install(specs, prefix))
        except OSError as error:
            raise UserError(f"cannot write to the cache {cache}: {error.strerror}") from error
    return prefix / "bin"


async def _install(specs: tuple[str, ...], prefix: Path) -> None:
    """Build the prefix under another name, so that it exists whole or not at all."""
    try:
        import rattler
    except ImportError as error:
        raise UserError(
            "fetching Kubernetes needs the local extra: pip install 'minikubelet[local]', "
            "or name a folder of your own binaries"
        ) from error
    names = ", ".join(specs)
    print(f"Fetching {names} from conda-forge into {prefix.parent}, once", file=sys.stderr)
    partial = prefix.with_name("partial")
    shutil.rmtree(partial, ignore_errors=True)
    client = rattler.Client.default_client()
    try:
        records = await rattler.solve(
            ["conda-forge"],
            specs,
            gateway=rattler.Gateway(partial / "index", client=client, show_progress=True),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            partial / "prefix",
            cache_dir=partial / "packages",
            alternative_target_prefix=prefix,
            client=client,
        )
    except Exception as error:  # rattler's errors have no common base
        raise UserError(f"cannot fetch {names}: {' '.join(str(error).split())}") from error
    (partial / "prefix").rename(prefix)
    shutil.rmtree(partial)


def locate(own: Path | None = None) -> Path:
    """Return a folder that holds every server: `own` if given, else the fetched one."""
    folder = (
        own.expanduser()
        if own
        else fetch(f"kubernetes-server={KUBERNETES}", f"kubernetes-client={KUBERNETES}", "etcd")
    )
    if missing := [name for name in SERVERS if not _runnable(folder / name)]:
        raise UserError(f"{folder} has no executable {', '.join(missing)}")
    return folder.absolute()


def kubectl(binaries: Path | None = None) -> Path:
    """Return the kubectl among `binaries`, else the one on PATH, else a fetched one."""
    if binaries and _runnable(binaries / "kubectl"):
        return binaries / "kubectl"
    return Path(shutil.which("kubectl") or fetch(f"kubernetes-client={KUBERNETES}") / "kubectl")


def versions(binaries: Path) -> Versions:
    return Versions(_version(binaries / "kube-apiserver"), _version(binaries / "etcd"))


def _version(program: Path) -> tuple[int, ...]:
    try:
        said = subprocess.check_output([program, "--version"], text=True, timeout=60)
    except (OSError, subprocess.SubprocessError) as error:
        raise UserError(f"cannot run {program}: {error}") from error
    if not (found := re.search(r"(\d+)\.(\d+)\.(\d+)", said)):
        raise UserError(f"{program} --version printed no version")
    return tuple(map(int, found.groups()))


def _runnable(path: Path) -> bool:
    return path.is_file() and os.access(path, os.X_OK)
