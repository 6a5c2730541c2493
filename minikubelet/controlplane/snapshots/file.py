"""The snapshot's format: JSON lines in gzip, whose checksum shows any damage.

The first line is a `Header`. Each of the others is an `Entry`.
"""

import contextlib
import gzip
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from minikubelet.model.errors import UserError

FORMAT = 1
_KIND = "minikubelet-snapshot"
_LONGEST_LINE = 16 << 20  # etcd takes no value above 1.5 MiB unless it is told to


class _Format(msgspec.Struct):
    kind: str
    format: int


class Header(_Format):
    kubernetes: tuple[int, ...]
    nodes: dict[str, Any]  # the settings that say what nodes there are, as in a config file


class Entry(msgspec.Struct, omit_defaults=True):
    key: bytes
    value: bytes
    expires: bool = False  # as an event does


def write(
    path: Path, kubernetes: tuple[int, ...], nodes: dict[str, Any], entries: Iterable[Entry]
) -> int:
    """In one step, and for its owner's eyes alone: it holds Secrets. Gives the number of keys."""
    count = 0
    try:
        with tempfile.TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.touch(0o600)
            with draft.open("wb") as raw:
                with gzip.open(raw, "wb", compresslevel=3) as file:
                    file.write(
                        msgspec.json.encode(Header(_KIND, FORMAT, kubernetes, nodes)) + b"\n"
                    )
                    for entry in entries:
                        file.write(msgspec.json.encode(entry) + b"\n")
                        count += 1
                raw.flush()
                os.fsync(raw.fileno())
            draft.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
    return count


def check(path: Path) -> tuple[Header, int]:
    """Reads it all. Gives the number of keys too."""
    with _lines(path) as (header, lines):
        return header, sum(1 for _ in map(_entry, lines))


def entries(path: Path) -> Iterator[Entry]:
    with _lines(path) as (_, lines):
        yield from map(_entry, lines)


_entry = msgspec.json.Decoder(Entry).decode


@contextlib.contextmanager
def _lines(path: Path) -> Iterator[tuple[Header, Iterator[bytes]]]:
    try:
        with gzip.open(path) as file:
            lines = iter(lambda: file.readline(_LONGEST_LINE), b"")
            yield _header(path, next(lines, b"")), lines
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError) as error:
        raise UserError(f"{path} is damaged, or is no snapshot: {error}") from error
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error


def _header(path: Path, line: bytes) -> Header:
    found = msgspec.json.decode(line, type=_Format)
    if found.kind != _KIND:
        raise UserError(f"{path} is no snapshot of minikubelet's")
    if found.format > FORMAT:
        raise UserError(
            f"{path} was written by a newer minikubelet (format {found.format}; this one reads "
            f"{FORMAT}): upgrade"
        )
    return msgspec.json.decode(line, type=Header)
