"""Patterns become the names of files."""

import posixpath
import re

from minikubelet.shell import limits
from minikubelet.shell.expansion.pieces import Kind, Piece, as_pattern, joined
from minikubelet.shell.files import FileError, Folder
from minikubelet.shell.patterns import Glob
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake

_GLOB = re.compile(r"[*?]|\[.+\]")
_EXTENDED = re.compile(rf"{_GLOB.pattern}|[+@!]\(")
# The folder that a pattern lists. One that begins otherwise is often mere text.
_LISTED = re.compile(r"\.?/(?:[^*?[]*/)?(?=[^/]*\*)")


def is_pattern(shell: Shell, field: list[Piece]) -> bool:
    text = "".join("x" if kind is Kind.QUOTED else text for text, kind in field)
    marks = _EXTENDED if "extglob" in shell.options else _GLOB
    return "f" not in shell.options and len(joined(field)) <= 256 and bool(marks.search(text))


def expand(shell: Shell, field: list[Piece]) -> Steps[list[str]]:
    pattern = as_pattern(field)
    if folder := _LISTED.match(joined(field)):
        shell.doubt_listing(folder[0])
    found = ["/" if pattern.startswith("/") else ""]
    parts = pattern.lstrip("/").split("/")
    for index, part in enumerate(parts, 1):
        yield from shell.prepare(found)
        if part == "**" and "globstar" in shell.options:
            found = yield from _below(shell, found, files_too=index == len(parts))
        else:
            found = [path for folder in found for path in _matches(shell, folder, part)]
        limits.within(len(found), limits.ENTRIES, "files that match a pattern")
    yield from shell.pace()
    if found := sorted(filter(None, found)):
        return found
    if "failglob" in shell.options:
        raise Mistake(f"no match: {joined(field)}")
    return [] if "nullglob" in shell.options else [joined(field)]


def _below(shell: Shell, folders: list[str], *, files_too: bool) -> Steps[list[str]]:
    found, level = [posixpath.join(each, "") for each in folders], folders
    while level:
        yield from shell.prepare(level)
        paths = [path for folder in level for path in _matches(shell, folder, "*")]
        level = [path for path in paths if isinstance(shell.find(path, follow=False), Folder)]
        found += paths if files_too else level
        limits.within(len(found), limits.ENTRIES, "files that match a pattern")
    return found


def _matches(shell: Shell, folder: str, pattern: str) -> list[str]:
    options, start = shell.options, pattern.removeprefix("\\")
    if not isinstance(shell.find(folder or "."), Folder):
        return []
    if not _EXTENDED.search(pattern):
        path = posixpath.join(folder, re.sub(r"\\(.)", r"\1", pattern))
        return [path] if not pattern or shell.find(path, follow=False) else []
    try:
        names = shell.files.names(shell.path(folder))
    except FileError:
        return []
    if start.startswith(".") and "globskipdots" not in options:
        names = [".", "..", *names]
    shell.session.spend(2 + len(names) // 2)
    glob = Glob(pattern, extended="extglob" in options, fold="nocaseglob" in options)
    hidden_too = start.startswith(".") or "dotglob" in options
    return [
        posixpath.join(folder, name)
        for name in filter(glob.matches, names)
        if hidden_too or not name.startswith(".")
    ]
