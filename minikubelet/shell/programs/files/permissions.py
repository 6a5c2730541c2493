"""Programs that change modes and owners."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from minikubelet.shell.files import Entry, FileError, Folder, Link
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.files import accounts
from minikubelet.shell.programs.operands import Skipped, below, each, is_presumed
from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.state import Shell

_CLAUSE = re.compile(r"([ugoa]*)((?:[-+=](?:[ugo]|[rwxXst]*))+)")
_WHO = {"u": 0o4700, "g": 0o2070, "o": 0o1007, "a": 0o7777}
_BITS = {"r": 0o444, "w": 0o222, "x": 0o111, "s": 0o6000, "t": 0o1000}
_SHIFTS = {"u": 6, "g": 3, "o": 0}


def mode_from(text: str, mode: int, umask: int, *, is_folder: bool = False) -> int | None:
    """What `755` or `u+x,go=r` makes of a mode. None if it is neither."""
    if re.fullmatch("0*[0-7]{1,4}", text):
        return int(text, 8)
    for clause in text.split(","):
        if not (match := _CLAUSE.fullmatch(clause)):
            return None
        who = 0
        for letter in match[1]:
            who |= _WHO[letter]
        for sign, letters in re.findall("([-+=])([^-+=]*)", match[2]):
            bits = sum(_BITS.get(letter, 0) for letter in set(letters))
            if "X" in letters and (is_folder or mode & 0o111):
                bits |= 0o111
            if letters in _SHIFTS:
                bits = (mode >> _SHIFTS[letters] & 7) * 0o111
            bits &= who or ~umask
            if sign == "=":
                mode &= ~(who or 0o7777)
            mode = mode & ~bits if sign == "-" else mode | bits
    return mode


def _folders_last(found: Iterable[tuple[str, Entry]]) -> Iterator[tuple[str, Entry]]:
    """Each after what it holds."""
    trail: list[tuple[str, Entry]] = []
    for name, entry in found:
        while trail and not name.startswith(posixpath.join(trail[-1][0], "")):
            yield trail.pop()
        trail.append((name, entry))
    yield from reversed(trail)


def _change_all(
    shell: Shell,
    program: str,
    flags: dict[str, str],
    names: list[str],
    change: Callable[[str, Entry], None],
) -> Steps[int]:
    failures = []

    def failed(name: str, error: FileError) -> None:
        failures.append("f" in flags or shell.complain(f"{program}: {name}: {error}"))

    def act(top: str) -> Steps[int]:
        found = iter(()) if is_presumed(shell, program, top) else below(shell, top, failed)
        if "R" not in flags:
            found = islice(found, 1)
        elif program != "chmod":
            found = _folders_last(found)
        refused: tuple[str, ...] = ()  # chmod does not enter a folder that it could not change
        for name, entry in found:
            try:
                if not name.startswith(refused):
                    change(name, entry)
            except FileError as error:
                failed(name, error)
                if "R" in flags and isinstance(entry, Folder):  # busybox's walk says so too
                    shell.complain(f"{program}: {name}: {error}")
                    refused = (posixpath.join(name, ""),)
            yield from shell.pace()
        return int(bool(failures))

    if flags.keys() & {"v", "c"}:
        shell.fds[1].taint()  # busybox and GNU word it differently
    return each(shell, names, f"{program}: {{}}", act)


def chmod(shell: Shell, args: list[str]) -> int | Steps[int]:
    taken = [word for word in args if re.fullmatch("-[rwxXst]+", word)][:1]  # looks like an option
    rest = [word for word in args if word not in taken]
    flags, operands = options("chmod", rest, "Rfvc", recursive="R")
    text, *names = [*taken, *operands] or [""]
    if names and mode_from(text, 0, 0) is None:
        return shell.complain(f"chmod: invalid mode '{text}'")

    def change(name: str, entry: Entry) -> None:
        if isinstance(entry, Link):
            if name not in names:
                return
            entry = shell.require(name)
        mode = mode_from(text, entry.mode, shell.files.umask, is_folder=isinstance(entry, Folder))
        shell.files.change_mode(shell.path(name), mode or 0)

    return _change_all(shell, "chmod", flags, names, change)


def chown(program: str, shell: Shell, args: list[str]) -> int | Steps[int]:
    """And `chgrp`."""
    flags, operands = options(program, args, "RfhvcP", recursive="R")
    owner, *names = operands or [""]
    try:
        uid, gid = accounts.owner(shell, program, f":{owner}" if program == "chgrp" else owner)
    except Skipped as skipped:
        return shell.complain(str(skipped))
    follow = not flags.keys() & {"R", "h"}

    def change(name: str, _: Entry) -> None:
        shell.files.change_owner(shell.path(name), uid, gid, follow=follow)

    return _change_all(shell, program, flags, names, change)


def umask(shell: Shell, args: list[str]) -> int:
    if options("umask", args, "")[1] != args:
        raise refusal("umask", args)
    if not args:
        shell.write(f"{shell.files.umask:04o}\n")
        return 0
    if (mode := mode_from(args[0], 0o777 & ~shell.files.umask, 0)) is None:
        return shell.complain(
            f"{shell.name}: umask: illegal mode: {args[0]}", 1 if shell.bash else 2
        )
    shell.files = replace(shell.files, umask=0o777 & (mode if args[0].isdigit() else ~mode))
    return 0
