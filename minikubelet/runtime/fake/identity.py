"""Who a container is: its host's names, its user and its place among the processes."""

from collections.abc import Iterable

from minikubelet.model.container import Container
from minikubelet.model.pod import Pod

_CLUSTER_DOMAIN = "cluster.local"
_LOCAL_HOSTS = """\
127.0.0.1\tlocalhost
::1\tlocalhost ip6-localhost ip6-loopback
fe00::0\tip6-localnet
fe00::0\tip6-mcastprefix
fe00::1\tip6-allnodes
fe00::2\tip6-allrouters
"""


def hostname(pod: Pod) -> str:
    if pod.spec.host_network:
        return pod.spec.node_name
    return _names(pod)[0 if pod.spec.set_hostname_as_fqdn else -1]


def full_name(pod: Pod) -> str:
    return pod.spec.node_name if pod.spec.host_network else _names(pod)[0]


def hosts_file(pod: Pod, ips: Iterable[str]) -> str:
    own = "".join("\t".join((ip, *_names(pod))) + "\n" for ip in ips)
    text = f"# Kubernetes-managed hosts file.\n{_LOCAL_HOSTS}{own}"
    if aliases := ["\t".join((each.ip, *each.hostnames)) for each in pod.spec.host_aliases]:
        text += "\n".join(("", "# Entries added by HostAliases.", *aliases, ""))
    return text


def is_ordinary_user(pod: Pod, container: Container) -> bool:
    own = container.security_context.run_as_user
    return bool(pod.spec.security_context.run_as_user if own is None else own)


def reading_bits(pod: Pod, container: Container) -> int | None:
    """The mode bits that let it read a mounted file, which root owns. None if it always may."""
    own, shared = container.security_context.run_as_group, pod.spec.security_context
    if not is_ordinary_user(pod, container) or shared.fs_group is not None:
        return None
    group = shared.run_as_group if own is None else own
    return 0o004 if group and 0 not in shared.supplemental_groups else 0o044


def is_pid_one(pod: Pod, container: Container) -> bool:
    """Only the first process of a namespace is spared the signals that it does not trap."""
    spec = pod.spec
    return not (spec.share_process_namespace or spec.host_pid or container.target_container_name)


def _names(pod: Pod) -> tuple[str, ...]:
    """The longest first."""
    name, subdomain = pod.spec.hostname or pod.metadata.name[:63].rstrip("-."), pod.spec.subdomain
    if not subdomain:
        return (name,)
    return f"{name}.{subdomain}.{pod.metadata.namespace}.svc.{_CLUSTER_DOMAIN}", name
