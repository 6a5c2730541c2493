"""What a sandbox must hold for a local program to run: its file, and its interpreter if any."""

import os
import re
import shutil
import subprocess
import sysconfig
from dataclasses import dataclass, field
from pathlib import Path

from minikubelet.programs.machine import SandboxError, is_system

OWN_FOLDER = Path("/.program")

_DEEPEST = 4  # interpreters that are themselves scripts, as Linux counts them
_PYTHON = re.compile(r"(python|pypy)[\d.]*t?")
# How installers write the first lines of a script whose interpreter has a long or spaced path.
_TRAMPOLINE = re.compile(r"""#!/bin/sh\n'''exec' (["']?)(/.+?)\1 "\$0" "\$@"\n""")
_BESIDE_INTERPRETER = ("pyvenv.cfg", "lib", "lib64")


@dataclass(frozen=True)
class Executable:
    argv: tuple[str, ...]  # what comes before the container's arguments
    files: dict[Path, Path] = field(default_factory=dict)  # this machine's, by their path inside
    links: dict[Path, Path] = field(default_factory=dict)


def examine(path: Path) -> Executable:
    """Of the file as it now is. Raises SandboxError."""
    try:
        if _PYTHON.fullmatch(path.name) or is_system(path):
            return _installed(path, _DEEPEST)
        inside = OWN_FOLDER / path.name
        return _interpreted(path, Executable((str(inside),), {inside: path}), _DEEPEST)
    except OSError as error:
        raise SandboxError(f"cannot read {error.filename}: {error.strerror}") from error


def _interpreted(path: Path, own: Executable, depth: int) -> Executable:
    """Adds what the file's `#!` line names."""
    if not (words := _first_line(path)):
        return own
    if not depth:
        raise SandboxError(f"{path}: too many levels of interpreters")
    if not Path(words[0]).is_file():
        raise SandboxError(f"{path}: its interpreter {words[0]} does not exist")
    other = _installed(Path(words[0]).absolute(), depth - 1)
    argv = (*other.argv, *words[1:], *own.argv)
    return Executable(argv, other.files | own.files, other.links | own.links)


def _installed(path: Path, depth: int) -> Executable:
    """An interpreter finds its libraries by its own path, so it keeps that, and its links."""
    if _PYTHON.fullmatch(path.name) and _first_line(path):
        path = _behind_shim(path)
    path.stat()  # so its links lead somewhere
    own, step = Executable((str(path),)), path
    while True:
        if step.parent.name == "bin":
            beside = (step.parent.parent / name for name in _BESIDE_INTERPRETER)
            own.files.update({each: each for each in beside if each.exists()})
        if not step.is_symlink():
            break
        own.links[step] = Path(os.path.normpath(step.parent / step.readlink()))
        step = own.links[step]
    own.files.update({step: path} | _copied_from(path))
    return _interpreted(path, own, depth)


def _copied_from(python: Path) -> dict[Path, Path]:
    """The libraries of the Python that a virtual environment was made from."""
    config = python.parent.parent / "pyvenv.cfg"
    home = config.is_file() and re.search(r"^home *= *(/.*)$", config.read_text(), re.MULTILINE)
    folders = [Path(home[1]).parent / name for name in ("lib", "lib64")] if home else []
    return {each: each for each in folders if each.is_dir()}


def _behind_shim(shim: Path) -> Path:
    """Version managers put a script on PATH, which picks a Python by the user's own settings."""
    ask = [str(shim), "-c", "import sys; print(sys.executable)"]
    try:
        return Path(subprocess.check_output(ask, text=True, timeout=30).strip())
    except subprocess.SubprocessError as error:
        raise SandboxError(f"{shim} does not lead to a Python") from error


def _first_line(path: Path) -> list[str]:
    """The interpreter and its arguments; nothing for a binary."""
    with path.open("rb") as file:
        head = file.read(4096)
    if head.startswith(b"\x7fELF"):
        if not os.access(path, os.X_OK):
            raise SandboxError(f"{path} is not executable: run chmod +x on it")
        return []
    text = head.decode("utf-8-sig", "surrogateescape")
    if trampoline := _TRAMPOLINE.match(text):
        return [trampoline[2]]
    words = text.partition("\n")[0][2:].strip().split(maxsplit=1)
    if not text.startswith("#!") or not words:
        raise SandboxError(f"{path} is neither a Linux binary nor a script with a #! line")
    if Path(words[0]).name != "env" or len(words) == 1:
        return words
    name, *arguments = words[1].removeprefix("-S").split() or ["env"]
    search = os.pathsep.join((*os.get_exec_path(), sysconfig.get_path("scripts")))
    if not (found := shutil.which(name, path=search)):
        raise SandboxError(f"{path}: its interpreter {name} is not on PATH")
    return [found, *arguments]
