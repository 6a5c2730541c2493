"""Tells the nodes of claims that grow, and writes down what they have done about it."""

import asyncio
from collections.abc import Callable

from minikubelet.kube.client import STRATEGIC, Client
from minikubelet.kube.notices import Notices
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.kube.stats import Stats
from minikubelet.kube.volume_claims import Claim
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.meta import Json
from minikubelet.model.objects import Expansion, ObjectRef

_WORKERS = 4


class Expansions:
    def __init__(self, client: Client, stats: Stats, *, with_events: bool) -> None:
        self.on_resized: Callable[[ObjectRef], None] = lambda _: None
        self.queue: WorkQueue[Expansion] = WorkQueue(self._finish, _WORKERS)
        self._client = client
        self._notices = Notices(client, "kubelet") if with_events else None
        self._watch = Reflector(Collection(client, "persistentvolumeclaims", Claim), self, stats)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch.run())
            tasks.create_task(self.queue.run())

    def wants(self, claim: Claim) -> bool:
        return bool(claim.status.allocated_resources)  # it has been resized

    async def listed(self, claims: list[Claim]) -> None:
        for claim in claims:
            self.changed(claim)

    def changed(self, claim: Claim) -> None:
        meta = claim.metadata
        self.on_resized(ObjectRef("persistentvolumeclaims", meta.namespace, meta.name))

    def deleted(self, claim: Claim) -> None:
        """No pod has it mounted."""

    async def _finish(self, done: Expansion) -> None:
        path = f"/api/v1/namespaces/{done.claim.namespace}/{done.claim.resource}/{done.claim.name}"
        claim = await self._client.find(path, Claim)
        if not (claim and claim.awaits_node):
            return
        meta = claim.metadata
        if self._notices:
            names = {"namespace": meta.namespace, "name": meta.name, "uid": meta.uid}
            about = {"kind": "PersistentVolumeClaim", "metadata": names}
            await self._notices.send(about, "Normal", done.REASON, done.message)
        patch = {
            "metadata": {"resourceVersion": meta.resource_version},
            "status": resized(done.capacity),
        }
        await self._client.request("PATCH", f"{path}/status", patch, content_type=STRATEGIC)


def resized(capacity: str) -> Json:
    """The strategic merge patch to a claim's status that ends its expansion."""
    return {
        "capacity": {"storage": capacity},
        "allocatedResourceStatuses": {"storage": None},
        "conditions": [
            {"type": each, "$patch": "delete"} for each in ("Resizing", "FileSystemResizePending")
        ],
    }
