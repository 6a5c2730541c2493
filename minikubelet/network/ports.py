"""Who listens where in one pod, and a call on its way to them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from ipaddress import ip_address

from minikubelet.model.clock import Callback
from minikubelet.model.connections import Acceptor, Errno, Failure, Stream
from minikubelet.network.streams import End

CONNECTIONS = 1024  # open at once, in one pod


class Listener:
    def __init__(
        self, ports: Ports, protocol: str, address: str, port: int | None, acceptor: Acceptor
    ) -> None:
        self._ports = ports
        self.protocol, self.address, self.port = protocol, address, port
        self.acceptor = acceptor

    def hears(self, protocol: str, address: str, port: int | None) -> bool:
        """An empty address is every address."""
        same = (self.protocol, self.port) == (protocol, port)
        return same and (not self.address or not address or self.address == address)

    def cancel(self) -> None:
        if self in self._ports.listeners:
            self._ports.listeners.remove(self)
            self._ports.changed()


class Ports:
    def __init__(self, changed: Callback) -> None:
        self.changed = changed
        self.listeners: list[Listener] = []
        self.open: set[End] = set()

    def listen(
        self, protocol: str, address: str, port: int | None, acceptor: Acceptor
    ) -> Listener | Failure:
        address = _specific(address)
        if port and any(each.hears(protocol, address, port) for each in self.listeners):
            return Failure(Errno.IN_USE, f"something in the pod listens on port {port} already")
        self.listeners.append(listener := Listener(self, protocol, address, port, acceptor))
        self.changed()
        return listener

    def hearing(self, protocol: str, address: str, port: int) -> list[Listener]:
        """The one on this port, or else those who must be asked."""
        address = _specific(address)
        exact = [each for each in self.listeners if each.hears(protocol, address, port)]
        return exact[:1] or [each for each in self.listeners if each.hears(protocol, "", None)]

    def is_busy(self, port: int) -> bool:
        return any(end.local[1] == port for end in self.open)

    def describe(self, protocol: str) -> str:
        found = {
            f"{each.address}:{each.port}" if each.address else str(each.port)
            for each in self.listeners
            if each.port and each.protocol == protocol
        }
        return ", ".join(sorted(found))

    def close(self) -> None:
        self.listeners.clear()
        for end in tuple(self.open):
            ready = end.ready
            end.close()
            if ready:
                ready()


def _specific(address: str) -> str:
    return "" if address and ip_address(address).is_unspecified else address


class Ringing:
    """A `Call`. It is offered to each acceptor in turn; `done` gets None if all refuse."""

    def __init__(
        self,
        local: tuple[str, int],
        remote: tuple[str, int],
        sides: tuple[Ports, Ports],  # the client's, and the server's
        acceptors: Iterable[Acceptor],
        done: Callable[[End | None], None],
    ) -> None:
        self.local, self.remote = local, remote
        self._sides = sides
        self._acceptors = iter(acceptors)
        self._done: Callable[[End | None], None] | None = done
        self.refuse()

    def accept(self, *, settled: bool = False) -> Stream:
        client = End(self.remote, self.local, self._sides[0].open)
        server = End(self.local, self.remote, self._sides[1].open)
        client.join(server)
        client.settled = settled
        done, self._done = self._done, None
        done(client) if done else client.close()
        return server

    def refuse(self) -> None:
        if self._done and (acceptor := next(self._acceptors, None)):
            acceptor(self)
        elif done := self._done:
            self._done = None
            done(None)

    def abandon(self) -> None:
        self._done = None
