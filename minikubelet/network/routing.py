"""Where a connection ends: at a pod of this agent, at a route, or at a guess."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Mapping
from ipaddress import ip_address, ip_network

from msgspec import Struct

from minikubelet.model.connections import CLUSTER_DNS, Acceptor, Errno, Failure
from minikubelet.model.network import Endpoint, ForeignPod
from minikubelet.model.service import Service, ServicePort
from minikubelet.network import policy
from minikubelet.network.cluster import SERVICE_LABEL, Reading, cluster_ips
from minikubelet.network.members import Member
from minikubelet.network.names import OUTSIDE

ICMP = "ICMP"
_API_SERVICE, _API_PORT = ("default", "kubernetes"), 6443

Routes = Mapping[tuple[str, str, int | None], Acceptor]  # by namespace, Service and its port


class Target(Struct, frozen=True):
    """With a `guess`, a stand-in answers if neither `member` nor `route` does."""

    address: str
    port: int
    member: Member | None = None
    route: Acceptor | None = None
    guess: str = ""
    outside: bool = False


class Dial(Struct, frozen=True):
    """One attempt to find the way. `client` is None for the API server."""

    reading: Reading
    client: Member | None
    protocol: str
    routes: Routes
    turn: int  # which of a Service's endpoints is next
    hears: Callable[[Member, str, int], bool]
    api: Acceptor | None = None  # stands for the API server

    def find(self, address: str, port: int) -> Target | Failure:
        reading, client = self.reading, self.client
        parsed = ip_address(address)
        if client and (parsed.is_loopback or parsed.is_unspecified or address in client.ips):
            return self._to_itself(client, address, port)
        if not client and (route := self._route_of_endpoint(address, port)):
            return Target(address, port, route=route)
        if member := reading.member(("address", address)):
            return self._to_member(member, address, port)
        if address == OUTSIDE:
            return self._to_outside("", port)
        if address in self._node_ips:
            return self._to_node(address, port) or self._to_outside(address, port)
        if services := reading.all(reading.cluster.services, "address", address):
            ports = [(each, p) for each in services for p in each.spec.ports if p.port == port]
            return self._to_service(next(iter(services)), ports, address, port)
        return self._to_unknown(address, port)

    def _to_itself(self, client: Member, address: str, port: int) -> Target | Failure:
        """Under `up`, loopback is the nodes' address too. The pod's own ports come first."""
        is_node = client.pod.spec.host_network or address in self._node_ips
        if is_node and port and not self.hears(client, address, port):
            lags, found = self.reading.lags, self._to_node(address, port)
            if found:
                return found
            self.reading.lags = lags
        return Target(address, port, client)

    def _to_unknown(self, address: str, port: int) -> Target | Failure:
        reading, cluster = self.reading, self.reading.cluster
        if reading.is_pod_address(address):
            return Failure(Errno.NO_ROUTE, f"no pod has the address {address}")
        if (address, port) == (CLUSTER_DNS, 53):
            return Target(address, port, guess="the DNS server only answers lookups")
        if _is_service_address(reading, address):
            return Failure(Errno.TIMED_OUT, f"no Service has the address {address}")
        is_private = not ip_address(address).is_global
        if is_private and (pod := reading.one(cluster.foreign, "address", address)):
            return self._to_foreign(pod, address, port)
        return self._to_outside(address, port)

    def _to_service(
        self, first: Service, ports: list[tuple[Service, ServicePort]], address: str, port: int
    ) -> Target | Failure:
        reading = self.reading
        ports = [each for each in ports if each[1].protocol == self.protocol]
        if not ports:
            lacks = "answers no ping" if self.protocol == ICMP else f"has no port {port}"
            return Failure(Errno.TIMED_OUT, f"{_title(first)} {lacks}")
        service, own = ports[0]
        if not _admits(service, address, self._source.address):
            why = f"{_title(service)} lacks {self._source.address} in its loadBalancerSourceRanges"
            return Failure(Errno.TIMED_OUT, why)
        if self.api and (service.metadata.namespace, service.metadata.name) == _API_SERVICE:
            return self._to_api(Target(address, port, route=self.api))
        if route := self._route(service, own):
            return Target(address, port, route=route)
        if not reading.may_read(reading.cluster.slices):
            return Target(address, port, guess="the agent may not watch EndpointSlices")
        endpoints = self._endpoints(service, own, address)
        if isinstance(endpoints, Failure):
            return endpoints
        turn = self.turn
        if service.spec.session_affinity == "ClientIP":
            turn = zlib.crc32(self._source.address.encode())
        elif len(endpoints) > 1:
            reading.settled = False
        endpoint, number = endpoints[turn % len(endpoints)]
        return self._to_endpoint(endpoint, number)

    def _endpoints(
        self, service: Service, own: ServicePort, address: str
    ) -> list[tuple[Endpoint, int]] | Failure:
        """As kube-proxy chooses: those that are ready, or else those that serve as they stop."""
        meta, reading = service.metadata, self.reading
        family = "IPv6" if ":" in address else "IPv4"
        pieces = reading.all(reading.cluster.slices, "endpoints", meta.namespace, meta.name)
        found = [
            (endpoint, port.port)
            for piece in pieces
            for port in piece.ports or ()
            if piece.address_type == family and port.name == own.name and port.port
            for endpoint in piece.endpoints or ()
        ]
        usable = _usable(found)
        if not usable:
            listed = any(piece.endpoints for piece in pieces)
            return Failure(Errno.REFUSED, f"{_title(service)} {_lack(service, own, found, listed)}")
        is_local = service.spec.internal_traffic_policy == "Local"
        if is_local and self.client and address in cluster_ips(service):
            node = self.client.pod.spec.node_name
            why = f"{_title(service)} keeps traffic on its node, and has no endpoint on {node}"
            usable = _usable([each for each in found if each[0].node_name == node])
            return usable or Failure(Errno.TIMED_OUT, why)
        return usable

    def _to_endpoint(self, endpoint: Endpoint, port: int) -> Target | Failure:
        reading, address, uid = self.reading, endpoint.addresses[0], endpoint.target_ref.uid
        if member := reading.member(("pod", uid)) or reading.member(("address", address)):
            return self._to_member(member, address, port)
        if not uid:
            return self._to_outside(address, port)
        if not reading.is_pod_address(address):
            if pod := reading.one(reading.cluster.foreign, "pod", uid):
                return self._to_foreign(pod, address, port)
            if not reading.may_read(reading.cluster.foreign):
                return self._to_outside(address, port)
        return Failure(Errno.NO_ROUTE, f"the pod {endpoint.target_ref.name} has stopped")

    def _to_node(self, address: str, port: int) -> Target | Failure | None:
        """All nodes share one address, so the client's own node is preferred."""
        reading, protocol = self.reading, self.protocol
        services = reading.all(reading.cluster.services, "host port", port)
        if ports := [(s, p) for s in services for p in s.spec.ports if p.node_port == port]:
            return self._to_service(ports[0][0], ports, address, port)
        found = [
            (member, next(iter(member.ips), address), each.container_port)
            for member in reading.members(("host port", port))
            for _, container in member.pod.spec.all_containers()
            for each in container.ports
            if (each.host_port, each.protocol) == (port, protocol)
        ]
        hosted = reading.members(("host network",))
        found += [(each, address, port) for each in hosted if self.hears(each, address, port)]
        node = self.client.pod.spec.node_name if self.client else ""
        found.sort(key=lambda each: each[0].pod.spec.node_name != node)
        return self._to_member(*found[0]) if found else None

    def _to_member(self, member: Member, address: str, port: int) -> Target | Failure:
        self.reading.topics.add(("pod", member.pod.uid))
        self.reading.lags = True
        node = member.pod.spec.node_name
        if not member.reachable and not (self.client and self.client.pod.spec.node_name == node):
            return Failure(Errno.TIMED_OUT, f"the node {node} is unreachable")
        target = Target(address, port, member)
        if member is self.client:
            return target
        return self._screen(target, policy.party(member.pod, address), node)

    def _to_foreign(self, pod: ForeignPod, address: str, port: int) -> Target | Failure:
        name = f"the pod {pod.metadata.namespace}/{pod.metadata.name}"
        if pod.status.phase != "Running":
            return Failure(Errno.REFUSED, f"{name} is not running")
        target = Target(address, port, guess=f"{name} is on a node of another kubelet")
        return self._screen(target, policy.party(pod, address))

    def _to_api(self, target: Target) -> Target | Failure:
        """A policy sees the port behind the Service: the same in most clouds, another in kind."""
        node = policy.Party(self._node_ips[0])
        if isinstance(self._screen(Target(target.address, _API_PORT), node), Failure):
            return self._screen(target, node)
        return target

    def _to_outside(self, address: str, port: int) -> Target | Failure:
        why = f"{address or 'that host'} is outside the cluster"
        target = Target(address or OUTSIDE, port, guess=why, outside=True)
        return self._screen(target, policy.Party(address))

    def _screen(self, target: Target, party: policy.Party, node: str = "") -> Target | Failure:
        """What may stop a connection on its way."""
        if client := self.client:
            own = client.pod.spec
            if not client.reachable and own.node_name != node:
                return Failure(Errno.TIMED_OUT, f"the node {own.node_name} is unreachable")
            if own.host_network and own.node_name == node:  # no policy keeps a node from its pods
                return target
        elif target.guess:
            return Failure(Errno.REFUSED, target.guess)
        why = policy.denial(self.reading, self._source, party, target.port, self.protocol)
        return Failure(Errno.TIMED_OUT, why) if why else target

    @property
    def _node_ips(self) -> tuple[str, ...]:
        return self.reading.cluster.surroundings.node_ips

    @property
    def _source(self) -> policy.Party:
        if not self.client:
            return policy.Party(self._node_ips[0])
        return policy.party(self.client.pod, next(iter(self.client.ips), self._node_ips[0]))

    def _route(self, service: Service, port: ServicePort) -> Acceptor | None:
        key = service.metadata.namespace, service.metadata.name
        self.reading.topics.add(("service", *key))
        return self.routes.get((*key, port.port)) or self.routes.get((*key, None))

    def _route_of_endpoint(self, address: str, port: int) -> Acceptor | None:
        """The API server's Service proxy chooses an endpoint by itself."""
        reading, cluster = self.reading, self.reading.cluster
        for piece in reading.all(cluster.slices, "endpoint", address) if self.routes else ():
            name = piece.metadata.namespace, piece.metadata.labels[SERVICE_LABEL]
            names = {each.name for each in piece.ports or () if each.port == port}
            for service in reading.all(cluster.services, "service", *name):
                for own in service.spec.ports:
                    if own.name in names and (route := self._route(service, own)):
                        return route
        return None


