"""Events: the traffic that waits for all other, and is dropped first."""

import asyncio
import time
from collections.abc import Callable
from functools import lru_cache

import structlog

from minikubelet.kube.client import METADATA_ONLY, Cluster
from minikubelet.kube.correlator import Correlator, Series
from minikubelet.kube.errors import ApiError
from minikubelet.kube.retry import persist
from minikubelet.kube.stats import Stats
from minikubelet.model.clock import timestamp
from minikubelet.model.event import Event
from minikubelet.model.meta import Json

LANES = 16  # an object's events keep to one lane, and so to their order
LIMITS = {"Normal": 10_000, "Warning": 12_500}  # of a lane: the last places are for warnings
_TYPES = {"all": ("Normal", "Warning"), "warnings": ("Warning",), "none": ()}
_GIVE_WAY = 0.05
_LONGEST_PREFIX = 236  # leaves room for the suffix in a name of 253

_second = lru_cache(maxsize=1)(float)  # one object for all the events of a second
log = structlog.get_logger()


class Events:
    def __init__(
        self, cluster: Cluster, which: str, busy: Callable[[], bool], stats: Stats
    ) -> None:
        """Nothing is sent while `busy` says that more important writes are waiting."""
        self.sources: set[str] = set()  # the nodes whose events are sent, queued ones included
        self._client = cluster.client(LANES)
        self._types = _TYPES[which]
        self._busy = busy
        self._stats = stats
        self._correlator = Correlator()
        self._lanes: list[asyncio.Queue[Series]] = [asyncio.Queue() for _ in range(LANES)]
        self._unsent = 0
        self._serial = 0

    @property
    def settled(self) -> bool:
        return not self._unsent

    def record(self, event: Event) -> None:
        if event.type not in self._types or event.node not in self.sources:
            return
        subject = event.pod.name if event.pod else event.node
        # Not by name alone: namespaces made from one template would all queue in one lane.
        lane = self._lanes[hash((event.pod and event.pod.namespace, subject)) % LANES]
        if lane.qsize() >= LIMITS[event.type]:
            self._stats.events_dropped += 1
            return
        series = self._correlator.observe(event, _second(int(time.time())))
        if series is None or series.queued:
            return
        series.queued = True
        self._unsent += 1
        lane.put_nowait(series)

    def forget(self, node: str, uid: str) -> None:
        """The pod is gone. Its events that are queued are still sent."""
        self._correlator.forget(node, uid)

    def forget_node(self, node: str) -> None:
        self.sources.discard(node)
        self._correlator.forget_node(node)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as lanes:
            for lane in self._lanes:
                lanes.create_task(self._serve(lane))

    async def _serve(self, lane: asyncio.Queue[Series]) -> None:
        while True:
            series = await lane.get()
            while self._busy():  # noqa: ASYNC110
                await asyncio.sleep(_GIVE_WAY)
            series.queued = False
            if not series.serial:
                series.serial = self._serial = max(self._serial + 1, time.time_ns())
            await self._deliver(series)
            self._unsent -= 1

    async def _deliver(self, series: Series) -> None:
        try:
            await persist(lambda: self._send(series))
        except ApiError as error:
            self._stats.events_dropped += 1
            log.debug("Dropping an event", reason=series.said.reason, cause=error.message)
        except Exception:
            self._stats.events_dropped += 1
            log.exception("Cannot send an event", node=series.node, name=_name(series))

    async def _send(self, series: Series) -> None:
        if series.node not in self.sources:
            return
        pod = series.pod
        path = f"/api/v1/namespaces/{pod.namespace if pod else 'default'}/events"
        try:
            if series.created:
                method, path, body = "PATCH", f"{path}/{_name(series)}", _progress(series)
            else:
                method, body = "POST", _whole(series)
            await self._client.request(method, path, body, accept=METADATA_ONLY)
        except ApiError as error:
            if series.created and error.not_found:  # events expire after an hour
                series.created = False
                await self._send(series)
            elif error.reason != "AlreadyExists":
                raise
        series.created = True


def _name(series: Series) -> str:
    subject = series.pod.name if series.pod else series.node
    return f"{subject[:_LONGEST_PREFIX].rstrip('.-')}.{series.serial:x}"


def _progress(series: Series) -> Json:
    last = timestamp(series.last)
    return {"message": series.said.message, "count": series.count, "lastTimestamp": last}


def _whole(series: Series) -> Json:
    node, said = series.node, series.said
    if pod := series.pod:
        subject = {
            "kind": "Pod",
            "apiVersion": "v1",
            "namespace": pod.namespace,
            "name": pod.name,
            "uid": pod.uid,
            "resourceVersion": pod.resource_version,
            "fieldPath": said.field_path,
        }
    else:  # the kubelet gives its node's name as the UID, and kubectl looks for that
        subject = {"kind": "Node", "apiVersion": "v1", "name": node, "uid": node}
    return _progress(series) | {
        "metadata": {"name": _name(series)},
        "involvedObject": subject,
        "type": said.type,
        "reason": said.reason,
        "firstTimestamp": timestamp(series.first),
        "source": {"component": said.source, "host": node},
        "reportingComponent": said.source,
        "reportingInstance": node,
    }
