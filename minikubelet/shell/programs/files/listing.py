"""`ls` and `stat`."""

import posixpath
import re
import stat as kinds
import time
from collections.abc import Callable

from minikubelet.shell import limits
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.files import Entry, File, FileError, Folder, Link
from minikubelet.shell.files.content import BLOCK
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.files import disks
from minikubelet.shell.programs.files.accounts import GROUPS, USERS, label
from minikubelet.shell.programs.operands import each
from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.state import Shell

Row = tuple[str, str, Entry]  # as shown, its path, and what it is

_HALF_A_YEAR = 3600 * 24 * 365 // 2
_KINDS = {
    kinds.S_IFREG: "regular file", kinds.S_IFDIR: "directory", kinds.S_IFLNK: "symbolic link",
    kinds.S_IFCHR: "character special file", kinds.S_IFBLK: "block special file",
    kinds.S_IFSOCK: "socket", kinds.S_IFIFO: "fifo",
}  # fmt: skip
_FIELD = re.compile("%(-?[0-9]{0,3})(.?)", re.DOTALL)


def _links(entry: Entry) -> int:
    if isinstance(entry, Folder):
        return 2 + sum(isinstance(child, Folder) for child in entry.children.values())
    return entry.links


def _allocated(shell: Shell, name: str, entry: Entry) -> int:
    return shell.files.place(shell.path(name), follow=False).mount.store.allocated(entry)


