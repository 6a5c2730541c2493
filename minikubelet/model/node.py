"""A Node, and what a kubelet reports about its own."""

from msgspec import Struct, field

from minikubelet.model.meta import EMPTY, ApiStruct, ObjectMeta

VIRTUAL_LABEL = "minikubelet/virtual"
INSTANCE_LABEL = "minikubelet/instance"
GROUP_LABEL = "minikubelet/group"
FAULT_ANNOTATION = "minikubelet/fault"
START_ANNOTATION = "minikubelet/start-id"
RANGE_ANNOTATION = "minikubelet/pod-range"
DECLARED_ANNOTATION = "minikubelet/declared"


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


class Endpoint(ApiStruct):
    port: int = field(default=0, name="Port")


class DaemonEndpoints(ApiStruct):
    kubelet_endpoint: Endpoint = Endpoint()


class NodeStatus(ApiStruct):
    capacity: dict[str, str] = EMPTY
    allocatable: dict[str, str] = EMPTY
    conditions: tuple[NodeCondition, ...] = ()
    addresses: tuple[NodeAddress, ...] = ()
    node_info: NodeInfo = NodeInfo()
    daemon_endpoints: DaemonEndpoints = DaemonEndpoints()


class Node(ApiStruct):
    metadata: ObjectMeta
    spec: NodeSpec = NodeSpec()
    status: NodeStatus = NodeStatus()

    @property
    def virtual(self) -> bool:
        return self.metadata.labels.get(VIRTUAL_LABEL) == "true"


class Health(Struct, frozen=True):
    """The part of a Node's status that its kubelet decides."""

    not_ready: str = ""  # the message of Ready False; empty while the node is ready
    memory_pressure: bool = False
    disk_pressure: bool = False
    unreachable: bool = False  # nothing is written or answered, leases and events included
