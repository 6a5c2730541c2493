"""Paths as text."""

import posixpath
from collections.abc import Iterable

from minikubelet.shell import limits


def absolute(folder: str, path: str) -> str:
    limits.within(len(path), limits.PATH, "characters in a path")
    return "/" + posixpath.normpath(posixpath.join(folder, path)).lstrip("/")


def ancestors(path: str) -> Iterable[str]:
    while path != "/":
        path = posixpath.dirname(path)
        yield path
