"""Image references."""

import re
from fnmatch import fnmatchcase
from functools import lru_cache

_LABEL = r"[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?"
_PART = r"[a-z0-9]++(?:(?:__|[._]|-++)[a-z0-9]++)*+"
_HOST = re.compile(rf"(?:{_LABEL}(?:\.{_LABEL})*|\[[0-9a-fA-F:]+\])(?::[0-9]+)?")
_PATH = re.compile(
    rf"(?P<path>{_PART}(?:/{_PART})*+)(?P<tag>:\w[\w.-]{{0,127}})?"
    r"(?P<digest>@(?:sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}))?",
    re.ASCII,
)
_LONGEST = 255 + 1 + 128 + 136  # name, tag and digest


@lru_cache(maxsize=1024)
def full_name(image: str) -> str | None:
    """`nginx` gives `docker.io/library/nginx:latest`. None if the reference is malformed."""
    host, slash, rest = image.partition("/")
    if not slash or not ("." in host or ":" in host or host == "localhost" or host != host.lower()):
        host, rest = "docker.io", image
    if len(image) > _LONGEST or not _HOST.fullmatch(host) or not (match := _PATH.fullmatch(rest)):
        return None
    library = "library/" if host == "docker.io" and "/" not in match["path"] else ""
    latest = "" if match["tag"] or match["digest"] else ":latest"
    return f"{host}/{library}{rest}{latest}"


def repository(image: str) -> str:
    """The reference without its tag and digest."""
    folder, slash, last = image.partition("@")[0].rpartition("/")
    return folder + slash + last.partition(":")[0]


def matches(image: str, pattern: str) -> bool:
    """A glob fits it as written or in full, with its tag or without."""
    names = (image, full_name(image) or image)
    return any(fnmatchcase(name, pattern) for name in (*names, *map(repository, names)))
