"""`tar`, in the real format, so that `kubectl cp` works."""

import io
import posixpath
import stat
import tarfile
import time
from collections.abc import Iterator
from contextlib import suppress

from minikubelet.shell import commands, limits, patterns
from minikubelet.shell.files import Entry, FileError, Folder, Link
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.files.compression import MAGIC, Corrupt, pack, unpack
from minikubelet.shell.programs.files.folders import make_parents
from minikubelet.shell.programs.operands import Skipped, below, is_unknown
from minikubelet.shell.programs.options import integer, listed_options, refusal
from minikubelet.shell.state import Shell

_LONG = {
    "create": "c", "extract": "x", "list": "t", "gzip": "z", "file": "f", "directory": "C",
    "exclude": "E", "strip-components": "S", "no-same-owner": "o", "no-same-permissions": "p",
}  # fmt: skip
_DELAYED = "tar: error exit delayed from previous errors"


def _dashed(args: list[str]) -> list[str]:
    """`czf a` means `-c -z -f a`."""
    if not args or args[0].startswith("-"):
        return args
    words, rest = [], args[1:]
    for letter in args[0]:
        words += [f"-{letter}", rest.pop(0)] if letter in "fC" and rest else [f"-{letter}"]
    return words + rest


class _Tar:
    def __init__(self, shell: Shell, given: list[tuple[str, str]], names: list[str]) -> None:
        self._shell, self._flags, self._names = shell, dict(given), names
        self._excluded = [patterns.Glob(value) for letter, value in given if letter == "E"]
        self._folder = self._flags.get("C", "")
        self._status = 0

    def create(self) -> Steps[int]:
        shell, target = self._shell, self._flags.get("f", "-")
        sink = shell.writer("/dev/stdout" if target == "-" else target, append=False)
        tops = [posixpath.join(self._folder, name) for name in self._names]
        yield from shell.prepare(tops)
        if any(is_unknown(shell, top, whole=True) for top in tops):
            sink.taint()
            return commands.unknown(shell, ["tar"])
        if any(name.startswith("/") for name in self._names):
            shell.complain("tar: removing leading '/' from member names")
        buffer, itself = io.BytesIO(), shell.find(target)
        with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT) as archive:
            for name, path, entry in self._members():
                if entry is not itself:
                    self._add(archive, name, path, entry, listed_on=2 if target == "-" else 1)
                limits.within(buffer.tell(), limits.INPUT, "bytes in an archive")
                yield from shell.pace()
        data = pack(shell, buffer.getvalue()) if "z" in self._flags else buffer.getvalue()
        yield from streams.put(shell, sink, data)
        return self._status and shell.complain(_DELAYED)

    def read(self) -> Steps[int]:
        shell, name = self._shell, self._flags.get("f", "-")
        if is_unknown(shell, name):
            return commands.unknown(shell, ["tar"])
        if (data := (yield from streams.gather(shell, shell.reader(name)))) is None:
            return commands.unknown(shell, ["tar"])
        missing = {each.rstrip("/") for each in self._names}
        try:
            data = unpack(shell, data) if "z" in self._flags or data[:2] == MAGIC else data
            with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
                for member in archive:
                    chosen = {
                        n for n in self._names if f"{member.name}/".startswith(n.rstrip("/") + "/")
                    }
                    missing -= {each.rstrip("/") for each in chosen}
                    if (chosen or not self._names) and not self._is_excluded(member.name):
                        self._take(archive, member)
                    yield from shell.pace()
        except Corrupt as error:
            return shell.complain(f"tar: {error}")
        except tarfile.TarError:
            short = len(data) < tarfile.BLOCKSIZE
            return shell.complain(f"tar: {'short read' if short else 'invalid tar magic'}")
        return shell.complain(f"tar: {min(missing)}: not found in archive") if missing else 0

    def _members(self) -> Iterator[tuple[str, str, Entry]]:
        """The name in the archive, the path, and what is there."""
        for name in self._names:
            top = posixpath.join(self._folder, name)
            for path, entry in below(self._shell, top, self._failed, follow="h" in self._flags):
                if not self._is_excluded(member := name + path[len(top) :]):
                    yield member.lstrip("/") or ".", path, entry

    def _failed(self, path: str, error: FileError) -> None:
        name = path.removeprefix(posixpath.join(self._folder, ""))
        self._status = self._shell.complain(f"tar: {name}: {error}")

    def _is_excluded(self, name: str) -> bool:
        parts = name.split("/")[: limits.NESTING] if self._excluded else []
        spans = ("/".join(parts[i:j]) for j in range(len(parts) + 1) for i in range(j))
        return any(pattern.matches(span) for span in spans for pattern in self._excluded)

    def _add(
        self, archive: tarfile.TarFile, name: str, path: str, entry: Entry, listed_on: int
    ) -> None:
        member, data = tarfile.TarInfo(name), b""
        member.mode, member.uid, member.gid = entry.mode, entry.uid, entry.gid
        member.mtime = int(entry.modified)
        if isinstance(entry, Folder):
            member.type = tarfile.DIRTYPE
        elif isinstance(entry, Link):
            member.type, member.linkname = tarfile.SYMTYPE, entry.target
        else:
            try:
                data = self._shell.files.read(self._shell.path(path))
            except FileError as error:
                self._status = self._shell.complain(f"tar: can't open '{name}': {error}")
                return
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
        self._shell.session.spend(4)
        if "v" in self._flags:
            self._shell.write(_listed(member), listed_on)

    def _take(self, archive: tarfile.TarFile, member: tarfile.TarInfo) -> None:
        shell, flags = self._shell, self._flags
        limits.within(member.size, limits.INPUT, "bytes in an archive")
        shell.session.spend(8)
        if flags.keys() & {"t", "v"}:
            shell.write(_described(member) if flags.keys() >= {"t", "v"} else _listed(member))
        parts = member.name.lstrip("/").split("/")[integer(flags.get("S", "0")) :]
        if "t" in flags or not parts:
            return
        if ".." in parts or member.isdev():
            raise Unsupported(f"the archive's member {limits.excerpt(member.name)}")
        name, content = "/".join(parts), archive.extractfile(member) if member.isreg() else None
        data = content.read() if content else None
        try:
            self._extract(member, shell.path(posixpath.join(self._folder, name)), data)
        except FileError as error:
            verb = "make dir" if member.isdir() else "open"
            raise Skipped(f"tar: can't {verb} '{name}': {error}") from None

    def _extract(self, member: tarfile.TarInfo, path: str, data: bytes | None) -> None:
        shell, files = self._shell, self._shell.files
        make_parents(shell, path if member.isdir() else posixpath.dirname(path), "tar")
        if not member.isdir() and shell.find(path, follow=False):
            files.remove(path)
        if member.issym():
            files.create(path, Link(member.linkname))
            return
        if member.islnk():
            files.link(shell.path(posixpath.join(self._folder, member.linkname)), path)
        elif data is not None:
            files.save(path, data)
        with suppress(FileError):  # as in busybox, what cannot be restored is not mentioned
            files.change_mode(path, member.mode & 0o7777)
            if "m" not in self._flags:
                files.change_time(path, member.mtime)
            if "o" not in self._flags:
                files.change_owner(path, member.uid, member.gid)


