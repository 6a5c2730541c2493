"""Named pipes."""

import stat

from minikubelet.model.clock import Callback
from minikubelet.shell.descriptors import Descriptor, Pipe
from minikubelet.shell.files import Device


class Fifo(Device):
    """Whoever opens one end first holds the other, so it meets no end before its partner comes."""

    __slots__ = ("_awaited", "_pipe")

    def __init__(self, mode: int) -> None:
        super().__init__("", stat.S_IFIFO)
        self.mode = mode
        self._pipe = Pipe()
        self._awaited: dict[bool, Descriptor] = {}  # by whether it reads

    def open(self, *, reads: bool) -> Descriptor:
        """The end is held once, which the caller must undo."""
        if self._pipe.readers + self._pipe.writers == len(self._awaited):  # nobody has it open
            self._pipe, self._awaited = Pipe(), {}
        pipe = self._pipe
        own, other = (pipe.reader, pipe.writer) if reads else (pipe.writer, pipe.reader)
        if not self._awaited.pop(reads, None):
            own.hold(1)
        if not (pipe.writers if reads else pipe.readers):
            self._awaited[not reads] = other
            other.hold(1)
        pipe.stir()
        return own

    def lacks_partner(self, wake: Callback, *, reads: bool) -> bool:
        """If so, `wake` is called when that may have changed."""
        if lacks := (not reads) in self._awaited:
            self._pipe.waiters[wake] = None
        return lacks


class BothEnds(Descriptor):
    """As `<>` opens a named pipe."""

    def __init__(self, reader: Descriptor, writer: Descriptor) -> None:
        self._reader, self._writer = reader, writer

    @property
    def unknown(self) -> bool:
        return self._reader.unknown

    def taint(self) -> None:
        self._writer.taint()

    def write(self, text: str) -> None:
        self._writer.write(text)

    def read(self, wake: Callback, *, line: bool) -> str | None:
        return self._reader.read(wake, line=line)

    def unread(self, text: str) -> None:
        self._reader.unread(text)

    def is_full(self, wake: Callback) -> bool:
        return self._writer.is_full(wake)

    def hold(self, change: int) -> None:
        self._reader.hold(change)
        self._writer.hold(change)
