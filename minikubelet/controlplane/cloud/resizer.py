"""Grows a volume whose claim asks for more, and leaves its file system to a node."""

import time

from minikubelet.controlplane.cloud.chore import Chore, annotation, status_patch
from minikubelet.controlplane.cloud.provisioner import MADE_BY, PROVISIONER, VOLUMES, path_of
from minikubelet.kube.client import STRATEGIC, decode
from minikubelet.kube.csi.expansion import resized
from minikubelet.kube.notices import Notices
from minikubelet.model import quantity
from minikubelet.model.clock import timestamp
from minikubelet.model.meta import Json

_PENDING = "Waiting for user to (re-)start a pod to finish file system resize of volume on node."


class Resizer(Chore):
    kind = "PersistentVolumeClaim"

    def is_due(self, claim: Json) -> bool:
        status = claim["status"]
        state = status.get("allocatedResourceStatuses", {}).get("storage", "")
        if status.get("phase") != "Bound" or state.startswith("Node"):
            return False  # a further request waits until the node has done its part
        has = status.get("capacity", {}).get("storage")
        return bool(has) and quantity.parse(_asked(claim)) > quantity.parse(has)

    async def work(self, claim: Json, waited: float) -> None:
        name, size = claim["spec"]["volumeName"], _asked(claim)
        volume = await self.client.get(f"{VOLUMES}/{name}", Json)
        driver = volume["spec"].get("csi", {}).get("driver")
        if driver not in self.drivers and annotation(volume, MADE_BY) != PROVISIONER:
            return
        notices = Notices(self.client, f"external-resizer {driver or PROVISIONER}")
        begun = _stage("ControllerResizeInProgress", "Resizing")
        claim = await self._report(claim, begun | {"allocatedResources": {"storage": size}})
        await notices.send(
            claim, "Normal", "Resizing", f"External resizer is resizing volume {name}"
        )
        grown = {"spec": {"capacity": {"storage": size}}}
        await self.client.request("PATCH", f"{VOLUMES}/{name}", grown)
        if driver and volume["spec"]["volumeMode"] != "Block":
            status = _stage("NodeResizePending", "FileSystemResizePending", _PENDING)
            news = "FileSystemResizeRequired", "Require file system resize of volume on node"
        else:
            status, news = resized(size), ("VolumeResizeSuccessful", "Resize volume succeeded")
        await self._report(claim, status)
        await notices.send(claim, "Normal", *news)

    async def _report(self, claim: Json, status: Json) -> Json:
        path, patch = f"{path_of(claim)}/status", status_patch(claim, status)
        return decode(await self.client.request("PATCH", path, patch, content_type=STRATEGIC), Json)


def _asked(claim: Json) -> str:
    return str(claim["spec"]["resources"]["requests"]["storage"])


def _stage(state: str, condition: str, message: str = "") -> Json:
    since = {"status": "True", "lastTransitionTime": timestamp(time.time())}
    return {
        "allocatedResourceStatuses": {"storage": state},
        "conditions": [{"type": condition, "message": message, **since}],
    }
