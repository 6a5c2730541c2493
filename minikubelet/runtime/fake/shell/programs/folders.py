"""Programs that make, list, move and remove files."""

import posixpath
from collections.abc import Callable

from minikubelet.runtime.fake.shell import commands, conditions
from minikubelet.runtime.fake.shell.descriptors import NULL
from minikubelet.runtime.fake.shell.files import (
    FOLDER,
    MISSING,
    File,
    FileError,
    ancestors,
)
from minikubelet.runtime.fake.shell.programs.options import options, refusal
from minikubelet.runtime.fake.shell.scheduler import Steps
from minikubelet.runtime.fake.shell.state import Shell


def _each(shell: Shell, names: list[str], complaint: str, act: Callable[[str], None]) -> Steps[int]:
    status = 0
    for name in names:
        try:
            act(name)
        except FileError as error:
            status = shell.complain(f"{complaint.format(name)}: {error}")
        yield from shell.pace()
    return status


def touch(shell: Shell, args: list[str]) -> Steps[int]:
    def act(name: str) -> None:
        if shell.find(name) is not FOLDER:
            shell.writer(name, append=True)

    return _each(shell, options("touch", args, "am")[1], "touch: {}", act)


def mkdir(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("mkdir", args, "pm:")

    def act(name: str) -> None:
        path = shell.path(name)
        if "p" not in flags:
            shell.presume_folder(posixpath.dirname(path))
        for each in reversed([path, *ancestors(path)]) if "p" in flags else [path]:
            entry = shell.find(each)
            if entry is None:
                shell.files.create(each, FOLDER)
            elif entry is not FOLDER or "p" not in flags:
                raise FileError("File exists" if each == path else "Not a directory")

    return _each(shell, names, "mkdir: can't create directory '{}'", act)


def rm(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("rm", args, "frR")

    def act(name: str) -> None:
        entry, path = shell.find(name), shell.path(name)
        if entry is FOLDER and not flags.keys() & {"r", "R"}:
            raise FileError("Is a directory")
        # A probe takes it that an unknown program made the file, until something removes it.
        presumed = shell.machine.opaque or shell.machine.may_hold(shell, path)
        if entry or (name and presumed and shell.files.is_untouched(path)):
            shell.session.spend(4)
            shell.files.remove(path)
        elif "f" not in flags:
            raise FileError(MISSING)

    return _each(shell, names, "rm: can't remove '{}'", act)


def ls(shell: Shell, args: list[str]) -> int:
    flags, names = options("ls", args, "1aAdlh")
    if "l" in flags:  # there are no owners, modes or times to show
        shell.fds.get(1, NULL).taint()
    status = 0
    files: list[str] = []
    folders: list[str] = []
    for name in sorted(names or ["."]):
        try:
            is_folder = shell.require(name) is FOLDER and "d" not in flags
            (folders if is_folder else files).append(name)
        except FileError as error:
            status = shell.complain(f"ls: {name}: {error}")
    lines = list(files)
    for name in folders:
        if len(names) > 1:
            lines += ["", f"{name}:"] if lines else [f"{name}:"]
        found = shell.files.names(shell.path(name))
        shell.session.spend(4)
        shown = [each for each in found if flags.keys() & {"a", "A"} or not each.startswith(".")]
        lines += sorted([".", "..", *shown]) if "a" in flags else shown
    shell.write("".join(f"{line}\n" for line in lines))
    return status


def transfer(program: str, shell: Shell, args: list[str]) -> Steps[int]:
    """`cp` and `mv`, of plain files. With a folder they count as unknown programs."""
    flags = [each for each in args if each.startswith("-")]
    names = [each for each in args if not each.startswith("-")]
    if len(names) < 2:
        raise refusal(program, args)
    *sources, target = names
    entries = [shell.find(name) for name in sources]
    is_unknown = any(
        entry is FOLDER or (entry is None and shell.machine.may_hold(shell, shell.path(name)))
        for name, entry in zip(sources, entries, strict=True)
    )
    if is_unknown or set("".join(flags)) - set("-afprRL"):
        return commands.unknown(shell, [program, *args])

    def act(name: str) -> None:
        if not isinstance(file := shell.find(name), File):
            raise FileError(MISSING)
        shell.presume_folder(shell.path(target if target.endswith("/") else f"{target}/.."))
        into = shell.find(target) is FOLDER or len(sources) > 1 or target.endswith("/")
        path = shell.path(posixpath.join(target, posixpath.basename(name)) if into else target)
        if path != shell.path(name):
            writer = shell.writer(path, append=False)
            writer.write(file.text)
            if file.unknown:
                writer.taint()
            if program == "mv":
                shell.files.remove(shell.path(name))

    verb = "stat" if program == "cp" else "rename"
    return (yield from _each(shell, sources, f"{program}: can't {verb} '{{}}'", act))


def bracket(shell: Shell, args: list[str]) -> int | Steps[int]:
    if args[-1:] != ["]"]:
        return shell.complain(f"{shell.name}: missing ]", 2)
    return conditions.decide(shell, args[:-1])
