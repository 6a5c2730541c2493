"""Finds the control plane's programs: the user's own, or fetched ones in the user's cache."""

import os
import platform
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from minikubelet.controlplane import conda_forge, upstream
from minikubelet.controlplane.choices import COMPONENTS
from minikubelet.controlplane.folder import State
from minikubelet.model.errors import UserError

KUBERNETES = "1.34.3"
# conda-forge's builds are for Linux on x86-64, and its etcd has stayed at this version.
_IN_CONDA_FORGE = ("1.30.3", "1.31.4", "1.32.3", "1.33.4", KUBERNETES)
_CONDA_FORGE_ETCD = "etcd=3.4.16"
# What a version without its last number stands for.
_BY_SERIES = {
    version.rpartition(".")[0]: version
    for version in (*_IN_CONDA_FORGE, "1.35.0", "1.36.1", "1.37.0")
}


class Versions(NamedTuple):
    kubernetes: tuple[int, ...]
    etcd: tuple[int, ...]


class Chosen(NamedTuple):
    folder: Path
    own: bool  # the user's, as opposed to fetched ones
    kubernetes: str = ""  # the version that was fetched


def full_version(text: str) -> str:
    """Raises ValueError."""
    version = _BY_SERIES.get(text.removeprefix("v"), text.removeprefix("v"))
    if not re.fullmatch(r"1\.\d+\.\d+(-(alpha|beta|rc)\.\d+)?", version, re.ASCII):
        raise ValueError(f"{text!r} is not one of {', '.join(_BY_SERIES)}, or like {KUBERNETES}")
    if _numbers(version) < _numbers(min(_BY_SERIES)):
        raise ValueError(f"{text} is older than {min(_BY_SERIES)}")
    return version


def choose(own: Path | None, version: str, last: State) -> Chosen:
    """A cluster keeps to what it last ran on: others may be too old or too new for its data."""
    if own:
        return Chosen(locate(own, version), True)
    if last.own_binaries and not version:
        try:
            return Chosen(locate(Path(last.binaries)), True)
        except UserError as error:
            raise UserError(f"{error}; this cluster last ran on those: give --binaries") from error
    version = version or last.kubernetes or KUBERNETES
    if _numbers(version) < _numbers(last.kubernetes):
        raise UserError(
            f"this cluster last ran on Kubernetes {last.kubernetes}, and cannot go back to "
            f"{version}: choose another --dir"
        )
    kept = version == last.kubernetes and Path(last.binaries).is_dir()
    return Chosen(locate(Path(last.binaries)) if kept else locate(None, version), False, version)


def locate(own: Path | None = None, version: str = "") -> Path:
    """Return a folder that holds every server: `own` if given, else a fetched one."""
    if own and version:
        raise UserError("give either a folder of binaries or a version of Kubernetes, not both")
    folder = own.expanduser() if own else _fetch(version or KUBERNETES)
    if missing := [name for name in COMPONENTS if not _runnable(folder / name)]:
        raise UserError(f"{folder} has no executable {', '.join(missing)}")
    return folder.absolute()


def _fetch(version: str) -> Path:
    system, machine = platform.system(), platform.machine()
    if system != "Linux" or machine not in upstream.ARCHITECTURES:
        raise UserError(
            f"no whole control plane is published for {system} on {machine}: run this in a Linux "
            "container or virtual machine, join a cluster such as kind's with `minikubelet run`, "
            "or build the servers and name their folder with --binaries"
        )
    if machine == "x86_64" and version in _IN_CONDA_FORGE and not upstream.is_mirrored():
        packages = (f"kubernetes-server={version}", f"kubernetes-client={version}", "etcd")
        return conda_forge.fetch(*packages, pins=[_CONDA_FORGE_ETCD])
    return upstream.fetch(version, upstream.ARCHITECTURES[machine])


def kubectl(binaries: Path | None = None) -> Path:
    """Return the kubectl among `binaries`, else the one on PATH, else a fetched one."""
    if binaries and _runnable(binaries / "kubectl"):
        return binaries / "kubectl"
    found = shutil.which("kubectl")
    return Path(found or conda_forge.fetch(f"kubernetes-client={KUBERNETES}") / "kubectl")


def versions(binaries: Path) -> Versions:
    return Versions(_version(binaries / "kube-apiserver"), _version(binaries / "etcd"))


def _version(program: Path) -> tuple[int, ...]:
    try:
        said = subprocess.check_output([program, "--version"], text=True, timeout=60)
    except (OSError, subprocess.SubprocessError) as error:
        raise UserError(f"cannot run {program}: {error}") from error
    if not (found := re.search(r"\d+\.\d+\.\d+", said)):
        raise UserError(f"{program} --version printed no version")
    return _numbers(found[0])


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))


def _runnable(path: Path) -> bool:
    return path.is_file() and os.access(path, os.X_OK)
