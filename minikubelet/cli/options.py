"""The flags. Each holds the text that was typed; `resolve` gives it a meaning."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from cyclopts import Group, Parameter


class Default(str):
    """A value that nobody typed, and that a variable or the config file may replace."""

    __slots__ = ()


UNSET = Default("")

_CLUSTER = Group.create_ordered("Cluster")
_PLANE = Group.create_ordered("Control plane")
_NODES = Group.create_ordered("Nodes")
_PODS = Group.create_ordered("Pods")
_EVICTION = Group.create_ordered("Eviction")
_SERVING = Group.create_ordered("Serving")
_GENERAL = Group.create_ordered("General")


def _flag(group: Group, metavar: str, text: str) -> Parameter:
    return Parameter(
        group=group,
        metavar=metavar,
        help=text,
        negative=(),
        json_list=False,
        show_default=lambda value: (",".join(value) if isinstance(value, tuple) else value) or None,
    )


Kubeconfig = Annotated[
    str, _flag(_CLUSTER, "FILE", "Without it: KUBECONFIG, or the cluster that this runs in.")
]
Context = Annotated[str, _flag(_CLUSTER, "NAME", "The kubeconfig's context to use.")]
Folder = Annotated[
    Path | None,
    Parameter(
        name="--dir",
        metavar="DIR",
        help="The local cluster's folder. Without it: MINIKUBELET_DIR, or one in your home.",
    ),
]
Config = Annotated[str, _flag(_GENERAL, "FILE", "A YAML file whose keys are the flags of `run`.")]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Options:
    """What `run` and `up` have in common."""

    node_name: Annotated[
        str, _flag(_NODES, "NAME", "Names this instance. Several nodes are NAME-0, NAME-1...")
    ] = Default("minikubelet")
    nodes: Annotated[str, _flag(_NODES, "N", "How many nodes to run.")] = Default("1")
    adopt: Annotated[
        tuple[str, ...],
        _flag(_NODES, "KEY=VALUE", "Also serve others' Nodes that have this label or annotation."),
    ] = ()
    adopt_group: Annotated[
        str, _flag(_NODES, "NAME", "Agents with the same one split the adopted Nodes.")
    ] = UNSET
    cpu: Annotated[str, _flag(_NODES, "QUANTITY", "Allocatable CPU of a node.")] = Default("32")
    memory: Annotated[str, _flag(_NODES, "QUANTITY", "Allocatable memory.")] = Default("128Gi")
    max_pods: Annotated[str, _flag(_NODES, "N", "Pods that fit on a node.")] = Default("110")
    resource: Annotated[
        tuple[str, ...], _flag(_NODES, "NAME=N", "Another resource, such as nvidia.com/gpu=8.")
    ] = ()
    devices: Annotated[
        tuple[str, ...], _flag(_NODES, "DRIVER=N", "Devices for claims, such as gpu.example.com=8.")
    ] = ()
    node_labels: Annotated[
        tuple[str, ...],
        _flag(_NODES, "KEY=VALUE", "Labels, by commas. `type-` leaves that one out."),
    ] = ()
    register_with_taints: Annotated[
        tuple[str, ...],
        _flag(_NODES, "KEY=VALUE:EFFECT", "Taints, by commas; '' for none, the default of `up`."),
    ] = (Default("virtual-kubelet.io/provider=minikubelet:NoSchedule"),)
    node_ip: Annotated[
        str, _flag(_NODES, "IP", "Without it: --address, or the one that reaches the API server.")
    ] = UNSET
    address_type: Annotated[
        str, _flag(_NODES, "TYPE", "How that address is published: ExternalIP or InternalIP.")
    ] = Default("ExternalIP")

    pod_manifest_path: Annotated[str, _flag(_PODS, "PATH", "Static pods' folder or file.")] = UNSET
    admission_filter: Annotated[
        str,
        _flag(_PODS, "NAME", "Or one with a known bug: worker-state, kubelet-1.34, terminal-only."),
    ] = Default("corrected")
    workload_partitioning: Annotated[
        bool | None, _flag(_PODS, "", "Offer OpenShift's management cores.")
    ] = None
    profiles: Annotated[str, _flag(_PODS, "FILE", "Containers' behaviour, by selector.")] = UNSET
    program: Annotated[
        tuple[str, ...],
        _flag(_PODS, "IMAGE=PATH", "Runs this local program, in a sandbox, for that image."),
    ] = ()
    guesses: Annotated[
        str, _flag(_PODS, "WHAT", "allow, or fail whatever needs a guessed outcome.")
    ] = Default("allow")
    seed: Annotated[str, _flag(_PODS, "N", "Makes chance repeatable.")] = Default("0")
    time_scale: Annotated[
        str, _flag(_PODS, "FACTOR", "Speeds up scripts, probes, backoff, grace and deadlines.")
    ] = Default("1")
    events: Annotated[str, _flag(_PODS, "WHICH", "all, warnings or none.")] = Default("all")

    eviction_hard: Annotated[
        tuple[str, ...], _flag(_EVICTION, "LIMITS", "Thresholds that evict at once; '' for none.")
    ] = (Default("memory.available<100Mi,nodefs.available<10%"),)
    eviction_soft: Annotated[
        tuple[str, ...], _flag(_EVICTION, "LIMITS", "Thresholds that evict after a grace period.")
    ] = ()
    eviction_soft_grace_period: Annotated[
        tuple[str, ...], _flag(_EVICTION, "PERIODS", "Such as memory.available=1m30s.")
    ] = ()
    eviction_max_pod_grace_period: Annotated[
        str, _flag(_EVICTION, "SECONDS", "The most grace that a soft eviction gives a pod.")
    ] = Default("0")
    eviction_pressure_transition_period: Annotated[
        str, _flag(_EVICTION, "DURATION", "How long a pressure condition outlasts its cause.")
    ] = Default("5m")

    address: Annotated[
        str, _flag(_SERVING, "IP", "Where to listen. Without it: everywhere (`up`: loopback).")
    ] = UNSET
    port: Annotated[
        str,
        _flag(
            _SERVING,
            "PORT",
            "The kubelet API; node i listens on PORT + i, and 0 picks free ports. "
            "Without it: 10250 for one node, else 0.",
        ),
    ] = UNSET
    client_ca_file: Annotated[
        str, _flag(_SERVING, "FILE", "Signs the API's clients. Without it: the cluster's CA.")
    ] = UNSET
    tls_cert_file: Annotated[
        str, _flag(_SERVING, "FILE", "The API's certificate. Without it, one is generated.")
    ] = UNSET
    tls_private_key_file: Annotated[str, _flag(_SERVING, "FILE", "That certificate's key.")] = UNSET
    metrics_port: Annotated[
        str,
        _flag(
            _SERVING,
            "PORT",
            "For /metrics, /healthz and /readyz. Without it: 9255, or any port if that is taken.",
        ),
    ] = UNSET

    config: Config = UNSET
    record: Annotated[
        str, _flag(_GENERAL, "FILE", "Appends what happens to pods and nodes, for `report`.")
    ] = UNSET
    log_format: Annotated[
        str, _flag(_GENERAL, "FORMAT", "console or json. Without it: console on a terminal.")
    ] = UNSET
    log_level: Annotated[str, _flag(_GENERAL, "LEVEL", "debug, info, warning or error.")] = Default(
        "info"
    )


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class RunOptions(Options):
    kubeconfig: Kubeconfig = UNSET
    context: Context = UNSET
    device_classes: Annotated[
        bool | None, _flag(_CLUSTER, "", "Make a DeviceClass for each driver of --devices.")
    ] = None
    routes_from: Annotated[
        str, _flag(_CLUSTER, "DIR", "A local cluster's `routes` folder: our pods follow those too.")
    ] = UNSET


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class UpOptions(Options):
    kubernetes_version: Annotated[
        str, _flag(_PLANE, "VERSION", "Such as 1.36. Without it: the last one, or 1.34.3.")
    ] = UNSET
    route: Annotated[
        tuple[str, ...],
        _flag(_PLANE, "NAMESPACE/SERVICE=PORT", "Sends a Service's traffic to loopback."),
    ] = ()
    provisioner: Annotated[
        tuple[str, ...],
        _flag(_PLANE, "DRIVER[=LIMIT]", "Plays this CSI driver, with so many volumes a node."),
    ] = ()
    feature_gates: Annotated[
        tuple[str, ...], _flag(_PLANE, "GATE=BOOL", "For every component, by commas.")
    ] = ()
    scheduler_config: Annotated[str, _flag(_PLANE, "FILE", "A KubeSchedulerConfiguration.")] = UNSET
    component_arg: Annotated[
        tuple[str, ...], _flag(_PLANE, "COMPONENT=--FLAG=VALUE", "Any other flag of a component.")
    ] = ()
    without: Annotated[
        tuple[str, ...],
        _flag(
            _PLANE,
            "COMPONENT",
            "kube-scheduler, kube-controller-manager or load-balancers.",
        ),
    ] = ()


NO_UP_OPTIONS = UpOptions()
NO_RUN_OPTIONS = RunOptions()
