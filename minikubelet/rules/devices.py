"""Which units of an extended resource a pod gets, and what it is told of all its devices."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from minikubelet.model.devices import Holding, Unhealthy
from minikubelet.model.pod import Kind, Pod
from minikubelet.model.quantity import amount
from minikubelet.model.status import ContainerStatus, PodStatus, ResourceHealth, ResourceStatus
from minikubelet.rules.admission import Rejection

VARIABLE = "ALLOCATED_DEVICES"


def free_units(
    plugins: Mapping[str, int], unhealthy: Unhealthy, taken: Iterable[Holding]
) -> dict[str, list[int]]:
    """The healthy ones first."""
    used = {(each.source, int(each.device)) for each in taken if not each.claimed}
    free = {}
    for resource, count in plugins.items():
        failed = min(count, unhealthy.counts.get(resource, 0))
        order = (*range(failed, count), *range(failed))
        free[resource] = [unit for unit in order if (resource, unit) not in used]
    return free


def units_for(pod: Pod, free: Mapping[str, Sequence[int]]) -> Iterator[Holding]:
    """What an init container had is used again by those that follow."""
    left = dict(free)
    for kind, container in pod.spec.all_containers():
        for resource, limit in container.resources.limits.items():
            if resource in left:
                count = amount(resource, limit)
                yield from (_unit(container.name, resource, n) for n in left[resource][:count])
                if kind is not Kind.INIT:
                    left[resource] = left[resource][count:]


def units_in(status: PodStatus, plugins: Mapping[str, int]) -> Iterator[Holding]:
    """Those that an earlier agent gave, if the API server has kept that."""
    for container in status.all_containers:
        for listed in container.allocated_resources_status:
            for each in listed.resources if listed.name in plugins else ():
                if (number := each.id.removeprefix(f"{listed.name}-")).isdecimal():
                    yield _unit(container.name, listed.name, int(number))


def refusal(
    wanted: Mapping[str, int],
    plugins: Mapping[str, int],
    unhealthy: Unhealthy,
    taken: Iterable[Holding],
) -> Rejection | None:
    """The device manager's, for a resource with failed units."""
    for resource, free in free_units(plugins, unhealthy, taken).items():
        failed, count = unhealthy.counts.get(resource, 0), wanted.get(resource, 0)
        if failed and count > (available := sum(unit >= failed for unit in free)):
            cause = (
                f"no healthy devices present; cannot allocate unhealthy devices {resource}"
                if failed >= plugins[resource]
                else f"requested number of devices unavailable for {resource}. "
                f"Requested: {count}, Available: {available}"
            )
            message = f"Allocate failed due to {cause}, which is unexpected"
            return Rejection("UnexpectedAdmissionError", message)
    return None


def variables(container: str, held: Iterable[Holding]) -> dict[str, str]:
    own = [each for each in held if each.container == container]
    if not own:
        return {}
    found = {VARIABLE: ",".join(dict.fromkeys(each.name for each in own))}
    for each in own:
        kind, _, rest = each.device.upper().partition("-")
        if each.claimed and rest:
            found[f"{kind}_DEVICE_{rest.replace('-', '_')}"] = each.device
    return found


def with_health(status: PodStatus, held: Sequence[Holding], unhealthy: Unhealthy) -> PodStatus:
    """A kubelet reports it for app containers alone."""

    def reported(container: ContainerStatus) -> ContainerStatus:
        lists: dict[str, dict[str, ResourceHealth]] = {}
        for each in held:
            if each.container == container.name and each.listed_under:
                health = "Unhealthy" if unhealthy.affects(each) else "Healthy"
                lists.setdefault(each.listed_under, {})[each.id] = ResourceHealth(each.id, health)
        listed = tuple(ResourceStatus(name, tuple(its.values())) for name, its in lists.items())
        return replace(container, allocated_resources_status=listed)

    return replace(status, container_statuses=tuple(map(reported, status.container_statuses)))


def _unit(container: str, resource: str, number: int) -> Holding:
    name = f"{resource}-{number}"
    return Holding(container, resource, str(number), resource, name, claimed=False)
