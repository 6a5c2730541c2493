"""Answers the VolumeAttachments that the attach-detach controller makes."""

import time

from minikubelet.controlplane.cloud.chore import Chore, status_patch
from minikubelet.controlplane.cloud.provisioner import VOLUMES, path_of
from minikubelet.kube.csi.disks import STORAGE, annotations_of
from minikubelet.kube.volume_claims import Claim
from minikubelet.model.clock import timestamp
from minikubelet.model.disk import hindrance
from minikubelet.model.meta import Json


class Attacher(Chore):
    """To detach takes no time, so an attachment needs no finalizer."""

    kind = "VolumeAttachment"

    def is_due(self, attachment: Json) -> bool:
        ours = attachment["spec"]["attacher"] in self.drivers
        return ours and not attachment["status"]["attached"]

    async def work(self, attachment: Json, waited: float) -> None:
        hindered = hindrance("attach", await self._annotations(attachment))
        self.outwait(hindered, waited)
        if not hindered.error:
            return await self._report(attachment, {"attached": True, "attachError": None})
        if attachment["status"].get("attachError", {}).get("message") != hindered.error:
            error = {"message": hindered.error, "time": timestamp(time.time())}
            await self._report(attachment, {"attachError": error})
        raise self.backoff(waited)

    async def _annotations(self, attachment: Json) -> dict[str, str]:
        name = attachment["spec"]["source"].get("persistentVolumeName")
        volume = await self.client.find(f"{VOLUMES}/{name}", Json) if name else None
        ref = volume["spec"].get("claimRef", {}) if volume else {}
        if not (ref.get("namespace") and ref.get("name")):
            return {}
        claim = await self.client.find(path_of({"metadata": ref}), Claim)
        return await annotations_of(self.client, claim) if claim else {}

    async def _report(self, attachment: Json, status: Json) -> None:
        path = f"{STORAGE}/volumeattachments/{attachment['metadata']['name']}/status"
        await self.client.request("PATCH", path, status_patch(attachment, status))
