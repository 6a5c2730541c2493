"""NetworkPolicy, as the API's documentation describes it."""

from collections.abc import Iterable, Mapping, Sequence
from ipaddress import ip_address, ip_network

from msgspec import Struct

from minikubelet.model.container import Port
from minikubelet.model.network import (
    ForeignPod,
    IpBlock,
    LabelSelector,
    PolicyPeer,
    PolicyPort,
    PolicyRule,
)
from minikubelet.model.pod import Pod
from minikubelet.network.cluster import Reading


class Party(Struct, frozen=True):
    """One end of a connection."""

    address: str  # empty for a name outside the cluster, which may stand for any
    namespace: str = ""  # empty unless it is a pod with a network of its own
    labels: Mapping[str, str] = {}
    ports: Sequence[Port] = ()


def party(pod: Pod | ForeignPod, address: str) -> Party:
    if pod.spec.host_network:
        return Party(address)
    ports = [port for container in pod.spec.containers for port in container.ports]
    if isinstance(pod, Pod):
        ports += [port for container in pod.spec.init_containers for port in container.ports]
    return Party(address, pod.metadata.namespace, pod.metadata.labels, ports)


def denial(reading: Reading, source: Party, target: Party, port: int, protocol: str) -> str:
    """Why the connection is dropped. Empty if it is let through."""
    for direction, own, other in (("Egress", source, target), ("Ingress", target, source)):
        if not own.namespace:
            continue
        policies = [
            each
            for each in reading.all(reading.cluster.policies, "policies", own.namespace)
            if direction in each.spec.policy_types and matches(each.spec.pod_selector, own.labels)
        ]
        rules = [
            rule
            for each in policies
            for rule in (each.spec.egress if direction == "Egress" else each.spec.ingress)
            if _covers(rule.ports, target, port, protocol)
        ]
        if policies and not any(_admits(reading, rule, own.namespace, other) for rule in rules):
            names = ", ".join(sorted(each.metadata.name for each in policies))
            what = f"{direction.lower()} to port {port}/{protocol}"
            return f"no NetworkPolicy in {own.namespace} allows this {what} (in force: {names})"
    return ""


def matches(selector: LabelSelector, labels: Mapping[str, str]) -> bool:
    return selector.match_labels.items() <= labels.items() and all(
        (each.key in labels if "Exist" in each.operator else labels.get(each.key) in each.values)
        == (each.operator in ("In", "Exists"))
        for each in selector.match_expressions
    )


def _covers(ports: Iterable[PolicyPort], target: Party, port: int, protocol: str) -> bool:
    names = {p.name for p in target.ports if (p.container_port, p.protocol) == (port, protocol)}
    return not ports or any(
        each.port <= port <= (each.end_port or each.port)
        if isinstance(each.port, int)
        else each.port is None or each.port in names
        for each in ports
        if each.protocol == protocol
    )


def _admits(reading: Reading, rule: PolicyRule, namespace: str, other: Party) -> bool:
    peers = rule.sources or rule.to
    return not peers or any(_is_peer(reading, each, namespace, other) for each in peers)


def _is_peer(reading: Reading, peer: PolicyPeer, namespace: str, other: Party) -> bool:
    if peer.ip_block:
        return _is_in(peer.ip_block, other.address)
    if not other.namespace or not matches(peer.pod_selector or LabelSelector(), other.labels):
        return False
    if peer.namespace_selector is None:
        return other.namespace == namespace
    found = reading.one(reading.cluster.namespaces, "namespace", other.namespace)
    labels = found.metadata.labels if found else {"kubernetes.io/metadata.name": other.namespace}
    return matches(peer.namespace_selector, labels)


def _is_in(block: IpBlock, address: str) -> bool:
    if not address:
        return True
    inside, *excepted = (
        ip_address(address) in ip_network(each, strict=False)
        for each in (block.cidr, *block.exceptions)
    )
    return inside and not any(excepted)
