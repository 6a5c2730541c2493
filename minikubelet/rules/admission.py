"""Whether a node takes a pod. Reasons, messages and their order are the kubelet's."""

from collections.abc import Container, Iterator, Mapping

from msgspec import Struct

from minikubelet.model.node import Health, Taint
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import CPU, MEMORY, PODS, STORAGE, Amounts
from minikubelet.model.release import TESTED, Release
from minikubelet.rules.requests import ANY_ADDRESS, BEST_EFFORT, Charge, is_critical, qos_class
from minikubelet.rules.selectors import selects, tolerates

OS, OS_LABEL = "linux", "kubernetes.io/os"
SHUTTING_DOWN = "node is shutting down"

_FIRST_RESOURCES = (PODS, CPU, MEMORY, STORAGE)
_MEMORY_PRESSURE = Taint("node.kubernetes.io/memory-pressure", "NoSchedule")
_PREDICATES = {
    "NodeAffinity": "node(s) didn't match Pod's node affinity/selector",
    "NodeName": "node(s) didn't match the requested node name",
    "NodePorts": "node(s) didn't have free ports for the requested pod ports",
    "TaintToleration": "node(s) had taints that the pod didn't tolerate",
}


class Room(Struct, frozen=True):
    """A node at the moment of admission."""

    name: str
    labels: Mapping[str, str]
    taints: tuple[Taint, ...]
    health: Health
    allocatable: Mapping[str, int]
    used: Mapping[str, int]
    ports: Mapping[tuple[str, int], Container[str]]  # the addresses taken, by protocol and port
    release: Release = TESTED


class Rejection(Struct, frozen=True):
    reason: str
    message: str
    shortfall: Amounts = {}  # set when it is resources that the pod lacks


def admit(pod: Pod, charge: Charge, room: Room) -> Rejection | None:
    """A critical pod is refused for its resources only if nothing else is wrong with it."""
    early = (
        _pressure(pod, room.health) or _sysctls(pod, room.release) or _operating_system(pod, room)
    )
    if early:
        return early
    late = _placement(pod, charge, room)
    if not late and room.health.not_ready == SHUTTING_DOWN:
        late = Rejection("NodeShutdown", "Pod was rejected as the node is shutting down.")
    if late and is_critical(pod):
        return late
    return fit(_unclaimed(pod, charge.amounts), room.allocatable, room.used) or late


def _unclaimed(pod: Pod, amounts: Amounts) -> Amounts:
    """The node need not have an extended resource for which the scheduler has made a claim."""
    if (claim := pod.status.extended_resource_claim_status) is None:
        return amounts
    claimed = {each.resource_name for each in claim.request_mappings}
    return {resource: n for resource, n in amounts.items() if resource not in claimed}


def fit(
    wanted: Mapping[str, int], allocatable: Mapping[str, int], used: Mapping[str, int]
) -> Rejection | None:
    shortfall = {
        resource: short
        for resource in _in_order(wanted)
        if wanted[resource] and (resource in allocatable or not is_extended(resource))
        if (short := wanted[resource] + used.get(resource, 0) - allocatable.get(resource, 0)) > 0
    }
    if not shortfall:
        return None
    first = next(iter(shortfall))
    message = (
        f"Node didn't have enough resource: {first}, requested: {wanted[first]}, "
        f"used: {used.get(first, 0)}, capacity: {allocatable.get(first, 0)}"
    )
    return Rejection(f"OutOf{first}", message, shortfall)


def _in_order(resources: Mapping[str, int]) -> Iterator[str]:
    yield from (resource for resource in _FIRST_RESOURCES if resource in resources)
    yield from sorted(resources.keys() - _FIRST_RESOURCES)


def is_extended(resource: str) -> bool:
    return "/" in resource and "kubernetes.io/" not in resource


def counted_as(reason: str) -> str:
    """The label of a rejection in the metrics, which takes few values."""
    if reason.startswith("OutOf") and reason.removeprefix("OutOf") not in _FIRST_RESOURCES:
        return "OutOfExtendedResources"
    return "Other" if reason in _PREDICATES else reason


def _pressure(pod: Pod, health: Health) -> Rejection | None:
    if not (health.memory_pressure or health.disk_pressure) or is_critical(pod):
        return None
    if not health.disk_pressure and (
        qos_class(pod) != BEST_EFFORT or tolerates(pod.spec.tolerations, _MEMORY_PRESSURE)
    ):
        return None
    raised = {"MemoryPressure": health.memory_pressure, "DiskPressure": health.disk_pressure}
    conditions = " ".join(name for name, holds in raised.items() if holds)
    return Rejection("Evicted", f"The node had condition: [{conditions}]. ")


def _sysctls(pod: Pod, release: Release) -> Rejection | None:
    spec = pod.spec
    for sysctl in spec.security_context.sysctls:
        name = sysctl.name
        if "/" in name.partition(".")[0]:  # the spelling with slashes
            name = name.translate(str.maketrans("./", "/."))
        namespace, shared = ("net", spec.host_network) if "net." in name else ("ipc", spec.host_ipc)
        if name not in release.safe_sysctls:
            return Rejection("SysctlForbidden", f'forbidden sysctl: "{name}" not allowlisted')
        if shared:
            message = f'forbidden sysctl: "{name}" not allowed with host {namespace} enabled'
            return Rejection("SysctlForbidden", message)
    return None


def _operating_system(pod: Pod, room: Room) -> Rejection | None:
    system = room.labels.get(OS_LABEL) or OS
    if pod.metadata.labels.get(OS_LABEL, system) != system:
        message = f"Failed to admit pod as the `{OS_LABEL}` label doesn't match node label"
        return Rejection("PodOSSelectorNodeLabelDoesNotMatch", message)
    if pod.spec.os and pod.spec.os.name != system:
        message = "Failed to admit pod as the OS field doesn't match node OS"
        return Rejection("PodOSNotSupported", message)
    return None


def _placement(pod: Pod, charge: Charge, room: Room) -> Rejection | None:
    if not selects(pod.spec, room.name, room.labels):
        reason = "NodeAffinity"
    elif pod.spec.node_name != room.name:
        reason = "NodeName"
    elif _port_taken(charge, room):
        reason = "NodePorts"
    elif not pod.static and any(
        taint.effect == "NoExecute" and not tolerates(pod.spec.tolerations, taint)
        for taint in room.taints
    ):
        reason = "TaintToleration"
    else:
        return None
    return Rejection(reason, f"Predicate {reason} failed: {_PREDICATES[reason]}")


def _port_taken(charge: Charge, room: Room) -> bool:
    return any(
        port.address == ANY_ADDRESS or ANY_ADDRESS in taken or port.address in taken
        for port in charge.ports
        if (taken := room.ports.get((port.protocol, port.port)))
    )
