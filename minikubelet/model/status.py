"""A pod's status."""

from msgspec import field

from minikubelet.model.container import Resources
from minikubelet.model.meta import EMPTY, ApiStruct

PENDING = "Pending"
RUNNING = "Running"
SUCCEEDED = "Succeeded"
FAILED = "Failed"
TERMINAL = (SUCCEEDED, FAILED)


class Waiting(ApiStruct):
    reason: str = ""
    message: str = ""


class Running(ApiStruct):
    started_at: str | None = None


class Terminated(ApiStruct):
    exit_code: int
    reason: str = ""
    message: str = ""
    started_at: str | None = None
    finished_at: str | None = None
    container_id: str = field(default="", name="containerID")


class ContainerState(ApiStruct):
    waiting: Waiting | None = None
    running: Running | None = None
    terminated: Terminated | None = None


NO_STATE = ContainerState()


class MountStatus(ApiStruct):
    name: str
    mount_path: str
    read_only: bool = False
    recursive_read_only: str | None = None


class ResourceHealth(ApiStruct):
    id: str = field(name="resourceID")
    health: str = ""


class ResourceStatus(ApiStruct):
    name: str
    resources: tuple[ResourceHealth, ...] = ()


class ContainerStatus(ApiStruct):
    name: str
    image: str
    image_id: str = field(name="imageID")
    ready: bool
    restart_count: int
    state: ContainerState = NO_STATE
    last_state: ContainerState = NO_STATE
    started: bool | None = None
    container_id: str = field(default="", name="containerID")
    allocated_resources: dict[str, str] = EMPTY
    resources: Resources | None = None
    volume_mounts: tuple[MountStatus, ...] = ()
    allocated_resources_status: tuple[ResourceStatus, ...] = ()


class Condition(ApiStruct):
    type: str
    status: str = ""
    reason: str = ""
    message: str = ""
    observed_generation: int = 0
    last_probe_time: str | None = None
    last_transition_time: str | None = None


class Address(ApiStruct):
    ip: str


class MadeClaim(ApiStruct):
    name: str
    resource_claim_name: str = ""


class RequestMapping(ApiStruct):
    container_name: str
    request_name: str
    resource_name: str


class ExtendedResourceClaim(ApiStruct):
    resource_claim_name: str
    request_mappings: tuple[RequestMapping, ...] = ()


class PodStatus(ApiStruct):
    phase: str = ""
    reason: str = ""
    message: str = ""
    observed_generation: int = 0
    qos_class: str = ""
    start_time: str | None = None
    host_ip: str = field(default="", name="hostIP")
    host_ips: tuple[Address, ...] = field(default=(), name="hostIPs")
    pod_ip: str = field(default="", name="podIP")
    pod_ips: tuple[Address, ...] = field(default=(), name="podIPs")
    allocated_resources: dict[str, str] = EMPTY
    resources: Resources | None = None
    conditions: tuple[Condition, ...] = ()
    init_container_statuses: tuple[ContainerStatus, ...] = ()
    container_statuses: tuple[ContainerStatus, ...] = ()
    ephemeral_container_statuses: tuple[ContainerStatus, ...] = ()
    resource_claim_statuses: tuple[MadeClaim, ...] = ()  # the controller manager's
    extended_resource_claim_status: ExtendedResourceClaim | None = None  # the scheduler's

    @property
    def terminal(self) -> bool:
        return self.phase in TERMINAL

    @property
    def all_containers(self) -> tuple[ContainerStatus, ...]:
        return (
            self.init_container_statuses
            + self.container_statuses
            + self.ephemeral_container_statuses
        )

    def condition(self, kind: str) -> Condition | None:
        for condition in self.conditions:
            if condition.type == kind:
                return condition
        return None
