"""A pod's side of a lookup: /etc/hosts, the search path, and the way to the server."""

from ipaddress import ip_address

from minikubelet.model.connections import (
    CLUSTER_DNS,
    CLUSTER_DOMAIN,
    Answer,
    Errno,
    Failure,
    ResolverFiles,
    is_address,
)
from minikubelet.network import names, policy
from minikubelet.network.cluster import Reading
from minikubelet.network.members import Member

_DNS_POD = policy.Party("", "kube-system", {"k8s-app": "kube-dns"})


def resolve(reading: Reading, client: Member, name: str, files: ResolverFiles) -> Answer | Failure:
    """The addresses of a host, as the C library finds them; those of IPv4 come first."""
    if is_address(name):
        return Answer((names.address_record(name, str(ip_address(name))),))
    if listed := [address for address, hosts in files.hosts if name.lower() in hosts]:
        records = [names.address_record(name, each) for each in listed]
        return Answer(tuple(sorted(records, key=lambda record: record.type)))
    failures = []
    for candidate in files.candidates(name):
        found = ask(reading, client, candidate, "ANY", files.server)
        if isinstance(found, Failure):
            if found.errno is Errno.NO_DNS:
                return found
            failures.append(found)
        elif found.addresses and not _is_far_fetched(reading, client, name, candidate):
            return found
    # The reason that names a Service tells most.
    failures.sort(key=lambda each: (not each.why.startswith("the "), "Service" not in each.why))
    return failures[0] if failures else Failure(Errno.NO_NAME, f"{name} has no address")


def ask(reading: Reading, client: Member, name: str, kind: str, server: str) -> Answer | Failure:
    """One question to one server."""
    name, pod = name.lower().removesuffix("."), client.pod
    if not client.reachable:
        return Failure(Errno.NO_DNS, f"the node {pod.spec.node_name} is unreachable")
    ours = server == CLUSTER_DNS or _is_cluster_dns(reading, server)
    source = policy.party(pod, next(iter(client.ips), ""))
    target = _DNS_POD if ours else policy.Party(server)
    if why := policy.denial(reading, source, target, 53, "UDP"):
        return Failure(Errno.NO_DNS, f"the DNS server cannot be reached: {why}")
    if ours:
        return names.lookup(reading, name, kind, pod)
    if pod.spec.dns_config.nameservers and pod.spec.dns_policy == "None":
        return names.guessed(name, kind, f"the DNS server {server} is not the cluster's")
    if names.is_cluster_name(reading, name, pod):
        why = f"the pod asks {server}, which is not the cluster's DNS server; see its dnsPolicy"
        return Failure(Errno.NO_NAME, why)
    return names.guessed(name, kind, f"{name} is outside the cluster")


def _is_cluster_dns(reading: Reading, server: str) -> bool:
    service = reading.one(reading.cluster.services, "address", server)
    return service is not None and service.metadata.namespace == "kube-system"


def _is_far_fetched(reading: Reading, client: Member, name: str, candidate: str) -> bool:
    """A name of the cluster is not guessed to exist under a search domain outside it."""
    if candidate == name.removesuffix(".") or candidate.endswith(CLUSTER_DOMAIN):
        return False
    return names.is_cluster_name(reading, name.lower(), client.pod)
