"""What a file descriptor can stand for. A write never waits; the writer waits afterwards."""

from collections.abc import Callable

from minikubelet.model.clock import Callback
from minikubelet.shell import limits
from minikubelet.shell.files import File, View


class BrokenPipe(Exception):
    pass


class Descriptor:
    """As it stands, /dev/null."""

    terminal = False

    @property
    def unknown(self) -> bool:
        """An unknown program wrote to it, so what it gives is not the whole truth."""
        return False

    def taint(self) -> None:
        """An unknown program has it as its output."""

    def write(self, text: str) -> None:
        pass

    def is_full(self, wake: Callback) -> bool:
        """If so, `wake` is called when that may have changed."""
        return False

    def read(self, wake: Callback, *, line: bool) -> str | None:
        """Empty at the end. None if there is nothing yet; `wake` is called when there may be."""
        return ""

    def hold(self, change: int) -> None:
        """One more process has it, or one fewer."""


NULL = Descriptor()


class Sink(Descriptor):
    def __init__(self, write: Callable[[str], None], *, terminal: bool = False) -> None:
        self._write = write
        self.terminal = terminal

    def write(self, text: str) -> None:
        self._write(text.replace("\n", "\r\n") if self.terminal else text)


def _cut(text: str, line: bool) -> int:
    return (text.find("\n") + 1 if line else 0) or len(text)


class FileReader(Descriptor):
    def __init__(self, file: File) -> None:
        self.file = file
        self._offset = 0

    @property
    def unknown(self) -> bool:
        return self.file.unknown

    def read(self, wake: Callback, *, line: bool) -> str:
        start = self._offset - self.file.dropped
        if not 0 <= start <= len(self.file.text):  # it was rotated or truncated
            start = 0
        end = (self.file.text.find("\n", start) + 1 if line else 0) or len(self.file.text)
        self._offset = self.file.dropped + end
        return self.file.text[start:end]


class FileWriter(Descriptor):
    def __init__(self, view: View, path: str, *, append: bool) -> None:
        self._view = view
        self._path = path
        self._file = view.open(path)
        if not append:
            view.write(path, self._file, "", replace=True)

    def taint(self) -> None:
        self._file.unknown = True

    def write(self, text: str) -> None:
        self._view.write(self._path, self._file, text)


class Pipe:
    def __init__(self) -> None:
        self.text = ""
        self.unknown = False
        self.pause = False  # one read finds the end, as after Ctrl-D
        self.waiters: dict[Callback, None] = {}
        self.reader = _PipeReader(self)
        self.writer = _PipeWriter(self)

    def stir(self) -> None:
        waiters, self.waiters = self.waiters, {}
        for wake in waiters:
            wake()


class _PipeEnd(Descriptor):
    def __init__(self, pipe: Pipe) -> None:
        self.pipe = pipe
        self.holders = 0

    def hold(self, change: int) -> None:
        self.holders += change
        if not self.holders:
            self.pipe.stir()


class _PipeReader(_PipeEnd):
    @property
    def unknown(self) -> bool:
        return self.pipe.unknown

    def read(self, wake: Callback, *, line: bool) -> str | None:
        pipe = self.pipe
        if pipe.text:
            end = _cut(pipe.text, line)
            text, pipe.text = pipe.text[:end], pipe.text[end:]
            pipe.stir()
            return text
        if pipe.pause or not pipe.writer.holders:
            pipe.pause = False
            return ""
        pipe.waiters[wake] = None
        return None


class _PipeWriter(_PipeEnd):
    def taint(self) -> None:
        self.pipe.unknown = True

    def write(self, text: str) -> None:
        if not self.pipe.reader.holders:
            raise BrokenPipe
        self.pipe.text += text
        self.pipe.stir()

    def is_full(self, wake: Callback) -> bool:
        if full := len(self.pipe.text) >= limits.PIPE and self.pipe.reader.holders > 0:
            self.pipe.waiters[wake] = None
        return full
