"""Lookups and connections, as a process waits for them."""

import math
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import TypeVar

from minikubelet.model.clock import Callback
from minikubelet.model.connections import (
    NETWORK_ANNOTATION,
    Answer,
    Errno,
    Failure,
    Query,
    ResolverFiles,
    Stream,
    is_address,
)
from minikubelet.model.guess import Guess, GuessKind
from minikubelet.shell.files import File
from minikubelet.shell.network.descriptors import Connection
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell

T = TypeVar("T")

# Seconds until Linux, or the C library, gives up where nothing comes back.
_SILENCE = {Errno.TIMED_OUT: 127.0, Errno.NO_ROUTE: 3.0, Errno.NO_DNS: 10.0}
_SERVICES = {"ftp": 21, "ssh": 22, "smtp": 25, "domain": 53, "http": 80, "https": 443}


class Unreached(Exception):
    """Reads as the C library's message."""

    def __init__(self, errno: Errno, *, expired: bool = False) -> None:
        super().__init__(errno.value)
        self.errno = errno
        self.expired = expired  # the client's own limit ran out first

    @property
    def is_of_name(self) -> bool:
        return self.errno in (Errno.NO_NAME, Errno.NO_DNS)


def ask(shell: Shell, begin: Callable[[Callback], Query[T]], limit: float = math.inf) -> Steps[T]:
    """Raises Unreached. A silence lasts `limit` seconds at most, or until an answer comes."""
    session, process = shell.session, shell.process
    deadline = None
    session.unrepeatable = "the network"
    while True:
        session.spend(3)
        query = begin(process.wake)
        try:
            with session.awaiting():
                while (result := query.result) is None:
                    yield
            session.timely |= not query.settled
            if not isinstance(result, Failure):
                return result
            silence = _SILENCE.get(result.errno, 0.0)
            deadline = deadline or session.after(min(silence, limit))
            while silence and session.now() < deadline and not query.stale:
                yield from process.pause(deadline)
            if not (silence and session.now() < deadline):
                raise Unreached(result.errno, expired=limit < silence)
        finally:
            query.cancel()


def resolver_files(shell: Shell) -> ResolverFiles:
    files = (shell.find(path) for path in ("/etc/hosts", "/etc/resolv.conf"))
    return ResolverFiles.parse(*(each.text if isinstance(each, File) else "" for each in files))


def resolve(shell: Shell, host: str, limit: float = math.inf) -> Steps[Answer]:
    """An answer with at least one address."""
    if not 0 < len(host) <= 254 or not all(host.removesuffix(".").split(".")):
        raise Unreached(Errno.NO_NAME)
    files = ResolverFiles() if is_address(host) else resolver_files(shell)
    return (
        yield from ask(shell, partial(shell.machine.uplink().sockets.resolve, host, files), limit)
    )


def connect(
    shell: Shell, address: str, port: int, limit: float = math.inf, protocol: str = "TCP"
) -> Steps[Connection]:
    """Hold it at once."""
    begin = partial(shell.machine.uplink().sockets.connect, address, port, protocol=protocol)
    stream = yield from ask(shell, begin, limit)
    connection = Connection(stream, shell.session)
    try:
        presume(shell, "connection", stream.guess)
    except Exception:
        stream.close()
        raise
    return connection


def dial(
    shell: Shell, host: str, port: int, limit: float = math.inf, protocol: str = "TCP"
) -> Steps[Connection]:
    address = (yield from resolve(shell, host, limit)).addresses[0]
    return (yield from connect(shell, address, port, limit, protocol))


def await_peer(shell: Shell, stream: Stream, deadline: float, *, hold: bool = True) -> Steps[None]:
    """Until it is woken. Unlike a pause, this counts as a wait only if it lasts to the deadline.

    Another pod's server answers in the present, so a replay may `hold` its time for it.
    """
    session = shell.session
    timer = session.clock.call_at(deadline, shell.process.wake) if deadline < math.inf else None
    is_elsewhere = stream.settled and stream.local[0] != stream.remote[0]
    try:
        with session.awaiting() if hold and is_elsewhere else nullcontext():
            yield
    finally:
        if timer:
            timer.cancel()
    session.waited |= session.now() >= deadline


def presume(shell: Shell, kind: GuessKind, cause: str) -> None:
    """Report that a stand-in has answered, if `cause` says so."""
    if cause and not shell.machine.uplink().assumes:
        remedy = f"set the annotation {NETWORK_ANNOTATION}: assume"
        outcome = "it resolves" if kind == "name" else "the connection succeeds"
        shell.session.guess(Guess(kind, cause, remedy, outcome))


def port_number(text: str) -> int | None:
    with suppress(ValueError):
        return int(text) if text.isdecimal() and int(text) < 1 << 16 else _SERVICES.get(text)
    return None


def seconds(text: str | None, otherwise: float = math.inf) -> float:
    """Of a client's option, where zero counts as not given."""
    try:
        return value if (value := float(text or 0)) > 0 else otherwise
    except ValueError:
        return otherwise


def endpoint(address: str, port: int) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def is_busybox(shell: Shell) -> bool:
    return shell.machine.sh == "ash"


def remote_host(address: str) -> str:
    """BusyBox names only an address of IPv4."""
    return "can't connect to remote host" + ("" if ":" in address else f" ({address})")
