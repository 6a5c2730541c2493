"""What a container uses, and whom a memory limit kills."""

from collections.abc import Mapping
from typing import NamedTuple

from minikubelet.model.container import Resources
from minikubelet.model.quantity import CPU, MEMORY, STORAGE, amount
from minikubelet.model.records import Usage
from minikubelet.runtime.fake.behaviour import Behaviour
from minikubelet.runtime.workload import Demand

_UNREQUESTED = {CPU: 1, MEMORY: 2**20, STORAGE: 2**12}
_PROCESSES = 2**19  # bytes of memory
_ANY_NODE = 2**41  # more memory than it has


class Claim(NamedTuple):
    """The memory that a container is known to want. What is only presumed kills nobody."""

    wanted: int
    limit: int  # its own; zero for none


def limit(resources: Resources, resource: str) -> int:
    """Zero for none."""
    text = resources.limits.get(resource)
    return amount(resource, text) if text else 0


def wanted(behaviour: Behaviour, demand: Demand) -> Demand:
    """An annotation wins over the workload."""
    return Demand(
        demand.cpu if behaviour.cpu_usage is None else behaviour.cpu_usage,
        demand.memory if behaviour.memory_usage is None else behaviour.memory_usage,
        demand.disk if behaviour.disk_usage is None else behaviour.disk_usage,
    )


def usage_of(own: Resources, pod: Resources, demand: Demand, allocated: int) -> Usage:
    """CPU is throttled at its limit, and memory cannot pass it. Disk can, until an eviction."""
    return Usage(
        _capped(own, pod, CPU, demand.cpu),
        _capped(own, pod, MEMORY, demand.memory, allocated),
        _capped(own, pod, STORAGE, None) if demand.disk is None else demand.disk,
        disk_presumed=demand.disk is None,
    )


def fits(memory: int, own_limit: int) -> bool:
    """Beside the processes themselves."""
    return memory + _PROCESSES <= (own_limit or _ANY_NODE)


def victims(claims: Mapping[str, Claim], pod_limit: int) -> set[str]:
    """Each that passes its own limit; then the largest, until the rest fit in the pod's.

    Within a pod the kernel's scores differ by little but size, and it kills a whole container.
    """
    killed = {name for name, claim in claims.items() if claim.wanted > claim.limit > 0}
    rest = sorted((claim.wanted, name) for name, claim in claims.items() if name not in killed)
    while sum(size for size, _ in rest) > pod_limit > 0:
        killed.add(rest.pop()[1])
    return killed


def cpu_request(shares: int) -> int:
    return -(-shares * 1000 // 1024)


def _capped(
    own: Resources, pod: Resources, resource: str, amount_wanted: int | None, least: int = 0
) -> int:
    if amount_wanted is None:
        text = own.requests.get(resource)
        amount_wanted = (text and (amount(resource, text) + 1) // 2) or _UNREQUESTED[resource]
    amount_wanted = max(amount_wanted, least)
    return min(amount_wanted, limit(own, resource) or limit(pod, resource) or amount_wanted)
