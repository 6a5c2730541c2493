"""A fleet on a real API server, given pods step by step for as long as its leases hold."""

import asyncio
import time
from collections.abc import Callable

from bench import burst
from bench.cluster import connect, lease_ages
from bench.pods import Json
from bench.probes import cpu_seconds, peak_mib

STEP = 5000  # pods
SECONDS = 1800  # after which no further step begins
LEASE_SECONDS = 40


async def measure(
    nodes: int, pods: int, spec: Json, pid: int, show: Callable[[dict[str, float]], object]
) -> None:
    seen = burst.Watcher(pods)
    async with connect() as http, lease_ages() as ages, asyncio.TaskGroup() as tasks:
        watch = tasks.create_task(seen.follow(http))
        start, before = time.monotonic(), cpu_seconds(pid)
        for first in range(0, pods, STEP):
            step = range(first, min(first + STEP, pods))
            await burst.create_pods(http, step, nodes, spec)
            await seen.until_ready(step)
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
        watch.cancel()
