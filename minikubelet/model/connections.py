"""What the simulated network gives to those who use it.

No call blocks. `ready` says that there may be something new. It may be called from inside any
call, the opening one too, and for no reason, so it only takes note: look once before you wait.
"""

from collections.abc import Callable
from enum import Enum
from typing import Protocol, TypeVar

from msgspec import Struct

from minikubelet.model.clock import Callback

T_co = TypeVar("T_co", covariant=True)

CLUSTER_DOMAIN = "cluster.local"
CLUSTER_DNS = "10.96.0.10"
LOOPBACK = "127.0.0.1"


class Errno(Enum):
    """With the C library's words."""

    REFUSED = "Connection refused"
    TIMED_OUT = "Connection timed out"  # nothing comes back: the client waits out its own limit
    NO_ROUTE = "No route to host"
    NO_NAME = "Name or service not known"
    NO_DNS = "Temporary failure in name resolution"  # nothing comes back either
    IN_USE = "Address already in use"
    NOT_LOCAL = "Cannot assign requested address"
    TOO_MANY = "Too many open files"


class Failure(Struct, frozen=True):
    errno: Errno
    why: str  # for a person: "the Service shop/db has no ready endpoint"


class Record(Struct, frozen=True):
    name: str  # without the last dot, like a name in `value`
    type: str  # A, AAAA, CNAME, SRV or PTR
    value: str  # of an SRV record: "priority weight port target"


class Answer(Struct, frozen=True):
    """The name exists. It may have no record of the type that was asked for."""

    records: tuple[Record, ...]
    guess: str = ""  # what had to be assumed, if anything

    @property
    def addresses(self) -> list[str]:
        return [each.value for each in self.records if each.type in ("A", "AAAA")]


class Query(Protocol[T_co]):
    """A lookup or an attempt to connect. Always `cancel` it in the end."""

    @property
    def result(self) -> T_co | Failure | None:
        """None while it is being worked out, for which time a client's limit should not run."""

    @property
    def stale(self) -> bool:
        """Asking again may give another result. `ready` is called when this becomes true."""

    def cancel(self) -> None:
        """`ready` is not called after this. A stream that it has given stays open."""


class Stream(Protocol):
    """One end of a connection. Always `close` it; that may repeat."""

    ready: Callback | None  # the holder sets it
    local: tuple[str, int]
    remote: tuple[str, int]
    guess: str  # why the other end is only a stand-in, which answers HTTP with 200

    @property
    def settled(self) -> bool:
        """The other end would answer the same again, until its pod is disturbed."""

    @property
    def broken(self) -> bool:
        """The other end has closed, so what is written is dropped."""

    def settle(self) -> None:
        """Make the other end's `settled` true."""

    def read(self) -> bytes | None:
        """All that has come. Empty at the end, and None if there is nothing yet."""

    def write(self, data: bytes) -> int:
        """Gives the number of bytes taken: offer the rest again after `ready`."""

    def close_write(self) -> None: ...

    def close(self) -> None: ...


class Call(Protocol):
    """A connection on its way in. Accept or refuse it once, now or later."""

    local: tuple[str, int]  # what was dialled, after a Service has chosen its endpoint
    remote: tuple[str, int]

    def accept(self) -> Stream: ...

    def refuse(self) -> None: ...


Acceptor = Callable[[Call], None]
