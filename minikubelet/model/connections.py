"""What the simulated network gives to those who use it.

No call blocks. `ready` says that there may be something new. It may be called from inside any
call, the opening one too, and for no reason, so it only takes note: look once before you wait.
"""

import re
from collections.abc import Callable
from enum import Enum
from ipaddress import ip_address
from typing import Protocol, TypeVar

from msgspec import Struct

from minikubelet.model.clock import Callback, Cancellable

T_co = TypeVar("T_co", covariant=True)

CLUSTER_DOMAIN = "cluster.local"
CLUSTER_DNS = "10.96.0.10"
LOOPBACK = "127.0.0.1"
NETWORK_ANNOTATION = "minikubelet/network"


def is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return "%" not in text  # no zone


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


class ResolverFiles(Struct, frozen=True):
    """What /etc/hosts and /etc/resolv.conf say."""

    hosts: tuple[tuple[str, tuple[str, ...]], ...] = ()  # an address, and its names
    server: str = CLUSTER_DNS
    search: tuple[str, ...] = ()
    ndots: int = 1

    @classmethod
    def parse(cls, hosts: str, resolv_conf: str) -> "ResolverFiles":
        rows = [line.partition("#")[0].lower().split() for line in hosts.splitlines()]
        server, ndots = "", 1
        search: tuple[str, ...] = ()
        for line in resolv_conf.splitlines():
            match line.lower().split():
                case ["nameserver", address, *_] if is_address(address):
                    server = server or address
                case ["search" | "domain", *domains]:
                    search = tuple(each.rstrip(".") for each in domains[:32])
                case ["options", *_] if found := re.search(r"ndots:([0-9]{1,2})", line):
                    ndots = int(found[1])
        listed = tuple((row[0], tuple(row[1:])) for row in rows if row and is_address(row[0]))
        return cls(listed, server or LOOPBACK, search, ndots)

    def candidates(self, name: str) -> list[str]:
        """The whole names to try, in order."""
        if name.endswith("."):
            return [name[:-1]]
        searched = [f"{name}.{domain}" for domain in self.search]
        return [name, *searched] if name.count(".") >= self.ndots else [*searched, name]


class Query(Protocol[T_co]):
    """A lookup or an attempt to connect. Always `cancel` it in the end."""

    @property
    def result(self) -> T_co | Failure | None:
        """None while it is being worked out, for which time a client's limit should not run."""

    @property
    def stale(self) -> bool:
        """Asking again may give another result. `ready` is called when this becomes true."""

    @property
    def settled(self) -> bool:
        """Asking again gives the same result, until the pod that asked is disturbed."""

    def cancel(self) -> None:
        """`ready` is not called after this. A stream that it has given stays open."""


class Duplex(Protocol):
    def read(self) -> bytes | None:
        """All that has come. Empty at the end, and None if there is nothing yet."""

    def write(self, data: bytes) -> int:
        """Gives the number of bytes taken: offer the rest again after `ready`."""


class Stream(Duplex, Protocol):
    """One end of a connection. Always `close` it; that may repeat."""

    ready: Callback | None  # the holder sets it
    local: tuple[str, int]
    remote: tuple[str, int]
    stand_in: bool  # the other end is not the real thing, and answers HTTP with 200
    guess: str  # why so, unless an annotation or the catalogue vouches for it
    outside: bool  # it stands in for something that is no pod

    @property
    def settled(self) -> bool:
        """The other end would answer the same again, until its pod is disturbed.

        False at first, unless its acceptor says otherwise.
        """

    @property
    def broken(self) -> bool:
        """The other end has closed, so what is written is dropped."""

    def unsettle(self) -> None:
        """Make the other end's `settled` false."""

    def confess(self, guess: str) -> None:
        """Tell the other end that this one only stands in from here on."""

    def close_write(self) -> None: ...

    def close(self) -> None: ...


class Call(Protocol):
    """A connection on its way in. Accept or refuse it once, now or later."""

    local: tuple[str, int]  # what was dialled, after a Service has chosen its endpoint
    remote: tuple[str, int]

    def accept(self, *, settled: bool = False) -> Stream: ...

    def refuse(self) -> None: ...


Acceptor = Callable[[Call], None]


class Sockets(Protocol):
    """The network as one pod uses it. Every `address` is a valid IP address."""

    def listen(
        self, port: int | None, acceptor: Acceptor, address: str = "", protocol: str = "TCP"
    ) -> Cancellable | Failure:
        """Without a port, `acceptor` is asked about every port that nobody else listens on."""

    def listening(self) -> list[tuple[str, str, int]]:
        """Protocol, address (empty for all) and port."""

    def knows_its_ports(self) -> bool:
        """False if a program that is not interpreted may listen on more."""

    def resolve(self, name: str, files: ResolverFiles, ready: Callback) -> Query[Answer]:
        """The addresses of a host, through /etc/hosts and the search path."""

    def lookup(
        self,
        name: str,
        kind: str,
        ready: Callback,
        server: str = CLUSTER_DNS,
        *,
        passing: bool = False,
    ) -> Query[Answer]:
        """One question to a DNS server. A `passing` one is a step along a search path."""

    def ping(self, address: str, ready: Callback) -> Query[Answer]: ...

    def connect(
        self, address: str, port: int, ready: Callback, protocol: str = "TCP"
    ) -> Query[Stream]: ...

    def explain(self, what: str, why: str) -> None:
        """Say in the agent's log why something failed: once, and with the way round at first."""
