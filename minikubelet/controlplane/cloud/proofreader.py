"""Warns of a claim's misspelt annotation, lest a test pass because its fault never came."""

from minikubelet.controlplane.cloud.chore import Chore
from minikubelet.kube.notices import Notices
from minikubelet.model.disk import ANNOTATIONS
from minikubelet.model.meta import Json


class Proofreader(Chore):
    kind = "PersistentVolumeClaim"

    def is_due(self, claim: Json) -> bool:
        return bool(_unknown(claim))

    async def work(self, claim: Json, waited: float) -> None:
        notices = Notices(self.client, "minikubelet")
        for key in _unknown(claim):
            message = f"{key} is ignored: a claim takes {', '.join(ANNOTATIONS)}"
            await notices.send(claim, "Warning", "InvalidAnnotation", message)


def _unknown(claim: Json) -> list[str]:
    said = claim["metadata"].get("annotations", ())
    return [key for key in said if key.startswith("minikubelet/") and key not in ANNOTATIONS]
