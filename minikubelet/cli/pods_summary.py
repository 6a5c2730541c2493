"""A large fleet in a few lines: its sums, and what is wrong in it, worst first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from minikubelet.model.accounts import NodeAccount, PodAccount

_FEW_NODES, _FEW_PODS = 10, 200


class Gravity(IntEnum):
    OVERCHARGED = 0
    REJECTED = 1
    TROUBLED = 2
    STOPPING = 3
    GUESSED = 4


class Problem(NamedTuple):
    gravity: Gravity
    name: str
    node: str
    pod: str  # empty for the node's own
    detail: str


def is_large(nodes: Sequence[NodeAccount], unanswered: int) -> bool:
    return len(nodes) + unanswered > _FEW_NODES or sum(len(n.pods) for n in nodes) > _FEW_PODS


def summed(nodes: Sequence[NodeAccount]) -> NodeAccount:
    """The fleet as one node without pods, whose name says what it holds."""
    allocatable: Counter[str] = Counter()
    charged: Counter[str] = Counter()
    for node in nodes:
        allocatable.update(node.allocatable)
        charged.update(node.charged)
    phases = Counter(pod.phase for node in nodes for pod in node.pods)
    each = ", ".join(f"{count:,} {phase}" for phase, count in phases.most_common())
    title = f"Nodes: {len(nodes):,}, of which {sum(bool(n.charged) for n in nodes):,} in use. "
    title += f"Pods: {each or 'none'}."
    return NodeAccount(title, "corrected", dict(allocatable), dict(charged), ())


def problems(nodes: Sequence[NodeAccount]) -> list[list[Problem]]:
    """In groups of one name."""
    groups: dict[tuple[Gravity, str], list[Problem]] = {}
    for node in nodes:
        for each in _problems_of(node):
            groups.setdefault((each.gravity, each.name), []).append(each)
    return sorted(groups.values(), key=lambda group: (group[0].gravity, -len(group)))


def _problems_of(node: NodeAccount) -> Iterator[Problem]:
    if over := [name for name, n in node.charged.items() if n > node.allocatable.get(name, 0)]:
        detail = f"more is charged than is allocatable: {', '.join(over)}"
        yield Problem(Gravity.OVERCHARGED, "Overcharged", node.name, "", detail)
    for pod in node.pods:
        if found := _worst_of(pod):
            gravity, name, detail = found
            yield Problem(gravity, name, node.name, f"{pod.namespace}/{pod.name}", detail)


def _worst_of(pod: PodAccount) -> tuple[Gravity, str, str] | None:
    if pod.rejection:
        return Gravity.REJECTED, f"Rejected ({pod.rejection.reason})", pod.rejection.message
    if pod.worker == "terminating":
        return Gravity.STOPPING, "Stopping", pod.why
    if pod.trouble:
        return Gravity.TROUBLED, pod.trouble, pod.phase
    if broken := [each.name for each in pod.devices if not each.healthy]:
        return Gravity.TROUBLED, "Unhealthy device", ", ".join(broken)
    if pod.guesses:
        return Gravity.GUESSED, "Guessed", pod.guesses[0].cause
    return None
