"""`cp`, `mv` and `install`."""

import posixpath
from contextlib import suppress
from dataclasses import dataclass

from minikubelet.shell import commands, limits
from minikubelet.shell.fifos import Fifo
from minikubelet.shell.files import IS_FOLDER, NOT_FOLDER, Entry, File, FileError, Folder, Link
from minikubelet.shell.files.errors import CROSS_DEVICE
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.files import accounts
from minikubelet.shell.programs.files.folders import make_parents, remove_tree
from minikubelet.shell.programs.files.permissions import mode_from
from minikubelet.shell.programs.operands import Skipped, each, inside, is_unknown
from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.state import Shell


@dataclass
class _Copier:
    shell: Shell
    program: str
    flags: set[str]  # as `cp` has them
    count: int = 0

    def copy(self, source: str, target: str, depth: int = 0) -> Steps[int]:
        """Reports what fails, and goes on with the rest."""
        shell, flags = self.shell, self.flags
        self.count += 1
        limits.within(self.count, limits.WALK, "files below a folder")
        limits.within(depth, limits.DEPTH, "nested folders")
        follow = "L" in flags or ("H" in flags and not depth) or not flags & set("rPd")
        failure = f"can't stat '{source}'"
        try:
            entry = shell.require(source, follow=follow)
            failure = f"can't create{' directory' * isinstance(entry, Folder)} '{target}'"
            if (there := shell.find(target, follow=follow)) is entry:
                raise Skipped(f"{self.program}: '{source}' and '{target}' are the same file")
            if isinstance(entry, Folder):
                status = yield from self._folder(source, entry, target, depth)
            elif target.endswith("/"):
                raise FileError(IS_FOLDER)
            elif there and ("n" in flags or ("u" in flags and there.modified >= entry.modified)):
                return 0
            else:
                status = yield from self._file(source, entry, target)
        except FileError as error:
            return shell.complain(f"{self.program}: {failure}: {error}")
        except Skipped as skipped:
            return shell.complain(str(skipped))
        if "p" in flags:
            self._preserve(entry, target)
        if "v" in flags:
            shell.write(f"'{source}' -> '{target}'\n")
        yield from shell.pace()
        return status

    def _folder(self, source: str, entry: Folder, target: str, depth: int) -> Steps[int]:
        shell, path = self.shell, self.shell.path(target)
        if "r" not in self.flags:
            raise Skipped(f"{self.program}: omitting directory '{source}'")
        if shell.files.resolve(path).startswith(f"{shell.files.resolve(shell.path(source))}/"):
            raise Skipped(f"{self.program}: recursion detected, omitting directory '{source}'")
        if not (there := shell.find(path)):
            shell.files.create(path, Folder(0o700))
        elif not isinstance(there, Folder):
            raise Skipped(f"{self.program}: target '{target}' is not a directory")
        status = 0
        for name in inside(shell, source):
            inner = posixpath.join(target, posixpath.basename(name))
            status |= yield from self.copy(name, inner, depth + 1)
        if not there:
            shell.files.change_mode(path, entry.mode & ~shell.files.umask)
        return status

    def _file(self, source: str, entry: Entry, target: str) -> Steps[int]:
        shell, path = self.shell, self.shell.path(target)
        if isinstance(entry, Fifo) and (self.program == "mv" or self.flags & set("rRa")):
            shell.files.create(path, Fifo(entry.mode & ~shell.files.umask))
            return 0
        try:
            reader = None if isinstance(entry, Link) else shell.reader(source)
        except FileError as error:
            raise Skipped(f"{self.program}: can't open '{source}': {error}") from None
        there = shell.find(path, follow=False)
        if there and not isinstance(there, Folder) and (not reader or "f" in self.flags):
            with suppress(FileError):
                shell.files.remove(path)
        if isinstance(entry, Link):
            shell.files.create(path, Link(entry.target))
            return 0
        assert reader
        writer = shell.writer(target, append=False, mode=entry.mode)
        try:
            yield from streams.copy(shell, reader, [writer])
        except FileError as error:
            raise Skipped(f"{self.program}: write error: {error}") from None
        return 0

    def _preserve(self, entry: Entry, target: str) -> None:
        """As in busybox, what cannot be kept is only remarked on."""
        shell, path = self.shell, self.shell.path(target)
        what = "times"
        try:
            if not isinstance(entry, Link):
                shell.files.change_time(path, entry.modified)
                shell.files.change_mode(path, entry.mode)
            what = "ownership"
            shell.files.change_owner(path, entry.uid, entry.gid, follow=False)
        except FileError as error:
            shell.complain(f"{self.program}: can't preserve {what} of '{target}': {error}")


