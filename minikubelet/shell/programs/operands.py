"""What the programs that take files have in common."""

import posixpath
import string
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence

from minikubelet.shell import commands, evaluator, limits
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.devices import seeded
from minikubelet.shell.files import Entry, File, FileError, Folder
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell


class Skipped(Exception):
    """The argument is the whole complaint."""


def each(
    shell: Shell, names: Sequence[str], complaint: str, act: Callable[[str], Steps[int] | None]
) -> Steps[int]:
    """Act on every name, whichever fail. `complaint` starts with the program's name and a colon."""
    status = 0 if names else shell.complain(f"Usage: {complaint.partition(':')[0]} FILE...")
    for name in names:
        try:
            if isinstance(steps := act(name), Generator):
                status |= yield from steps
        except Skipped as skipped:
            status = shell.complain(str(skipped))
        except FileError as error:
            status = shell.complain(f"{complaint.format(name)}: {error}")
        yield from shell.pace()
    return status


def is_presumed(shell: Shell, program: str, name: str) -> bool:
    """If only a real container would have this file, the program counts as unknown."""
    if not name or shell.find(name, follow=False):
        return False
    if presumed := shell.machine.may_hold(shell, shell.path(name)):
        commands.unknown(shell, [program, name])
    return presumed


def is_unknown(shell: Shell, name: str, *, whole: bool = False) -> bool:
    """Whether only a real container would have this content, or with `whole` all below it."""
    entry, path = shell.find(name), shell.path(name)
    if isinstance(entry, Folder):
        return whole and (path == "/" or shell.machine.may_hold(shell, f"{path}/*"))
    if isinstance(entry, File):
        return entry.unknown
    return (
        bool(name)
        and name != "-"
        and not entry
        and not path.startswith("/dev/fd/")
        and shell.machine.may_hold(shell, path)
    )


def random_letters(shell: Shell) -> str:
    """For the name of a temporary file."""
    shell.session.timely = True
    return "".join(seeded(shell.machine.random).choices(string.ascii_letters, k=6))


def run_child(
    shell: Shell, argv: list[str], fds: Mapping[int, Descriptor] | None = None
) -> Steps[int]:
    child = shell.fork(lambda own: evaluator.live(own, commands.become(own, argv)), fds)
    return commands.await_child(shell, child)


def inside(shell: Shell, folder: str) -> list[str]:
    """The paths of what a folder holds, written as the folder is."""
    names = shell.files.names(shell.path(folder))
    shell.session.spend(2 + len(names) // 16)
    return [posixpath.join(folder, name) for name in names]


def below(
    shell: Shell, name: str, failed: Callable[[str, FileError], object], *, follow: bool = False
) -> Iterator[tuple[str, Entry]]:
    """The path and all below it, each folder before what it holds."""
    stack, count = [name], 0
    while stack:
        limits.within(count := count + 1, limits.WALK, "files below a folder")
        path = stack.pop()
        try:
            entry = shell.require(path, follow=follow)
            shell.session.spend(1)
            yield path, entry
            if isinstance(entry, Folder):
                stack += reversed(inside(shell, path))
        except FileError as error:
            failed(path, error)
