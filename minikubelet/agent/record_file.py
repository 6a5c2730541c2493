"""The file of `--record`. Lines are gathered, and appended a few times a second."""

import errno
import io
import secrets
from pathlib import Path

import msgspec
import structlog

from minikubelet import __version__
from minikubelet.model.clock import Cancellable, Clock
from minikubelet.model.errors import UserError
from minikubelet.model.run_record import FORMAT, Gap, Line, Start, Stop

FLUSH_AFTER = 0.2  # wall seconds: what `kill -9` can lose
RETRY_AFTER = 5.0
MOST_HELD = 16 << 20  # bytes, while the disk is full

_OPENING = b'{"kind":"start"'
_FULL = (errno.ENOSPC, errno.EDQUOT)

log = structlog.get_logger()


def check(path: Path) -> None:
    """Refuses a path that is a mistake, and above all one that holds something else."""
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"--record: {path} is not a file")
        with path.open("a+b") as file:
            file.seek(0)
            first = file.read(len(_OPENING))
    except OSError as error:
        if error.errno not in _FULL:
            raise UserError(f"--record: cannot write {path}: {error.strerror}") from error
    else:
        if not _OPENING.startswith(first.partition(b"\n")[0]) or first.startswith(b"\n"):
            raise UserError(f"--record: {path} holds something else than a record")


class RecordFile:
    def __init__(self, path: Path, instance: str, clock: Clock) -> None:
        self.agent = secrets.token_hex(4)
        self._path, self._clock = path, clock
        self._file: io.FileIO | None = None
        self._held = bytearray()
        self._encoder = msgspec.json.Encoder()
        self._timer: Cancellable | None = None
        self._lost = 0
        self._failing = False
        self.append(Start(self._now(), FORMAT, instance, self.agent, __version__, clock.scale))

    def append(self, line: Line) -> None:
        if self._failing and len(self._held) > MOST_HELD:
            self._lost += 1
            return
        self._encoder.encode_into(line, self._held, -1)
        self._held += b"\n"
        self._flush_after(FLUSH_AFTER)

    def close(self) -> None:
        self._flush()  # first, so that there is room for the last line
        self.append(Stop(self._now(), self.agent))
        self._flush()
        if self._timer:
            self._timer.cancel()
        if self._file:
            self._file.close()

    def _flush_after(self, seconds: float) -> None:
        if self._timer is None:
            self._timer = self._clock.call_at(self._clock.now() + seconds, self._flush)

    def _flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        try:
            file = self._file = self._file or self._open()
            while self._held:
                del self._held[: file.write(self._held)]
        except OSError as error:
            if not self._failing:
                log.warning("Cannot write the record", file=str(self._path), cause=error.strerror)
            self._failing = True
            self._flush_after(RETRY_AFTER)
            return
        self._failing, lost, self._lost = False, self._lost, 0
        if lost:
            self.append(Gap(self._now(), lost))

    def _open(self) -> io.FileIO:
        file = io.FileIO(self._path, "a+")
        if file.seek(0, io.SEEK_END):
            file.seek(-1, io.SEEK_END)
            if file.read(1) != b"\n":  # an earlier agent was cut off in the middle of a line
                self._held[:0] = b"\n"
        return file

    def _now(self) -> float:
        return round(self._clock.now(), 3)
