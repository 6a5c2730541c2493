"""Programs that make, list, move and remove files."""

import posixpath
from collections.abc import Callable

from minikubelet.shell import commands, conditions, limits
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.files import (
    DENIED,
    FOLDER,
    MISSING,
    Entry,
    File,
    FileError,
    ancestors,
)
from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.scheduler import Steps
from minikubelet.shell.state import Shell


class _Skipped(Exception):
    """The argument is the whole complaint."""


def _each(shell: Shell, names: list[str], complaint: str, act: Callable[[str], None]) -> Steps[int]:
    status = 0 if names else shell.complain(f"Usage: {complaint.partition(':')[0]} FILE...")
    for name in names:
        try:
            act(name)
        except _Skipped as skipped:
            status = shell.complain(str(skipped))
        except FileError as error:
            status = shell.complain(f"{complaint.format(name)}: {error}")
        yield from shell.pace()
    return status


def walk(shell: Shell, name: str) -> Steps[list[tuple[str, Entry | None]]]:
    """The path and all below it, each folder before what it holds."""
    found, stack = [], [name]
    while stack:
        yield from shell.prepare([path := stack.pop()])
        found.append((path, entry := shell.find(path)))
        limits.within(len(found), limits.ENTRIES, "files below a folder")
        if entry is FOLDER:
            shell.session.spend(4)
            names = shell.files.names(shell.path(path))
            stack += [posixpath.join(path, each) for each in reversed(names)]
        yield from shell.pace()
    return found


def touch(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("touch", args, "amc")

    def act(name: str) -> None:
        entry = shell.find(name)
        if entry is not FOLDER and (entry or "c" not in flags):
            shell.writer(name, append=True)

    return _each(shell, names, "touch: {}", act)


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
            raise _Skipped(f"rm: '{name}' is a directory")
        # A probe takes it that an unknown program made the file, until something removes it.
        presumed = shell.machine.opaque or shell.machine.may_hold(shell, path)
        if entry or (name and presumed and shell.files.is_untouched(path)):
            shell.session.spend(4)
            shell.files.remove(path)
        elif "f" not in flags:
            raise FileError(MISSING)

    if "f" in flags and not names:
        return 0
    return (yield from _each(shell, names, "rm: can't remove '{}'", act))


def ls(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("ls", args, "1aAdlhRrp")
    if "l" in flags:  # there are no owners, modes or times to show
        shell.fds.get(1, NULL).taint()
    status = 0
    files: list[str] = []
    folders: list[str] = []
    for name in sorted(names or ["."], reverse="r" in flags):
        try:
            is_folder = shell.require(name) is FOLDER and "d" not in flags
            (folders if is_folder else files).append(name)
        except FileError as error:
            status = shell.complain(f"ls: {name}: {error}")

    def marked(name: str, path: str) -> str:
        return f"{name}/" if "p" in flags and shell.find(path) is FOLDER else name

    lines = [marked(name, name) for name in files]
    folders.reverse()
    while folders:
        yield from shell.prepare([name := folders.pop()])
        if len(names) > 1 or "R" in flags:
            lines += ["", f"{name}:"] if lines else [f"{name}:"]
        found = shell.files.names(shell.path(name))
        shell.session.spend(4)
        found = [each for each in found if flags.keys() & {"a", "A"} or not each.startswith(".")]
        shown = sorted([".", "..", *found] if "a" in flags else found, reverse="r" in flags)
        lines += [marked(each, posixpath.join(name, each)) for each in shown]
        if "R" in flags:
            limits.within(len(lines), limits.WORDS, "files below a folder")
            inner = [posixpath.join(name, each) for each in shown if each not in (".", "..")]
            folders += [path for path in reversed(inner) if shell.find(path) is FOLDER]
            yield from shell.pace()
    shell.write("".join(f"{line}\n" for line in lines))
    return status


def transfer(program: str, shell: Shell, args: list[str]) -> Steps[int]:
    """`cp` and `mv`. With what only a real container would hold, they count as unknown programs."""
    flags = set("".join(each for each in args if each.startswith("-")))
    names = [each for each in args if not each.startswith("-")]
    if len(names) < 2:
        raise refusal(program, args)
    *sources, target = names
    if flags - set("-afprRL") or any(_may_be_more(shell, name) for name in sources):
        return commands.unknown(shell, [program, *args])
    whole = program == "mv" or bool(flags & set("arR"))
    trees = {}
    for name in sources:
        trees[name] = (yield from walk(shell, name)) if whole else [(name, shell.find(name))]

    def act(name: str) -> None:
        if (top := trees[name][0][1]) is None:
            raise FileError(MISSING)
        if top is FOLDER and not whole:
            raise _Skipped(f"cp: omitting directory '{name}'")
        shell.presume_folder(shell.path(target if target.endswith("/") else f"{target}/.."))
        into = shell.find(target) is FOLDER or len(sources) > 1
        into |= target.endswith("/") and top is not FOLDER
        base = posixpath.basename(name.rstrip("/"))
        source, path = shell.path(name), shell.path(f"{target}/{base}" if into else target)
        if path.startswith(f"{source}/"):
            raise refusal(program, args)
        if path != source:
            for each, entry in trees[name]:
                if entry is not FOLDER and not shell.files.is_readable(shell.path(each)):
                    raise _Skipped(f"{program}: can't open '{each}': {DENIED}")
                _place(shell, entry, path + shell.path(each).removeprefix(source))
            if program == "mv":
                shell.files.remove(source)

    verb = "stat" if program == "cp" else "rename"
    return (yield from _each(shell, sources, f"{program}: can't {verb} '{{}}'", act))


def _may_be_more(shell: Shell, name: str) -> bool:
    """Whether a real container might have this missing file, or more files in this folder."""
    entry, path = shell.find(name), shell.path(name)
    if entry is FOLDER:
        return path == "/" or shell.machine.may_hold(shell, f"{path}/*")
    return entry is None and shell.machine.may_hold(shell, path)


def _place(shell: Shell, entry: Entry | None, path: str) -> None:
    if isinstance(entry, File):
        shell.session.spend(1 + len(entry.text) // 1024)
        writer = shell.writer(path, append=False)
        writer.write(entry.text)
        if entry.unknown:
            writer.taint()
    elif shell.find(path) is not FOLDER:
        if shell.find(path):
            raise FileError("Not a directory")
        shell.files.create(path, FOLDER)


def bracket(shell: Shell, args: list[str]) -> int | Steps[int]:
    if args[-1:] != ["]"]:
        return shell.complain(f"{shell.name}: missing ]", 2)
    return conditions.decide(shell, args[:-1])
