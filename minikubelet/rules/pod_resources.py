"""The resources of a pod as a whole, which its status shows from Kubernetes 1.35."""

from collections.abc import Mapping

from minikubelet.model.container import Resources
from minikubelet.model.meta import EMPTY
from minikubelet.model.pod import PodSpec
from minikubelet.model.quantity import (
    CPU,
    Amounts,
    amount,
    amounts,
    format_bytes,
    format_count,
    format_cpu,
)
from minikubelet.model.status import PodStatus
from minikubelet.rules.requests import pod_total


def totals(spec: PodSpec) -> Resources:
    """With the overhead."""
    return Resources(_written(pod_total(spec)), _written(pod_total(spec, "limits")))


def granted(spec: PodSpec, status: PodStatus) -> Resources | None:
    """What an earlier agent allowed of `spec.resources`, if the status tells."""
    if status.resources is None:
        return None

    def own(asked: Mapping[str, str], total: Mapping[str, str]) -> dict[str, str]:
        overhead = amounts(spec.overhead)
        return _written({r: amount(r, total[r]) - overhead.get(r, 0) for r in asked if r in total})

    return Resources(
        own(spec.resources.requests, status.allocated_resources),
        own(spec.resources.limits, status.resources.limits),
    )


def same(ours: PodStatus, published: PodStatus) -> bool:
    """The API server respells quantities, and drops these fields if their gate is off."""
    if ours.resources is None or published.resources is None:
        return True
    pairs = (
        (ours.allocated_resources, published.allocated_resources),
        (ours.resources.requests, published.resources.requests),
        (ours.resources.limits, published.resources.limits),
    )
    return all(amounts(one) == amounts(other) for one, other in pairs)


def _written(total: Amounts) -> dict[str, str]:
    return {resource: _text(resource, n) for resource, n in total.items()} or EMPTY


def _text(resource: str, n: int) -> str:
    if resource == CPU:
        return format_cpu(n)
    return format_bytes(n) if "/" not in resource and n % (1 << 20) == 0 else format_count(n)
