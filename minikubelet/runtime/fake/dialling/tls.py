"""A TLS client over a simulated stream. Like a kubelet's probes, it trusts any certificate."""

import ssl
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from minikubelet.model.connections import Stream
from minikubelet.runtime.fake.dialling.errand import NOT_TLS

T = TypeVar("T")

_RECORD = 1 << 14


@cache
def _context() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class Secured:
    """Reads and writes as its stream does. After a failure it ends, and `error` says why."""

    def __init__(self, stream: Stream) -> None:
        self.error = ""
        self._stream, self._unsent = stream, b""
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._session = _context().wrap_bio(self._incoming, self._outgoing)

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
        except (ssl.SSLEOFError, ssl.SSLZeroReturnError):
            self.error = "EOF"
        except ssl.SSLError as error:
            is_plain = error.reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE")
            self.error = NOT_TLS if is_plain else f"tls: {error.reason}"
        finally:
            self._unsent += self._outgoing.read()
            self._unsent = self._unsent[self._stream.write(self._unsent) :]
        return None
