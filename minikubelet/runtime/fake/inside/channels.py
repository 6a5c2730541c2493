"""The `Channel`s of exec and attach."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from minikubelet.model.clock import Callback
from minikubelet.model.guess import Guess
from minikubelet.runtime.fake.inside import guessing
from minikubelet.runtime.fake.inside.interior import Interior, plain
from minikubelet.runtime.fake.inside.terminal import Keyboard
from minikubelet.runtime.streams import Chunk, Stream
from minikubelet.runtime.workload import KILLED
from minikubelet.shell import limits
from minikubelet.shell.descriptors import NULL, Descriptor, Sink
from minikubelet.shell.escapes import encode

_OVERHEAD = 64  # of a chunk, so that many small ones count too
_TAR = re.compile(r"(\S*sh -c )?(\S*/)?tar ")


class _Channel:
    def __init__(self, interior: Interior, ready: Callback) -> None:
        self._container = interior.container
        self._ready: Callback | None = ready
        self._keyboard: Keyboard | None = None
        self._chunks: deque[Chunk] = deque()
        self._size = 0
        self._code: int | None = None
        self._writers: set[Callback] = set()
        self._container.watch(self._container_exited)

    def read(self) -> Sequence[Chunk]:
        chunks, self._chunks, self._size = self._chunks, deque(), 0
        while self._writers:
            self._writers.pop()()
        return list(chunks)

    @property
    def exit_code(self) -> int | None:
        return None if self._chunks else self._code

    def write(self, data: bytes) -> int:
        if self._keyboard is None or self._code is not None:
            return len(data)
        return self._keyboard.write(data, self._notify)

    def close(self) -> None:
        self._ready = None
        self._finish(KILLED)
        self.read()

    def _receive(self, stream: Stream, data: bytes, room: int) -> None:
        if self._code is None and data:
            self._chunks.append(Chunk(stream, data))
            self._size += len(data) + _OVERHEAD
            while self._size > room and len(self._chunks) > 1:
                self._size -= len(self._chunks.popleft().data) + _OVERHEAD
            self._notify()

    def _finish(self, code: int) -> None:
        if self._code is None:
            self._code = code
            self._container.unwatch(self._container_exited)
            self._notify()

    def _container_exited(self) -> None:
        self._finish(KILLED)

    def _notify(self) -> None:
        if self._ready:
            self._ready()


class Exec(_Channel):
    def __init__(
        self, interior: Interior, argv: Sequence[str], ready: Callback, *, stdin: bool, tty: bool
    ) -> None:
        super().__init__(interior, ready)
        self._copies = bool(_TAR.match(" ".join(argv[:3])))
        self._opaque = interior.opaque
        out = _Output(partial(self._print, "stdout"), self._is_full, terminal=tty)
        self._errors: Descriptor = (
            out if tty else _Output(partial(self._print, "stderr"), self._is_full)
        )
        if stdin or tty:
            self._keyboard = Keyboard(out if tty else None, lambda: self._session)
        source = self._keyboard.pipe.reader if self._keyboard else NULL
        fds, body = {0: source, 1: out, 2: self._errors}, partial(plain, partial(self._fail, 1))
        self._session = interior.start(self, argv or ["true"], fds, body)
        self._session.run()

    def close_stdin(self) -> None:
        if self._keyboard:
            self._keyboard.close()

    def close(self) -> None:
        if self._code is None:  # what a finished command left in the background goes on
            self._session.close()
        super().close()
        self._errors, self._keyboard = NULL, None  # which would hold it in a cycle

    def ended(self, status: int) -> None:
        if status and self._opaque and (path := self._session.files.missed):
            cause = f"in an exec, it is not known whether a real container would have {path[:100]}"
            self._container.note(Guess("file", cause, outcome="it fails"), refusable=False)
        self._finish(status)

    def stopped(self, reason: str) -> None:
        if self._session.leader and self._session.leader.status is None:  # back at its prompt
            self.guessed(guessing.cut_short(reason))
        else:
            self.guessed(guessing.cut_short(reason, "it counts as a success"))
            self._finish(0)

    def guessed(self, guess: Guess) -> None:
        guess = guessing.of_exec(guess)
        if self._copies:
            # The client would take success to mean that its files have arrived. The whole command
            # fails, since `kubectl cp --retries` hides tar's own status in a pipeline.
            self._fail(1, f"{guess.cause}, so no file is copied")
        elif self._container.note(replace(guess, cause=f"in an exec, {guess.cause}")):
            self._errors.write(f"minikubelet: {guess.taken}\n")
        else:
            self._fail(guessing.REFUSED, guess.refused)

    def faulted(self, error: Exception) -> None:
        self._container.faulted(error)
        self._fail(guessing.FAULTED, guessing.fault(error))

    def slowed(self) -> None:
        self._errors.write(f"minikubelet: {limits.SLOWED}\n")

    def _fail(self, code: int, message: str) -> None:
        self._errors.write(f"minikubelet: {message}\n")
        self._session.close()
        self._finish(code)

    def _print(self, stream: Stream, text: str) -> None:
        # A command waits long before this much has gathered; only a terminal's echo does not.
        self._receive(stream, encode(text), room=8 * limits.TEXT)

    def _is_full(self, wake: Callback) -> bool:
        if full := self._size >= limits.PIPE:
            self._writers.add(wake)
        return full


class Attachment(_Channel):
    def __init__(self, interior: Interior, ready: Callback, *, stdin: bool) -> None:
        super().__init__(interior, ready)
        self._interior = interior
        if stdin and interior.main and interior.config.spec.stdin:
            self._keyboard = interior.main.keyboard
        self._container.log.listeners.append(self._hear)

    def close_stdin(self) -> None:
        if self._keyboard and self._interior.config.spec.stdin_once:
            self._keyboard.close()

    def close(self) -> None:
        self.close_stdin()
        if self._hear in self._container.log.listeners:
            self._container.log.listeners.remove(self._hear)
        super().close()

    def _hear(self, stream: Stream, data: bytes) -> None:
        self._receive(stream, data, room=4 * limits.PIPE)

    def _container_exited(self) -> None:
        ended = self._container.record.exit
        self._finish(ended.code if ended else KILLED)


class _Output(Sink):
    def __init__(
        self,
        write: Callable[[str], None],
        is_full: Callable[[Callback], bool],
        *,
        terminal: bool = False,
    ) -> None:
        super().__init__(write, terminal=terminal)
        self._is_full = is_full

    def is_full(self, wake: Callback) -> bool:
        return self._is_full(wake)
