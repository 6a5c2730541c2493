"""What a virtual Node should say, and the merge patches that make it say so."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from minikubelet import __version__
from minikubelet.model import quantity
from minikubelet.model.devices import DRIVERS_ANNOTATION, unhealthy_in
from minikubelet.model.meta import Json, ObjectMeta
from minikubelet.model.node import (
    CERTIFICATE_ANNOTATION,
    DECLARED_ANNOTATION,
    INSTANCE_LABEL,
    OPTIONAL_LABELS,
    RANGE_ANNOTATION,
    RUNTIME,
    START_ANNOTATION,
    VIRTUAL_LABEL,
    Health,
    Node,
    NodeAddress,
    NodeCondition,
    NodeInfo,
    Taint,
    machine_of,
)
from minikubelet.model.release import Release
from minikubelet.model.settings import NodeSettings

_BLANK = Node(ObjectMeta())
_WHOLE_ANNOTATION = "minikubelet/allocatable-when-healthy"


class Identity(Struct, frozen=True):
    """What all the nodes of one start share."""

    instance: str
    start_id: str
    addresses: tuple[NodeAddress, ...]
    release: Release
    architecture: str

    @property
    def ips(self) -> tuple[str, ...]:
        return tuple(each.address for each in self.addresses)


class Desired(Struct):
    identity: Identity
    settings: NodeSettings
    boot_id: str
    pod_range: str = ""
    port: int = 0  # of the node's kubelet API
    certificate: str = ""  # the fingerprint of the one that is shown there
    health: Health = Health()


class _Declared(Struct, frozen=True):
    """What came from settings last time, as against from an administrator."""

    labels: tuple[str, ...] = ()
    resources: tuple[str, ...] = ()
    taints: tuple[Taint, ...] = ()


# By type, the states True and False.
_PRESSURES = {
    "MemoryPressure": (
        ("HasInsufficientMemory", "has insufficient memory available"),
        ("HasSufficientMemory", "has sufficient memory available"),
    ),
    "DiskPressure": (
        ("HasDiskPressure", "has disk pressure"),
        ("HasNoDiskPressure", "has no disk pressure"),
    ),
    "PIDPressure": (
        ("HasInsufficientPID", "has insufficient PID available"),
        ("HasSufficientPID", "has sufficient PID available"),
    ),
}


def registration(desired: Desired, now: str) -> Json:
    return {
        "metadata": {"name": desired.settings.name, **metadata_patch(_BLANK, desired)},
        "spec": {"taints": desired.settings.taints},
        "status": status_patch(_BLANK, desired, now),
    }


def marks(desired: Desired) -> dict[str, str]:
    """The annotations that other agents read."""
    return {START_ANNOTATION: desired.identity.start_id, RANGE_ANNOTATION: desired.pod_range}


def is_marked(node: Node, desired: Desired) -> bool:
    return marks(desired).items() <= node.metadata.annotations.items()


def metadata_patch(node: Node, desired: Desired) -> Json:
    settings = desired.settings
    annotations = marks(desired) | {CERTIFICATE_ANNOTATION: desired.certificate}
    if settings.adopted:
        return {"annotations": annotations}
    declared = _Declared(tuple(settings.labels), tuple(settings.resources), settings.taints)
    record = {DECLARED_ANNOTATION: msgspec.json.encode(declared).decode()}
    if settings.drivers:
        record[DRIVERS_ANNOTATION] = ",".join(each.name for each in settings.drivers)
    omitted = node.metadata.labels.keys() & settings.omitted_labels
    return {
        "labels": dict.fromkeys((*_declared(node).labels, *omitted)) | _labels(desired),
        "annotations": annotations | record,
    }


def whole_sizes_patch(node: Node, desired: Desired) -> Json:
    """An adopted Node has no settings to heal by, so it remembers. This goes with its status."""
    before, now = _adopted_sizes(node) if desired.settings.adopted else ({}, {})
    text = msgspec.json.encode({name: before[name] for name in now}).decode() if now else None
    changed = text != node.metadata.annotations.get(_WHOLE_ANNOTATION)
    return {_WHOLE_ANNOTATION: text} if changed else {}


def taints_patch(node: Node, desired: Desired) -> list[Taint] | None:
    """Carries over only what changed in the settings, so a taint removed by hand stays away."""
    before, after = _declared(node).taints, desired.settings.taints
    added = [taint for taint in after if taint not in before]
    dropped = [taint for taint in before if taint not in after]
    replaced = {(taint.key, taint.effect) for taint in added + dropped}
    taints = [each for each in node.spec.taints if (each.key, each.effect) not in replaced] + added
    return taints if set(taints) != set(node.spec.taints) else None


def status_patch(node: Node, desired: Desired, now: str, *, heartbeat: bool = False) -> Json:
    """Empty if the status is right. Lists are replaced whole, so it needs a version to match."""
    status = node.status
    patch = _size_patch(node, desired.settings)
    if status.addresses != desired.identity.addresses:
        patch["addresses"] = list(desired.identity.addresses)
    if status.node_info != (info := _info(desired)):
        patch["nodeInfo"] = info
    if status.daemon_endpoints.kubelet_endpoint.port != desired.port:
        patch["daemonEndpoints"] = {"kubeletEndpoint": {"Port": desired.port}}
    patch = {key: value for key, value in patch.items() if value}
    if (in_use := desired.health.volumes_in_use) not in (None, status.volumes_in_use):
        patch["volumesInUse"] = in_use

    present = {condition.type: condition for condition in status.conditions}
    ours = {each.type: _timed(each, present.get(each.type), now) for each in _conditions(desired)}
    if patch or heartbeat or any(_differs(ours[kind], present.get(kind)) for kind in ours):
        patch["conditions"] = list((present | ours).values())
        # Never the cause of a write, for an API server drops them if their gate is off.
        if features := desired.identity.release.declared_features:
            patch["declaredFeatures"] = features
    return patch


def transitions(before: Node | None, after: Node) -> list[str]:
    """The reasons of the events that a write of ours calls for, such as NodeReady."""
    was = {each.type: each.status for each in (before or _BLANK).status.conditions}
    return [
        "Node" + each.reason.removeprefix("Kubelet")
        for each in after.status.conditions
        if each.reason.startswith("Kubelet") and was.get(each.type) != each.status
    ]


def _declared(node: Node) -> _Declared:
    try:
        text = node.metadata.annotations.get(DECLARED_ANNOTATION, "{}")
        return msgspec.json.decode(text, type=_Declared)
    except ValueError:
        return _Declared()


def _labels(desired: Desired) -> dict[str, str]:
    info = _info(desired)
    return {
        "kubernetes.io/hostname": desired.settings.name,
        "kubernetes.io/os": info.operating_system,
        "kubernetes.io/arch": info.architecture,
        "beta.kubernetes.io/os": info.operating_system,
        "beta.kubernetes.io/arch": info.architecture,
        **{k: v for k, v in OPTIONAL_LABELS.items() if k not in desired.settings.omitted_labels},
        **desired.settings.labels,
        VIRTUAL_LABEL: "true",
        INSTANCE_LABEL: desired.identity.instance,
    }


def _info(desired: Desired) -> NodeInfo:
    machine = machine_of(desired.settings.name)
    labels = desired.settings.labels
    return NodeInfo(
        boot_id=desired.boot_id,
        kubelet_version=desired.identity.release.version,
        machine_id=machine.hex,
        system_uuid=str(machine),
        container_runtime_version=RUNTIME + __version__,
        os_image="minikubelet",
        operating_system=labels.get("kubernetes.io/os") or "linux",
        architecture=labels.get("kubernetes.io/arch") or desired.identity.architecture,
    )


def _size_patch(node: Node, settings: NodeSettings) -> Json:
    status = node.status
    if settings.adopted and status.allocatable:
        before, now = _adopted_sizes(node)
        wanted = status.allocatable | before | now
        return {"allocatable": _resources_patch(status.allocatable, wanted)}
    dropped = _declared(node).resources
    capacity = {name: size for name, size in status.capacity.items() if name not in dropped}
    capacity |= settings.resources
    unhealthy = unhealthy_in(node.metadata.annotations, (), capacity)
    return {
        "capacity": _resources_patch(status.capacity, capacity),
        "allocatable": _resources_patch(status.allocatable, unhealthy.taken_from(capacity)),
    }


def _adopted_sizes(node: Node) -> tuple[dict[str, str], dict[str, str]]:
    """What its maker had made allocatable, of the resources that have or had failed units; and
    what is left of those that still have."""
    annotations, allocatable = node.metadata.annotations, node.status.allocatable
    try:
        before = msgspec.json.decode(annotations.get(_WHOLE_ANNOTATION, "{}"), type=dict[str, str])
        quantity.amounts(before)
    except ValueError:
        before = {}
    unhealthy = unhealthy_in(annotations, (), allocatable)
    before = {name: allocatable[name] for name in unhealthy.counts} | before
    return before, unhealthy.taken_from({name: before[name] for name in unhealthy.counts})


def _resources_patch(present: Mapping[str, str], wanted: Mapping[str, str]) -> Json:
    return dict.fromkeys(present.keys() - wanted.keys()) | {
        name: size
        for name, size in wanted.items()
        if name not in present or quantity.parse(present[name]) != quantity.parse(size)
    }


def _conditions(desired: Desired) -> list[NodeCondition]:
    health = desired.health
    raised = {"MemoryPressure": health.memory_pressure, "DiskPressure": health.disk_pressure}
    conditions = []
    for kind, (high, low) in _PRESSURES.items():
        status = raised.get(kind, False)
        reason, message = high if status else low
        conditions.append(
            NodeCondition(kind, str(status), f"Kubelet{reason}", f"kubelet {message}")
        )
    if health.not_ready:
        ready = NodeCondition("Ready", "False", "KubeletNotReady", health.not_ready)
    else:
        ready = NodeCondition("Ready", "True", "KubeletReady", "kubelet is posting ready status")
    return [*conditions, ready]


def _timed(condition: NodeCondition, old: NodeCondition | None, now: str) -> NodeCondition:
    since = old.last_transition_time if old and old.status == condition.status else None
    return msgspec.structs.replace(
        condition, last_heartbeat_time=now, last_transition_time=since or now
    )


def _differs(new: NodeCondition, old: NodeCondition | None) -> bool:
    return not old or (old.status, old.reason, old.message) != (new.status, new.reason, new.message)
