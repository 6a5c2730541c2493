"""Makes a volume for each claim of our classes, and deletes those that are given up."""

from minikubelet.controlplane.cloud import sources, topology
from minikubelet.controlplane.cloud.chore import Chore, annotation
from minikubelet.controlplane.components import STORAGE_CLASS, STORAGE_CLASSES
from minikubelet.kube.notices import Notices
from minikubelet.kube.reflector import Collection
from minikubelet.model.csi import Driver
from minikubelet.model.disk import hindrance
from minikubelet.model.meta import ApiStruct, Json, ObjectMeta

PROVISIONER = "minikubelet/volumes"  # no CSI driver: its volumes are folders, and need no attaching
# The controller manager sets the first on a claim when it is time to make its volume.
ASKED_OF = "volume.kubernetes.io/storage-provisioner"
SELECTED_NODE = "volume.kubernetes.io/selected-node"
MADE_BY = "pv.kubernetes.io/provisioned-by"
_OLD_CLASS = "volume.beta.kubernetes.io/storage-class"  # which still wins over the field
VOLUMES = "/api/v1/persistentvolumes"
DEFAULT_CLASS = {
    "metadata": {
        "name": STORAGE_CLASS,
        "annotations": {"storageclass.kubernetes.io/is-default-class": "true"},
    },
    "provisioner": PROVISIONER,
}
_FOLDERS = Driver(PROVISIONER)


class _Node(ApiStruct):
    metadata: ObjectMeta


class _Refused(Exception):
    """With the driver's or its sidecar's words."""


class Provisioner(Chore):
    kind = "PersistentVolumeClaim"

    def is_due(self, claim: Json) -> bool:
        ours = annotation(claim, ASKED_OF) in (PROVISIONER, *self.drivers)
        return ours and bool(_class_of(claim)) and not claim["spec"].get("volumeName")

    async def work(self, claim: Json, waited: float) -> None:
        meta, name = claim["metadata"], _class_of(claim)
        storage_class = await self.client.get(f"{STORAGE_CLASSES}/{name}", Json)
        driver = self.drivers.get(annotation(claim, ASKED_OF), _FOLDERS)
        if _awaits_pod(claim, storage_class):
            return
        notices = Notices(self.client, driver.name)

        async def tell(reason: str, message: str) -> None:
            if driver is not _FOLDERS:  # a folder costs no event, unless it fails
                await notices.send(claim, "Normal", reason, message)

        if not waited:
            whose = f'"{meta["namespace"]}/{meta["name"]}"'
            await tell(
                "Provisioning", f"External provisioner is provisioning volume for claim {whose}"
            )
        if driver is not _FOLDERS and sources.needs_populator(claim):
            await tell("Provisioning", "Assuming an external populator will provision the volume")
            return
        said = storage_class["metadata"].get("annotations", {}) | meta["annotations"]
        self.outwait(hindered := hindrance("provision", said), waited)
        try:
            if cause := hindered.error or await self._objection(claim, driver):
                raise _Refused(cause)
            place = await self._place(claim, storage_class, driver)
        except _Refused as refusal:
            message = f'failed to provision volume with StorageClass "{name}": {refusal}'
            await notices.send(claim, "Warning", "ProvisioningFailed", message)
            raise self.backoff(waited) from None
        volume = volume_for(claim, storage_class, driver, place)
        if await self.client.create(VOLUMES, volume):
            message = f"Successfully provisioned volume {volume['metadata']['name']}"
            await tell("ProvisioningSucceeded", message)

    async def _objection(self, claim: Json, driver: Driver) -> str:
        if driver is _FOLDERS:
            return ""
        spec = claim["spec"]
        if spec.get("selector") is not None:
            return "claim Selector is not supported"
        shared = "ReadWriteMany" in spec["accessModes"] and spec["volumeMode"] != "Block"
        if shared and not driver.shares_files:
            return "rpc error: code = InvalidArgument desc = Volume capabilities not supported"
        return await sources.objection(self.client, claim)

    async def _place(self, claim: Json, storage_class: Json, driver: Driver) -> topology.Place:
        allowed = topology.allowed(storage_class)
        zonal = "ReadWriteMany" not in claim["spec"]["accessModes"] or not driver.shares_files
        if selected := annotation(claim, SELECTED_NODE):
            node = await self.client.find(f"/api/v1/nodes/{selected}", _Node)
            if not node:
                await self._reschedule(claim)
                raise _Refused(f'failed to get target node: node "{selected}" not found')
            labels = node.metadata.labels
            if (place := topology.around(labels, allowed)) is None:
                raise _Refused(
                    "error generating accessibility requirements: "
                    f'selected node "{selected}" is not in allowed topologies'
                )
            return (driver.zone(labels) if zonal else {}) | place
        if not allowed and zonal and driver is not _FOLDERS:
            nodes = await Collection(self.client, "nodes", _Node).all()
            allowed = [driver.zone(node.metadata.labels) for node in nodes]
        return topology.spread(claim["metadata"]["name"], allowed)

    async def _reschedule(self, claim: Json) -> None:
        patch = {"metadata": {"annotations": {SELECTED_NODE: None}}}
        await self.client.request("PATCH", path_of(claim), patch)


