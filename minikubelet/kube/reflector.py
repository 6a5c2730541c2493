"""List, then watch: follows one kind of object for as long as the agent runs."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import aclosing
from typing import Generic, Protocol, TypeVar
from urllib.parse import urlencode

import msgspec
import structlog
from msgspec import Raw, Struct

from minikubelet.kube.client import Client, decode
from minikubelet.kube.errors import ApiError, from_reply
from minikubelet.kube.retry import Backoff
from minikubelet.kube.stats import Stats
from minikubelet.model.meta import ApiStruct

PAGE_SIZE = 500
# A connection that died silently is noticed only when the server fails to end the watch on time.
WATCH_SECONDS = (25, 35)
IDLE_MARGIN = 5.0
_BACKOFF = Backoff(0.2, 5.0)
_HEALTHY_AFTER = 10.0
_LONGEST_TURN = 0.005
# In a burst, events are left to gather: each costs far less when the processor's caches are warm.
_BURST, _BURST_SECONDS, _GATHER = 50, 0.25, 0.1

T = TypeVar("T")
log = structlog.get_logger()


class Handler(Protocol[T]):
    def wants(self, thing: T) -> bool:
        """What is not wanted is dropped as soon as it has been decoded."""

    async def listed(self, things: list[T]) -> None: ...

    def changed(self, thing: T) -> None: ...

    def deleted(self, thing: T) -> None: ...


class _Position(ApiStruct):
    name: str = ""
    namespace: str = ""
    resource_version: str = ""
    next_page: str = msgspec.field(default="", name="continue")


class _Header(ApiStruct):
    metadata: _Position = _Position()


class _Page(Struct):
    metadata: _Position
    items: list[Raw] | None = None


class _WatchEvent(Struct, gc=False):
    type: str
    object: Raw


class Collection(Generic[T]):
    """The objects of one resource that match `selectors`, in all namespaces."""

    def __init__(
        self, client: Client, resource: str, kind: type[T], api: str = "/api/v1", **selectors: str
    ) -> None:
        self.client = client
        self.resource = resource
        self.version = ""  # of the last page that was read
        self.compact: Callable[[T], T] = lambda thing: thing  # for a long list, while it is read
        self._decoder = msgspec.json.Decoder(kind)
        self._api, self._selectors = api, selectors

    def path(self, **query: object) -> str:
        return f"{self._api}/{self.resource}?{urlencode(self._selectors | query)}"

    async def all(self, wanted: Callable[[T], bool] = lambda _: True) -> list[T]:
        """What is not `wanted` is dropped page by page."""
        things: list[T] = []
        query: dict[str, object] = {"limit": PAGE_SIZE}
        while True:
            try:
                page = await self.client.get(self.path(**query), _Page)
            except ApiError as error:
                if not (error.expired and "continue" in query):
                    raise
                things, query = [], {}  # the pages have expired, and one whole list cannot
                continue
            self.version = page.metadata.resource_version
            decoded = map(self.decode, page.items or ())
            things += (self.compact(each) for each in decoded if each is not None and wanted(each))
            if not page.metadata.next_page:
                return things
            query["continue"] = page.metadata.next_page

    async def cached(self, not_older_than: int = 0) -> list[T]:
        """From the server's cache, which is quick, and may be behind."""
        query = {"resourceVersion": not_older_than, "resourceVersionMatch": "NotOlderThan"}
        page = await self.client.get(self.path(**query), _Page)
        self.version = page.metadata.resource_version
        return [thing for thing in map(self.decode, page.items or ()) if thing is not None]

    def decode(self, raw: Raw) -> T | None:
        try:
            return self._decoder.decode(raw)
        except ValueError as error:
            which = decode(bytes(raw), _Header).metadata
            log.error(
                "Skipping an object that cannot be read",
                resource=self.resource,
                namespace=which.namespace,
                name=which.name,
                cause=str(error),
            )
            return None


class Reflector(Generic[T]):
    """Keeps no objects itself. An exception from the handler ends `run`."""

    def __init__(
        self, source: Collection[T], handler: Handler[T], stats: Stats, *, cached: bool = False
    ) -> None:
        """With `cached`, a list may be out of date."""
        self._cached = cached
        self._after: Sequence[asyncio.Event] = ()
        self.listed = asyncio.Event()
        self._source = source
        self._handler = handler
        self._stats = stats
        self._version = ""  # empty while a list is needed
        self._event = msgspec.json.Decoder(_WatchEvent).decode
        self._header = msgspec.json.Decoder(_Header).decode

    @property
    def watching(self) -> bool:
        """Its handler has had a whole list, and no other is under way."""
        return bool(self._version)

    async def run(self, *, after: Sequence[asyncio.Event] = (), relist: bool = False) -> None:
        """Nothing is delivered while one of `after` is unset. With `relist`, any failure takes
        `listed` back until the next list: a watch that resumes cannot tell when it has caught up.
        """
        resource, self._after = self._source.resource, after
        failures = 0
        while True:
            await self._hold()
            began, wait = time.monotonic(), 0.0
            try:
                if not self._version:
                    await self._list()
                await self._watch()
            except ApiError as error:
                self._stats.watch_restarts[resource] += 1
                wait = error.retry_after
                if relist:
                    self._version = ""
                    self.listed.clear()
                if error.expired:
                    self._version = ""
                    log.info("Listing again", resource=resource, cause=error.message)
                else:
                    log.warning("The watch failed", resource=resource, cause=error.message)
            # Even a clean close counts as a failure if it comes at once.
            failures = 0 if time.monotonic() - began > _HEALTHY_AFTER else failures + 1
            await asyncio.sleep(_BACKOFF.delay(failures, wait) if failures else wait)

    async def _hold(self) -> None:
        while unset := [each for each in self._after if not each.is_set()]:
            await unset[0].wait()

    async def _list(self) -> None:
        source, wants = self._source, self._handler.wants
        things = (
            [*filter(wants, await source.cached())] if self._cached else await source.all(wants)
        )
        await self._hold()
        await self._handler.listed(things)
        self._version = self._source.version
        self.listed.set()

    async def _watch(self) -> None:
        seconds = random.randint(*WATCH_SECONDS)
        path = self._source.path(
            watch="true",
            resourceVersion=self._version,
            allowWatchBookmarks="true",
            timeoutSeconds=seconds,
        )
        arrivals: deque[float] = deque(maxlen=_BURST)
        async with aclosing(self._source.client.lines(path, seconds + IDLE_MARGIN)) as batches:
            async for lines in batches:
                await self._hold()  # this watch may have begun before the others were seen to fail
                turn_ends = time.monotonic() + _LONGEST_TURN
                for line in lines:
                    self._deliver(line)
                    if time.monotonic() > turn_ends:
                        await asyncio.sleep(0)
                        turn_ends = time.monotonic() + _LONGEST_TURN
                arrivals.extend([turn_ends] * len(lines))
                if len(arrivals) == _BURST and turn_ends - arrivals[0] < _BURST_SECONDS:
                    await asyncio.sleep(_GATHER)

    def _deliver(self, line: bytes) -> None:
        try:
            event = self._event(line)
            version = self._header(event.object).metadata.resource_version
        except ValueError as error:
            raise ApiError(f"a garbled event: {error}") from error
        if event.type == "ERROR":
            raise from_reply(bytes(event.object))
        self._version = version
        if event.type == "BOOKMARK":
            return
        thing = self._source.decode(event.object)
        if thing is None or not self._handler.wants(thing):
            return
        if event.type == "DELETED":
            self._handler.deleted(thing)
        else:
            self._handler.changed(thing)
