"""The network of one agent."""

from collections.abc import Collection
from functools import partial

from minikubelet.model.clock import Callback, Cancellable, Clock, Timer
from minikubelet.model.connections import Acceptor, Query, Stream
from minikubelet.network.cluster import Cluster, member_keys
from minikubelet.network.members import Member, Segment, Surroundings
from minikubelet.network.queries import Question
from minikubelet.network.sockets import PodSockets
from minikubelet.network.switch import Switch
from minikubelet.network.topics import Topic


class _Route:
    def __init__(self, remove: Callback) -> None:
        self.cancel = Timer(remove).run


class Network:
    def __init__(
        self, clock: Clock, surroundings: Surroundings, segments: Collection[Segment]
    ) -> None:
        self._cluster = Cluster(clock, surroundings, segments)
        self._switch = Switch(self._cluster)
        self._keys: dict[Member, tuple[Topic, ...]] = {}
        self._sockets: dict[Member, PodSockets] = {}  # of the members that have used any

    def join(self, member: Member) -> None:
        self._keys[member] = keys = tuple(dict.fromkeys(member_keys(member)))
        for key in keys:
            self._cluster.members.setdefault(key, {})[member] = None
        self._stir(keys)

    def leave(self, member: Member) -> None:
        members, keys = self._cluster.members, self._keys.pop(member, ())
        for key in keys:
            del members[key][member]
            if not members[key]:
                del members[key]
        if sockets := self._sockets.pop(member, None):
            sockets.close()
        self._switch.unplug(member)
        self._stir(keys)

    def stir(self, member: Member) -> None:
        """What it answers, or who may reach it, may have changed."""
        self._stir(self._keys.get(member, ()))

    def caught_up(self, segment: Segment) -> None:
        self._stir((segment,))

    def sockets(self, member: Member) -> PodSockets:
        sockets = self._sockets.get(member) or PodSockets(self._switch, member)
        if self._cluster.has(member):
            self._sockets[member] = sockets
        return sockets

    def listens(self, member: Member) -> bool:
        """Whether anything in it has a port or a connection."""
        return self._switch.listens(member)

    def route(self, namespace: str, name: str, port: int | None, to: Acceptor) -> Cancellable:
        """Give one port of a Service, or all of them, to `to` in place of its endpoints."""
        routes, key = self._switch.routes, (namespace, name, port)

        def remove() -> None:
            if routes.get(key) is to:
                del routes[key]
                self._cluster.topics.stir(("service", namespace, name))

        routes[key] = to
        self._cluster.topics.stir(("service", namespace, name))
        return _Route(remove)

    def connect(self, address: str, port: int, ready: Callback) -> Query[Stream]:
        """From outside, as the API server does. It reaches only this agent's pods, and routes."""
        work = partial(self._switch.dial, None, "TCP", address, port)
        return Question(self._cluster, work, ready, patient=True)

    def _stir(self, keys: Collection[Topic]) -> None:
        for key in keys:
            self._cluster.topics.stir(key)
