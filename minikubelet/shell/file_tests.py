"""What `test` can ask about files."""

import math
import stat

from minikubelet.shell.files import EXECUTE, READ, WRITE, File
from minikubelet.shell.state import Shell

_KINDS = {
    "-f": stat.S_IFREG, "-d": stat.S_IFDIR, "-L": stat.S_IFLNK, "-h": stat.S_IFLNK,
    "-S": stat.S_IFSOCK, "-p": stat.S_IFIFO, "-b": stat.S_IFBLK, "-c": stat.S_IFCHR,
}  # fmt: skip
_ACCESS = {"-r": READ, "-w": WRITE, "-x": EXECUTE}
_BITS = {"-u": stat.S_ISUID, "-g": stat.S_ISGID, "-k": stat.S_ISVTX}

UNARY = frozenset({"-e", "-s", "-O", "-G", *_KINDS, *_ACCESS, *_BITS})
BINARY = frozenset({"-nt", "-ot", "-ef"})


def check(shell: Shell, flag: str, name: str) -> bool:
    entry = shell.test_for(name, follow=flag not in ("-L", "-h"))
    if entry is None:
        return False
    if flag in _KINDS:
        return entry.kind == _KINDS[flag]
    if flag in _ACCESS:
        return shell.files.may(shell.path(name), _ACCESS[flag])
    if flag in _BITS:
        return bool(entry.mode & _BITS[flag])
    if flag == "-s":
        return entry.size > 0 or (isinstance(entry, File) and entry.unknown)
    user = shell.files.user
    return {"-O": entry.uid == user.uid, "-G": entry.gid == user.gid}.get(flag, True)


def compare(shell: Shell, left: str, sign: str, right: str) -> bool:
    first, second = shell.test_for(left), shell.test_for(right)
    if sign == "-ef":
        return first is not None and first is second
    if not (first and second) and not shell.bash:  # in bash, a missing file is the older
        return False
    times = [entry.modified if entry else -math.inf for entry in (first, second)]
    return times[0] > times[1] if sign == "-nt" else times[0] < times[1]
