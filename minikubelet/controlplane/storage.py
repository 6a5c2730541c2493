"""A program that gives a local cluster its default StorageClass, of volumes that hold nothing."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any

import structlog

from minikubelet import output
from minikubelet.controlplane.components import STORAGE_CLASS, STORAGE_CLASSES
from minikubelet.kube.client import Client, connect
from minikubelet.kube.errors import ApiError
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.kube.retry import persist
from minikubelet.kube.stats import Stats
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.settings import ClusterChoice

Json = dict[str, Any]
PROVISIONER = "minikubelet/volumes"
# The controller manager sets the first on a claim when it is time to make its volume.
ASKED_OF = "volume.kubernetes.io/storage-provisioner"
MADE_BY = "pv.kubernetes.io/provisioned-by"
VOLUMES = "/api/v1/persistentvolumes"
DEFAULT_CLASS = {
    "metadata": {
        "name": STORAGE_CLASS,
        "annotations": {"storageclass.kubernetes.io/is-default-class": "true"},
    },
    "provisioner": PROVISIONER,
}

log = structlog.get_logger()


def needs_volume(claim: Json) -> bool:
    ours = claim["metadata"].get("annotations", {}).get(ASKED_OF) == PROVISIONER
    return ours and not claim["spec"].get("volumeName")


def is_abandoned(volume: Json) -> bool:
    ours = volume["metadata"].get("annotations", {}).get(MADE_BY) == PROVISIONER
    released = volume["status"].get("phase") == "Released"
    return all((ours, released, volume["spec"]["persistentVolumeReclaimPolicy"] == "Delete"))


def volume_for(claim: Json, storage_class: Json) -> Json:
    name, spec = f"pvc-{claim['metadata']['uid']}", claim["spec"]
    return {
        "metadata": {"name": name, "annotations": {MADE_BY: PROVISIONER}},
        "spec": {
            "claimRef": {key: claim["metadata"][key] for key in ("namespace", "name", "uid")},
            "capacity": {"storage": spec["resources"]["requests"]["storage"]},
            "accessModes": spec["accessModes"],
            "volumeMode": spec["volumeMode"],
            "storageClassName": storage_class["metadata"]["name"],
            "persistentVolumeReclaimPolicy": storage_class["reclaimPolicy"],
            "hostPath": {"path": f"/var/lib/minikubelet/{name}"},  # on a virtual node: nowhere
        },
    }


class Chore:
    """Does `work` for each object that is `due`, until that succeeds or is no longer needed."""

    def __init__(
        self, due: Callable[[Json], bool], work: Callable[[Json], Awaitable[None]]
    ) -> None:
        self.queue = WorkQueue(self._attempt, workers=4)
        self._due, self._work = due, work
        self._things: dict[str, Json] = {}

    def wants(self, thing: Json) -> bool:
        return True  # one that is no longer due must be heard of, to be forgotten

    async def listed(self, things: list[Json]) -> None:
        self._things.clear()
        for thing in things:
            self.changed(thing)

    def changed(self, thing: Json) -> None:
        if self._due(thing):
            self._things[thing["metadata"]["uid"]] = thing
            self.queue.add(thing["metadata"]["uid"])
        else:
            self.deleted(thing)

    def deleted(self, thing: Json) -> None:
        self._things.pop(thing["metadata"]["uid"], None)

    async def _attempt(self, uid: str) -> None:
        try:
            if thing := self._things.get(uid):
                await self._work(thing)
        except ApiError as error:
            log.warning("A volume request failed", cause=error.message)
            raise


async def _settle(client: Client, method: str, path: str, body: Json) -> None:
    """Create or delete an object. That it has already been done is no error."""
    try:
        await client.request(method, path, body)
    except ApiError as error:
        if not (error.conflict or error.not_found):
            raise


async def provision(kubeconfig: str) -> None:
    async def create(claim: Json) -> None:
        path = f"{STORAGE_CLASSES}/{claim['spec'].get('storageClassName', STORAGE_CLASS)}"
        await _settle(client, "POST", VOLUMES, volume_for(claim, await client.get(path, Json)))

    async def delete(volume: Json) -> None:
        same = {"preconditions": {"resourceVersion": volume["metadata"]["resourceVersion"]}}
        await _settle(client, "DELETE", f"{VOLUMES}/{volume['metadata']['name']}", same)

    chores = {
        "persistentvolumeclaims": Chore(needs_volume, create),
        "persistentvolumes": Chore(is_abandoned, delete),
    }
    async with connect(ClusterChoice(kubeconfig)) as cluster, asyncio.TaskGroup() as tasks:
        client = cluster.client(connections=16)
        await persist(lambda: _settle(client, "POST", STORAGE_CLASSES, DEFAULT_CLASS))
        for resource, chore in chores.items():
            tasks.create_task(Reflector(Collection(client, resource, Json), chore, Stats()).run())
            tasks.create_task(chore.queue.run())


if __name__ == "__main__":
    output.drop_what_cannot_be_written()
    asyncio.run(provision(sys.argv[1]))
