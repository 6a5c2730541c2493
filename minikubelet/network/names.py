"""The cluster's DNS server, as the Kubernetes DNS specification has it."""

import re
from collections.abc import Iterator
from ipaddress import ip_address

from minikubelet.model.connections import CLUSTER_DOMAIN, Answer, Errno, Failure, Record, is_address
from minikubelet.model.network import Endpoint, EndpointSlice
from minikubelet.model.pod import Pod
from minikubelet.model.service import Service
from minikubelet.network.cluster import SERVICE_LABEL, Reading, cluster_ips

# Stands for every name whose address is not known. RFC 5737 keeps it out of real networks.
OUTSIDE = "203.0.113.1"

_ALIASES = 8  # ExternalName Services in a row
_NO_TOP_LEVEL = re.compile(r"svc|invalid|(?!xn--).*[^a-z].*")


def address_record(name: str, address: str) -> Record:
    return Record(name, "AAAA" if ":" in address else "A", address)


def guessed(name: str, kind: str, why: str) -> Answer:
    return Answer((address_record(name, OUTSIDE),) if kind in ("A", "ANY") else (), why)


def is_cluster_name(reading: Reading, name: str, client: Pod | None) -> bool:
    """Whether no server outside the cluster would know it."""
    cluster, labels = reading.cluster, re.sub(r"^_[^.]*\._[^.]*\.", "", name).split(".")
    if (
        len(labels) == 1
        or not all(labels)
        or name.endswith(CLUSTER_DOMAIN)
        or _NO_TOP_LEVEL.fullmatch(labels[-1])
    ):
        return True
    if client and len(labels) == 2:  # a pod's hostname, and its subdomain
        beside = client.metadata.namespace, labels[1]
        own = reading.one(cluster.services, "service", *beside)
        if own or labels[1] == client.spec.subdomain or reading.member(("subdomain", *beside)):
            return True
    spaces = labels[1:] if len(labels) == 3 else labels[1:2]
    if client and client.metadata.namespace in spaces:
        return True
    return any(reading.one(cluster.namespaces, "namespace", each) for each in spaces)


def lookup(
    reading: Reading, name: str, kind: str, client: Pod | None, aliases: int = _ALIASES
) -> Answer | Failure:
    """`name` is whole, in lower case and without its last dot. `kind` ANY gives all addresses."""
    if name.endswith(".in-addr.arpa"):
        found = _reverse(reading, name)
    elif name == CLUSTER_DOMAIN or name.endswith("." + CLUSTER_DOMAIN):
        found = _within(reading, name, kind)
    elif is_cluster_name(reading, name, client):
        found = Failure(Errno.NO_NAME, f"{name} is no name in the cluster")
    else:
        return guessed(name, kind, f"{name} is outside the cluster")
    if isinstance(found, Failure):
        return found
    if found.guess:
        return guessed(name, kind, found.guess)
    if found.records and found.records[0].type == "CNAME" and kind != "CNAME" and aliases:
        target = lookup(reading, found.records[0].value, kind, None, aliases - 1)
        if isinstance(target, Failure):
            return Failure(target.errno, f"{name} is an ExternalName, and {target.why}")
        return Answer(found.records + target.records, target.guess)
    wanted = ("A", "AAAA") if kind == "ANY" else (kind,)
    return Answer(tuple(each for each in found.records if each.type in wanted))


def _within(reading: Reading, name: str, kind: str) -> Answer | Failure:
    cluster = reading.cluster
    match name.split(".")[: -CLUSTER_DOMAIN.count(".") - 1]:
        case [] | ["svc" | "pod"]:
            return Answer(())
        case [dashed, _, "pod"] if is_address(address := _undashed(dashed)):
            return Answer((address_record(name, address),))
        case [namespace, "svc"] if reading.one(cluster.namespaces, "namespace", namespace):
            return Answer(())
        case [*front, service_name, namespace, "svc"] if len(front) <= 2:
            if not reading.may_read(cluster.services):
                return Answer((), "the agent may not watch Services")
            if service := reading.one(cluster.services, "service", namespace, service_name):
                return _of_service(reading, name, front, service, kind)
            return Failure(Errno.NO_NAME, f"there is no Service {namespace}/{service_name}")
    return Failure(Errno.NO_NAME, f"{name} is no name in the cluster")


