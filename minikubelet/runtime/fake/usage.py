"""What a container uses."""

from minikubelet.model.container import Resources
from minikubelet.model.quantity import CPU, MEMORY, STORAGE, amount
from minikubelet.model.records import Usage
from minikubelet.runtime.fake.behaviour import Behaviour

_UNREQUESTED = {CPU: 1, MEMORY: 2**20, STORAGE: 2**12}


def limit(resources: Resources, resource: str) -> int:
    """Zero for none."""
    text = resources.limits.get(resource)
    return amount(resource, text) if text else 0


def usage_of(resources: Resources, behaviour: Behaviour) -> Usage:
    """CPU is throttled at its limit, and memory cannot pass it. Disk can, until an eviction."""
    return Usage(
        _capped(resources, CPU, behaviour.cpu_usage),
        _capped(resources, MEMORY, behaviour.memory_usage),
        _capped(resources, STORAGE, None) if behaviour.disk_usage is None else behaviour.disk_usage,
        disk_presumed=behaviour.disk_usage is None,
    )


def _capped(resources: Resources, resource: str, wanted: int | None) -> int:
    if wanted is None:
        text = resources.requests.get(resource)
        wanted = (text and (amount(resource, text) + 1) // 2) or _UNREQUESTED[resource]
    return min(wanted, limit(resources, resource) or wanted)


def cpu_request(shares: int) -> int:
    return -(-shares * 1000 // 1024)
