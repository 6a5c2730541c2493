"""Which containers should start next, and how long a failed one waits."""

from collections.abc import Callable, Mapping

from minikubelet.model.container import Container
from minikubelet.model.pod import Kind, Pod, PodSpec, is_sidecar
from minikubelet.model.records import ContainerRecord

FIRST_BACKOFF = 10
LONGEST_BACKOFF = 300
FORGIVEN_AFTER = 600  # a run this long begins a new series of backoffs

Records = Mapping[str, ContainerRecord]


def restarts_after(spec: PodSpec, kind: Kind, container: Container, exit_code: int) -> bool:
    if kind is Kind.EPHEMERAL or (kind is Kind.INIT and exit_code == 0):
        return False
    if container.rule_for(exit_code):
        return True
    policy = container.restart_policy or spec.restart_policy
    return policy == "Always" or (policy == "OnFailure" and exit_code != 0)


def restarts_after_probe(spec: PodSpec, container: Container) -> bool:
    return (container.restart_policy or spec.restart_policy) != "Never"


def backoff(failures: int) -> int:
    """Seconds to wait after so many failures in a row."""
    return min(FIRST_BACKOFF << min(failures - 1, 8), LONGEST_BACKOFF) if failures > 0 else 0


def go_duration(seconds: float) -> str:
    if 0 < seconds < 1:
        return f"{round(seconds * 1000)}ms"
    minutes, rest = divmod(round(seconds, 3), 60)
    hours, minutes = divmod(int(minutes), 60)
    return (f"{hours}h{minutes}m" if hours else f"{minutes}m" if minutes else "") + f"{rest:g}s"


def pod_label(pod: Pod) -> str:
    """How the kubelet's messages name a pod."""
    return f"{pod.metadata.name}_{pod.metadata.namespace}({pod.uid})"


def due(
    spec: PodSpec,
    current: Records,
    wanted: Callable[[Kind, Container], bool],
    started: Callable[[str], bool],
) -> list[tuple[Kind, Container]]:
    """The containers whose turn has come, backoff aside.

    `current` has only the attempts in this sandbox, `wanted` says whether a container needs a new
    attempt, and `started` whether its startup probe has passed.
    """
    inits = spec.init_containers
    initialized = any(container.name in current for container in spec.containers)
    reached = len(inits)
    if not initialized:
        reached = max((i for i, each in enumerate(inits) if each.name in current), default=0)
    turn = [(Kind.SIDECAR, each) for each in inits[:reached] if is_sidecar(each)]
    for container in inits[reached:]:
        record = current.get(container.name)
        if is_sidecar(container):
            turn.append((Kind.SIDECAR, container))
            passed = record is not None and record.running and started(container.name)
        else:
            turn.append((Kind.INIT, container))
            passed = record is not None and record.exit is not None and record.exit.code == 0
        if not passed:
            break
    else:
        turn += [(Kind.APP, container) for container in spec.containers]
    turn += [(Kind.EPHEMERAL, container) for container in spec.ephemeral_containers]
    return [(kind, container) for kind, container in turn if wanted(kind, container)]


def is_over(spec: PodSpec, records: Records, wanted: Callable[[Kind, Container], bool]) -> bool:
    """Whether the pod's work has ended for good. Sidecars and debuggers may still run."""

    def ended(kind: Kind, container: Container) -> ContainerRecord | None:
        record = records.get(container.name)
        return record if record and record.exit and not wanted(kind, container) else None

    for container in spec.init_containers:
        record = None if is_sidecar(container) else ended(Kind.INIT, container)
        if record and record.exit and record.exit.code != 0:
            return True
    return all(ended(Kind.APP, container) for container in spec.containers)
