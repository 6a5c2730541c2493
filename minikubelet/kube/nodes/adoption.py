"""Whether a Node that somebody else made may be served, and the claim that says it is."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from minikubelet.kube.client import Client, decode
from minikubelet.kube.nodes.leases import DURATION, Lease
from minikubelet.model.clock import instant_of
from minikubelet.model.node import (
    ADOPTER_ANNOTATION,
    DECLARED_ANNOTATION,
    IMPORTED_ANNOTATION,
    INSTANCE_LABEL,
    START_ANNOTATION,
    Node,
)

Marks = Iterable[tuple[str, str]]

_PATH = "/api/v1/nodes"
_REGISTERING = 5.0  # a kubelet's first heartbeat is in the request that makes its Node
_FIRST_LEASE = 15.0  # and its lease follows within a period


class Rival(NamedTuple):
    """Whoever serves a Node, or may be about to."""

    why: str  # empty while that is not known
    look_again: float | None = None  # in so many seconds, even if the Node does not change


def is_marked(node: Node, marks: Marks) -> bool:
    meta = node.metadata
    return any(value in (meta.labels.get(key), meta.annotations.get(key)) for key, value in marks)


def is_imported_for(node: Node, instance: str) -> bool:
    meta = node.metadata
    return IMPORTED_ANNOTATION in meta.annotations and meta.labels.get(INSTANCE_LABEL) == instance


def rival(node: Node, lease: Lease | None, ours: Container[str], now: float) -> Rival | None:
    """`ours` are the instances whose claims we may take. Autoscalers make Nodes from copies of
    real ones, so what a Node says of itself counts only if it was said after the Node was made."""
    info = node.status.node_info
    made = node.made_at
    beat = _last_heartbeat(node)
    if info.container_runtime_version and not info.is_ours:
        if beat and beat >= made - _REGISTERING:
            return Rival(f"a kubelet reports for it, with {info.container_runtime_version}")
        if not beat and now < made + _FIRST_LEASE:
            return Rival("", made + _FIRST_LEASE - now)
    if node.adopter and node.adopter not in ours:
        return Rival(
            f"the instance {node.adopter} has adopted it; if that is gone for good, remove the "
            f"Node's annotation {ADOPTER_ANNOTATION}"
        )
    if node.has_run_here:
        if DECLARED_ANNOTATION in node.metadata.annotations:
            return Rival(f"the instance {node.metadata.labels.get(INSTANCE_LABEL)} made it")
        return None  # the lease is that of the agent before us
    if lease and lease.is_for(node) and now < lease.renewed + DURATION:
        return Rival("something else renews its lease", DURATION)
    return None


def _last_heartbeat(node: Node) -> float | None:
    for each in node.status.conditions:
        if each.type == "Ready" and each.reason != "NodeStatusNeverUpdated":  # the controller's
            return instant_of(each.last_heartbeat_time) if each.last_heartbeat_time else None
    return None


async def claim(client: Client, node: Node, instance: str | None) -> Node:
    """Without an instance, gives the Node up. A conflict tells that it has changed meanwhile."""
    annotations = {
        ADOPTER_ANNOTATION: instance and f"{instance}/{node.metadata.uid}",
        DECLARED_ANNOTATION: None,  # if it is a copy of one of ours
        START_ANNOTATION: None,
    }
    meta = {"resourceVersion": node.metadata.resource_version, "annotations": annotations}
    path = f"{_PATH}/{node.metadata.name}"
    return decode(await client.request("PATCH", path, {"metadata": meta}), Node)
