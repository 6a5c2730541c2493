"""Who a container is: its host's names, its user and its place among the processes."""

from collections.abc import Iterable

from minikubelet.model.connections import CLUSTER_DOMAIN
from minikubelet.model.container import Container, SecurityContext
from minikubelet.model.pod import Pod
from minikubelet.runtime.fake import images
from minikubelet.shell.files.users import CAPABILITIES, User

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


def user(pod: Pod, container: Container) -> User:
    own, shared = container.security_context, pod.spec.security_context
    uid = shared.run_as_user if own.run_as_user is None else own.run_as_user
    gid = shared.run_as_group if own.run_as_group is None else own.run_as_group
    groups = tuple(n for n in (shared.fs_group, *shared.supplemental_groups) if n is not None)
    if uid is None and not images.runs_as_root(container.image):
        return User(0, gid or 0, groups, CAPABILITIES, presumed=True)
    return User(uid or 0, gid or 0, groups, frozenset() if uid else _capabilities(own))


def _capabilities(context: SecurityContext) -> frozenset[str]:
    """Those that root has."""
    added, dropped = (
        {name.upper().removeprefix("CAP_") for name in names}
        for names in (context.capabilities.add, context.capabilities.drop)
    )
    if context.privileged or ("ALL" in added and "ALL" not in dropped):
        return CAPABILITIES | {"SYS_ADMIN", "NET_ADMIN", "SYS_RESOURCE"}
    if not added and not dropped:
        return CAPABILITIES
    return ((frozenset() if "ALL" in dropped else CAPABILITIES) | added) - dropped


def is_pid_one(pod: Pod, container: Container) -> bool:
    """Only the first process of a namespace is spared the signals that it does not trap."""
    spec = pod.spec
    return not (spec.share_process_namespace or spec.host_pid or container.target_container_name)


def _names(pod: Pod) -> tuple[str, ...]:
    """The longest first."""
    if pod.spec.hostname_override:
        return (pod.spec.hostname_override,)
    name, subdomain = pod.spec.hostname or pod.metadata.name[:63].rstrip("-."), pod.spec.subdomain
    if not subdomain:
        return (name,)
    return f"{name}.{subdomain}.{pod.metadata.namespace}.svc.{CLUSTER_DOMAIN}", name
