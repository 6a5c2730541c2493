"""Which process runs the cluster in a folder. Its record counts only while it holds the lock."""

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

import msgspec

_RECORD = "holder.json"


class Holder(msgspec.Struct):
    pid: int
    control: str  # the socket at which `up` takes requests, once the control plane has started
    label: str


@contextlib.contextmanager
def announce(folder: Path, control: Path, label: str) -> Iterator[None]:
    """For the one who has claimed the folder."""
    draft = folder / f"{_RECORD}.new"
    with draft.open("wb", buffering=0) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        file.write(msgspec.json.encode(Holder(os.getpid(), str(control), label)))
        record = draft.replace(folder / _RECORD)
        try:
            yield
        finally:
            record.unlink(missing_ok=True)


def find(folder: Path) -> Holder | None:
    with contextlib.suppress(FileNotFoundError), (folder / _RECORD).open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return msgspec.json.decode(file.read(), type=Holder)
    return None
