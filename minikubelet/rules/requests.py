"""What a pod asks of its node."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from minikubelet.model.container import Resources
from minikubelet.model.pod import Kind, Pod, PodSpec, is_sidecar
from minikubelet.model.quantity import CPU, MEMORY, PODS, Amounts, amount, amounts

CRITICAL_PRIORITY = 2_000_000_000
ANY_ADDRESS = "0.0.0.0"
GUARANTEED, BURSTABLE, BEST_EFFORT = "Guaranteed", "Burstable", "BestEffort"


class HostPort(Struct, frozen=True, gc=False):
    protocol: str
    port: int
    address: str


class Charge(Struct, frozen=True, gc=False):
    """What one pod holds."""

    amounts: Amounts
    ports: tuple[HostPort, ...] = ()


def charge_of(spec: PodSpec) -> Charge:
    ports = tuple(
        HostPort(port.protocol, port.host_port, port.host_ip or ANY_ADDRESS)
        for kind, container in spec.all_containers()
        if kind is not Kind.INIT
        for port in container.ports
        if port.host_port
    )
    return _shared_charge(tuple((pod_total(spec) | {PODS: 1}).items()), ports)


@lru_cache(maxsize=256)
def _shared_charge(totals: tuple[tuple[str, int], ...], ports: tuple[HostPort, ...]) -> Charge:
    return Charge(dict(totals), ports)


def pod_total(spec: PodSpec, side: str = "requests") -> Amounts:
    """The most that the pod requests (or is limited to) at any one time, with its overhead."""
    steady: Amounts = {}
    peak: Amounts = {}
    for container in spec.init_containers:
        so_far = add(steady, amounts(getattr(container.resources, side)))
        if is_sidecar(container):
            steady = so_far
        peak = larger(peak, so_far)
    for container in spec.containers:
        steady = add(steady, amounts(getattr(container.resources, side)))
    total = larger(steady, peak) | amounts(getattr(spec.resources, side))
    if side == "limits":  # overhead raises a limit, but does not make one
        return add(total, {r: n for r, n in amounts(spec.overhead).items() if total.get(r)})
    return add(total, amounts(spec.overhead))


def add(one: Amounts, other: Mapping[str, int]) -> Amounts:
    return one | {resource: one.get(resource, 0) + n for resource, n in other.items()}


def larger(one: Amounts, other: Mapping[str, int]) -> Amounts:
    return one | {resource: max(one.get(resource, 0), n) for resource, n in other.items()}


def qos_class(pod: Pod) -> str:
    if pod.status.qos_class:
        return pod.status.qos_class
    spec = pod.spec
    parts = [spec.resources]
    if not (spec.resources.requests or spec.resources.limits):
        parts = [container.resources for container in spec.init_containers + spec.containers]
    pairs = [_bounds(part, resource) for part in parts for resource in (CPU, MEMORY)]
    if not any(request or limit for request, limit in pairs):
        return BEST_EFFORT
    return GUARANTEED if all(request == limit != 0 for request, limit in pairs) else BURSTABLE


def _bounds(resources: Resources, resource: str) -> tuple[int, int]:
    return (
        amount(resource, resources.requests.get(resource, "0")),
        amount(resource, resources.limits.get(resource, "0")),
    )


def is_critical(pod: Pod) -> bool:
    return pod.static or (pod.spec.priority or 0) >= CRITICAL_PRIORITY
