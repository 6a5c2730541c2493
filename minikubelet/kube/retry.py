"""How long to wait before asking the API server again. These waits are never scaled."""

import asyncio
import random
import sys
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from minikubelet.kube.errors import ApiError

TRIES = 6
FOR_EVER = sys.maxsize

T = TypeVar("T")


class Backoff(NamedTuple):
    first: float
    longest: float

    def delay(self, failures: int, at_least: float = 0.0) -> float:
        """Doubles with each failure, and is jittered so that a fleet does not return as one."""
        ceiling = min(self.first * 2.0 ** min(failures - 1, 32), self.longest)
        return max(at_least, ceiling * random.uniform(0.5, 1.0))


async def persist(attempt: Callable[[], Awaitable[T]], tries: int = TRIES) -> T:
    """For a one-off request that may safely be repeated."""
    for failures in range(1, tries):
        try:
            return await attempt()
        except ApiError as error:
            if error.refused or error.conflict:
                raise
            await asyncio.sleep(Backoff(0.2, 5.0).delay(failures, error.retry_after))
    return await attempt()
