"""The ConfigMaps, Secrets, claims and tokens that pods refer to: one cache, filled on demand."""

import asyncio
import time
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import quote
from weakref import WeakValueDictionary

from minikubelet.kube import tokens, volume_claims
from minikubelet.kube.auth import rights
from minikubelet.kube.auth.rights import Right
from minikubelet.kube.client import Cluster
from minikubelet.kube.errors import ApiError
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.clock import Callback
from minikubelet.model.errors import UserError
from minikubelet.model.meta import EMPTY, ApiStruct
from minikubelet.model.objects import STAND_IN_LABEL, Fetched, ObjectRef

WORKERS = 8
SWEEP_PERIOD = 60.0


class _Labelled(ApiStruct):
    labels: dict[str, str] = EMPTY


class _Object(ApiStruct):
    metadata: _Labelled = _Labelled()

    @property
    def stands_in(self) -> bool:
        return STAND_IN_LABEL in self.metadata.labels


class _ConfigMap(_Object):
    data: dict[str, str] | None = None
    binary_data: dict[str, bytes] | None = None


class _Secret(_Object):
    data: dict[str, bytes | None] | None = None


@dataclass(slots=True)
class _Entry:
    fetched: Fetched | None = None
    sent: float = 0.0  # when the request for `fetched` went out
    used: bool = True
    waiting: list[tuple[float, Callback]] = field(default_factory=list)


class Objects:
    def __init__(self, cluster: Cluster, examine: volume_claims.Examiner | None = None) -> None:
        self._examine = examine
        self._client = cluster.client(WORKERS)
        self._started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        self._entries: dict[ObjectRef, _Entry] = {}
        # Pods keep what they were given, so an object that has not changed is given as it was.
        self._given: WeakValueDictionary[ObjectRef, Fetched] = WeakValueDictionary()
        self._queue: WorkQueue[ObjectRef] = WorkQueue(self._refresh, WORKERS)

    def get(self, ref: ObjectRef, not_before: float, ready: Callback) -> Fetched | None:
        entry = self._entries.get(ref)
        if entry is None:
            entry = self._entries[ref] = _Entry()
        entry.used = True
        if entry.fetched is not None and max(entry.sent, entry.fetched.good_until) >= not_before:
            return entry.fetched
        entry.waiting.append((not_before, ready))
        self._queue.add(ref)
        return None

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._queue.run())
            while True:
                await asyncio.sleep(SWEEP_PERIOD)
                self._entries = {r: e for r, e in self._entries.items() if e.used or e.waiting}
                for entry in self._entries.values():
                    entry.used = False

    async def _refresh(self, ref: ObjectRef) -> None:
        entry = self._entries.get(ref)
        if entry is None or not entry.waiting:
            return
        # The wall clock may have been set back since somebody asked.
        sent = max(time.time(), *(not_before for not_before, _ in entry.waiting))
        fetched = await self._fetch(ref)
        if fetched == (given := self._given.get(ref)):
            fetched = given
        self._given[ref] = fetched
        entry.fetched, entry.sent, entry.used = fetched, sent, True
        for not_before, ready in entry.waiting:
            if not_before <= sent:
                asyncio.get_running_loop().call_soon(ready)
        entry.waiting = [waiter for waiter in entry.waiting if waiter[0] > sent]

    async def _fetch(self, ref: ObjectRef) -> Fetched:
        # Nothing checks the names in a pod's volumes, and these would lead out of the path.
        if ref.name in ("", ".", "..") or "/" in ref.name:
            return Fetched(found=False, error=f'invalid resource name "{ref.name}"')
        path = f"/api/v1/namespaces/{ref.namespace}/{ref.resource}/{quote(ref.name, safe='')}"
        try:
            if ref.binding:
                return await tokens.request(self._client, path, ref.binding)
            if ref.resource in ("resourceclaims", "resourceslices"):
                from minikubelet.kube import device_claims

                return await device_claims.read(self._client, ref)
            return await self._read(ref.resource, path)
        except ApiError as error:
            if error.status == HTTPStatus.TOO_MANY_REQUESTS:
                raise  # says nothing about the object, and the queue honours Retry-After
            if error.status == HTTPStatus.FORBIDDEN and await self._is_withheld(ref):
                return Fetched(found=True, withheld=True)
            return Fetched(found=False, error="" if error.not_found else error.message)

    async def _is_withheld(self, ref: ObjectRef) -> bool:
        """An API server that is still loading its roles gives 403 too, and to this question."""
        if ref.resource != "secrets":
            return False
        try:
            await rights.require(self._client, [Right("get", "secrets", namespace=ref.namespace)])
        except UserError:
            return True
        except ApiError:
            pass
        return False

    async def _read(self, resource: str, path: str) -> Fetched:
        if resource == "configmaps":
            config = await self._client.get(path, _ConfigMap)
            text = {key: value.encode() for key, value in (config.data or {}).items()}
            data = text | (config.binary_data or {})
            return Fetched(found=True, data=data, withheld=config.stands_in and not data)
        if resource == "secrets":
            secret = await self._client.get(path, _Secret)
            data = {key: value or b"" for key, value in (secret.data or {}).items()}
            return Fetched(found=True, data=data, withheld=secret.stands_in and not data)
        claim = await self._client.get(path, volume_claims.Claim)
        fetched = volume_claims.fetched(claim, self._started)
        return await self._examine(claim, fetched, self._started) if self._examine else fetched
