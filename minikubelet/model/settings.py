"""Settings, after parsing and checking."""

from pathlib import Path

from msgspec import Struct

from minikubelet.model.devices import Driver
from minikubelet.model.node import Taint
from minikubelet.model.release import TESTED, Release


class NodeSettings(Struct, frozen=True):
    """What differs between the nodes of a fleet."""

    name: str
    resources: dict[str, str]  # capacity and allocatable alike, as canonical quantities
    labels: dict[str, str] = {}
    taints: tuple[Taint, ...] = ()
    adopted: bool = False  # its Node is another's, and `resources` are for one that names none
    drivers: tuple[Driver, ...] = ()
    omitted_labels: tuple[str, ...] = ()  # of those that a node has by default


class AdoptionSettings(Struct, frozen=True):
    shape: NodeSettings
    marks: tuple[tuple[str, str], ...] = ()  # labels or annotations; any one will do
    group: str = ""  # agents with the same one split the Nodes between them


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

    node_ips: tuple[str, ...]  # one, or one of each family; the first is the primary
    admission_filter: str = "corrected"
    workload_partitioning: bool = False
    eviction: EvictionSettings = EvictionSettings()
    release: Release = TESTED  # the API server's, once that is known
    explains: bool = False  # whether each decision is logged
    csi_drivers: tuple[str, ...] = ()  # that the cluster plays, once that is known
    static_pods: bool = False  # whether a listing of static pod files is to come
    real_tokens: bool = False  # a script that reads its own may show it to a local program


class ClusterChoice(Struct, frozen=True):
    """With neither set: the cluster in KUBECONFIG, else the one that this process runs in."""

    kubeconfig: str = ""
    context: str = ""


class ServerSettings(Struct, frozen=True):
    """The kubelet's HTTPS API, and the metrics port."""

    address: str = ""  # empty for all
    port: int | None = None  # node i listens on port + i; 0 picks free ports; None is the default
    metrics_port: int | None = None  # None is the default, or a free port if that is taken
    client_ca_file: Path | None = None
    tls_cert_file: Path | None = None
    tls_private_key_file: Path | None = None


class LogSettings(Struct, frozen=True):
    format: str = ""  # console or json; empty chooses by whether stderr is a terminal
    level: str = "info"


class ProgramChoice(Struct, frozen=True):
    image: str  # a glob
    path: Path


class SandboxSettings(Struct, frozen=True):
    bubblewrap: Path
    private: tuple[Path, ...]  # folders that stay out of sight, even among the system's


class AgentSettings(Struct, frozen=True, kw_only=True):
    """Everything that one process is told."""

    cluster: ClusterChoice
    instance: str
    nodes: tuple[NodeSettings, ...]
    kubelet: KubeletSettings  # with no `node_ips`, one is found once the cluster is known
    address_type: str
    server: ServerSettings
    pod_manifest_path: Path | None
    profiles: Path | None
    guesses: str
    seed: int
    time_scale: float
    events: str
    logging: LogSettings
    programs: tuple[ProgramChoice, ...] = ()
    sandbox: SandboxSettings | None = None  # set once one has been tried
    # With this, nodes may come at any time, so the agent outlasts its last one.
    adoption: AdoptionSettings | None = None
    routes: Path | None = None  # the folder that holds them
    device_classes: bool = False  # whether each driver gets one
    record: Path | None = None
