"""Whether a pod's ResourceClaims let it start, and which container gets which device.

The checks, their order and their words are the kubelet's.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from minikubelet.model.claims import ResourceClaim
from minikubelet.model.container import ClaimUse, Container
from minikubelet.model.devices import Holding
from minikubelet.model.objects import Fetched, ObjectRef
from minikubelet.model.pod import Pod
from minikubelet.model.status import PodStatus

_FOR_EXTENDED_RESOURCES = ""  # the scheduler's own claim has no name in the pod


class Wanted(NamedTuple):
    ref: ObjectRef | None  # None until the controller has made it from its template
    generated: bool = False


def wanted(pod: Pod, published: PodStatus) -> dict[str, Wanted]:
    """By their names in the pod."""

    def ref(name: str) -> ObjectRef:
        return ObjectRef("resourceclaims", pod.metadata.namespace, name)

    made = {each.name: each.resource_claim_name for each in published.resource_claim_statuses}
    found = {}
    for each in pod.spec.resource_claims:
        if each.resource_claim_name:
            found[each.name] = Wanted(ref(each.resource_claim_name))
        elif each.name not in made:
            found[each.name] = Wanted(None)
        elif made[each.name]:  # or else it was found not to be needed
            found[each.name] = Wanted(ref(made[each.name]), generated=True)
    if extended := published.extended_resource_claim_status:
        found[_FOR_EXTENDED_RESOURCES] = Wanted(ref(extended.resource_claim_name))
    return found


def obstacle(pod: Pod, want: Wanted, objects: Mapping[ObjectRef, Fetched]) -> str:
    if want.ref is None:
        return f'pod "{pod.full_name}": ResourceClaim not created yet'
    name, fetched = want.ref.name, objects[want.ref]
    if (claim := fetched.claim) is None:
        cause = fetched.error or f'resourceclaims.resource.k8s.io "{name}" not found'
        return f"fetch ResourceClaim {name}: {cause}"
    owners = claim.metadata.owner_references
    if want.generated and not any(each.controller and each.uid == pod.uid for each in owners):
        return (
            f"ResourceClaim {want.ref.namespace}/{name} was not created for pod {pod.full_name} "
            "(pod is not owner)"
        )
    if all(each.uid != pod.uid for each in claim.status.reserved_for):
        return (
            f"pod {pod.metadata.name} ({pod.uid}) is not allowed to use ResourceClaim {name} "
            f"({claim.metadata.uid})"
        )
    return "" if claim.status.allocation else f"ResourceClaim {name}: not allocated"


def holdings(
    pod: Pod, published: PodStatus, claims: Mapping[str, ResourceClaim]
) -> Iterator[Holding]:
    users = [
        (container.name, use)
        for _, container in pod.spec.all_containers()
        for use in _uses(container, published)
    ]
    for name, claim in claims.items():
        for result in claim.results:
            requests = "", result.request, result.request.partition("/")[0]
            its = [(who, use) for who, use in users if use.name == name and use.request in requests]
            for container, use in its or [("", ClaimUse(name))]:
                listed_under = name and f"claim:{name}/{use.request}".removesuffix("/")
                full = f"{result.driver}/{result.pool}/{result.device}"
                yield Holding(container, result.driver, result.device, listed_under, full)


def _uses(container: Container, published: PodStatus) -> Iterator[ClaimUse]:
    yield from container.resources.claims
    if extended := published.extended_resource_claim_status:
        for each in extended.request_mappings:
            if each.container_name == container.name:
                yield ClaimUse(_FOR_EXTENDED_RESOURCES, each.request_name)
