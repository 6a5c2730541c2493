"""A TLS client over a simulated stream, for when the other end is a real program."""

import ssl
from collections.abc import Callable
from typing import TypeVar

from minikubelet.model.connections import Duplex

T = TypeVar("T")

_RECORD = 1 << 14
_NOT_TLS = ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE")  # by OpenSSL's version


class Secured:
    """Reads and writes as its stream does. After a failure it ends, and `error` says why."""

    def __init__(self, stream: Duplex, host: str, authorities: str | None = None) -> None:
        """`authorities` is all that it trusts, in PEM; None trusts anyone. Raises ValueError."""
        self.error: ssl.SSLError | None = None
        self._stream, self._unsent = stream, b""
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        context = _context(authorities)
        self._session = context.wrap_bio(self._incoming, self._outgoing, server_hostname=host)

    @property
    def is_plain(self) -> bool:
        """The other end has answered in something other than TLS."""
        return self.error is not None and self.error.reason in _NOT_TLS

    @property
    def is_untrusted(self) -> bool:
        return isinstance(self.error, ssl.SSLCertVerificationError)

    def write(self, data: bytes) -> int:
        return self._step(lambda: self._session.write(data)) or 0

    def read(self) -> bytes | None:
        data = self._step(lambda: self._session.read(_RECORD))
        return b"" if self.error else data

    def _step(self, call: Callable[[], T]) -> T | None:
        """None while it waits for the other end."""
        while received := self._stream.read():
            self._incoming.write(received)
        if received is not None:
            self._incoming.write_eof()
        try:
            return None if self.error else call()
        except ssl.SSLWantReadError:
            return None
        except ssl.SSLError as error:
            self.error = error.with_traceback(None)
            return None
        finally:
            self._unsent += self._outgoing.read()
            self._unsent = self._unsent[self._stream.write(self._unsent) :]


def _context(authorities: str | None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if authorities is None:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    elif authorities:
        try:
            context.load_verify_locations(cadata=authorities.encode("ascii", "ignore").decode())
        except ssl.SSLError as error:
            raise ValueError("it holds no certificate") from error
    return context
