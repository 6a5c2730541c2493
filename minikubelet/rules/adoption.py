"""What an earlier agent left of a pod, read back from the status that it published."""

from collections.abc import Collection

from msgspec.structs import replace

from minikubelet.model.clock import instant_of
from minikubelet.model.container import Container, Resources
from minikubelet.model.image import full_name
from minikubelet.model.pod import PodSpec, is_sidecar
from minikubelet.model.records import ContainerRecord, Exit, PodRecord
from minikubelet.model.status import FAILED, ContainerState, ContainerStatus, PodStatus
from minikubelet.rules import pod_resources
from minikubelet.rules.conditions import SANDBOX_READY
from minikubelet.rules.pod_status import LOST, REJECTED
from minikubelet.rules.resize import WHOLE_POD


def was_rejected(status: PodStatus) -> bool:
    """A rejected pod gets container statuses too, if a finalizer outlasts its deletion."""
    unstarted = not status.container_statuses or status.message.startswith(REJECTED)
    return status.phase == FAILED and unstarted


def was_admitted(status: PodStatus) -> bool:
    return bool(status.container_statuses)


def was_cut_short(status: PodStatus) -> bool:
    """Somebody else ended the pod, and no agent has said since that its containers stopped."""
    return status.terminal and any(each.state.running for each in status.all_containers)


def record_of(spec: PodSpec, status: PodStatus, now: float) -> PodRecord:
    names = {container.name for _, container in spec.all_containers()}
    containers, previous = {}, {}
    for each in status.all_containers:
        states = [s for s in (each.state, each.last_state) if s.running or s.terminated]
        if status.terminal and (running := each.state.running):  # it never runs again
            lost = replace(LOST, container_id=each.container_id, started_at=running.started_at)
            states[0] = ContainerState(terminated=lost)
        attempts = [_attempt(each, state, age, now) for age, state in enumerate(states)]
        if each.name in names and attempts:
            containers[each.name] = attempts[0]
            if len(attempts) > 1:
                previous[each.name] = attempts[1]
    sandbox = status.condition(SANDBOX_READY)
    ready = bool(containers) if sandbox is None else sandbox.status == "True"
    ips = () if spec.host_network else tuple(address.ip for address in status.pod_ips)
    return PodRecord(ready and not status.terminal, ips, containers, previous)


def _attempt(
    status: ContainerStatus, state: ContainerState, age: int, now: float
) -> ContainerRecord:
    def instant(stamp: str | None) -> float:
        return instant_of(stamp) if stamp else now

    identity, end = status.container_id, None
    started_at = state.running.started_at if state.running else None
    if ended := state.terminated:
        identity, started_at = ended.container_id, ended.started_at
        end = Exit(ended.exit_code, ended.reason, instant(ended.finished_at), ended.message)
    attempt = max(0, status.restart_count - age)
    return ContainerRecord(
        identity, attempt, status.image, status.image_id, instant(started_at), end
    )


def as_started(container: Container, status: ContainerStatus) -> Container:
    """The spec that a container runs with, which may have been edited while no agent looked."""
    same_image = full_name(container.image) == full_name(status.image)
    return replace(
        container,
        image=container.image if same_image else status.image,
        resources=status.resources or container.resources,
    )


def allocation_of(spec: PodSpec, status: PodStatus) -> dict[str, Resources]:
    allocation = {
        each.name: Resources(each.allocated_resources, each.resources.limits)
        for each in status.all_containers
        if each.resources is not None
    }
    shared = pod_resources.granted(spec, status)
    return allocation | {WHOLE_POD: shared} if shared else allocation


def in_use(status: PodStatus) -> dict[str, Resources]:
    """What the running containers have, which lags their allocation during a resize."""
    return {
        each.name: each.resources
        for each in status.all_containers
        if each.state.running and each.resources is not None
    }


def from_lost_sandbox(spec: PodSpec, record: PodRecord, waiting: Collection[str] = ()) -> set[str]:
    """The containers whose last attempt came before a reboot or a reset, so that init runs again.

    An init container that has succeeded is `waiting` for no other reason.
    """
    lost = {name for name, each in record.containers.items() if each.reset}
    if spec.restart_policy != "Always":
        return lost  # the API server would refuse to see a finished init container run again
    initializing = False
    for container in spec.init_containers + spec.containers:
        if (attempt := record.containers.get(container.name)) is None:
            continue
        is_init = container in spec.init_containers and not is_sidecar(container)
        if is_init and container.name in waiting and attempt.exit and attempt.exit.code == 0:
            initializing = True
        if attempt.exit and (initializing or not record.sandbox_ready):
            lost.add(container.name)
        elif is_init:
            initializing = attempt.exit is None or attempt.exit.code != 0
    return lost