class Reclaimer(Chore):
    kind = "PersistentVolume"

    def is_due(self, volume: Json) -> bool:
        ours = annotation(volume, MADE_BY) in (PROVISIONER, *self.drivers)
        # The phase lags behind an edit that offers it to a new claim.
        claimed = volume["spec"].get("claimRef", {}).get("uid")
        released = claimed and volume["status"].get("phase") == "Released"
        return all((ours, released, volume["spec"]["persistentVolumeReclaimPolicy"] == "Delete"))

    async def work(self, volume: Json, waited: float) -> None:
        same = {"preconditions": {"resourceVersion": volume["metadata"]["resourceVersion"]}}
        await self.client.remove(f"{VOLUMES}/{volume['metadata']['name']}", same)


def path_of(claim: Json) -> str:
    meta = claim["metadata"]
    return f"/api/v1/namespaces/{meta['namespace']}/persistentvolumeclaims/{meta['name']}"


def volume_for(claim: Json, storage_class: Json, driver: Driver, place: topology.Place) -> Json:
    name, spec = f"pvc-{claim['metadata']['uid']}", claim["spec"]
    source: Json = {"hostPath": {"path": f"/var/lib/minikubelet/{name}"}}  # on a virtual node
    if driver is not _FOLDERS:
        fs_type = None if spec["volumeMode"] == "Block" else _fs_type(storage_class, driver)
        source = {
            "csi": {"driver": driver.name, "volumeHandle": name, "fsType": fs_type},
            "mountOptions": storage_class.get("mountOptions"),
            "volumeAttributesClassName": spec.get("volumeAttributesClassName") or None,
        }
    return {
        "metadata": {"name": name, "annotations": {MADE_BY: driver.name}},
        "spec": {
            "claimRef": {key: claim["metadata"][key] for key in ("namespace", "name", "uid")},
            "capacity": {"storage": spec["resources"]["requests"]["storage"]},
            "accessModes": spec["accessModes"],
            "volumeMode": spec["volumeMode"],
            "storageClassName": storage_class["metadata"]["name"],
            "persistentVolumeReclaimPolicy": storage_class["reclaimPolicy"],
            "nodeAffinity": topology.affinity(place),
            **source,
        },
    }


def _class_of(claim: Json) -> str:
    return annotation(claim, _OLD_CLASS) or str(claim["spec"].get("storageClassName", ""))


def _fs_type(storage_class: Json, driver: Driver) -> str:
    said = {key.lower(): value for key, value in storage_class.get("parameters", {}).items()}
    return str(said.get("csi.storage.k8s.io/fstype") or said.get("fstype") or driver.file_system)


def _awaits_pod(claim: Json, storage_class: Json) -> bool:
    late = storage_class["volumeBindingMode"] == "WaitForFirstConsumer"
    return late and not annotation(claim, SELECTED_NODE)
