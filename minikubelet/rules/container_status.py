"""A container's status, from what the runtime and the probes say."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from minikubelet.model.clock import timestamp
from minikubelet.model.container import Container, Resources, VolumeMount
from minikubelet.model.pod import Kind, Pod
from minikubelet.model.quantity import CPU, MEMORY, amount, format_bytes, format_cpu
from minikubelet.model.records import ContainerRecord, PodRecord
from minikubelet.model.status import (
    NO_STATE,
    ContainerState,
    ContainerStatus,
    MountStatus,
    Running,
    Terminated,
    Waiting,
)
from minikubelet.rules import partitioning

_CREATING = ContainerState(waiting=Waiting("ContainerCreating"))
_INITIALIZING = ContainerState(waiting=Waiting("PodInitializing"))


class Observed(Struct, frozen=True, gc=False):
    """What the kubelet knows of a container, beyond the runtime's record."""

    waiting: Waiting | None = None  # why its next attempt has not started
    started: bool = False
    ready: bool = False
    actuated: Resources | None = None  # what it runs with, which lags behind a resize
    done: bool = False  # no other attempt will follow


def container_status(
    pod: Pod, kind: Kind, container: Container, records: PodRecord, seen: Observed
) -> ContainerStatus:
    name = container.name
    record = records.containers.get(name)
    mounts = _mounts(container)
    running = record is not None and record.running
    started = None if kind is Kind.EPHEMERAL else running and seen.started
    if record is None:
        unstarted = _INITIALIZING if pod.spec.init_containers else _CREATING
        state = ContainerState(waiting=seen.waiting) if seen.waiting else unstarted
        return ContainerStatus(
            name, container.image, "", False, 0, state, started=started, volume_mounts=mounts
        )
    state, last_state = _state(record), _state(records.previous.get(name))
    if seen.done and not running:
        last_state = NO_STATE  # a kubelet keeps one dead attempt of each container
    elif seen.waiting and not running:
        state, last_state = ContainerState(waiting=seen.waiting), state
    elif kind is Kind.INIT and not running and pod.spec.restart_policy == "Never":
        # Its own policy restarts it. API server 1.34 reads only the pod's, and would refuse that.
        state, last_state = _INITIALIZING, state
    if kind is Kind.INIT:
        ready = state.terminated is not None and state.terminated.exit_code == 0
    else:
        ready = bool(started) and seen.ready
    return ContainerStatus(
        name,
        record.image,
        record.image_id,
        ready,
        record.attempt,
        state,
        last_state,
        started,
        record.id,
        container.resources.requests,
        _resources(pod, container, record, seen),
        mounts,
    )


def _state(record: ContainerRecord | None) -> ContainerState:
    if record is None:
        return NO_STATE
    started_at = timestamp(record.started_at)
    if (end := record.exit) is None:
        return ContainerState(running=Running(started_at))
    finished_at = timestamp(end.finished_at)
    return ContainerState(
        terminated=Terminated(end.code, end.reason, end.message, started_at, finished_at, record.id)
    )


def _resources(
    pod: Pod, container: Container, record: ContainerRecord, seen: Observed
) -> Resources:
    if not record.running:
        return container.resources
    resources = seen.actuated or container.resources
    if (limit := resources.limits.get(MEMORY)) and not limit.endswith("i"):
        # A runtime reports bytes, which the kubelet writes in binary units where it can.
        in_binary = format_bytes(amount(MEMORY, limit))
        if in_binary.endswith("i"):
            resources = replace(resources, limits=resources.limits | {MEMORY: in_binary})
    reported = partitioning.reported_cpu_request(pod, record)
    asked = amount(CPU, resources.requests.get(CPU, "0"))
    # The least shares stand for any request up to 2m, and for none.
    if reported is None or reported == asked or max(reported, asked) <= partitioning.LEAST_SHARES:
        return resources
    return replace(resources, requests=resources.requests | {CPU: format_cpu(reported)})


def _mounts(container: Container) -> tuple[MountStatus, ...]:
    return tuple(map(_mount, container.volume_mounts))


@lru_cache(maxsize=256)  # one copy for all the pods that have it
def _mount(mount: VolumeMount) -> MountStatus:
    if not mount.read_only:
        return MountStatus(mount.name, mount.mount_path)
    return MountStatus(mount.name, mount.mount_path, True, _recursion(mount.recursive_read_only))


def _recursion(asked: str | None) -> str:
    return "Enabled" if asked in ("Enabled", "IfPossible") else "Disabled"
