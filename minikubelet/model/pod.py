"""A pod and its spec."""

from collections.abc import Iterator
from enum import Enum

from msgspec import field

from minikubelet.model.container import NO_RESOURCES, Container, Resources
from minikubelet.model.meta import EMPTY, ApiStruct, ObjectMeta
from minikubelet.model.status import PodStatus
from minikubelet.model.volume import Volume

CONFIG_SOURCE = "kubernetes.io/config.source"
CONFIG_HASH = "kubernetes.io/config.hash"
CONFIG_MIRROR = "kubernetes.io/config.mirror"


class Kind(Enum):
    """The part that a container plays in its pod."""

    INIT = "init"
    SIDECAR = "sidecar"
    APP = "app"
    EPHEMERAL = "ephemeral"


class Toleration(ApiStruct):
    key: str = ""
    operator: str = "Equal"
    value: str = ""
    effect: str = ""


class Requirement(ApiStruct):
    key: str
    operator: str
    values: tuple[str, ...] = ()


class SelectorTerm(ApiStruct):
    match_expressions: tuple[Requirement, ...] = ()
    match_fields: tuple[Requirement, ...] = ()


class NodeSelector(ApiStruct):
    node_selector_terms: tuple[SelectorTerm, ...] = ()


class NodeAffinity(ApiStruct):
    required: NodeSelector | None = field(
        default=None, name="requiredDuringSchedulingIgnoredDuringExecution"
    )


class Affinity(ApiStruct):
    node_affinity: NodeAffinity = NodeAffinity()


class Named(ApiStruct):
    name: str = ""


class PodSecurityContext(ApiStruct):
    run_as_user: int | None = None
    run_as_group: int | None = None
    fs_group: int | None = None
    supplemental_groups: tuple[int, ...] = ()
    run_as_non_root: bool | None = None
    sysctls: tuple[Named, ...] = ()


class HostAlias(ApiStruct):
    ip: str = ""
    hostnames: tuple[str, ...] = ()


class DnsOption(ApiStruct):
    name: str = ""
    value: str | None = None


class DnsConfig(ApiStruct):
    nameservers: tuple[str, ...] = ()
    searches: tuple[str, ...] = ()
    options: tuple[DnsOption, ...] = ()


class ReadinessGate(ApiStruct):
    condition_type: str


class PodClaim(ApiStruct):
    name: str
    resource_claim_name: str = ""  # empty if it is made from a template


class PodSpec(ApiStruct):
    containers: tuple[Container, ...] = ()
    init_containers: tuple[Container, ...] = ()
    ephemeral_containers: tuple[Container, ...] = ()
    volumes: tuple[Volume, ...] = ()
    node_name: str = ""
    restart_policy: str = "Always"
    termination_grace_period_seconds: int = 30
    active_deadline_seconds: int | None = None
    resources: Resources = NO_RESOURCES
    overhead: dict[str, str] = EMPTY
    priority: int | None = None
    priority_class_name: str = ""
    node_selector: dict[str, str] = EMPTY
    affinity: Affinity = Affinity()
    tolerations: tuple[Toleration, ...] = ()
    os: Named | None = None
    security_context: PodSecurityContext = PodSecurityContext()
    host_network: bool = False
    host_ipc: bool = field(default=False, name="hostIPC")
    host_pid: bool = field(default=False, name="hostPID")
    share_process_namespace: bool = False
    hostname: str = ""
    hostname_override: str = ""
    subdomain: str = ""
    set_hostname_as_fqdn: bool = field(default=False, name="setHostnameAsFQDN")
    host_aliases: tuple[HostAlias, ...] = ()
    dns_policy: str = "ClusterFirst"
    dns_config: DnsConfig = DnsConfig()
    service_account_name: str = ""
    image_pull_secrets: tuple[Named, ...] = ()
    enable_service_links: bool = True
    readiness_gates: tuple[ReadinessGate, ...] = ()
    resource_claims: tuple[PodClaim, ...] = ()

    def all_containers(self) -> Iterator[tuple[Kind, Container]]:
        """In the order in which they start."""
        for container in self.init_containers:
            yield (Kind.SIDECAR if is_sidecar(container) else Kind.INIT), container
        for container in self.containers:
            yield Kind.APP, container
        for container in self.ephemeral_containers:
            yield Kind.EPHEMERAL, container

    def volume(self, name: str) -> Volume | None:
        return next((each for each in self.volumes if each.name == name), None)

    def container(self, name: str) -> Container | None:
        return next((each for _, each in self.all_containers() if each.name == name), None)


def is_sidecar(init_container: Container) -> bool:
    return init_container.restart_policy == "Always"


class Pod(ApiStruct):
    metadata: ObjectMeta
    spec: PodSpec = PodSpec()
    status: PodStatus = PodStatus()

    @property
    def uid(self) -> str:
        return self.metadata.uid

    @property
    def full_name(self) -> str:
        return f"{self.metadata.namespace}/{self.metadata.name}"

    @property
    def deleted(self) -> bool:
        return self.metadata.deletion_timestamp is not None

    @property
    def mirror(self) -> bool:
        return CONFIG_MIRROR in self.metadata.annotations

    @property
    def static(self) -> bool:
        """Read from a file. Only the API server sets a version, so no annotation can forge this."""
        return not self.metadata.resource_version and CONFIG_SOURCE in self.metadata.annotations
