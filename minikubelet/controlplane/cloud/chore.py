"""Work that a cloud does for each object that calls for it."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import structlog

from minikubelet.kube.client import Client
from minikubelet.kube.errors import ApiError
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.kube.stats import Stats
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.csi import Drivers
from minikubelet.model.disk import Hindrance
from minikubelet.model.meta import Json

# Wall seconds after which an edit shows, of an object other than the one that is watched.
_SOONEST, _WHILE_SLOW, _AFTER_FAILURES = 1.0, 2.0, 10.0

log = structlog.get_logger()


@dataclass(frozen=True)
class Cloud:
    client: Client
    drivers: Drivers
    time_scale: float


class Later(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


@dataclass
class _Job:
    thing: Json
    begun: float | None = None
    timer: asyncio.TimerHandle | None = None


class Chore(ABC):
    """Does `work` for each object that is due, until that succeeds or is no longer needed."""

    kind: str  # which the items of a list lack

    def __init__(self, cloud: Cloud) -> None:
        self.client, self.drivers, self._scale = cloud.client, cloud.drivers, cloud.time_scale
        self.queue = WorkQueue(self._attempt, workers=4)
        self._jobs: dict[str, _Job] = {}

    @abstractmethod
    def is_due(self, thing: Json) -> bool: ...

    @abstractmethod
    async def work(self, thing: Json, waited: float) -> None:
        """`waited` is since the first attempt, and 0 in it. Later or ApiError brings another."""

    def outwait(self, hindrance: Hindrance, waited: float) -> None:
        if (left := hindrance.seconds / self._scale - waited) > 0:
            raise Later(min(left, _WHILE_SLOW))

    def backoff(self, waited: float) -> Later:
        return Later(min(max(waited, _SOONEST), _AFTER_FAILURES))

    def listed(self, things: list[Json]) -> None:
        present = {thing["metadata"]["uid"] for thing in things}
        self._jobs = {uid: job for uid, job in self._jobs.items() if uid in present}
        for thing in things:
            self.changed(thing)

    def changed(self, thing: Json) -> None:
        uid = thing["metadata"]["uid"]
        if self.is_due(thing):
            self._jobs.setdefault(uid, _Job(thing)).thing = thing | {"kind": self.kind}
            self.queue.add(uid)
        else:
            self._jobs.pop(uid, None)

    def deleted(self, thing: Json) -> None:
        self._jobs.pop(thing["metadata"]["uid"], None)

    async def _attempt(self, uid: str) -> None:
        if not (job := self._jobs.get(uid)):
            return
        if job.timer:
            job.timer.cancel()
        now = time.monotonic()
        job.begun = job.begun or now
        try:
            await self.work(job.thing, now - job.begun)
        except Later as later:
            job.timer = asyncio.get_running_loop().call_later(later.seconds, self.queue.add, uid)
        except ApiError as error:
            if not error.conflict:
                name = job.thing["metadata"]["name"]
                log.warning("A request failed", kind=self.kind, name=name, cause=error.message)
            raise


@dataclass(frozen=True)
class _Sharing:
    chores: Sequence[Chore]

    def wants(self, thing: Json) -> bool:
        return True  # one that is no longer due must be heard of, to be forgotten

    async def listed(self, things: list[Json]) -> None:
        for chore in self.chores:
            chore.listed(things)

    def changed(self, thing: Json) -> None:
        for chore in self.chores:
            chore.changed(thing)

    def deleted(self, thing: Json) -> None:
        for chore in self.chores:
            chore.deleted(thing)


async def follow(client: Client, api: str, resource: str, chores: Sequence[Chore]) -> None:
    """One watch serves all the chores of a resource."""
    async with asyncio.TaskGroup() as tasks:
        for chore in chores:
            tasks.create_task(chore.queue.run())
        await Reflector(Collection(client, resource, Json, api), _Sharing(chores), Stats()).run()


def annotation(thing: Json, key: str) -> str:
    return str(thing["metadata"].get("annotations", {}).get(key, ""))


def status_patch(thing: Json, status: Json) -> Json:
    """It lands only on the version that it was worked out from."""
    return {"metadata": {"resourceVersion": thing["metadata"]["resourceVersion"]}, "status": status}
