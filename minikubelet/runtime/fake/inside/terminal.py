"""A command's input, and what a terminal does to it: echo, line editing, Ctrl-C and Ctrl-D."""

import codecs
import re
from collections.abc import Callable

from minikubelet.model.clock import Callback
from minikubelet.shell import limits
from minikubelet.shell.descriptors import Descriptor, Pipe
from minikubelet.shell.scheduler import Session

_KEY = re.compile(r"\x1b(?:\[[0-9;]*[ -~]|O.)?|\r\n?|[^\x00-\x08\x0a-\x1f\x7f]+|.", re.DOTALL)
_LINE = 4096  # as in Linux


class Keyboard:
    def __init__(self, echo: Descriptor | None, session: Callable[[], Session | None]) -> None:
        """With `echo`, it is a terminal's."""
        self.pipe = Pipe(terminal=echo is not None)
        self.pipe.writer.hold(1)
        self._echo = echo
        self._session = session
        self._decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._line = ""

    def write(self, data: bytes, ready: Callback) -> int:
        """Gives the number of bytes taken. If that is not all, `ready` says when to try again."""
        if not self.pipe.writers:
            return len(data)
        room = max(0, limits.PIPE - len(self.pipe.text))
        taken = data[: min(room, _LINE) if self._echo else room]
        text = self._decoder.decode(taken)
        if self._echo:
            for key in _KEY.findall(text):
                self._press(key, self._echo)
        else:
            self.pipe.text += text
        self.pipe.stir()
        if len(taken) < len(data):
            self.pipe.waiters[ready] = None
            if len(self.pipe.text) < limits.PIPE:
                ready()
        return len(taken)

    def close(self) -> None:
        if self.pipe.writers:
            self.pipe.text += self._line + self._decoder.decode(b"", final=True)
            self.pipe.writer.hold(-1)

    def _press(self, key: str, echo: Descriptor) -> None:
        if key[0] in "\r\n":
            echo.write("\n")
            self._enter(self._line + "\n")
        elif key == "\x04":
            self.pipe.pause = not self._line
            self._enter(self._line)
        elif key == "\x03":
            echo.write("^C\n")
            self._line = self.pipe.text = ""
            if session := self._session():
                session.interrupt()
                session.hurry()
        elif key in ("\x7f", "\b", "\x15"):
            kept = "" if key == "\x15" else self._line[:-1]
            echo.write("\b \b" * (len(self._line) - len(kept)))
            self._line = kept
        elif key[0] >= " " or key[0] == "\t":
            typed = key[: _LINE - len(self._line)]
            echo.write(typed)
            self._line += typed

    def _enter(self, text: str) -> None:
        self.pipe.text += text
        self._line = ""
