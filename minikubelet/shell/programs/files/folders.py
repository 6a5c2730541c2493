"""Programs that make and remove files, folders and links."""

import posixpath
import re
from datetime import UTC, datetime
from functools import partial

from minikubelet.shell.fifos import Fifo
from minikubelet.shell.files import (
    EXISTS,
    IS_FOLDER,
    MISSING,
    NOT_FOLDER,
    FileError,
    Folder,
    Link,
    ancestors,
)
from minikubelet.shell.files.errors import NOT_EMPTY
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.files.permissions import mode_from
from minikubelet.shell.programs.operands import Skipped, each, inside, is_presumed, random_letters
from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.state import Shell

_STAMPS = {8: "%m%d%H%M", 10: "%y%m%d%H%M", 12: "%Y%m%d%H%M", 15: "%Y%m%d%H%M.%S"}


def touch(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("touch", args, "amcd:t:r:")
    try:
        time = _time_for(shell, flags)
    except (ValueError, KeyError, FileError):
        raise refusal("touch", args) from None

    def act(name: str) -> None:
        if not shell.find(name):
            if "c" in flags:
                return
            shell.writer(name, append=True)
        if "m" in flags or "a" not in flags:
            shell.files.change_time(shell.path(name), time)

    return each(shell, names, "touch: {}", act)


def _time_for(shell: Shell, flags: dict[str, str]) -> float | None:
    if "r" in flags:
        return shell.require(flags["r"]).modified
    if (text := flags.get("d", flags.get("t"))) is None:
        return None
    if text.startswith("@"):
        return int(text[1:])
    if "-" in text:
        time = datetime.fromisoformat(text)
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    time = datetime.strptime(text, _STAMPS[len(text)]).replace(tzinfo=UTC)
    this_year = datetime.fromtimestamp(shell.session.date(), UTC).year
    return time.replace(year=this_year if len(text) == 8 else time.year).timestamp()


def make_parents(shell: Shell, name: str, program: str = "mkdir") -> None:
    """The folder, and each that leads to it. Raises Skipped."""
    path = shell.path(name)
    for folder in reversed([path, *ancestors(path)]):
        if isinstance(shell.find(folder), Folder):
            continue
        try:
            shell.files.make_folder(folder)
        except FileError as error:
            cause = NOT_FOLDER if str(error) == EXISTS and folder != path else error
            shown = (
                name if folder == path else name.rstrip("/").removesuffix(path[len(folder) + 1 :])
            )
            raise Skipped(f"{program}: can't create directory '{shown}': {cause}") from None


def mkdir(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("mkdir", args, "pvm:", parents="p", verbose="v", mode="m")
    mode = mode_from(flags.get("m", ""), 0o777, shell.files.umask, is_folder=True)
    if "m" in flags and mode is None:
        return shell.complain(f"mkdir: invalid mode '{flags['m']}'")

    def act(name: str) -> None:
        if not name:
            raise FileError(MISSING)
        path, was_there = shell.path(name), shell.find(name)
        if "p" in flags:
            make_parents(shell, name)
        else:
            shell.presume_folder(posixpath.dirname(path))
            shell.files.make_folder(path)
        if mode is not None and not was_there:
            shell.files.change_mode(path, mode)
        if "v" in flags and not was_there:
            shell.write(f"created directory: '{name}'\n")

    return (yield from each(shell, names, "mkdir: can't create directory '{}'", act))


def remove_tree(
    shell: Shell, top: str, *, program: str = "rm", verbose: bool = False
) -> Steps[int]:
    """What cannot be removed is reported, and the rest goes."""
    stack, status = [(top, False)], 0
    while stack:
        name, emptied = stack.pop()
        is_folder = isinstance(shell.files.find(shell.path(name), follow=False), Folder)
        try:
            if is_folder and not emptied:
                stack += [(name, True), *((path, False) for path in reversed(inside(shell, name)))]
                continue
            shell.files.remove(shell.path(name))
            if verbose:
                shell.write(f"removed{' directory:' * is_folder} '{name}'\n")
        except FileError as error:
            if is_folder and not emptied:  # busybox does not say that it cannot list one
                status = 1
            elif not status or str(error) != NOT_EMPTY:
                status = shell.complain(f"{program}: can't remove '{name}': {error}")
        yield from shell.pace()
    return status


def rm(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("rm", args, "frRv", force="f", recursive="r", verbose="v")

    def act(name: str) -> Steps[int]:
        entry, path = shell.find(name, follow=False), shell.path(name)
        if posixpath.basename(name.rstrip("/")) in (".", ".."):
            raise Skipped("rm: can't remove '.' or '..'")
        if isinstance(entry, Folder) and not flags.keys() & {"r", "R"}:
            raise Skipped(f"rm: '{name}' is a directory")
        # A probe takes it that an unknown program made the file, until something removes it.
        presumed = shell.machine.opaque or shell.machine.may_hold(shell, path)
        if entry or (name and presumed and shell.session.files.is_untouched(path)):
            if not entry and "f" not in flags:
                shell.guess_file(path, "it is taken to exist")
            return (yield from remove_tree(shell, name, verbose="v" in flags))
        cause = shell.files.place(path, follow=False).error
        if "f" not in flags or cause not in (MISSING, NOT_FOLDER):
            raise FileError(cause)
        return 0

    if "f" in flags and not names:
        return 0
    return (yield from each(shell, names, "rm: can't remove '{}'", act))


def _remove_one(shell: Shell, program: str, name: str) -> None:
    if not is_presumed(shell, program, name):
        if isinstance(shell.require(name, follow=False), Folder) != (program == "rmdir"):
            raise FileError(NOT_FOLDER if program == "rmdir" else IS_FOLDER)
        shell.files.remove(shell.path(name))


def mkfifo(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("mkfifo", args, "m:", mode="m")
    mode = mode_from(flags["m"], 0o666, 0) if "m" in flags else 0o666 & ~shell.files.umask
    if mode is None:
        raise refusal("mkfifo", args)

    def act(name: str) -> None:
        shell.presume_folder(posixpath.dirname(path := shell.path(name)))
        shell.files.create(path, Fifo(mode))

    return each(shell, names, "mkfifo: {}", act)


def rmdir(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("rmdir", args, "p")

    def act(name: str) -> None:
        _remove_one(shell, "rmdir", name)
        while "p" in flags and (name := posixpath.dirname(name.rstrip("/"))).strip("/"):
            _remove_one(shell, "rmdir", name)

    return each(shell, names, "rmdir: '{}'", act)


def unlink(shell: Shell, args: list[str]) -> Steps[int]:
    names = options("unlink", args, "")[1]
    return each(
        shell, names, "unlink: can't remove file '{}'", partial(_remove_one, shell, "unlink")
    )


def ln(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("ln", args, "sfnTv", symbolic="s", force="f")
    *sources, last = [*names, "."] if len(names) < 2 else names
    into = "T" not in flags and isinstance(shell.find(last, follow="n" not in flags), Folder)

    def act(source: str) -> None:
        name = posixpath.join(last, posixpath.basename(source.rstrip("/"))) if into else last
        path = shell.path(name)
        if "s" not in flags:
            if is_presumed(shell, "ln", source):
                return
            shell.require(source, follow=False)
        try:
            shell.presume_folder(posixpath.dirname(path))
            there = shell.find(path, follow=False)
            if "f" in flags and there and not isinstance(there, Folder):
                shell.files.remove(path)
            if "s" in flags:
                shell.files.create(path, Link(source))
            else:
                shell.files.link(shell.path(source), path)
        except FileError as error:
            raise Skipped(f"ln: {name}: {error}") from None
        if "v" in flags:
            shell.write(f"'{name}' -> '{source}'\n")

    return each(shell, sources, "ln: {}", act)


def _real_path(shell: Shell, name: str, flags: dict[str, str]) -> str:
    """All but the last name must exist, unless `-m` or `-e` says otherwise."""
    place = shell.files.place(posixpath.join(shell.folder, name))
    is_enough = "m" in flags or (place.folder and "e" not in flags)
    if not name or not (place.entry or is_enough or shell.presume(place.path)):
        raise FileError(place.error)
    return place.path


def readlink(shell: Shell, args: list[str]) -> int:
    flags, names = options("readlink", args, "femn")
    if len(names) != 1:
        raise refusal("readlink", args)
    try:
        if flags.keys() - {"n"}:
            target = _real_path(shell, names[0], flags)
        elif isinstance(link := shell.require(names[0], follow=False), Link):
            target = link.target
        else:
            return 1
    except FileError:
        return 1
    shell.write(target + "\n" * ("n" not in flags))
    return 0


def realpath(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("realpath", args, "em")
    return each(
        shell,
        names,
        "realpath: {}",
        lambda name: shell.write(_real_path(shell, name, flags) + "\n"),
    )


def mktemp(shell: Shell, args: list[str]) -> int:
    flags, names = options("mktemp", args, "dqtup:", directory="d")
    template = names[0] if names else "tmp.XXXXXX"
    if not names or flags.keys() & {"t", "p"}:
        folder = flags.get("p") or shell.environment().get("TMPDIR") or "/tmp"
        template = posixpath.join(folder, template)
    if len(names) > 1 or not re.search("X{6}$", template):
        raise refusal("mktemp", args)  # busybox and GNU disagree on other templates
    name = template[:-6] + random_letters(shell)
    try:
        shell.presume_folder(posixpath.dirname(path := shell.path(name)))
        if "d" in flags and "u" not in flags:
            shell.files.make_folder(path, 0o700)
        elif "u" not in flags:
            shell.files.open_to_write(path, 0o600)
    except FileError as error:
        return 1 if "q" in flags else shell.complain(f"mktemp: (null): {error}")
    shell.write(name + "\n")
    return 0
