"""Settings, after parsing and checking."""

from msgspec import Struct

from minikubelet.model.node import Taint


class NodeSettings(Struct, frozen=True):
    """What differs between the nodes of a fleet."""

    name: str
    resources: dict[str, str]  # capacity and allocatable alike, as canonical quantities
    labels: dict[str, str] = {}
    taints: tuple[Taint, ...] = ()


class Threshold(Struct, frozen=True):
    """Met when less than `quantity` (such as 100Mi or 10%) of a signal is available."""

    signal: str
    quantity: str
    grace: float | None = None  # how long a soft threshold must be met; None for a hard one


class EvictionSettings(Struct, frozen=True):
    thresholds: tuple[Threshold, ...] = (
        Threshold("memory.available", "100Mi"),
        Threshold("nodefs.available", "10%"),
    )
    max_pod_grace_period: int = 0
    pressure_transition_period: float = 300.0


class KubeletSettings(Struct, frozen=True):
    """How every node of a fleet decides."""

    node_ip: str
    admission_filter: str = "corrected"
    workload_partitioning: bool = False
    eviction: EvictionSettings = EvictionSettings()
    static_pods: bool = False  # whether a listing of static pod files is to come
