"""What of our status goes to the API, as a patch that can be repeated and spares others' fields."""

from collections.abc import Set as AbstractSet

from msgspec.structs import replace

from minikubelet.model.meta import Json
from minikubelet.model.status import Address, Condition, PodStatus
from minikubelet.rules import pod_resources
from minikubelet.rules.conditions import DISRUPTION_TARGET, OWNED


def publishable(ours: PodStatus, published: PodStatus, *, final: bool) -> PodStatus:
    """An empty phase leaves the phase, reason and message in the API as they are.

    A terminal phase tells the scheduler that the room is free, so it waits until that is true.
    """
    if ours.terminal and not final:
        conditions = tuple(each for each in ours.conditions if each.type != DISRUPTION_TARGET)
        return replace(ours, phase="", conditions=conditions)
    return replace(ours, phase="") if published.terminal and published.phase != ours.phase else ours


def owned_part(published: PodStatus, ours: PodStatus | None = None) -> PodStatus:
    kinds = OWNED.union(each.type for each in ours.conditions) if ours else OWNED
    return replace(
        published,
        conditions=tuple(each for each in published.conditions if each.type in kinds),
        resource_claim_statuses=(),
        extended_resource_claim_status=None,
    )


def differs(ours: PodStatus, published: PodStatus) -> bool:
    theirs = owned_part(published, ours)
    if set(theirs.conditions) != set(ours.conditions):
        return True
    if not pod_resources.same(ours, published):
        return True
    theirs = replace(
        theirs,
        conditions=ours.conditions,
        allocated_resources=ours.allocated_resources,
        resources=ours.resources,
    )
    if not ours.phase:
        theirs = replace(theirs, phase="", reason=ours.reason, message=ours.message)
    return theirs != ours and theirs != _without_health(ours)


def _without_health(status: PodStatus) -> PodStatus:
    """As an API server stores it whose gate ResourceHealthStatus is off."""
    apps = (replace(each, allocated_resources_status=()) for each in status.container_statuses)
    return replace(status, container_statuses=tuple(apps))


def status_patch(
    ours: PodStatus, published: PodStatus, sent: AbstractSet[str], *, moved: bool = False
) -> Json:
    """`published` may be too old to show what we wrote: the conditions in `sent`, and an earlier
    address if the pod has `moved`."""
    stale = (OWNED & {each.type for each in published.conditions}) | sent
    stale -= {each.type for each in ours.conditions}
    patch: Json = {
        "observedGeneration": ours.observed_generation or None,
        "startTime": ours.start_time,
        "hostIP": ours.host_ip or None,
        "hostIPs": _addresses(ours.host_ips, published.host_ips),
        "podIP": ours.pod_ip or None,
        "podIPs": _addresses(ours.pod_ips, published.pod_ips, moved=moved),
        "initContainerStatuses": ours.init_container_statuses or None,
        "containerStatuses": ours.container_statuses or None,
        "ephemeralContainerStatuses": ours.ephemeral_container_statuses or None,
    }
    if ours.resources is not None:
        patch.update(resources=ours.resources, allocatedResources=ours.allocated_resources or None)
    if ours.conditions or stale:
        removals = [{"type": kind, "$patch": "delete"} for kind in sorted(stale)]
        patch["conditions"] = [*map(_condition, ours.conditions), *removals]
    if ours.phase:
        patch.update(phase=ours.phase, reason=ours.reason or None, message=ours.message or None)
    return patch


def _condition(condition: Condition) -> Json:
    # Conditions are merged field by field, so an absent one has to be an explicit null.
    return {
        "type": condition.type,
        "status": condition.status,
        "reason": condition.reason or None,
        "message": condition.message or None,
        "observedGeneration": condition.observed_generation or None,
        "lastProbeTime": condition.last_probe_time,
        "lastTransitionTime": condition.last_transition_time,
    }


def _addresses(
    ours: tuple[Address, ...], published: tuple[Address, ...], *, moved: bool = False
) -> object:
    if ours and (moved or (published and ours != published)):
        return [*ours, {"$patch": "replace"}]  # else the old address would stay beside the new
    return ours or None
