"""Why a pod is stopped, how long it is given, and in what order its containers go."""

from msgspec import Struct

from minikubelet.model.pod import Pod, is_sidecar
from minikubelet.model.records import PodRecord

LEAST_AFTER_SIGTERM = 2  # seconds, whatever a hook or a sidecar's wait has used up


class Kill(Struct, frozen=True):
    """The kubelet's own decision to fail a pod."""

    reason: str
    message: str
    disruption: str = ""  # the message of a DisruptionTarget condition
    grace: int | None = None
    may_succeed: bool = False  # it does, with no reason, if its containers all exit 0


DEADLINE = Kill("DeadlineExceeded", "Pod was active on the node longer than the specified deadline")
PREEMPTED = Kill(
    "Preempting",
    "Preempted in order to admit critical pod",
    "Pod was preempted by Kubelet to accommodate a critical pod.",
    may_succeed=True,
)


def grace_period(pod: Pod, kill: Kill | None) -> int:
    asked = (pod.metadata.deletion_grace_period_seconds, kill.grace if kill else None)
    given = [seconds for seconds in asked if seconds is not None]
    return max(1, min(given, default=pod.spec.termination_grace_period_seconds))


def must_wait(pod: Pod, record: PodRecord) -> set[str]:
    """The sidecars whose turn has not come: they stop last, and in reverse."""

    def runs(name: str) -> bool:
        return name in record.containers and record.containers[name].running

    waiting = set()
    later = any(runs(container.name) for container in pod.spec.containers)
    for container in reversed(pod.spec.init_containers):
        if is_sidecar(container) and runs(container.name):
            if later:
                waiting.add(container.name)
            later = True
    return waiting
