"""The conditions of a pod that its kubelet owns."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from minikubelet.model.pod import PodSpec, is_sidecar
from minikubelet.model.sharing import interned
from minikubelet.model.status import FAILED, SUCCEEDED, Condition, PodStatus
from minikubelet.rules import restart_all
from minikubelet.rules.phase import has_run, last_exit

SANDBOX_READY = "PodReadyToStartContainers"
INITIALIZED = "Initialized"
READY = "Ready"
CONTAINERS_READY = "ContainersReady"
SCHEDULED = "PodScheduled"
RESIZE_PENDING = "PodResizePending"
RESIZE_IN_PROGRESS = "PodResizeInProgress"
ALL_RESTARTING = "AllContainersRestarting"
DISRUPTION_TARGET = "DisruptionTarget"  # ours only when we stop the pod

RESIZE = frozenset((RESIZE_PENDING, RESIZE_IN_PROGRESS))
OWNED = RESIZE | {SANDBOX_READY, INITIALIZED, READY, CONTAINERS_READY, SCHEDULED, ALL_RESTARTING}


class Finding(Struct, frozen=True, gc=False):
    """A condition, before it is given its times."""

    holds: bool
    reason: str = ""
    message: str = ""
    generation: int = 0  # of the spec that it judged, which by default is the newest


TRUE, FALSE = Finding(True), Finding(False)
_condition = lru_cache(maxsize=256)(Condition)  # shared by the pods that change in one second


def findings(
    spec: PodSpec, status: PodStatus, published: PodStatus, *, sandbox_ready: bool
) -> dict[str, Finding]:
    """`published` is the status in the API, where others set the readiness gates."""
    containers = _containers_ready(spec, status)
    found = {
        SANDBOX_READY: TRUE if sandbox_ready else FALSE,
        INITIALIZED: _initialized(spec, status),
        READY: _gates_open(spec, published) if containers.holds else containers,
        CONTAINERS_READY: containers,
        SCHEDULED: TRUE,
    }
    if restart_all.is_possible(spec):
        found[ALL_RESTARTING] = _all_restarting(spec, status)
    return found


def stamped(
    found: dict[str, Finding], old: PodStatus, generation: int, now: str
) -> tuple[Condition, ...]:
    """A condition's transition time moves only with its status."""
    before = {condition.type: condition for condition in old.conditions}
    conditions = []
    for kind, finding in found.items():
        status = "True" if finding.holds else "False"
        last = before.get(kind)
        since = (last.last_transition_time if last and last.status == status else None) or now
        probed = since if kind in RESIZE else None
        judged = finding.generation or generation
        conditions.append(
            _condition(kind, status, finding.reason, finding.message, judged, probed, since)
        )
    return interned(tuple(conditions))


def _initialized(spec: PodSpec, status: PodStatus) -> Finding:
    if status.phase == SUCCEEDED:
        return Finding(True, "PodCompleted")
    incomplete = [
        each.name
        for container, each in zip(
            spec.init_containers, status.init_container_statuses, strict=True
        )
        if not (each.started if is_sidecar(container) else each.ready)
    ]
    if not incomplete or any(has_run(each) for each in status.container_statuses):
        return TRUE
    message = f"containers with incomplete status: {_listed(incomplete)}"
    return Finding(False, "ContainersNotInitialized", message)


def _containers_ready(spec: PodSpec, status: PodStatus) -> Finding:
    if status.terminal:
        return _ended(status)
    ready = {each.name for each in status.all_containers if each.ready}
    serving = (*filter(is_sidecar, spec.init_containers), *spec.containers)
    if unready := [container.name for container in serving if container.name not in ready]:
        message = f"containers with unready status: {_listed(unready)}"
        return Finding(False, "ContainersNotReady", message)
    return TRUE


def _all_restarting(spec: PodSpec, status: PodStatus) -> Finding:
    if status.terminal:
        return _ended(status)
    for each in status.all_containers:
        container = spec.container(each.name)
        if container and restart_all.is_called_for(container, last_exit(each)):
            message = "container exited with restart policy rule"
            return Finding(True, "RestartAllContainersStarted", message)
    return FALSE


def _ended(status: PodStatus) -> Finding:
    return Finding(False, "PodFailed" if status.phase == FAILED else "PodCompleted")


def _gates_open(spec: PodSpec, published: PodStatus) -> Finding:
    shut = []
    for gate in spec.readiness_gates:
        name = f'pod readiness gate "{gate.condition_type}"'
        if (condition := published.condition(gate.condition_type)) is None:
            shut.append(f"corresponding condition of {name} does not exist.")
        elif condition.status != "True":
            shut.append(f'the status of {name} is not "True", but {condition.status}')
    return Finding(False, "ReadinessGatesNotReady", ", ".join(shut)) if shut else TRUE


def _listed(names: Iterable[str]) -> str:
    return f"[{' '.join(names)}]"
