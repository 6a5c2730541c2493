"""A Node, and what a kubelet reports about its own."""

from msgspec import Struct, field

from minikubelet.model.meta import EMPTY, ApiStruct, ObjectMeta

VIRTUAL_LABEL = "minikubelet/virtual"
INSTANCE_LABEL = "minikubelet/instance"
FAULT_ANNOTATION = "minikubelet/fault"


class Taint(ApiStruct):
    key: str
    effect: str
    value: str = ""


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


class NodeStatus(ApiStruct):
    capacity: dict[str, str] = EMPTY
    allocatable: dict[str, str] = EMPTY
    conditions: tuple[NodeCondition, ...] = ()
    addresses: tuple[NodeAddress, ...] = ()
    node_info: NodeInfo = NodeInfo()


class Node(ApiStruct):
    metadata: ObjectMeta
    spec: NodeSpec = NodeSpec()
    status: NodeStatus = NodeStatus()


class Health(Struct, frozen=True):
    """The part of a Node's status that its kubelet decides."""

    not_ready: str = ""  # the message of Ready False; empty while the node is ready
    memory_pressure: bool = False
    disk_pressure: bool = False
    unreachable: bool = False  # nothing is written or answered, leases and events included
