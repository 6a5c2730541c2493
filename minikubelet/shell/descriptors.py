"""What a file descriptor can stand for. A write never waits; the writer waits afterwards.

Text goes through `read` and `write`. Programs that only move bytes use `take` and `put`, through
which a run of any length passes in one step.
"""

from collections.abc import Callable

from minikubelet.model.clock import Callback
from minikubelet.shell import limits
from minikubelet.shell.escapes import decode, encode
from minikubelet.shell.files import File
from minikubelet.shell.files.calls import Handle
from minikubelet.shell.files.content import Piece, Run
from minikubelet.shell.files.locks import Lock

ALL = 2**62  # bytes


class BrokenPipe(Exception):
    pass


def _spelled(piece: Piece) -> bytes:
    """Of a run, only as much as a pipe holds."""
    return bytes(piece[: limits.PIPE]) if isinstance(piece, Run) else piece


class Descriptor:
    terminal = False

    @property
    def unknown(self) -> bool:
        """An unknown program wrote to it, so what it gives is not the whole truth."""
        return False

    def taint(self) -> None:
        """An unknown program has it as its output."""

    def write(self, text: str) -> None:
        pass

    def put(self, piece: Piece) -> int:
        """Gives how many of its bytes were written."""
        self.write(decode(data := _spelled(piece)))
        return len(data)

    def is_full(self, wake: Callback) -> bool:
        """If so, `wake` is called when that may have changed."""
        return False

    def read(self, wake: Callback, *, line: bool) -> str | None:
        """Empty at the end. None if there is nothing yet; `wake` is called when there may be."""
        return ""

    def is_ready(self, wake: Callback) -> bool:
        """Whether a read would not have to wait. If not, `wake` is called when that may change."""
        return self.take(wake, 0) is not None

    def unread(self, text: str) -> None:
        """Give back the end of what the last `read` gave."""

    def take(self, wake: Callback, most: int = ALL) -> Piece | None:
        """As `read`, but at most this many bytes."""
        if (text := self.read(wake, line=False)) is None:
            return None
        data = encode(text)
        self.unread(decode(data[most:]))
        return data[:most]

    def hold(self, change: int) -> None:
        """One more process has it, or one fewer."""


class _Null(Descriptor):
    def put(self, piece: Piece) -> int:
        return len(piece)


NULL: Descriptor = _Null()


class Sink(Descriptor):
    def __init__(self, write: Callable[[str], None], *, terminal: bool = False) -> None:
        self._write = write
        self.terminal = terminal

    def write(self, text: str) -> None:
        self._write(text.replace("\n", "\r\n") if self.terminal else text)


class OpenFile(Descriptor):
    """It holds its file's lock, if it has taken that, until the last process closes it."""

    def __init__(self, file: File) -> None:
        self.file = file
        self._holders = 0

    @property
    def lock(self) -> Lock:
        self.file.lock = self.file.lock or Lock()
        return self.file.lock

    def hold(self, change: int) -> None:
        self._holders += change
        if not self._holders and self.file.lock:
            self.file.lock.release(self)


class FileReader(OpenFile):
    def __init__(self, file: File) -> None:
        super().__init__(file)
        self.offset = 0

    @property
    def unknown(self) -> bool:
        return self.file.unknown

    def read(self, wake: Callback, *, line: bool) -> str:
        piece, start = self._here()
        if isinstance(piece, Run):
            piece, start = _spelled(piece[start:]), 0
        end = (piece.find(b"\n", start) + 1 if line else 0) or len(piece)
        self.offset += end - start
        return decode(piece[start:end])

    def unread(self, text: str) -> None:
        self.offset -= len(encode(text))

    def take(self, wake: Callback, most: int = ALL) -> Piece:
        piece, start = self._here()
        self.offset += len(taken := piece[start : start + most])
        return taken

    def _here(self) -> tuple[Piece, int]:
        if self.offset > self.file.size:  # it was truncated
            self.offset = 0
        return self.file.content.at(self.offset)


class FileWriter(OpenFile):
    def __init__(self, handle: Handle) -> None:
        super().__init__(handle.file)
        self.handle = handle

    def taint(self) -> None:
        self.file.unknown = True

    def write(self, text: str) -> None:
        self.handle.append(encode(text))

    def put(self, piece: Piece) -> int:
        self.handle.append(piece)
        return len(piece)


class Pipe:
    def __init__(self, *, terminal: bool = False) -> None:
        self.text = ""
        self.behind: list[Piece] = []  # a run that follows the text, and all that follows it
        self.terminal = terminal
        self.unknown = False
        self.pause = False  # one read finds the end, as after Ctrl-D
        self.waiters: dict[Callback, None] = {}
        self.readers = self.writers = 0

    # Made anew, since they would hold the pipe in a cycle.
    @property
    def reader(self) -> "_PipeReader":
        return _PipeReader(self)

    @property
    def writer(self) -> "_PipeWriter":
        return _PipeWriter(self)

    def stir(self) -> None:
        waiters, self.waiters = self.waiters, {}
        for wake in waiters:
            wake()


class _PipeReader(Descriptor):
    def __init__(self, pipe: Pipe) -> None:
        self.pipe, self.terminal = pipe, pipe.terminal

    @property
    def unknown(self) -> bool:
        return self.pipe.unknown

    def read(self, wake: Callback, *, line: bool) -> str | None:
        pipe = self.pipe
        if pipe.behind and not pipe.text:
            pipe.text = decode(bytes(self._next_piece(limits.PIPE)))
        if pipe.text:
            end = (pipe.text.find("\n") + 1 if line else 0) or len(pipe.text)
            text, pipe.text = pipe.text[:end], pipe.text[end:]
            pipe.stir()
            return text
        if pipe.pause or not pipe.writers:
            pipe.pause = False
            return ""
        pipe.waiters[wake] = None
        return None

    def unread(self, text: str) -> None:
        self.pipe.text = text + self.pipe.text

    def take(self, wake: Callback, most: int = ALL) -> Piece | None:
        if self.pipe.text or not self.pipe.behind:
            return super().take(wake, most)
        self.pipe.stir()
        return self._next_piece(most)

    def hold(self, change: int) -> None:
        self.pipe.readers += change
        if not self.pipe.readers:
            self.pipe.stir()

    def _next_piece(self, most: int) -> Piece:
        first = self.pipe.behind[0]
        self.pipe.behind[:1] = [first[most:]] if len(first) > most else []
        return first[:most]


class _PipeWriter(Descriptor):
    def __init__(self, pipe: Pipe) -> None:
        self.pipe = pipe

    def taint(self) -> None:
        self.pipe.unknown = True

    def write(self, text: str) -> None:
        if not self.pipe.readers:
            raise BrokenPipe
        if not self.pipe.behind:
            self.pipe.text += text
        elif text:
            self.pipe.behind.append(encode(text))
        self.pipe.stir()

    def put(self, piece: Piece) -> int:
        if len(piece) <= limits.PIPE:
            return super().put(piece)
        self.write("")
        self.pipe.behind.append(piece)
        return len(piece)

    def is_full(self, wake: Callback) -> bool:
        pipe = self.pipe
        if full := (len(pipe.text) >= limits.PIPE or bool(pipe.behind)) and pipe.readers > 0:
            pipe.waiters[wake] = None
        return full

    def hold(self, change: int) -> None:
        self.pipe.writers += change
        if not self.pipe.writers:
            self.pipe.stir()