def _of_service(
    reading: Reading, name: str, front: list[str], service: Service, kind: str
) -> Answer | Failure:
    meta, addresses = service.metadata, cluster_ips(service)
    title, own = f"the Service {meta.namespace}/{meta.name}", _full_name(service)
    if service.spec.external_name and not front:
        return Answer((Record(name, "CNAME", service.spec.external_name.rstrip(".").lower()),))
    is_srv = len(front) == 2 or (kind == "SRV" and not front)
    if addresses and not front and not is_srv:
        return Answer(tuple(address_record(name, each) for each in addresses))
    if addresses and is_srv:
        targets = [(port.name, port.protocol, port.port, own) for port in service.spec.ports]
    elif not reading.may_read(reading.cluster.slices):
        return Answer((), "the agent may not watch EndpointSlices")
    elif is_srv:
        targets = [
            (port.name, port.protocol, port.port or 0, f"{_label(endpoint, address)}.{own}")
            for piece, endpoint, address in _ready(reading, service)
            for port in piece.ports or ()
        ]
    else:
        found = {
            address_record(name, address): None
            for _, endpoint, address in _ready(reading, service)
            if not front or front[0] == _label(endpoint, address)
        }
        which = f" with the hostname {front[0]} and that subdomain" if front else ""
        why = f"{title} has no ready pod{which}"
        return Answer(tuple(found)) if found else Failure(Errno.NO_NAME, why)
    chosen = {
        f"{number} {target}": None
        for port, protocol, number, target in targets
        if not front or front == [f"_{port}", f"_{protocol.lower()}"]
    }
    if not chosen:
        return Failure(Errno.NO_NAME, f"{title} has no such named port, or no ready pod")
    weight = max(1, 100 // len(chosen))
    return Answer(tuple(Record(name, "SRV", f"0 {weight} {each}") for each in chosen))


def _ready(reading: Reading, service: Service) -> Iterator[tuple[EndpointSlice, Endpoint, str]]:
    """With `publishNotReadyAddresses`, the controller marks every endpoint as ready."""
    meta = service.metadata
    for piece in reading.all(reading.cluster.slices, "endpoints", meta.namespace, meta.name):
        for endpoint in piece.endpoints or () if piece.address_type != "FQDN" else ():
            for address in endpoint.addresses if endpoint.conditions.ready else ():
                yield piece, endpoint, address


def _reverse(reading: Reading, name: str) -> Answer | Failure:
    cluster, address = reading.cluster, ".".join(reversed(name.split(".")[:-2]))
    services = reading.all(cluster.services, "address", address)
    targets = [_full_name(each) for each in services if address in cluster_ips(each)] or [
        f"{_label(endpoint, address)}.{piece.metadata.labels[SERVICE_LABEL]}"
        f".{piece.metadata.namespace}.svc.{CLUSTER_DOMAIN}"
        for piece in reading.all(cluster.slices, "endpoint", address)
        for endpoint in piece.endpoints or ()
        if address in endpoint.addresses and endpoint.conditions.ready
    ]
    if targets:
        return Answer(tuple(Record(name, "PTR", each) for each in targets))
    if is_address(address) and ip_address(address).is_global:
        return Answer((), f"{address} is outside the cluster")
    return Failure(Errno.NO_NAME, f"{address} is neither a Service nor a ready endpoint of one")


def _full_name(service: Service) -> str:
    return f"{service.metadata.name}.{service.metadata.namespace}.svc.{CLUSTER_DOMAIN}"


def _label(endpoint: Endpoint, address: str) -> str:
    return endpoint.hostname or address.replace(".", "-").replace(":", "-")


def _undashed(label: str) -> str:
    return label.replace("-", "." if label.count("-") == 3 and "--" not in label else ":")
