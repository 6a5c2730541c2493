"""The load: a burst of pods bound to fleet-0, fleet-1..., then single pods for their latency."""

import asyncio
import math
import time
from collections.abc import Iterable
from typing import Any

import aiohttp

from bench.cluster import connect, pod_events, send
from bench.pods import OBJECTS, PLAIN, Json
from bench.probes import cpu_seconds, peak_mib

BASE = "/api/v1/namespaces/burst"  # not default, where the nodes' own events go
PROBES = 50  # pods sent one at a time after the burst, for latency on a full node
LANES = 16
_IDLE = 0.2  # of a core


def is_ready(thing: dict[str, Any]) -> bool:
    conditions = thing["status"].get("conditions", [])
    return any(c["type"] == "Ready" and c["status"] == "True" for c in conditions)


async def count_events(http: aiohttp.ClientSession) -> int:
    page = await send(http, "GET", f"{BASE}/events?limit=1")
    return len(page["items"]) + page["metadata"].get("remainingItemCount", 0)


async def count_ready_nodes(http: aiohttp.ClientSession) -> int:
    return sum(map(is_ready, (await send(http, "GET", "/api/v1/nodes"))["items"]))


async def prepare(nodes: int) -> None:
    """Make the namespace and what is in it, and wait for the agent's nodes."""
    async with connect() as http:
        await send(http, "POST", "/api/v1/namespaces", {"metadata": {"name": "burst"}})
        for resource, thing in OBJECTS.items():
            await send(http, "POST", f"{BASE}/{resource}", thing)
        while not (await send(http, "GET", f"{BASE}/serviceaccounts"))["items"] or (  # noqa: ASYNC110
            await count_ready_nodes(http) < nodes
        ):
            await asyncio.sleep(0.5)


async def create_pod(http: aiohttp.ClientSession, name: str, node: int, spec: Json) -> None:
    pod = {"metadata": {"name": name}, "spec": spec | {"nodeName": f"fleet-{node}"}}
    await send(http, "POST", f"{BASE}/pods", pod)


async def create_pods(http: aiohttp.ClientSession, numbers: range, nodes: int, spec: Json) -> None:
    async def lane(its: range) -> None:
        for n in its:
            await create_pod(http, str(n), n % nodes, spec)

    await asyncio.gather(*(lane(numbers[first::LANES]) for first in range(LANES)))


class Watcher:
    """Follows pods that are named by their numbers."""

    def __init__(self, pods: int) -> None:
        self.writes = 0
        self._ready = [asyncio.Event() for _ in range(pods)]

    async def follow(self, http: aiohttp.ClientSession) -> None:
        async for event in pod_events(http):
            self.writes += event["type"] == "MODIFIED"
            if event["object"]["status"]["phase"] == "Failed":
                raise RuntimeError(f"a pod failed: {event['object']['status'].get('message')}")
            if is_ready(event["object"]):
                self._ready[int(event["object"]["metadata"]["name"])].set()

    async def until_ready(self, numbers: Iterable[int]) -> None:
        for n in numbers:
            await self._ready[n].wait()


async def until_idle(pid: int) -> None:
    used = -math.inf
    while used + 3 * _IDLE < (used := cpu_seconds(pid)):  # noqa: ASYNC110
        await asyncio.sleep(3)


async def measure(
    nodes: int, pods: int, pid: int, spec: Json = PLAIN, probes: int = PROBES
) -> dict[str, float]:
    seen = Watcher(pods + probes)
    async with connect() as http, asyncio.TaskGroup() as tasks:
        watch = tasks.create_task(seen.follow(http))
        await asyncio.sleep(2)
        start, before = time.monotonic(), cpu_seconds(pid)
        await create_pods(http, range(pods), nodes, spec)
        await seen.until_ready(range(pods))
        took, cpu, burst_writes = time.monotonic() - start, cpu_seconds(pid) - before, seen.writes
        unready = nodes - await count_ready_nodes(http)
        events, drained = -1, time.monotonic()
        while events < (events := await count_events(http)):
            drained = time.monotonic()
            await asyncio.sleep(3)
        drained -= start
        cpu_with_events = cpu_seconds(pid) - before
        waits = []
        for n in range(pods, pods + probes):
            start = time.monotonic()
            await create_pod(http, str(n), n % nodes, spec)
            await seen.until_ready([n])
            waits.append(time.monotonic() - start)
        watch.cancel()
    return {
        "seconds": round(took, 1),
        "agent_cpu_ms_per_pod": round(1000 * cpu / pods, 2),
        "agent_cpu_ms_per_pod_with_events": round(1000 * cpu_with_events / pods, 2),
        "status_writes_per_pod": round(burst_writes / pods, 2),
        "events_per_pod": round(events / pods, 2),
        "seconds_with_events": round(drained, 1),
        "median_ready_ms": round(1000 * sorted(waits)[probes // 2], 1),
        "nodes_not_ready": unready,
        "agent_peak_mib": peak_mib(pid),
    }


async def until_all_are_served(port: int) -> None:
    """Before that, an agent that waits for its list of pods looks idle."""
    async with aiohttp.ClientSession() as http:
        while True:
            async with http.get(f"http://127.0.0.1:{port}/readyz") as reply:
                if reply.ok:
                    return
            await asyncio.sleep(0.5)


async def restart(node: int, spec: Json, pid: int, metrics_port: int) -> dict[str, float]:
    """For an agent that has just been started in the place of one that was killed."""
    start, name = time.monotonic(), f"newcomer-{pid}"
    async with connect() as http:
        await create_pod(http, name, node, spec)
        while not is_ready(await send(http, "GET", f"{BASE}/pods/{name}")):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        took = time.monotonic() - start
        await until_all_are_served(metrics_port)
        served = time.monotonic() - start
        await until_idle(pid)
        others = await send(http, "GET", f"{BASE}/pods?fieldSelector=status.phase!=Running")
    return {
        "restart_s": round(took, 1),
        "all_served_s": round(served, 1),
        "not_running_after_restart": len(others["items"]),
        "restart_peak_mib": peak_mib(pid),
    }
