"""Connections, as pairs of bounded buffers."""
# ruff: noqa: SLF001 - the two ends of a connection know each other

from __future__ import annotations

from minikubelet.model.clock import Callback

BUFFER = 64 * 1024  # bytes on their way in one direction, before the writer waits


class End:
    """A `Stream`."""

    __slots__ = (
        "_ended", "_inbox", "_open_in", "_other", "guess", "local", "outside",
        "ready", "remote", "settled", "stand_in",
    )  # fmt: skip

    def __init__(self, local: tuple[str, int], remote: tuple[str, int], open_in: set[End]) -> None:
        self.local, self.remote = local, remote
        self.ready: Callback | None = None
        self.guess = ""
        self.stand_in = self.outside = self.settled = False
        self._inbox = b""
        self._ended = False  # nothing more will come in
        self._other: End | None = None
        self._open_in = open_in
        open_in.add(self)

    def join(self, other: End) -> None:
        self._other, other._other = other, self

    @property
    def broken(self) -> bool:
        return self._other is None

    def unsettle(self) -> None:
        if self._other:
            self._other.settled = False

    def confess(self, guess: str) -> None:
        if self._other:
            self._other.stand_in, self._other.guess = True, guess

    def read(self) -> bytes | None:
        data, self._inbox = self._inbox, b""
        if len(data) >= BUFFER and self._other:
            self._other._stir()
        return data if data or self._ended else None

    def write(self, data: bytes) -> int:
        other = self._other
        if other is None or other._ended:
            return len(data)
        if taken := data[: BUFFER - len(other._inbox)]:
            other._inbox += taken
            other._stir()
        return len(taken)

    def close_write(self) -> None:
        if self._other and not self._other._ended:
            self._other._ended = True
            self._other._stir()

    def close(self) -> None:
        other, self._other, self.ready = self._other, None, None
        self._inbox, self._ended = b"", True
        self._open_in.discard(self)
        if other:
            other._other, other._ended = None, True
            other._stir()

    def _stir(self) -> None:
        if self.ready:
            self.ready()