def _pairs(shell: Shell, flags: dict[str, str], names: list[str]) -> dict[str, str]:
    """Where each source goes."""
    *sources, target = [*names, flags["t"]] if "t" in flags else names
    shell.presume_folder(shell.path(target if target.endswith("/") else f"{target}/.."))
    into = isinstance(shell.find(target), Folder) or len(sources) > 1 or "t" in flags
    if "T" in flags or not into:
        return {sources[0]: target}
    return {name: posixpath.join(target, posixpath.basename(name.rstrip("/"))) for name in sources}


def _may_be_more(shell: Shell, name: str) -> bool:
    """A file whose content is not known can still be copied, as such."""
    entry = shell.find(name, follow=False)
    return not isinstance(entry, File | Link) and is_unknown(shell, name, whole=True)


def _operands(
    shell: Shell, program: str, flags: dict[str, str], names: list[str]
) -> dict[str, str] | None:
    """None, with what only a real container would hold: the program then counts as unknown."""
    if len(names) + ("t" in flags) < 2:
        raise refusal(program, names)
    if any(_may_be_more(shell, name) for name in (names if "t" in flags else names[:-1])):
        commands.unknown(shell, [program, *names])
        return None
    return _pairs(shell, flags, names)


def cp(shell: Shell, args: list[str]) -> Steps[int]:
    long = {"recursive": "r", "force": "f", "archive": "a", "dereference": "L", "verbose": "v"}
    flags, names = options("cp", args, "afprRLHPdnuvTt:", **long)
    if (pairs := _operands(shell, "cp", flags, names)) is None:
        return 0
    copier = _Copier(shell, "cp", set("".join(flags).replace("R", "r").replace("a", "rp")))
    return (yield from each(shell, [*pairs], "cp: {}", lambda name: copier.copy(name, pairs[name])))


def mv(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("mv", args, "fnvTt:", force="f", verbose="v")
    if (pairs := _operands(shell, "mv", flags, names)) is None:
        return 0

    def act(name: str) -> Steps[int]:
        if "n" in flags and shell.find(pairs[name], follow=False):
            return 0
        if pairs[name].endswith("/") and not isinstance(shell.require(name), Folder):
            raise FileError(NOT_FOLDER)
        try:
            shell.files.rename(shell.path(name), shell.path(pairs[name]))
        except FileError as error:
            if str(error) != CROSS_DEVICE:
                raise
            if (yield from _Copier(shell, "mv", set("rpf")).copy(name, pairs[name])):
                return 1
            if (yield from remove_tree(shell, name, program="mv")):
                return 1
        if "v" in flags:
            shell.write(f"'{name}' -> '{pairs[name]}'\n")
        return 0

    return (yield from each(shell, [*pairs], "mv: can't rename '{}'", act))


def install(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("install", args, "cdDpvTm:o:g:t:", mode="m", owner="o", group="g")
    if (mode := mode_from(flags.get("m", "755"), 0, 0)) is None:
        return shell.complain(f"install: invalid mode '{flags['m']}'")
    pairs = {name: name for name in names}
    if "d" not in flags:
        if (found := _operands(shell, "install", flags, names)) is None:
            return 0
        pairs = found
    copier = _Copier(shell, "install", {"f", *flags.keys() & {"p", "v"}})

    def act(name: str) -> Steps[int]:
        uid = accounts.owner(shell, "install", flags.get("o", ""))[0]
        gid = accounts.owner(shell, "install", f":{flags['g']}")[1] if "g" in flags else None
        path = shell.path(pairs[name])
        if flags.keys() & {"d", "D"}:
            make_parents(shell, path if "d" in flags else posixpath.dirname(path), "install")
        elif len(pairs) > 1 and not isinstance(shell.find(f"{path}/.."), Folder):
            raise FileError(NOT_FOLDER)
        if "d" not in flags and (yield from copier.copy(name, pairs[name])):
            return 1
        shell.files.change_mode(path, mode)
        if uid is not None or gid is not None:
            shell.files.change_owner(path, uid, gid)
        return 0

    return (yield from each(shell, [*pairs], "install: can't change ownership of {}", act))
