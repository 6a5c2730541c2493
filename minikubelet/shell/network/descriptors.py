"""Sockets as descriptors. Each is closed when its last holder lets go."""

from typing import Self

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.connections import Stream
from minikubelet.shell.descriptors import BrokenPipe, Descriptor
from minikubelet.shell.escapes import decode, encode
from minikubelet.shell.scheduler import Session


class Held(Descriptor):
    def __init__(self) -> None:
        self._holders = 0

    def __enter__(self) -> Self:
        self.hold(1)
        return self

    def __exit__(self, *error: object) -> None:
        self.hold(-1)

    def hold(self, change: int) -> None:
        self._holders += change
        if not self._holders:
            self.close()

    def close(self) -> None:
        pass


class Listening(Held):
    def __init__(self, listener: Cancellable) -> None:
        super().__init__()
        self._listener = listener

    def close(self) -> None:
        self._listener.cancel()


class Connection(Held):
    def __init__(self, stream: Stream, session: Session) -> None:
        super().__init__()
        self.stream, self._session = stream, session
        self._unread, self._unsent = "", b""
        self._closed = self._refused = False
        self._waiters: dict[Callback, None] = {}
        stream.ready = self._stir

    @property
    def unknown(self) -> bool:
        return self.stream.stand_in

    def write(self, text: str) -> None:
        if self._refused:
            raise BrokenPipe
        self._refused = self.stream.broken and not self.unknown  # it is answered with a reset
        self._unsent += encode(text)
        self._flush()

    def is_full(self, wake: Callback) -> bool:
        if self._unsent:
            self._waiters[wake] = None
        return bool(self._unsent)

    def read(self, wake: Callback, *, line: bool) -> str | None:
        if not self._unread and not self.unknown:
            if (data := self.stream.read()) is None:
                self._waiters[wake] = None
                return None
            self._unread = decode(data)
        end = (self._unread.find("\n") + 1 if line else 0) or len(self._unread)
        text, self._unread = self._unread[:end], self._unread[end:]
        return text

    def unread(self, text: str) -> None:
        self._unread = text + self._unread

    def close(self) -> None:
        self._closed = True
        self._session.timely |= not self.stream.settled
        self._flush()

    def _flush(self) -> None:
        # The other end may read, and so call back, from inside the write.
        unsent, self._unsent = self._unsent, b""
        while unsent and (taken := self.stream.write(unsent)):
            unsent = unsent[taken:]
        self._unsent = unsent
        if self._closed and not unsent:
            self.stream.close()

    def _stir(self) -> None:
        if self._unsent:
            self._flush()
        waiters, self._waiters = self._waiters, {}
        for wake in waiters:
            wake()
