"""What the debug log, the record and `pods` say of a pod: a decision, and its cause."""

from collections.abc import Iterator, Mapping

from minikubelet.model.quantity import CPU, Amounts, format_bytes, format_count, format_cpu
from minikubelet.model.status import FAILED, RUNNING, ContainerStatus, PodStatus

Explanation = tuple[str, str]

ROUTINE_WAITS = ("ContainerCreating", "PodInitializing")


def admitted(asked: Amounts, used: Mapping[str, int], allocatable: Amounts) -> Explanation:
    free = {name: allocatable.get(name, 0) - used.get(name, 0) for name in asked if asked[name]}
    fits = (f"{name} {_size(name, asked[name])} of {_size(name, free[name])}" for name in free)
    return "pod admitted", f"it fits in what is free: {', '.join(fits)}"


def changes(old: PodStatus, new: PodStatus) -> Iterator[Explanation]:
    was = {each.name: container_state(each) for each in _containers(old)}
    for each in _containers(new):
        if (state := container_state(each)) != was.get(each.name):
            yield f"container {each.name} {state[0]}", state[1]
    held = {each.type: each.status for each in old.conditions}
    for each_condition in new.conditions:
        kind, status = each_condition.type, each_condition.status
        if status != held.get(kind) and (kind == "Ready" or each_condition.reason):
            why = each_condition.message or each_condition.reason or "every container is ready"
            yield f"condition {kind} is {status}", why
    if new.phase != old.phase:
        yield f"phase {new.phase}", new.message or "by its containers' states and its restartPolicy"


def trouble(status: PodStatus) -> str:
    """One word for what is wrong with a pod, or none."""
    if status.reason:
        return status.reason
    for each in _containers(status):
        waiting, ended = each.state.waiting, each.state.terminated
        if waiting and waiting.reason not in ROUTINE_WAITS:
            return waiting.reason
        if ended and ended.exit_code:
            return ended.reason
    if status.phase == RUNNING and (ready := status.condition("Ready")) and ready.status != "True":
        return "NotReady"
    return FAILED if status.phase == FAILED else ""


def _containers(status: PodStatus) -> tuple[ContainerStatus, ...]:
    return (*status.init_container_statuses, *status.container_statuses)


def container_state(status: ContainerStatus) -> Explanation:
    if waiting := status.state.waiting:
        return "waits", f"{waiting.reason}: {waiting.message}".removesuffix(": ")
    if ended := status.state.terminated:
        return "exited", f"{ended.reason}, with code {ended.exit_code}"
    return "runs", f"attempt {status.restart_count + 1}"


def _size(resource: str, amount: int) -> str:
    if resource == CPU:
        return format_cpu(amount)
    return format_bytes(amount) if amount >= 1 << 20 else format_count(amount)
