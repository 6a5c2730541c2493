"""Which of a node's desired pods count in admission: the corrected filter and three older ones."""

from collections.abc import Callable

from msgspec import Struct


class Standing(Struct, frozen=True, gc=False):
    """All that a filter may know about a desired pod."""

    terminal: bool  # by its status in the API, or by the one that is yet to be written
    terminating: bool  # it has a worker, which was told to stop it
    terminated: bool  # that worker has seen its containers stop


def until_terminated(pod: Standing) -> bool:
    return not pod.terminated


def until_terminal(pod: Standing) -> bool:
    return not (pod.terminated or pod.terminal)


def until_stopped(pod: Standing) -> bool:
    return not pod.terminated and (pod.terminating or not pod.terminal)


class AdmissionFilter(Struct, frozen=True):
    is_active: Callable[[Standing], bool]
    # If so, an update gives a rejected pod a worker, and that makes it count while "terminating".
    works_on_rejected: bool = True
    # Seconds that a real kubelet takes to see that nothing runs. The races need this long to show.
    teardown: float = 1.0


FILTERS = {
    "corrected": AdmissionFilter(until_stopped, works_on_rejected=False, teardown=0.0),
    "worker-state": AdmissionFilter(until_terminated),
    "kubelet-1.34": AdmissionFilter(until_stopped),
    "terminal-only": AdmissionFilter(until_terminal),
}
