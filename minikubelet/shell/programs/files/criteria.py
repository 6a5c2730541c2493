"""What `find` can ask of a file, and how its questions combine."""

import posixpath
import re
import stat
from collections.abc import Callable
from dataclasses import dataclass

from minikubelet.shell import patterns
from minikubelet.shell.files import Entry, File, Folder
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.files import accounts
from minikubelet.shell.state import Shell

_KINDS = {
    "f": stat.S_IFREG, "d": stat.S_IFDIR, "l": stat.S_IFLNK, "c": stat.S_IFCHR, "b": stat.S_IFBLK,
    "s": stat.S_IFSOCK, "p": stat.S_IFIFO,
}  # fmt: skip
_AGES = {"time": 86400, "min": 60}
_UNITS = {"": 512, "b": 512, "c": 1, "k": 2**10, "M": 2**20, "G": 2**30}


@dataclass
class Found:
    path: str
    entry: Entry
    pruned: bool = False


Test = Callable[[Found], bool]
Term = Callable[[Found], Steps[bool]]


def _compared(text: str) -> Callable[[int], bool]:
    """From `+7`, `-7` or `7`."""
    bound = int(text.lstrip("+-"))
    return {"+": bound.__lt__, "-": bound.__gt__}.get(text[0], bound.__eq__)


def with_value(shell: Shell, word: str, value: str) -> Test:
    """One that takes a value. Raises LookupError or ValueError for what it does not know."""
    if word in ("-name", "-iname", "-path", "-ipath", "-wholename"):
        part = posixpath.basename if word in ("-name", "-iname") else str
        pattern = patterns.Glob(value, fold=word.startswith("-i"))
        return lambda found: pattern.matches(part(found.path.rstrip("/") or "/"))
    if word in ("-user", "-uid", "-group", "-gid"):
        table, field = (accounts.USERS, "uid") if word[1] == "u" else (accounts.GROUPS, "gid")
        if (number := accounts.number_of(shell, table, value)) is None:
            raise LookupError
        return lambda found: getattr(found.entry, field) == number
    if word == "-type":
        kind = _KINDS[value]
        return lambda found: found.entry.kind == kind
    if word == "-perm":
        bits, mask = int(value.lstrip("-/+"), 8), value[0]
        if mask in "/+":
            return lambda found: bool(found.entry.mode & bits)
        return lambda found: found.entry.mode & (bits if mask == "-" else 0o7777) == bits
    return _measure(shell, word, value)


def _measure(shell: Shell, word: str, value: str) -> Test:
    if word == "-newer":
        time = shell.require(value).modified
        return lambda found: found.entry.modified > time
    if word == "-size":
        number = value.rstrip("".join(_UNITS))
        holds, unit = _compared(number), _UNITS[value[len(number) :]]
        return lambda found: holds(-(-found.entry.size // unit))
    if not re.match("-[acm]", word):
        raise LookupError
    holds, unit, now = _compared(value), _AGES[word[2:]], shell.session.date()
    shell.session.timely = True
    return lambda found: holds(int((now - found.entry.modified) // unit))


def always(act: Callable[[Found], None]) -> Test:
    def test(found: Found) -> bool:
        act(found)
        return True

    return test


def is_empty(found: Found) -> bool:
    entry = found.entry
    return (
        not entry.children
        if isinstance(entry, Folder)
        else isinstance(entry, File) and not entry.size
    )


def negated(inner: Term) -> Term:
    def term(found: Found) -> Steps[bool]:
        return not (yield from inner(found))

    return term


def until(terms: list[Term], *, answer: bool) -> Term:
    """Gives `answer` as soon as one of the terms does."""

    def term(found: Found) -> Steps[bool]:
        for each in terms:
            if (yield from each(found)) == answer:
                return answer
        return not answer

    return term