def _usable(found: list[tuple[Endpoint, int]]) -> list[tuple[Endpoint, int]]:
    return [each for each in found if each[0].conditions.ready] or [
        each for each in found if each[0].conditions.serving and each[0].conditions.terminating
    ]


def _admits(service: Service, address: str, source: str) -> bool:
    """kube-proxy holds pods to these ranges too, but only at the load balancer's address."""
    ranges = service.spec.load_balancer_source_ranges
    if not ranges or all(each.ip != address for each in service.status.load_balancer.ingress):
        return True
    return any(ip_address(source) in ip_network(each.strip(), strict=False) for each in ranges)


def _title(service: Service) -> str:
    return f"the Service {service.metadata.namespace}/{service.metadata.name}"


def _lack(
    service: Service, port: ServicePort, found: list[tuple[Endpoint, int]], listed: bool
) -> str:
    if found:
        return "has no pod that is ready"
    if listed:
        return f"has the target port {port.target_port}, which none of its pods declares"
    selector = ",".join(f"{key}={value}" for key, value in service.spec.selector.items())
    return f"selects {selector}, and no running pod matches" if selector else "has no endpoint"


def _is_service_address(reading: Reading, address: str) -> bool:
    """The range is not published, but begins at the API server's own Service."""
    own = reading.one(reading.cluster.services, "service", "default", "kubernetes")
    first = own.spec.cluster_ip if own else ""
    prefix = 16 if first == "10.96.0.1" else 112 if ":" in first else 24
    return bool(first) and ip_address(address) in ip_network(f"{first}/{prefix}", strict=False)
