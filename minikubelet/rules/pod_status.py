"""A pod's whole status: while it lives, at its end, and when it is rejected."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from minikubelet.model.pod import Kind, Pod, is_sidecar
from minikubelet.model.records import NO_RECORD, PodRecord
from minikubelet.model.release import TESTED, Release
from minikubelet.model.status import (
    FAILED,
    SUCCEEDED,
    Address,
    ContainerState,
    ContainerStatus,
    PodStatus,
    Terminated,
)
from minikubelet.rules import conditions, pod_resources
from minikubelet.rules.admission import Rejection
from minikubelet.rules.container_status import Observed, container_status
from minikubelet.rules.phase import has_run, last_exit, phase_of
from minikubelet.rules.requests import qos_class
from minikubelet.rules.termination import Kill

_BY_NAME = attrgetter("name")
REJECTED = "Pod was rejected: "
LOST = Terminated(
    137, "ContainerStatusUnknown", "The container could not be located when the pod was terminated"
)


class Facts(Struct, frozen=True):
    record: PodRecord
    containers: Mapping[str, Observed]
    host_ips: tuple[str, ...]
    old: PodStatus  # the last that we made
    published: PodStatus  # the one in the API
    resize: Mapping[str, conditions.Finding] = {}
    kill: Kill | None = None
    stopped: bool = False  # termination is complete
    release: Release = TESTED


@lru_cache(maxsize=256)  # one copy, for all the pods of a machine
def _host_addresses(ips: tuple[str, ...]) -> tuple[Address, ...]:
    return tuple(map(Address, ips))


def pod_status(pod: Pod, facts: Facts, now: str) -> PodStatus:
    old, generation = facts.old, pod.metadata.generation
    status = _containers(pod, facts)
    phase, reason, message = _verdict(pod, status, facts)
    status = replace(status, phase=phase)
    found = dict(facts.resize) | conditions.findings(
        pod.spec, status, facts.published, sandbox_ready=facts.record.sandbox_ready
    )
    if facts.kill and facts.kill.disruption:
        disruption = conditions.Finding(True, "TerminationByKubelet", facts.kill.disruption)
        found[conditions.DISRUPTION_TARGET] = disruption
    ips = facts.host_ips if pod.spec.host_network else facts.record.ips
    status = replace(
        status,
        reason=reason,
        message=message,
        observed_generation=generation,
        qos_class=qos_class(pod),
        start_time=old.start_time or now,
        host_ip=facts.host_ips[0],
        host_ips=_host_addresses(facts.host_ips),
        pod_ip=ips[0] if ips else "",
        pod_ips=tuple(map(Address, ips)),
        conditions=conditions.stamped(found, old, generation, now),
    )
    if facts.release.pod_level_status:
        totals = pod_resources.totals(pod.spec)
        status = replace(status, allocated_resources=totals.requests, resources=totals)
    return _closed(pod, status) if facts.stopped else status


def rejected_status(pod: Pod, rejection: Rejection, now: str) -> PodStatus:
    return PodStatus(
        phase=FAILED,
        reason=rejection.reason,
        message=REJECTED + rejection.message,
        observed_generation=pod.metadata.generation,
        qos_class=qos_class(pod),
        start_time=now,
    )


def unstarted_status(
    pod: Pod, rejected: PodStatus, host_ips: tuple[str, ...], now: str
) -> PodStatus:
    """The last status of a rejected pod, which accounts for each container."""
    unseen = {container.name: Observed() for _, container in pod.spec.all_containers()}
    return pod_status(
        pod, Facts(NO_RECORD, unseen, host_ips, rejected, rejected, stopped=True), now
    )


def _containers(pod: Pod, facts: Facts) -> PodStatus:
    inits: list[ContainerStatus] = []
    apps: list[ContainerStatus] = []
    debuggers: list[ContainerStatus] = []
    for kind, container in pod.spec.all_containers():
        group = apps if kind is Kind.APP else debuggers if kind is Kind.EPHEMERAL else inits
        seen = facts.containers[container.name]
        status = container_status(pod, kind, container, facts.record, seen)
        if status.resources is None and conditions.RESIZE_PENDING in facts.resize:
            # A kubelet has a checkpoint file. The next agent has only this, and the new spec.
            granted = container.resources
            status = replace(status, allocated_resources=granted.requests, resources=granted)
        group.append(status)
    return PodStatus(
        init_container_statuses=tuple(inits),
        container_statuses=tuple(sorted(apps, key=_BY_NAME)),
        ephemeral_container_statuses=tuple(sorted(debuggers, key=_BY_NAME)),
    )


def _verdict(pod: Pod, status: PodStatus, facts: Facts) -> tuple[str, str, str]:
    """The phase, reason and message. A terminal phase sticks, whoever set it."""
    phase = phase_of(pod.spec, status, stopped=facts.stopped)
    may_succeed = facts.kill is not None and facts.kill.may_succeed
    if phase == SUCCEEDED and may_succeed and not facts.published.terminal:
        return phase, "", ""
    for earlier in (facts.published, facts.old):
        if earlier.terminal:
            return earlier.phase, earlier.reason, earlier.message
    if facts.kill:
        return FAILED, facts.kill.reason, facts.kill.message
    return phase, "", ""


def _closed(pod: Pod, status: PodStatus) -> PodStatus:
    """Give an end to each container that should have had one, and to the pod."""
    inits, apps = status.init_container_statuses, status.container_statuses
    if _got_through_init(pod, status):
        apps = tuple(map(_ended, apps))
    tried = max((index for index, each in enumerate(inits) if not each.state.waiting), default=0)
    return replace(
        status,
        phase=status.phase if status.terminal else FAILED,
        container_statuses=apps,
        init_container_statuses=(*map(_ended, inits[: tried + 1]), *inits[tried + 1 :]),
    )


def _got_through_init(pod: Pod, status: PodStatus) -> bool:
    if not pod.spec.init_containers or any(map(has_run, status.container_statuses)):
        return True
    if is_sidecar(pod.spec.init_containers[-1]):  # it has stopped since the pod's last update
        return any(each.started for each in pod.status.init_container_statuses[-1:])
    end = last_exit(status.init_container_statuses[-1])
    return end is not None and end.exit_code == 0


def _ended(status: ContainerStatus) -> ContainerStatus:
    if status.state.terminated:
        return status
    return replace(status, state=ContainerState(terminated=LOST))
