"""Lets the event loop, and so the leases, in between the steps of a long job."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from typing import TypeVar

_LONGEST_TURN = 0.002  # each step also queues about ten times as much work for its kubelet

T = TypeVar("T")


async def paced(things: Mapping[str, T]) -> AsyncIterator[T]:
    """The values that `things` has now, but for those that have left it before their turn."""
    turn_ends = time.monotonic() + _LONGEST_TURN
    for name in list(things):
        if name in things:
            yield things[name]
        if time.monotonic() > turn_ends:
            await asyncio.sleep(0)
            turn_ends = time.monotonic() + _LONGEST_TURN
