"""In-place resize: what is allocated, whether more can be, and what must restart for it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from minikubelet.model.container import Container, Resources
from minikubelet.model.pod import Pod, PodSpec
from minikubelet.model.quantity import CPU, MEMORY, Amounts, amount
from minikubelet.rules.admission import fit
from minikubelet.rules.conditions import Finding
from minikubelet.rules.requests import GUARANTEED, qos_class

DEFERRED, INFEASIBLE = "Deferred", "Infeasible"
WHOLE_POD = ""  # stands for `spec.resources` among the names of containers


def allocation_in(spec: PodSpec) -> dict[str, Resources]:
    own = {each.name: each.resources for each in spec.init_containers + spec.containers}
    return own | {WHOLE_POD: spec.resources}


def with_allocation(pod: Pod, allocation: Mapping[str, Resources]) -> Pod:
    """The pod as it is to run, which is the same object unless it asks for a resize."""

    def granted(name: str, asked: Resources) -> Resources:
        resources = allocation.get(name, asked)
        return replace(resources, claims=asked.claims) if any(changes(resources, asked)) else asked

    def allocated(container: Container) -> Container:
        resources = granted(container.name, container.resources)
        same = resources is container.resources
        return container if same else replace(container, resources=resources)

    spec = replace(
        pod.spec,
        init_containers=tuple(map(allocated, pod.spec.init_containers)),
        containers=tuple(map(allocated, pod.spec.containers)),
        resources=granted(WHOLE_POD, pod.spec.resources),
    )
    return pod if spec == pod.spec else replace(pod, spec=spec)


def changes(old: Resources, new: Resources) -> Iterator[tuple[str, str, str]]:
    """Each difference, as its resource, its requirement and its operation."""
    if old == new:
        return
    for requirement in ("requests", "limits"):
        for resource in (CPU, MEMORY):
            before = amount(resource, getattr(old, requirement).get(resource, "0"))
            after = amount(resource, getattr(new, requirement).get(resource, "0"))
            if after > before:
                yield resource, requirement, "increase" if before else "add"
            elif after < before:
                yield resource, requirement, "decrease" if after else "remove"


def needs_restart(running: Resources, container: Container) -> bool:
    changed = {resource for resource, _, _ in changes(running, container.resources)}
    return any(
        policy.resource_name in changed and policy.restart_policy == "RestartContainer"
        for policy in container.resize_policy
    )


def obstacle(
    wanted: Amounts, held: Amounts, allocatable: Mapping[str, int], used: Mapping[str, int]
) -> Finding | None:
    """Why a pod that holds `held` of `used` cannot have `wanted` now. Shrinking always can."""
    more = {r: wanted[r] for r in (MEMORY, CPU) if wanted.get(r, 0) > held.get(r, 0)}
    for resource, n in more.items():
        if n > (capacity := allocatable.get(resource, 0)):
            message = (
                f"Node didn't have enough capacity: {resource}, "
                f"requested: {n}, capacity: {capacity}"
            )
            return Finding(True, INFEASIBLE, message)
    others = {resource: used.get(resource, 0) - held.get(resource, 0) for resource in more}
    rejection = fit(more, allocatable, others)
    return Finding(True, DEFERRED, rejection.message) if rejection else None


def verdict_stands(judged: Pod, pod: Pod, reason: str) -> bool:
    """A kubelet judges a pending resize again if it has changed, or when it retries a deferred one.

    A retry is of the pod that was judged, where an edit brings a new one.
    """
    same = allocation_in(judged.spec) == allocation_in(pod.spec)
    return same and (reason == INFEASIBLE or pod is not judged)


def precedence(pod: Pod, since: float) -> tuple[int, bool, float]:
    """Sorts deferred resizes into the order in which they are tried again."""
    return -(pod.spec.priority or 0), qos_class(pod) != GUARANTEED, since
