"""Registers nodes that join together, each with a pod range that no other Node has."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

from minikubelet.kube.nodes import podranges
from minikubelet.kube.nodes.registration import Registration
from minikubelet.model.node import Node
from minikubelet.model.quantity import PODS, amount

_MOST_ADOPTED_PODS = 2048  # that get addresses: fake Nodes often claim room for a million


async def publish(registrations: Sequence[Registration]) -> None:
    for registration in registrations:
        registration.refresh()
    for registration in registrations:
        await registration.current.wait()


def assign_pod_ranges(
    registrations: Mapping[str, Registration], present: Mapping[str, Node]
) -> list[Registration]:
    """Gives each node its range, and returns those whose Node does not record it yet."""
    registrations = {name: each for name, each in registrations.items() if not each.closed}
    max_pods = {name: _max_pods(each) for name, each in registrations.items()}
    ranges = podranges.plan(max_pods, present.values())
    fresh = []
    for name, registration in registrations.items():
        registration.desired.pod_range = ranges[name]
        registration.listed(node := present.get(name))
        if podranges.recorded(node) != ranges[name] if node else registration.connected:
            fresh.append(registration)
    return fresh


def _max_pods(registration: Registration) -> int:
    settings, node = registration.desired.settings, registration.node
    if settings.adopted and node and (stated := node.status.allocatable.get(PODS)):
        return min(amount(PODS, stated), _MOST_ADOPTED_PODS)
    return amount(PODS, settings.resources[PODS])


async def settle_pod_ranges(
    list_nodes: Callable[[], Awaitable[Mapping[str, Node]]],
    registrations: Mapping[str, Registration],
    fresh: Sequence[Registration],
) -> None:
    """Another instance may choose the same range meanwhile, so every write is followed by a list:
    whoever wrote second sees the clash, and chooses anew."""
    while fresh:
        await publish(fresh)
        fresh = assign_pod_ranges(registrations, await list_nodes())
