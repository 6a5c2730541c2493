"""Writes to pods: statuses, final deletes and mirror pods, for every node of the fleet."""

import time
from collections import deque

import structlog

from minikubelet.kube.client import METADATA_ONLY, STRATEGIC, Client, Cluster, decode
from minikubelet.kube.errors import ApiError
from minikubelet.kube.stats import FailureLog, Stats
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.meta import ApiStruct, ObjectMeta
from minikubelet.model.writes import Outbox, PodCreate, PodDelete, StatusPatch, Write

WORKERS = 32
# So many writes in so many seconds are a burst, which events wait out, for a time.
_BURST_WRITES, _BURST_SECONDS = 20, 0.25
_LONGEST_BURST = 60.0

log = structlog.get_logger()


class _Written(ApiStruct):
    metadata: ObjectMeta


class Writer:
    def __init__(self, cluster: Cluster, stats: Stats) -> None:
        self.queue: WorkQueue[str] = WorkQueue(self._write, WORKERS)
        self._client = cluster.client(WORKERS)
        self._stats = stats
        self._sources: dict[str, tuple[str, Outbox]] = {}
        self._failures = FailureLog("Cannot write a pod; will retry")
        self._began: deque[float] = deque(maxlen=_BURST_WRITES)  # the latest writes
        self._calm_at = 0.0

    @property
    def busy(self) -> bool:
        """Writes are waiting for a worker, or are coming in a burst."""
        now = time.monotonic()
        if len(self._began) < _BURST_WRITES or now - self._began[0] > _BURST_SECONDS:
            self._calm_at = now
        return self.queue.congested or self._calm_at < now < self._calm_at + _LONGEST_BURST

    def wake(self, key: str, node: str, outbox: Outbox) -> None:
        self._sources[key] = node, outbox
        self.queue.add(key)

    def forget_node(self, node: str) -> None:
        for key in [key for key, source in self._sources.items() if source[0] == node]:
            del self._sources[key]

    async def _write(self, key: str) -> None:
        if key not in self._sources:
            return
        node, outbox = self._sources[key]
        try:
            write = outbox.next_write(key)
            if write is None:
                del self._sources[key]
                return
            version = await self._attempt(node, write)
            if self._sources.get(key) == (node, outbox):  # or else the node has gone meanwhile
                outbox.landed(key, write, version)
            self.queue.add(key)
        except ApiError:
            raise
        except Exception:
            log.exception("Dropping a pod's write", node=node, key=key)
            self._sources.pop(key, None)

    async def _attempt(self, node: str, write: Write) -> int | None:
        self._began.append(time.monotonic())
        try:
            version = await _send(self._client, write)
        except ApiError as error:
            if not _is_moot(write, error):
                self._stats.writes["refused" if error.invalid else "error"] += 1
                target = write.target
                pod = f"{target.namespace}/{target.name}"
                self._failures.note(error, node=node, pod=pod, uid=target.uid)
                raise
            self._stats.writes["ok" if isinstance(write, PodCreate) else "gone"] += 1
            return None
        self._stats.writes["ok"] += 1
        return version


async def delete_pod(client: Client, pod: ObjectMeta) -> None:
    options = {"gracePeriodSeconds": 0, "preconditions": {"uid": pod.uid}}
    await client.request("DELETE", f"{_pods(pod)}/{pod.name}", options, accept=METADATA_ONLY)


async def _send(client: Client, write: Write) -> int | None:
    target = write.target
    match write:
        case StatusPatch():
            reply = await client.request(
                "PATCH",
                f"{_pods(target)}/{target.name}/status",
                {"metadata": {"uid": target.uid}, "status": write.status},
                content_type=STRATEGIC,
                accept=METADATA_ONLY,
            )
        case PodCreate():
            reply = await client.request("POST", _pods(target), write.pod, accept=METADATA_ONLY)
        case PodDelete():
            await delete_pod(client, target)
            return None
    return decode(reply, _Written).metadata.version


def _pods(pod: ObjectMeta) -> str:
    return f"/api/v1/namespaces/{pod.namespace}/pods"


def _is_moot(write: Write, error: ApiError) -> bool:
    """The pod to change is gone, or its name is another's now; or the pod to create exists."""
    if isinstance(write, PodCreate):
        return error.reason == "AlreadyExists"
    return error.not_found or error.other_uid
