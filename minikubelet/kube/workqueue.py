"""Keyed work for a few workers: duplicates merge, and what fails is tried until it succeeds."""

import asyncio
import itertools
from collections import deque
from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from minikubelet.kube.errors import ApiError
from minikubelet.kube.retry import Backoff

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

_TRANSIENT = Backoff(0.1, 5.0)
_REFUSED = Backoff(1.0, 30.0)
_OUTAGE = Backoff(0.05, 2.0)
_LONGEST_RUN = 32


@dataclass(slots=True)
class _Item:
    again: bool = False  # added since its current attempt began
    failures: int = 0
    refusal: asyncio.TimerHandle | None = None  # a wait that news may cut short


class _Line(asyncio.Queue[K]):
    _queue: deque[K]

    def bring_forward(self, key: K) -> None:
        if key in self._queue:
            self._queue.remove(key)
            self._queue.appendleft(key)


class WorkQueue(Generic[K]):
    """`work` never runs twice at once for a key. It raises ApiError to be retried."""

    def __init__(self, work: Callable[[K], Awaitable[None]], workers: int) -> None:
        self._work = work
        self._workers = workers
        self._items: dict[K, _Item] = {}
        self._due: _Line[K] = _Line()
        self._refused = 0

    def __len__(self) -> int:
        return len(self._items)

    @property
    def congested(self) -> bool:
        return not self._due.empty()

    @property
    def settled(self) -> bool:
        """Nothing is left but what the server has refused."""
        return len(self._items) == self._refused

    def add(self, key: K) -> None:
        item = self._items.get(key)
        if item is None:
            self._items[key] = _Item()
            self._due.put_nowait(key)
        elif item.refusal:
            self._end_refusal(key, item)
        else:
            item.again = True

    def add_first(self, key: K) -> None:
        self.add(key)
        self._due.bring_forward(key)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as workers:
            for _ in range(self._workers):
                workers.create_task(self._serve())

    async def _serve(self) -> None:
        outages = 0
        for served in itertools.count(1):
            if served % _LONGEST_RUN == 0:
                await asyncio.sleep(0)  # work that finds nothing to send never waits
            key = await self._due.get()
            item = self._items[key]
            item.again = False
            try:
                await self._work(key)
            except ApiError as error:
                self._retry(key, item, error)
                if error.outage:
                    # The worker rests too, or a long backlog would hammer a server that is down.
                    outages += 1
                    await asyncio.sleep(_OUTAGE.delay(outages, error.retry_after))
                continue
            outages = item.failures = 0
            if item.again:
                self._due.put_nowait(key)
            else:
                del self._items[key]

    def _retry(self, key: K, item: _Item, error: ApiError) -> None:
        item.failures += 1
        later = asyncio.get_running_loop().call_later
        if not error.refused:
            later(_TRANSIENT.delay(item.failures, error.retry_after), self._due.put_nowait, key)
        elif item.again:
            later(_TRANSIENT.first, self._due.put_nowait, key)
        else:
            self._refused += 1
            item.refusal = later(_REFUSED.delay(item.failures), self._end_refusal, key, item)

    def _end_refusal(self, key: K, item: _Item) -> None:
        if item.refusal:
            item.refusal.cancel()
        item.refusal = None
        self._refused -= 1
        self._due.put_nowait(key)


async def side_by_side(
    things: Iterable[T], work: Callable[[T], Awaitable[None]], workers: int
) -> None:
    """For work that is known beforehand. The first ApiError ends it."""
    remaining = iter(things)

    async def serve() -> None:
        for thing in remaining:
            await work(thing)

    try:
        async with asyncio.TaskGroup() as tasks:
            for _ in range(workers):
                tasks.create_task(serve())
    except* ApiError as errors:
        raise errors.exceptions[0] from None
