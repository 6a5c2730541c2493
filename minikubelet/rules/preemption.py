"""Which pods make room for a critical one."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from minikubelet.model.pod import Pod
from minikubelet.model.quantity import CPU, MEMORY, Amounts
from minikubelet.rules.admission import Rejection
from minikubelet.rules.requests import BEST_EFFORT, BURSTABLE, GUARANTEED, is_critical, qos_class


class Holder(Struct, frozen=True):
    pod: Pod
    amounts: Mapping[str, int]


def may_preempt(critical: Pod, other: Pod) -> bool:
    ours, theirs = critical.spec.priority, other.spec.priority
    return not is_critical(other) or (ours is not None and theirs is not None and ours > theirs)


def choose_victims(
    critical: Pod, shortfall: Amounts, holders: Sequence[Holder]
) -> list[Holder] | Rejection:
    """As few as will do, of the lowest class that will do."""
    candidates = [holder for holder in holders if may_preempt(critical, holder.pod)]
    if left := remaining(shortfall, candidates):
        missing = "".join(f"(res: {resource}, q: {n}), " for resource, n in left.items())
        return Rejection(
            "UnexpectedAdmissionError",
            "Unexpected error while attempting to recover from admission failure: preemption: "
            "error finding a set of pods to preempt: "
            f"no set of running pods found to reclaim resources: [{missing}]",
        )
    victims: list[Holder] = []
    for qos in (GUARANTEED, BURSTABLE, BEST_EFFORT):
        tier = [holder for holder in candidates if qos_class(holder.pod) == qos]
        candidates = [holder for holder in candidates if qos_class(holder.pod) != qos]
        victims = _closest(remaining(shortfall, candidates + victims), tier) + victims
    return victims


def remaining(shortfall: Amounts, holders: Iterable[Holder]) -> Amounts:
    left = dict(shortfall)
    for holder in holders:
        for resource in left:
            left[resource] -= holder.amounts.get(resource, 0)
    return {resource: n for resource, n in left.items() if n > 0}


def _closest(shortfall: Amounts, tier: list[Holder]) -> list[Holder]:
    def distance(holder: Holder) -> tuple[float, int, int]:
        left = remaining(shortfall, [holder])
        squares = sum((n / shortfall[resource]) ** 2 for resource, n in left.items())
        return squares, holder.amounts.get(MEMORY, 0), holder.amounts.get(CPU, 0)

    chosen: list[Holder] = []
    while shortfall:
        chosen.append(tier.pop(min(range(len(tier)), key=lambda index: distance(tier[index]))))
        shortfall = remaining(shortfall, chosen[-1:])
    return chosen