def _listed(member: tarfile.TarInfo) -> str:
    return member.name.rstrip("/") + "/" * member.isdir() + "\n"


def _described(member: tarfile.TarInfo) -> str:
    kind = stat.S_IFDIR if member.isdir() else stat.S_IFLNK if member.issym() else stat.S_IFREG
    owner = f"{member.uname or member.uid}/{member.gname or member.gid}"
    date = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(min(abs(member.mtime), 2**32)))
    name = f"{member.name} -> {member.linkname}\n" if member.linkname else _listed(member)
    return f"{stat.filemode(kind | member.mode & 0o7777)} {owner} {member.size:9} {date} {name}"


def tar(shell: Shell, args: list[str]) -> Steps[int]:
    given, names = listed_options("tar", _dashed(args), "cxtzvpmohf:C:E:S:", **_LONG)
    flags = dict(given)
    repeats = sum(letter == "C" for letter, _ in given) > 1
    if len(flags.keys() & set("cxt")) != 1 or repeats:
        raise refusal("tar", args)
    if "c" in flags and not names:
        return shell.complain("tar: empty archive")
    yield from shell.prepare(flags.values())
    shell.presume_folder(folder := shell.path(flags.get("C", ".")))
    if cause := shell.files.obstacle_to_entering(folder):
        return shell.complain(f"tar: can't change directory to '{flags.get('C', '.')}': {cause}")
    job = _Tar(shell, given, names)
    try:
        return (yield from job.create() if "c" in flags else job.read())
    except Skipped as skipped:
        return shell.complain(str(skipped))
    except FileError as error:
        return shell.complain(f"tar: can't open '{flags.get('f', '-')}': {error}")
