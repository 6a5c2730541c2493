"""A pod's phase, from its containers' statuses."""

from minikubelet.model.pod import Kind, PodSpec, is_sidecar
from minikubelet.model.records import RESET
from minikubelet.model.status import (
    FAILED,
    PENDING,
    RUNNING,
    SUCCEEDED,
    ContainerStatus,
    PodStatus,
    Terminated,
)
from minikubelet.rules.restarts import restarts_after


def phase_of(spec: PodSpec, status: PodStatus, *, stopped: bool) -> str:
    """`stopped` says that the pod's termination is complete, so that nothing will restart."""
    pending = False
    initialized = any(has_run(each) for each in status.container_statuses)
    for container, each in zip(spec.init_containers, status.init_container_statuses, strict=True):
        end = last_exit(each)
        if is_sidecar(container):
            pending |= not (end or each.started or initialized)
        elif end is None or end.reason == RESET:
            pending = True
        elif end.exit_code and not restarts_after(spec, Kind.INIT, container, end.exit_code):
            return FAILED
    if pending or not all(has_run(each) for each in status.container_statuses):
        return PENDING
    if not stopped:
        return RUNNING
    ends = [last_exit(each) for each in status.container_statuses]
    return SUCCEEDED if all(end and end.exit_code == 0 for end in ends) else FAILED


def last_exit(status: ContainerStatus) -> Terminated | None:
    """How a container that does not run now last ended."""
    return status.last_state.terminated if status.state.waiting else status.state.terminated


def has_run(status: ContainerStatus) -> bool:
    return status.state.waiting is None or status.last_state.terminated is not None