class _Listing:
    def __init__(self, shell: Shell, flags: dict[str, str]) -> None:
        self._shell, self._flags = shell, flags
        self.long = bool(flags.keys() & {"l", "n"})

    def ordered(self, rows: list[Row]) -> list[Row]:
        def key(row: Row) -> tuple[float, str]:
            size = row[2].size if "S" in self._flags else 0
            return -(size or (row[2].modified if "t" in self._flags else 0)), row[0]

        return sorted(rows, key=key, reverse="r" in self._flags)

    def rows_in(self, folder: str) -> list[Row]:
        shell, flags = self._shell, self._flags
        shell.doubt_listing(folder)
        names = [".", ".."] * ("a" in flags) + shell.files.names(shell.path(folder))
        shell.session.spend(4 + len(names) // 2)
        rows = []
        for name in names:
            if flags.keys() & {"a", "A"} or not name.startswith("."):
                path = posixpath.join(folder, name)
                rows.append((name, path, shell.require(path, follow="L" in flags)))
        return self.ordered(rows)

    def total(self, rows: list[Row]) -> str:
        size = sum(_allocated(self._shell, path, entry) for _, path, entry in rows)
        return f"total {disks.human(size, tenths=False) if 'h' in self._flags else size // 1024}"

    def line(self, row: Row) -> str:
        name, _, entry = row
        shell, flags = self._shell, self._flags
        if isinstance(entry, Link) and self.long:
            name += f" -> {entry.target}"
        elif isinstance(entry, Folder) and flags.keys() & {"p", "F"}:
            name += "/"
        elif "F" in flags:
            name += "@" if isinstance(entry, Link) else "*" * bool(entry.mode & 0o111)
        if not self.long:
            return name
        if isinstance(entry, File) and entry.unknown:
            shell.fds.get(1, NULL).taint()  # its size
        user, group = (
            ("n" not in flags and label(shell, table, number)) or str(number)
            for table, number in ((USERS, entry.uid), (GROUPS, entry.gid))
        )
        is_recent = -900 < shell.session.date() - entry.modified < _HALF_A_YEAR
        date = time.strftime(
            "%b %e %H:%M" if is_recent else "%b %e  %Y", time.gmtime(entry.modified)
        )
        size = f"{disks.human(entry.size):>7}" if "h" in flags else f"{entry.size:9}"
        mode = kinds.filemode(entry.kind | entry.mode)
        return f"{mode} {_links(entry):4} {user:8.8} {group:8.8} {size} {date} {name}"


def ls(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("ls", args, "1aAdlnhRrpFtSL")
    listing, status = _Listing(shell, flags), 0
    follow = "L" in flags or not (listing.long or flags.keys() & {"d", "F"})
    rows = []
    for name in names or ["."]:
        try:
            rows.append((name, name, shell.require(name, follow=follow)))
        except FileError as error:
            status = shell.complain(f"ls: {name}: {error}")
    rows = listing.ordered(rows)
    folders = [row for row in rows if isinstance(row[2], Folder) and "d" not in flags][::-1]
    lines = [listing.line(row) for row in rows if "d" in flags or not isinstance(row[2], Folder)]
    while folders:
        yield from shell.prepare([name := folders.pop()[1]])
        if len(names) > 1 or "R" in flags:
            lines += ["", f"{name}:"] if lines else [f"{name}:"]
        try:
            rows = listing.rows_in(name)
        except FileError as error:
            status = shell.complain(f"ls: can't open '{name}': {error}")
            continue
        lines += [listing.total(rows)] * listing.long + [listing.line(row) for row in rows]
        if "R" in flags:
            limits.within(len(lines), limits.WALK, "files below a folder")
            folders += [r for r in rows if isinstance(r[2], Folder) and r[0] not in (".", "..")][
                ::-1
            ]
            yield from shell.pace()
    shell.write("".join(f"{line}\n" for line in lines))
    return status


def _fields(shell: Shell, name: str, entry: Entry) -> dict[str, Callable[[], object]]:
    """A file has one time, which stands for all three."""
    is_empty = entry.kind == kinds.S_IFREG and not entry.size
    date = time.strftime("%Y-%m-%d %H:%M:%S.000000000 +0000", time.gmtime(entry.modified))

    def size() -> int:
        if isinstance(entry, File) and entry.unknown:
            shell.fds.get(1, NULL).taint()
        return entry.size

    return {
        "a": lambda: f"{entry.mode:o}",
        "A": lambda: kinds.filemode(entry.kind | entry.mode),
        "b": lambda: _allocated(shell, name, entry) // 512,
        "B": lambda: 512,
        "f": lambda: f"{entry.kind | entry.mode:x}",
        "F": lambda: "regular empty file" if is_empty else _KINDS[entry.kind],
        "g": lambda: entry.gid,
        "G": lambda: label(shell, GROUPS, entry.gid) or "UNKNOWN",
        "h": lambda: _links(entry),
        "n": lambda: name,
        "N": lambda: f"'{name}' -> '{entry.target}'" if isinstance(entry, Link) else name,
        "o": lambda: BLOCK,
        "s": size,
        "u": lambda: entry.uid,
        "U": lambda: label(shell, USERS, entry.uid) or "UNKNOWN",
        **dict.fromkeys("xyz", lambda: date),
        **dict.fromkeys("XYZ", lambda: int(entry.modified)),
    }


def _disk_fields(shell: Shell, name: str) -> dict[str, Callable[[], object]]:
    disk = disks.disk_of(shell.files.place(shell.path(name)).mount)
    return {
        "n": lambda: name,
        "T": lambda: {"ext4": "ext2/ext3", "overlay": "overlayfs"}.get(disk.kind, disk.kind),
        "b": lambda: disk.size // BLOCK,
        **dict.fromkeys("sS", lambda: BLOCK),
        **dict.fromkeys("af", lambda: disk.free // BLOCK),
    }


_WHOLE = """\
  File: %N
  Size: %-10s\tBlocks: %-10b IO Block: %-6o %F
Device: 801h/2049d\tInode: 1           Links: %h
Access: (%04a/%A)  Uid: (%5u/%8U)   Gid: (%5g/%8G)
Access: %x
Modify: %y
Change: %z"""


def stat(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("stat", args, "Lfc:", format="c", dereference="L")
    if "f" in flags and "c" not in flags:
        raise refusal("stat", args)

    def act(name: str) -> None:
        entry = shell.require(name, follow=bool(flags.keys() & {"L", "f"}))
        fields = _disk_fields(shell, name) if "f" in flags else _fields(shell, name, entry)

        def field(match: re.Match[str]) -> str:
            width, letter = match.groups()
            if letter not in (*fields, "%"):
                raise refusal("stat", args)
            text = str(fields[letter]()) if letter in fields else "%"
            if width.startswith("-"):
                return text.ljust(int(width[1:] or 0))
            return text.rjust(int(width or 0), "0" if width.startswith("0") else " ")

        shell.write(_FIELD.sub(field, flags.get("c", _WHOLE)[:1024]) + "\n")

    return each(shell, names, "stat: can't stat '{}'", act)
