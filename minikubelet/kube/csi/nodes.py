"""What a kubelet publishes when a driver registers: the CSINode, and marks on the Node."""

from minikubelet.kube.client import Client
from minikubelet.kube.csi.disks import STORAGE
from minikubelet.model.csi import Driver, Drivers
from minikubelet.model.meta import Json
from minikubelet.model.node import Node

LIMIT_LABEL = "minikubelet/volume-limit"
_PATH = f"{STORAGE}/csinodes"
_MANAGED = "volumes.kubernetes.io/controller-managed-attach-detach"


class CsiNodes:
    def __init__(self, client: Client, drivers: Drivers) -> None:
        self._client, self._drivers = client, drivers

    def marks(self, node: Node) -> Json:
        """A patch to its metadata, or nothing."""
        meta = node.metadata
        zones: dict[str, str] = {}
        for driver in self._drivers.values():
            zones |= driver.zone(meta.labels)
        if zones.items() <= meta.labels.items() and _MANAGED in meta.annotations:
            return {}
        return {"labels": zones, "annotations": {_MANAGED: "true"}}

    async def register(self, node: Node, last: Json | None) -> Json:
        """Gives the CSINode, which the next call takes as `last`."""
        name = node.metadata.name
        owner = {"apiVersion": "v1", "kind": "Node", "name": name, "uid": node.metadata.uid}
        wanted = {
            "metadata": {"name": name, "ownerReferences": [owner]},
            "spec": {"drivers": [_entry(each, node) for each in self._drivers.values()]},
        }
        while wanted != last and not await self._client.create(_PATH, wanted):
            found = await self._client.find(f"{_PATH}/{name}", Json)
            if found and _is_same(found, wanted):
                break
            await self._client.remove(f"{_PATH}/{name}")  # an entry cannot be edited
        return wanted


def _entry(driver: Driver, node: Node) -> Json:
    labels = node.metadata.labels
    own = labels.get(LIMIT_LABEL, "")
    limit = min(int(own), 2**31 - 1) if own.isdecimal() else driver.limit
    return {
        "name": driver.name,
        "nodeID": node.metadata.name,
        "topologyKeys": list(driver.zone(labels)) or None,
    } | ({} if limit is None else {"allocatable": {"count": limit}})


def _is_same(found: Json, wanted: Json) -> bool:
    owners = found["metadata"].get("ownerReferences")
    return (owners, found["spec"]) == (wanted["metadata"]["ownerReferences"], wanted["spec"])
