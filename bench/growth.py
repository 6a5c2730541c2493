"""A fleet on a real API server, given pods step by step for as long as its leases hold."""

import asyncio
import time
from collections.abc import Callable

from bench import burst
from bench.cluster import connect, oldest_lease_seconds, pod_events
from bench.pods import Json
from bench.probes import cpu_seconds, peak_mib

STEP = 5000  # pods
SECONDS = 1800  # after which no further step begins
LEASE_SECONDS = 40


async def measure(
    nodes: int, pods: int, spec: Json, pid: int, show: Callable[[dict[str, float]], object]
) -> None:
    ready = [asyncio.Event() for _ in range(pods)]
    ages: list[float] = []

    async def follow_pods() -> None:
        async for event in pod_events(http):
            if burst.is_ready(event["object"]):
                ready[int(event["object"]["metadata"]["name"])].set()

    async def follow_leases() -> None:
        while True:
            asked = time.monotonic()
            ages.append(await oldest_lease_seconds(http))
            await asyncio.sleep(asked + 10 - time.monotonic())

    async def create(numbers: range) -> None:
        for n in numbers:
            await burst.create_pod(http, str(n), n % nodes, spec)

    async with connect() as http, asyncio.TaskGroup() as tasks:
        followers = tasks.create_task(follow_pods()), tasks.create_task(follow_leases())
        start, before = time.monotonic(), cpu_seconds(pid)
        for first in range(0, pods, STEP):
            step = range(first, min(first + STEP, pods))
            await asyncio.gather(*(create(step[n :: burst.LANES]) for n in range(burst.LANES)))
            for n in step:
                await ready[n].wait()
            oldest, took = max(ages, default=0), time.monotonic() - start
            show(
                {
                    "ready_pods": step.stop,
                    "seconds": round(took),
                    "oldest_lease_s": round(oldest, 1),
                    "agent_cpu_percent": round(100 * (cpu_seconds(pid) - before) / took),
                    "agent_peak_mib": peak_mib(pid),
                }
            )
            if oldest > LEASE_SECONDS or took > SECONDS:
                break
        for follower in followers:
            follower.cancel()
