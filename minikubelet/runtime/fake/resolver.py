"""A pod's /etc/resolv.conf, as the kubelet writes it."""

from minikubelet.model.connections import CLUSTER_DNS, CLUSTER_DOMAIN
from minikubelet.model.pod import DnsConfig, DnsOption, Pod

_NODE = DnsConfig(nameservers=("203.0.113.53",))  # RFC 5737 keeps it out of real networks
_SERVERS, _SEARCHES = 3, 32


def resolv_conf(pod: Pod) -> str:
    base, own = _of_policy(pod), pod.spec.dns_config
    searches = [*dict.fromkeys((*base.searches, *own.searches))][:_SEARCHES]
    servers = [*dict.fromkeys((*base.nameservers, *own.nameservers))][:_SERVERS]
    values = {each.name: each.value for each in (*base.options, *own.options)}
    options = [f"{name}:{value}" if value else name for name, value in values.items()]
    rows = [("search", searches), *(("nameserver", [e]) for e in servers), ("options", options)]
    return "".join(f"{key} {' '.join(words)}\n" for key, words in rows if words)


def _of_policy(pod: Pod) -> DnsConfig:
    policy = pod.spec.dns_policy
    if policy == "None":
        return DnsConfig()
    if policy == "Default" or (policy == "ClusterFirst" and pod.spec.host_network):
        return _NODE
    services = f"svc.{CLUSTER_DOMAIN}"
    searches = f"{pod.metadata.namespace}.{services}", services, CLUSTER_DOMAIN
    return DnsConfig((CLUSTER_DNS,), searches, (DnsOption("ndots", "5"),))
