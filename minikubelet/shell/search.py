"""What a command's name stands for, as PATH and the image decide, and what `execve` would say."""

import posixpath
import re
from typing import NamedTuple

from minikubelet.shell import limits
from minikubelet.shell.escapes import decode
from minikubelet.shell.files import DENIED, EXECUTE, IS_FOLDER, MISSING, File, Folder
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Program, Shell

PROGRAM_FOLDERS = ("", "/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin", "/busybox")
DEFAULT_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
NO_INTERPRETER = "cannot execute: required file not found"

# Files, of which every shell has a builtin version too.
_ALSO_BUILTIN = frozenset(("[", "echo", "false", "kill", "printf", "pwd", "test", "true"))
_FIRST_LINE = re.compile(r"#![ \t]*([^ \t\n]+)[ \t]*([^\n]*?)[ \t]*(?:\n|\Z)")
_NO_PROGRAMS_NAME = re.compile(r"\s|^$|^[-#]|[=:]|\ufeff")
_NO_PATH = re.compile(
    r"^(?:[^/]*|/bin/\w+) |\r|\ufeff|^$"
)  # a command line, or the mark of an editor
_AGNHOST = "/agnhost"  # where its image keeps it
_INTERPRETERS = 4  # one behind another, as in Linux


class Found(NamedTuple):
    """With no more than a path, it is a program that is not interpreted."""

    path: str = ""  # a builtin has none
    program: Program | None = None
    script: bool = False
    interpreter: tuple[str, ...] = ()  # from the script's `#!` line
    error: str = ""  # why it cannot run
    certain: bool = True  # false if the image may or may not have it

    @property
    def forks(self) -> bool:
        return not self.error and (self.script or bool(self.program and self.program.forks))


def builtin(shell: Shell, name: str) -> Program | None:
    program = shell.machine.programs.get(name)
    if program and program.builtin:
        return program if shell.dialect in program.dialects else None
    return program if name in _ALSO_BUILTIN else None


def on_path(shell: Shell, name: str) -> Steps[Found]:
    """A file, whether the image's or one that was mounted or written."""
    if "/" in name:
        return (yield from _at(shell, name))
    folders, passed_over = path_folders(shell), None
    for folder in folders:
        path = posixpath.join(folder or ".", name)
        if name and (yield from is_there(shell, path)):
            found = yield from _at(shell, path)
            if found.error not in (DENIED, IS_FOLDER):
                return found
            passed_over = found if found.error == DENIED else passed_over
    home = "/bin" if shell.machine.sh == "ash" else "/usr/bin"
    found = of_image(shell, f"{home}/{name}")
    if shell.machine.sh and {"/bin", "/usr/bin"}.isdisjoint(folders):
        found = Found(name, error=MISSING)
    if passed_over and (found.error or not found.program):
        return passed_over
    if found.error and any(_may_appear(shell, each, name) for each in folders):
        return Found(found.path, certain=False)
    return found


def path_folders(shell: Shell) -> list[str]:
    path = shell.get("PATH")
    return [
        each.rstrip("/") or each for each in (DEFAULT_PATH if path is None else path).split(":")
    ][:64]


def is_there(shell: Shell, name: str) -> Steps[bool]:
    """Leaves no trace of having looked, unless it had to fetch a volume."""
    if len(name) > limits.PATH - len(shell.folder):
        return False
    if (place := shell.session.files.walk(shell.path(name))).mount.source:
        yield from shell.prepare([name])
        return shell.find(name) is not None
    return place.entry is not None


def of_image(shell: Shell, path: str) -> Found:
    """A program in one of the usual folders."""
    name = posixpath.basename(path)
    program, has = shell.machine.programs.get(name), shell.machine.has_program(path)
    if has is False or _NO_PROGRAMS_NAME.search(name) or (program and program.builtin and not has):
        return Found(path, error=MISSING)
    return Found(path, None if program and program.builtin else program, certain=bool(has))


def is_of_image(shell: Shell, path: str) -> bool:
    """Whether a program that is known to be there has this path."""
    if posixpath.dirname(path) not in PROGRAM_FOLDERS[1:]:
        return False
    found = of_image(shell, path)
    return not found.error and (found.certain or found.program is not None)


def _may_appear(shell: Shell, folder: str, name: str) -> bool:
    """In a folder that the script has added to PATH."""
    is_added = folder not in DEFAULT_PATH.split(":") and not _NO_PROGRAMS_NAME.search(name)
    return is_added and may_exist(shell, posixpath.join(folder, name))


def may_exist(shell: Shell, name: str) -> bool:
    """Whether a real container might have this program or script, which is missing here."""
    if len(name) > limits.PATH - len(shell.folder) or _NO_PATH.search(name):
        return False
    machine, path = shell.machine, shell.path(name)
    if machine.may_hold(shell, path):
        return True
    is_untouched = shell.session.files.is_untouched(path)
    return machine.may_define() and is_untouched and not path.startswith("/tmp/")


def _at(shell: Shell, name: str, depth: int = 0) -> Steps[Found]:
    if len(name) > limits.PATH - len(shell.folder):
        return Found(name, error=MISSING)
    yield from shell.prepare([name])
    path, placed = shell.path(name), name.startswith("/") or shell.machine.knows_folder
    usual = placed and (posixpath.dirname(path) in PROGRAM_FOLDERS or path == _AGNHOST)
    if not (yield from is_there(shell, name)):
        if usual:
            return of_image(shell, path)._replace(path=name)
        if may_exist(shell, name):
            return Found(name, certain=False)
    place = shell.files.place(path)
    if isinstance(file := place.entry, Folder):
        return Found(name, error=IS_FOLDER)
    if file is None:
        return Found(name, error=DENIED if place.error == DENIED else MISSING)
    if isinstance(file, File) and file.unknown:
        return Found(name, of_image(shell, path).program if usual else None)
    if not isinstance(file, File) or not shell.files.may(path, EXECUTE):
        return Found(name, error=DENIED)
    start = b"".join(map(bytes, file.content.between(0, 256)))
    return (yield from _loaded(shell, name, decode(start), depth))


def _loaded(shell: Shell, name: str, start: str, depth: int) -> Steps[Found]:
    if start.startswith("\x7fELF"):
        return Found(name)
    if not (line := _FIRST_LINE.match(start)):
        return Found(name, script=True)
    interpreter = line[1] if "/" in line[1] else f"./{line[1]}"
    if depth == _INTERPRETERS or (yield from _at(shell, interpreter, depth + 1)).error:
        return Found(name, error=NO_INTERPRETER)
    return Found(name, script=True, interpreter=(interpreter, *filter(None, [line[2]])))
