"""The network as one pod uses it."""

from collections.abc import Callable
from functools import partial
from ipaddress import ip_address
from typing import TypeVar

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.connections import (
    CLUSTER_DNS,
    LOOPBACK,
    NETWORK_ANNOTATION,
    Acceptor,
    Answer,
    Errno,
    Failure,
    Query,
    ResolverFiles,
    Stream,
)
from minikubelet.network import names, resolver
from minikubelet.network.cluster import Reading
from minikubelet.network.members import Member
from minikubelet.network.queries import Question, Work
from minikubelet.network.routing import ICMP, Target
from minikubelet.network.switch import Deliver, Switch, admitted
from minikubelet.network.topics import Interest

T = TypeVar("T")

_FOLLOWED = 256  # topics that a pod's answers may rest on, before they no longer count as settled
_EXPLAINED = 16  # failures of one pod
_ASSUMED = f"the pod has {NETWORK_ANNOTATION}: assume"


class PodSockets:
    """Implements `model.connections.Sockets`, where the contracts are."""

    def __init__(self, switch: Switch, member: Member) -> None:
        self._switch, self._cluster, self._member = switch, switch.cluster, member
        self._interest = Interest(switch.cluster.topics, member.unsettle)
        self._failed: set[str] = set()  # names and addresses
        self._explained: set[str] = set()

    def listen(
        self, port: int | None, acceptor: Acceptor, address: str = "", protocol: str = "TCP"
    ) -> Cancellable | Failure:
        own = self._member.ips or self._cluster.surroundings.node_ips
        if address and address not in own:
            parsed = ip_address(address)
            if not (parsed.is_loopback or parsed.is_unspecified):
                return Failure(Errno.NOT_LOCAL, f"{address} is not an address of the pod")
        return self._switch.ports(self._member).listen(protocol, address, port, acceptor)

    def listening(self) -> list[tuple[str, str, int]]:
        listeners = self._switch.ports(self._member).listeners
        return [(each.protocol, each.address, each.port) for each in listeners if each.port]

    def knows_its_ports(self) -> bool:
        return not self._member.uninterpreted()

    def resolve(self, name: str, files: ResolverFiles, ready: Callback) -> Query[Answer]:
        find = partial(resolver.resolve, client=self._member, name=name, files=files)
        return self._look(name, find, names.guessed(name, "A", _ASSUMED), ready, patient=True)

    def lookup(
        self,
        name: str,
        kind: str,
        ready: Callback,
        server: str = CLUSTER_DNS,
        *,
        passing: bool = False,
    ) -> Query[Answer]:
        find = partial(resolver.ask, client=self._member, name=name, kind=kind, server=server)
        assumed = names.guessed(name.removesuffix("."), kind, _ASSUMED)
        return self._look(name, find, assumed, ready, patient=not passing)

    def ping(self, address: str, ready: Callback) -> Query[Answer]:
        def find(reading: Reading) -> Answer | Failure:
            found = self._switch.find(self._member, ICMP, address, 0, reading)
            return found if isinstance(found, Failure) else Answer((), found.guess)

        return self._look(address, find, Answer((), _ASSUMED), ready, patient=True)

    def connect(
        self,
        address: str,
        port: int,
        ready: Callback,
        protocol: str = "TCP",
        *,
        api: Acceptor | None = None,
    ) -> Query[Stream]:
        """`api` takes the API server's calls, which only a local program can really make."""
        switch, member = self._switch, self._member

        def work(reading: Reading, deliver: Deliver) -> Callback | None:
            def dialled(result: Stream | Failure) -> None:
                if isinstance(result, Failure) and member.assumes:
                    target = Target(address, port, guess=_ASSUMED)
                    switch.ring(member, LOOPBACK, protocol, target, reading, deliver)
                else:
                    deliver(result)

            return switch.dial(member, protocol, address, port, reading, dialled, api)

        return self._ask(address, f"{address}:{port}", work, ready, patient=True)

    def enter(self, address: str, port: int, ready: Callback) -> Query[Stream]:
        """For its kubelet's probes and hooks, which nothing keeps from a pod."""
        return self._ask(address, address, partial(self._ring, address, port), ready, patient=False)

    def forward(self, port: int, ready: Callback) -> Query[Stream]:
        def work(reading: Reading, deliver: Deliver) -> Callback | None:
            return self._ring(LOOPBACK, port, reading, partial(admitted, self._member, deliver))

        return Question(self._cluster, work, ready)

    def explain(self, what: str, why: str) -> None:
        if why not in self._explained and len(self._explained) < _EXPLAINED:
            advice = f"; with the annotation {NETWORK_ANNOTATION}: assume, it would succeed"
            text = f"{what[:300]} failed: {why}{'' if self._explained else advice}"
            self._explained.add(why)
            self._cluster.surroundings.note(self._member.pod, text)

    def close(self) -> None:
        self._interest.clear()

    def _ring(self, address: str, port: int, reading: Reading, deliver: Deliver) -> Callback | None:
        source = LOOPBACK if address == LOOPBACK else self._cluster.surroundings.node_ips[0]
        target = Target(address, port, self._member, guess=_ASSUMED * self._member.assumes)
        return self._switch.ring(None, source, "TCP", target, reading, deliver)

    def _look(
        self,
        subject: str,
        find: Callable[[Reading], Answer | Failure],
        assumed: Answer,
        ready: Callback,
        *,
        patient: bool,
    ) -> Query[Answer]:
        def work(reading: Reading, deliver: Callable[[Answer | Failure], None]) -> None:
            found = find(reading)
            deliver(assumed if isinstance(found, Failure) and self._member.assumes else found)

        return self._ask(subject, subject, work, ready, patient=patient)

    def _ask(
        self, host: str, what: str, work: Work[T], ready: Callback, *, patient: bool
    ) -> Query[T]:
        def told(result: T | Failure, reading: Reading) -> None:
            if len(self._interest.followed) < _FOLLOWED and self._cluster.has(self._member):
                self._interest.follow(reading.topics)
            else:
                reading.settled = False
            if isinstance(result, Failure) and patient and self._cluster.has(self._member):
                if len(self._failed) < _FOLLOWED:
                    self._failed.add(host)
                self.explain(f"Reaching {what}", result.why)

        def as_member(reading: Reading, deliver: Callable[[T | Failure], None]) -> Callback | None:
            reading.topics.add(("pod", self._member.pod.uid))  # its labels, and its annotation
            return work(reading, deliver)

        first = patient and host not in self._failed and len(self._failed) < _FOLLOWED
        return Question(self._cluster, as_member, ready, patient=first, told=told)
