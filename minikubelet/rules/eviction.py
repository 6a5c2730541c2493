"""When a node is under pressure, which pod pays for it, and when a pod is over its own limits."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct

from minikubelet.model.pod import Pod
from minikubelet.model.quantity import MEMORY, STORAGE, amount, format_bytes
from minikubelet.model.records import PodRecord, Usage
from minikubelet.model.settings import EvictionSettings, Threshold
from minikubelet.rules.requests import is_critical, pod_total
from minikubelet.rules.termination import Kill

EVICTED = "Evicted"
_IMMEDIATE = 1  # seconds of grace
# The signals that simulated usage can move. Images and containers share the node's one disk.
SIGNALS = {
    "memory.available": MEMORY,
    "allocatableMemory.available": MEMORY,
    "nodefs.available": STORAGE,
    "imagefs.available": STORAGE,
}


class Shortage(Struct, frozen=True):
    threshold: Threshold
    resource: str
    floor: int
    available: int


def usage_of(usage: Usage, resource: str) -> int:
    return usage.memory if resource == MEMORY else usage.disk


def pod_usage(record: PodRecord, resource: str) -> int:
    used = sum(usage_of(each.usage, resource) for each in record.containers.values())
    return used if resource == MEMORY else used + record.written.total


def shortages(
    thresholds: Iterable[Threshold], capacity: Mapping[str, int], used: Mapping[str, int]
) -> list[Shortage]:
    """The thresholds that are met: memory first, and hard before soft."""
    met = []
    for threshold in thresholds:
        resource = SIGNALS.get(threshold.signal)
        if resource is None or resource not in capacity:
            continue
        if threshold.quantity.endswith("%"):
            floor = int(capacity[resource] * float(threshold.quantity[:-1]) / 100)
        else:
            floor = amount(resource, threshold.quantity)
        if (available := max(0, capacity[resource] - used[resource])) < floor:
            met.append(Shortage(threshold, resource, floor, available))
    return sorted(met, key=lambda each: (each.resource != MEMORY, each.threshold.grace is not None))


def choose_victim(
    resource: str, pods: Iterable[tuple[Pod, PodRecord]]
) -> tuple[Pod, PodRecord] | None:
    """Over its request first, then the lowest priority, then the furthest over."""

    def rank(candidate: tuple[Pod, PodRecord]) -> tuple[bool, int, int]:
        pod, record = candidate
        over = pod_usage(record, resource) - pod_total(pod.spec).get(resource, 0)
        return over <= 0, pod.spec.priority or 0, -over

    running = (each for each in pods if each[1].running and not is_critical(each[0]))
    return min(running, key=rank, default=None)


def for_shortage(
    pod: Pod, record: PodRecord, shortage: Shortage, settings: EvictionSettings
) -> Kill:
    resource = shortage.resource
    message = (
        f"The node was low on resource: {resource}. "
        f"Threshold quantity: {format_bytes(shortage.floor)}, "
        f"available: {format_bytes(shortage.available)}. "
    )
    for _, container in pod.spec.all_containers():
        request = container.resources.requests.get(resource, "0")
        attempt = record.containers.get(container.name)
        if attempt and (using := usage_of(attempt.usage, resource)) > amount(resource, request):
            message += (
                f"Container {container.name} was using {format_bytes(using)}, "
                f"request is {request}, has larger consumption of {resource}. "
            )
    grace = _IMMEDIATE
    if shortage.threshold.grace is not None:
        grace = min(settings.max_pod_grace_period, pod.spec.termination_grace_period_seconds)
    return Kill(EVICTED, message, disruption=message, grace=grace)


def over_own_limit(pod: Pod, record: PodRecord) -> tuple[str, Kill] | None:
    """The signal and the kill for a pod that uses more storage than its spec allows."""
    if is_critical(pod):
        return None
    # A presumed usage may well pass a small emptyDir's limit, where the real container would not.
    used = {
        name: c.usage.disk for name, c in record.containers.items() if not c.usage.disk_presumed
    }
    written = record.written
    found = (
        _over_empty_dir(pod, used, written.empty_dirs)
        or _over_pod(pod, sum(used.values()) + written.total)
        or _over_container(pod, Counter(used) + Counter(written.layers))
    )
    return (found[0], Kill(EVICTED, found[1], grace=_IMMEDIATE)) if found else None


def _over_empty_dir(
    pod: Pod, used: Mapping[str, int], filled: Mapping[str, int]
) -> tuple[str, str] | None:
    """A container's disk usage counts as written to the first limited emptyDir that it can."""
    limits = {
        volume.name: limit
        for volume in pod.spec.volumes
        if volume.empty_dir and (limit := volume.empty_dir.size_limit) and amount(STORAGE, limit)
    }
    written = Counter(filled)
    for _, container in pod.spec.all_containers() if limits else ():
        mounts = (m.name for m in container.volume_mounts if m.name in limits and not m.read_only)
        if name := next(mounts, None):
            written[name] += used.get(container.name, 0)
    for name, limit in limits.items():
        if written[name] > amount(STORAGE, limit):
            message = f'Usage of EmptyDir volume "{name}" exceeds the limit "{limit}". '
            return "emptydirfs.limit", message
    return None


def _over_pod(pod: Pod, used: int) -> tuple[str, str] | None:
    if not any(STORAGE in each.resources.limits for _, each in pod.spec.all_containers()):
        return None
    limit = pod_total(pod.spec, "limits").get(STORAGE)
    if not limit or used <= limit:
        return None
    return "ephemeralpodfs.limit", (
        "Pod ephemeral local storage usage exceeds the total limit of containers "
        f"{format_bytes(limit)}. "
    )


def _over_container(pod: Pod, used: Mapping[str, int]) -> tuple[str, str] | None:
    for container in pod.spec.containers:
        limit = container.resources.limits.get(STORAGE)
        if limit and used.get(container.name, 0) > amount(STORAGE, limit) > 0:
            return "ephemeralcontainerfs.limit", (
                f'Container {container.name} exceeded its local ephemeral storage limit "{limit}". '
            )
    return None
