"""What is known of the cluster. A resource is watched from the first question that needs it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Generic, TypeVar

from minikubelet.model.clock import Clock
from minikubelet.model.network import (
    EndpointSlice,
    ForeignPod,
    Namespace,
    NetworkPolicy,
    Resource,
)
from minikubelet.model.service import Service
from minikubelet.network.members import Member, Segment, Surroundings
from minikubelet.network.topics import Topic, Topics

SERVICE_LABEL = "kubernetes.io/service-name"

T = TypeVar("T", Service, EndpointSlice, ForeignPod, Namespace, NetworkPolicy)


class NotYet(Exception):
    """The question has to wait for a watch to list, or for a node or a pod to be rebuilt."""


class Table(Generic[T]):
    """A `Feed` that files each object under some keys, which are also the topics that it stirs."""

    def __init__(
        self, resource: Resource, topics: Topics, keys: Callable[[T], Iterable[Topic]]
    ) -> None:
        self.resource: Resource = resource
        self.state = "unwatched"  # then "listing", and "listed" or "forbidden"
        self._topics = topics
        self._keys: Callable[[T], Iterable[Topic]] = keys
        self._things: dict[tuple[str, str], T] = {}
        self._index: dict[Topic, dict[tuple[str, str], T]] = {}

    def under(self, key: Topic) -> Collection[T]:
        return self._index.get(key, {}).values()

    def listed(self, things: Iterable[T]) -> None:
        fresh = {_name(thing): thing for thing in things}
        for name in self._things.keys() | fresh.keys():
            self._replace(name, fresh.get(name))
        self._become("listed")

    def changed(self, thing: T) -> None:
        self._replace(_name(thing), thing)

    def deleted(self, thing: T) -> None:
        self._replace(_name(thing), None)

    def forbidden(self) -> None:
        self._become("forbidden")

    def _become(self, state: str) -> None:
        if self.state != state:
            self.state = state
            self._topics.stir(self.resource)

    def _replace(self, name: tuple[str, str], new: T | None) -> None:
        old = self._things.pop(name, None)
        old_keys = set(self._keys(old)) if old else set()
        new_keys = set(self._keys(new)) if new else set()
        for key in old_keys - new_keys:
            del self._index[key][name]
            if not self._index[key]:
                del self._index[key]
        if new:
            self._things[name] = new
            for key in new_keys:
                self._index.setdefault(key, {})[name] = new
        if old != new:
            for key in old_keys | new_keys:
                self._topics.stir(key)


def _name(thing: T) -> tuple[str, str]:
    return thing.metadata.namespace, thing.metadata.name


def cluster_ips(service: Service) -> list[str]:
    spec = service.spec
    return [each for each in spec.cluster_ips or (spec.cluster_ip,) if each not in ("", "None")]


def _service_keys(service: Service) -> Iterator[Topic]:
    yield "service", *_name(service)
    balancers = [each.ip for each in service.status.load_balancer.ingress if each.ip]
    for address in (*cluster_ips(service), *service.spec.external_ips, *balancers):
        yield "address", address
    for port in service.spec.ports:
        if port.node_port:
            yield "host port", port.node_port


def _slice_keys(piece: EndpointSlice) -> Iterator[Topic]:
    if service := piece.metadata.labels.get(SERVICE_LABEL):
        yield "endpoints", piece.metadata.namespace, service
        for endpoint in piece.endpoints or ():
            for address in endpoint.addresses:
                yield "endpoint", address


def _foreign_keys(pod: ForeignPod) -> Iterator[Topic]:
    if pod.status.phase in ("Running", "Pending"):
        yield "pod", pod.metadata.uid
        for address in () if pod.spec.host_network else pod.status.pod_ips:
            yield "address", address.ip


def member_keys(member: Member) -> Iterator[Topic]:
    spec = member.pod.spec
    yield "pod", member.pod.uid
    for address in member.ips:
        yield "address", address
    if spec.subdomain:
        yield "subdomain", member.pod.metadata.namespace, spec.subdomain
    if spec.host_network:
        yield ("host network",)
    for _, container in spec.all_containers():
        for port in container.ports:
            if port.host_port:
                yield "host port", port.host_port


class Cluster:
    def __init__(
        self, clock: Clock, surroundings: Surroundings, segments: Collection[Segment]
    ) -> None:
        self.clock, self.surroundings = clock, surroundings
        self._segments = segments
        self.topics = topics = Topics()
        self.members: dict[Topic, dict[Member, None]] = {}  # by `member_keys`
        self.services = Table[Service]("services", topics, _service_keys)
        self.slices = Table[EndpointSlice]("endpointslices", topics, _slice_keys)
        self.foreign = Table[ForeignPod]("pods", topics, _foreign_keys)
        self.namespaces = Table[Namespace](
            "namespaces", topics, lambda each: [("namespace", each.metadata.name)]
        )
        self.policies = Table[NetworkPolicy](
            "networkpolicies", topics, lambda each: [("policies", each.metadata.namespace)]
        )

    def has(self, member: Member) -> bool:
        """A pod whose sandbox is gone may still be replayed, but leaves nothing here."""
        return member in self.members.get(("pod", member.pod.uid), ())

    def segment_of(self, address: str) -> Segment | None:
        return next((each for each in self._segments if each.owns(address)), None)


class Reading:
    """One question's look at the cluster, which notes all that its answer rests on."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self.topics: set[Topic] = set()
        self.settled = True  # only a change to `topics` can change the answer
        self.lags = False  # it rests on what a watch, or another pod, may be about to say
        self.between_calls = False  # a server that takes one call at a time is still at one

    def is_pod_address(self, address: str) -> bool:
        """Whether it lies in the range of one of the agent's nodes."""
        segment = self.cluster.segment_of(address)
        if segment and segment.awaits_pods:
            self.topics.add(segment)
            raise NotYet
        return segment is not None

    def may_read(self, table: Table[T]) -> bool:
        self.lags = True
        if table.state == "unwatched":
            table.state = "listing"
            self.cluster.surroundings.watch(table.resource, table)
        if table.state == "listing":
            self.topics.add(table.resource)
            raise NotYet
        return table.state == "listed"

    def all(self, table: Table[T], *key: object) -> Collection[T]:
        self.topics.add(key)
        return table.under(key) if self.may_read(table) else ()

    def one(self, table: Table[T], *key: object) -> T | None:
        return next(iter(self.all(table, *key)), None)

    def members(self, key: Topic) -> Collection[Member]:
        self.topics.add(key)
        return self.cluster.members.get(key, {}).keys()

    def member(self, key: Topic) -> Member | None:
        return next(iter(self.members(key)), None)
