"""A Node, and what a kubelet reports about its own."""

import uuid
from enum import StrEnum

from msgspec import Struct, field

from minikubelet.model.clock import instant_of
from minikubelet.model.meta import EMPTY, ApiStruct, ObjectMeta

VIRTUAL_LABEL = "minikubelet/virtual"
INSTANCE_LABEL = "minikubelet/instance"
GROUP_LABEL = "minikubelet/group"
FAULT_ANNOTATION = "minikubelet/fault"
START_ANNOTATION = "minikubelet/start-id"
RANGE_ANNOTATION = "minikubelet/pod-range"
CERTIFICATE_ANNOTATION = "minikubelet/certificate-sha256"
DECLARED_ANNOTATION = "minikubelet/declared"
ADOPTER_ANNOTATION = "minikubelet/adopted-by"
IMPORTED_ANNOTATION = "minikubelet/imported"
BOOT_ANNOTATION = "minikubelet/boot-delay"
OPTIONAL_LABELS = {  # a node has them unless its settings leave them out
    "type": "virtual-kubelet",
    "node.kubernetes.io/exclude-from-external-load-balancers": "true",
}
RUNTIME = "minikubelet://"


class Fault(StrEnum):
    """What the annotation on a Node can ask for."""

    NOT_READY = "not-ready"
    UNREACHABLE = "unreachable"
    MEMORY_PRESSURE = "memory-pressure"
    DISK_PRESSURE = "disk-pressure"
    SHUTDOWN = "shutdown"
    REBOOT = "reboot"


class Taint(ApiStruct):
    key: str
    effect: str
    value: str = ""
    time_added: str | None = None


class NodeSpec(ApiStruct):
    taints: tuple[Taint, ...] = ()
    pod_cidrs: tuple[str, ...] = field(default=(), name="podCIDRs")


class NodeCondition(ApiStruct):
    type: str
    status: str = ""
    reason: str = ""
    message: str = ""
    last_heartbeat_time: str | None = None
    last_transition_time: str | None = None


class NodeAddress(ApiStruct):
    type: str
    address: str


class NodeInfo(ApiStruct):
    boot_id: str = field(default="", name="bootID")
    kubelet_version: str = ""
    machine_id: str = field(default="", name="machineID")
    system_uuid: str = field(default="", name="systemUUID")
    container_runtime_version: str = ""
    os_image: str = ""
    operating_system: str = ""
    architecture: str = ""

    @property
    def is_ours(self) -> bool:
        return self.container_runtime_version.startswith(RUNTIME)


class Endpoint(ApiStruct):
    port: int = field(default=0, name="Port")


class DaemonEndpoints(ApiStruct):
    kubelet_endpoint: Endpoint = Endpoint()


class AttachedVolume(ApiStruct):
    name: str


class NodeStatus(ApiStruct):
    capacity: dict[str, str] = EMPTY
    allocatable: dict[str, str] = EMPTY
    conditions: tuple[NodeCondition, ...] = ()
    addresses: tuple[NodeAddress, ...] = ()
    node_info: NodeInfo = NodeInfo()
    daemon_endpoints: DaemonEndpoints = DaemonEndpoints()
    volumes_in_use: tuple[str, ...] = ()
    volumes_attached: tuple[AttachedVolume, ...] = ()

    def may_mount(self, volume: str) -> bool:
        return volume in self.volumes_in_use and AttachedVolume(volume) in self.volumes_attached


class Node(ApiStruct):
    metadata: ObjectMeta
    spec: NodeSpec = NodeSpec()
    status: NodeStatus = NodeStatus()

    @property
    def virtual(self) -> bool:
        return self.metadata.labels.get(VIRTUAL_LABEL) == "true"

    @property
    def adopter(self) -> str:
        """The instance that has claimed it. A claim names the UID, so a copy has none."""
        instance, _, uid = self.metadata.annotations.get(ADOPTER_ANNOTATION, "").partition("/")
        return instance if uid == self.metadata.uid else ""

    @property
    def has_run_here(self) -> bool:
        """An agent has served it, and not only the Node of which it may be a copy."""
        info = self.status.node_info
        return info.is_ours and info.machine_id == machine_of(self.metadata.name).hex

    @property
    def made_at(self) -> float:
        stamp = self.metadata.creation_timestamp
        return instant_of(stamp) if stamp else 0.0

    @property
    def ready(self) -> bool:
        return any((each.type, each.status) == ("Ready", "True") for each in self.status.conditions)

    @property
    def fault(self) -> str:
        """As the user wrote it, so perhaps no `Fault`."""
        return self.metadata.annotations.get(FAULT_ANNOTATION, "").strip()


def machine_of(name: str) -> uuid.UUID:
    return uuid.uuid5(uuid.NAMESPACE_DNS, name)


class Health(Struct, frozen=True):
    """The part of a Node's status that its kubelet decides."""

    not_ready: str = ""  # the message of Ready False; empty while the node is ready
    memory_pressure: bool = False
    disk_pressure: bool = False
    volumes_in_use: tuple[str, ...] | None = None  # None leaves what the Node says
