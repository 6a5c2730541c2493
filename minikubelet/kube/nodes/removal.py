"""Removes virtual nodes with their leases, slices and pods. If interrupted, it can be repeated."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeVar

from minikubelet.kube.client import METADATA_ONLY, Client
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes import leases, registration
from minikubelet.kube.nodes.ownership import REMOVAL, check_virtual, new_start_id
from minikubelet.kube.reflector import Collection
from minikubelet.kube.retry import persist
from minikubelet.kube.workqueue import side_by_side
from minikubelet.kube.writer import delete_pod
from minikubelet.model.devices import DRIVERS_ANNOTATION
from minikubelet.model.meta import ApiStruct, ObjectMeta
from minikubelet.model.node import IMPORTED_ANNOTATION, START_ANNOTATION, VIRTUAL_LABEL, Node

WORKERS = 8

T = TypeVar("T")


class _Placement(ApiStruct):
    node_name: str = ""


class PlacedPod(ApiStruct):
    metadata: ObjectMeta
    spec: _Placement


def pods_selector(nodes: Sequence[str]) -> str:
    """The narrowest field selector that covers the pods of `nodes`."""
    return f"spec.nodeName={nodes[0]}" if len(nodes) == 1 else "spec.nodeName!="


async def virtual_nodes(client: Client, *selectors: str) -> list[Node]:
    """Those that are ours to remove. An adopted Node is its maker's, whatever its labels."""
    selector = ",".join((f"{VIRTUAL_LABEL}=true", *selectors))
    return await Collection(client, "nodes", Node, labelSelector=selector).all(
        lambda node: not node.adopter or IMPORTED_ANNOTATION in node.metadata.annotations
    )


async def served_nodes(client: Client, selector: str) -> list[Node]:
    return await Collection(client, "nodes", Node, labelSelector=selector).all(
        lambda node: node.virtual or bool(node.adopter)
    )


async def pods_on(client: Client, nodes: Sequence[Node]) -> list[PlacedPod]:
    names = {node.metadata.name for node in nodes}
    if not names:
        return []
    pods = Collection(client, "pods", PlacedPod, fieldSelector=pods_selector(list(names)))
    return await pods.all(lambda pod: pod.spec.node_name in names)


async def remove(client: Client, nodes: Sequence[Node]) -> None:
    for node in nodes:
        check_virtual(node)
    start_id = new_start_id(nodes, REMOVAL)
    replaced: set[str] = set()

    async def fence(node: Node) -> None:
        """Stops the scheduler from using the node, and a running agent from making it again."""
        metadata = {"uid": node.metadata.uid, "annotations": {START_ANNOTATION: start_id}}
        body = {"metadata": metadata, "spec": {"unschedulable": True}}
        try:
            await client.request("PATCH", _path(node), body, accept=METADATA_ONLY)
        except ApiError as error:
            if not error.other_uid:
                raise
            replaced.add(node.metadata.uid)

    async def delete_node(node: Node) -> None:
        await client.request("DELETE", _path(node), {"preconditions": {"uid": node.metadata.uid}})

    async def delete_slices(node: Node) -> None:
        from minikubelet.kube.nodes import slices

        await slices.withdraw(client, node)

    async def delete_lease(node: Node) -> None:
        await client.request("DELETE", f"{leases.PATH}/{node.metadata.name}")

    async def delete_pods() -> None:
        pods = await persist(lambda: pods_on(client, nodes))
        await _each(pods, lambda pod: delete_pod(client, pod.metadata))

    await _each(nodes, fence)
    nodes = [node for node in nodes if node.metadata.uid not in replaced]
    await delete_pods()
    await _each((n for n in nodes if DRIVERS_ANNOTATION in n.metadata.annotations), delete_slices)
    await _each(nodes, delete_node)
    await _each(nodes, delete_lease)
    await delete_pods()  # a DaemonSet replaces its pod for as long as the Node is there


def _path(node: Node) -> str:
    return f"{registration.PATH}/{node.metadata.name}"


async def _each(things: Iterable[T], action: Callable[[T], Awaitable[None]]) -> None:
    async def act(thing: T) -> None:
        try:
            await persist(lambda: action(thing))
        except ApiError as error:
            if not (error.not_found or error.other_uid):
                raise

    await side_by_side(things, act, WORKERS)
