"""Node leases, on connections of their own, and spread evenly over the period."""

import asyncio
import itertools
import time
from dataclasses import dataclass
from datetime import UTC, datetime

from minikubelet.kube.client import METADATA_ONLY, Client, Cluster
from minikubelet.kube.errors import ApiError
from minikubelet.kube.stats import FailureLog, Stats
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.clock import instant_of
from minikubelet.model.meta import ApiStruct, Json, ObjectMeta
from minikubelet.model.node import Node
from minikubelet.model.pace import LEASE_PERIOD

NAMESPACE = "kube-node-lease"
PATH = f"/apis/coordination.k8s.io/v1/namespaces/{NAMESPACE}/leases"
DURATION = 40
FEWEST_CONNECTIONS, MOST_CONNECTIONS = 8, 32
_TICKS = 40  # in a period; renewing a few together saves wake-ups


class _Spec(ApiStruct):
    holder_identity: str = ""
    renew_time: str | None = None


class Lease(ApiStruct):
    metadata: ObjectMeta
    spec: _Spec = _Spec()

    @property
    def renewed(self) -> float:
        return instant_of(self.spec.renew_time) if self.spec.renew_time else 0.0

    def is_for(self, node: Node) -> bool:
        """Rather than for an earlier Node of that name."""
        return all(owner.uid == node.metadata.uid for owner in self.metadata.owner_references)


def renewal(holder: str) -> Json:
    return {
        "holderIdentity": holder,
        "leaseDurationSeconds": DURATION,
        "renewTime": datetime.now(UTC).isoformat(timespec="microseconds"),
    }


async def read(client: Client, name: str) -> Lease | None:
    try:
        return await client.get(f"{PATH}/{name}", Lease)
    except ApiError as error:
        if error.not_found:
            return None
        raise


@dataclass(slots=True)
class _Held:
    node_uid: str
    exists: bool
    tick: int
    renewed: float | None = None


class Leases:
    def __init__(self, cluster: Cluster, stats: Stats, period: float = LEASE_PERIOD) -> None:
        self._client = cluster.client(MOST_CONNECTIONS, timeout=LEASE_PERIOD)
        self._connections = FEWEST_CONNECTIONS
        self._free = asyncio.Semaphore(FEWEST_CONNECTIONS)
        self._period = period
        self._stats = stats
        self._held: dict[str, _Held] = {}
        self._ticks: list[set[str]] = [set() for _ in range(_TICKS)]
        # A stride that shares no factor with the ticks spreads a fleet of any size.
        self._turns = itertools.count(step=37)
        self._failures = FailureLog("Cannot renew a lease; will retry")
        self.queue: WorkQueue[str] = WorkQueue(self._renew, MOST_CONNECTIONS)

    def hold(self, node: str, uid: str, *, new: bool) -> None:
        """Renew at once, unless it is held already, and from then on at the node's tick."""
        if node in self._held and self._held[node].node_uid == uid:
            return
        self.release(node)
        lease = self._held[node] = _Held(uid, exists=not new, tick=next(self._turns) % _TICKS)
        self._ticks[lease.tick].add(node)
        # A connection holds 100 KiB, so there are only enough for renewals that take a second.
        while self._connections < min(len(self._held) / self._period, MOST_CONNECTIONS):
            self._connections += 1
            self._free.release()
        self.queue.add(node)

    def release(self, node: str) -> None:
        if lease := self._held.pop(node, None):
            self._ticks[lease.tick].remove(node)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.queue.run())
            due = time.monotonic()
            while True:
                for nodes in self._ticks:
                    # After a freeze, one round makes up for all that were missed.
                    due = max(due + self._period / _TICKS, time.monotonic() - self._period)
                    if nodes:
                        await asyncio.sleep(due - time.monotonic())
                    for node in nodes:
                        self.queue.add(node)
                await asyncio.sleep(due - time.monotonic())

    async def _renew(self, node: str) -> None:
        try:
            async with self._free:
                if not (lease := self._held.get(node)):
                    return
                await self._write(node, lease)
        except ApiError as error:
            self._stats.leases["error"] += 1
            self._failures.note(error, node=node)
            raise
        now = time.monotonic()
        late = now - (lease.renewed or now) > 2 * self._period
        self._stats.leases["late" if late else "ok"] += 1
        lease.renewed = now

    async def _write(self, node: str, lease: _Held) -> None:
        owner = {"apiVersion": "v1", "kind": "Node", "name": node, "uid": lease.node_uid}
        body = {
            "metadata": {"name": node, "ownerReferences": [owner]},
            "spec": renewal(node),
        }
        for may_switch in (True, False):
            method, path = ("PATCH", f"{PATH}/{node}") if lease.exists else ("POST", PATH)
            try:
                await self._client.request(method, path, body, accept=METADATA_ONLY)
            except ApiError as error:
                if not (may_switch and (error.not_found or error.reason == "AlreadyExists")):
                    raise
                lease.exists = not lease.exists
            else:
                lease.exists = True
                return
