"""Publishes a node's own devices, as their drivers would. Others' slices are never touched."""

import hashlib
from collections.abc import Iterator, Sequence

import msgspec

from minikubelet.kube.client import METADATA_ONLY, Client
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes import sliceobjects
from minikubelet.kube.reflector import Collection
from minikubelet.model.devices import API, Driver, Unhealthy
from minikubelet.model.meta import ApiStruct, Json, ObjectMeta
from minikubelet.model.node import VIRTUAL_LABEL, Node
from minikubelet.model.release import Release

PATH = f"{API}/resourceslices"
_DIGEST_ANNOTATION = "minikubelet/content"  # the server respells quantities, and dates taints


class _Pool(ApiStruct):
    generation: int


class _Spec(ApiStruct):
    driver: str
    pool: _Pool


class _Slice(ApiStruct):
    metadata: ObjectMeta
    spec: _Spec


async def publish(
    client: Client, node: Node, drivers: Sequence[Driver], unhealthy: Unhealthy, release: Release
) -> None:
    """Writes only the pools that are not as they should be."""
    present = await _published(client, node)
    for driver in drivers:
        its = {name: each for name, each in present.items() if each.spec.driver == driver.name}
        contents = sliceobjects.contents(driver, node.metadata.name, unhealthy, release)
        generations = {each.spec.pool.generation for each in its.values()}
        wanted = list(_pool(node, driver.name, contents, max(generations, default=0) + 1))
        marks = {each["metadata"]["name"]: each["metadata"]["annotations"] for each in wanted}
        if len(generations) != 1 or not all(
            name in its and mark.items() <= its[name].metadata.annotations.items()
            for name, mark in marks.items()
        ):
            for body in wanted:
                await _write(client, body, its.get(body["metadata"]["name"]))
        present = {name: each for name, each in present.items() if name not in marks}
    for name in present:
        await _delete(client, name)


async def withdraw(client: Client, node: Node) -> None:
    """Without the rights, it is left to the garbage collector, when the Node goes."""
    try:
        for name in await _published(client, node):
            await _delete(client, name)
    except ApiError as error:
        if not error.refused:
            raise


def _pool(node: Node, driver: str, contents: Sequence[Json], generation: int) -> Iterator[Json]:
    name, uid = node.metadata.name, node.metadata.uid
    digest = hashlib.sha256(msgspec.json.encode(contents)).hexdigest()[:16]
    owner = {"apiVersion": "v1", "kind": "Node", "name": name, "uid": uid, "controller": True}
    for index, content in enumerate(contents):
        metadata = {
            # The garbage collector may still be after those of an earlier Node of this name.
            "name": f"{name}-{driver}-{uid[:5]}-{index:03}",
            "labels": {VIRTUAL_LABEL: "true"},
            "annotations": {_DIGEST_ANNOTATION: digest},
            "ownerReferences": [owner],
        }
        spec = sliceobjects.spec(driver, name, content, generation, len(contents))
        yield {"metadata": metadata, "spec": spec}


async def _published(client: Client, node: Node) -> dict[str, _Slice]:
    ours, here = f"{VIRTUAL_LABEL}=true", f"spec.nodeName={node.metadata.name}"
    slices = Collection(
        client, "resourceslices", _Slice, API, labelSelector=ours, fieldSelector=here
    )
    return {each.metadata.name: each for each in await slices.all()}


async def _write(client: Client, body: Json, old: _Slice | None) -> None:
    if old is None:
        await client.request("POST", PATH, body, accept=METADATA_ONLY)
    else:
        body["metadata"]["resourceVersion"] = old.metadata.resource_version
        await client.request("PUT", f"{PATH}/{old.metadata.name}", body, accept=METADATA_ONLY)


async def _delete(client: Client, name: str) -> None:
    try:
        await client.request("DELETE", f"{PATH}/{name}")
    except ApiError as error:
        if not error.not_found:
            raise
