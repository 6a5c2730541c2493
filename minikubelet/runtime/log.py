"""A container's log, which keeps only its newest lines."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

from minikubelet.model.clock import Callback
from minikubelet.runtime.streams import LogLine, Stream

MAX_LINES = 4096
MAX_BYTES = 256 * 1024
MAX_LINE = 16 * 1024  # where containerd splits one


class Log:
    def __init__(self) -> None:
        self.lines: deque[LogLine] = deque()
        self.count = 0  # of all lines, kept or not
        self.ended = False
        self.max_lines, self.max_bytes = MAX_LINES, MAX_BYTES
        self.readers: dict[Reader, Callback] = {}
        self.listeners: list[Callable[[Stream, bytes], None]] = []  # attached clients
        self._size = 0
        self._unfinished: dict[Stream, bytes] = {}

    def write(self, at: float, stream: Stream, data: bytes) -> None:
        *lines, rest = (self._unfinished.pop(stream, b"") + data).split(b"\n")
        for line in lines[-self.max_lines :]:
            self._add(at, stream, line.removesuffix(b"\r") + b"\n")  # as containerd does
        if len(rest) >= MAX_LINE:
            self._add(at, stream, rest)
        elif rest:
            self._unfinished[stream] = rest
        self._notify()
        for listener in tuple(self.listeners):
            listener(stream, data)

    def remark(self, at: float, text: str) -> None:
        """A line of minikubelet's own, which does not run into one that is unfinished."""
        line = f"minikubelet: {text}\n".encode(errors="replace")
        self._add(at, "stderr", line)
        self._notify()
        for listener in tuple(self.listeners):
            listener("stderr", line)

    def end(self, at: float) -> None:
        while self._unfinished:
            self._add(at, *self._unfinished.popitem())
        self.ended = True
        self._notify()

    def clear(self) -> None:
        self.lines.clear()
        self._unfinished.clear()
        self._size = 0

    def tail(self, count: int) -> bytes:
        return b"".join(line.data for line in self.newest(count))

    def newest(self, count: int) -> list[LogLine]:
        return list(islice(reversed(self.lines), count))[::-1]

    def _add(self, at: float, stream: Stream, data: bytes) -> None:
        for start in range(0, len(data), MAX_LINE):
            self.lines.append(LogLine(at, stream, data[start : start + MAX_LINE]))
            self.count += 1
        self._size += len(data)
        while self._size > self.max_bytes or len(self.lines) > self.max_lines:
            self._size -= len(self.lines.popleft().data)

    def _notify(self) -> None:
        for ready in tuple(self.readers.values()):
            ready()


class Reader:
    def __init__(self, log: Log, ready: Callback) -> None:
        self._log = log
        self._given = 0
        log.readers[self] = ready

    def read(self) -> Sequence[LogLine]:
        lines = self._log.newest(self._log.count - self._given)
        self._given = self._log.count
        return lines

    @property
    def ended(self) -> bool:
        return self._log.ended and self._given == self._log.count

    def close(self) -> None:
        self._log.readers.pop(self, None)
