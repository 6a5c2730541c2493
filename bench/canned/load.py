"""A burst and a restart, against the canned server."""

import asyncio
import contextlib
import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import aiohttp

from bench import agents, burst
from bench.cluster import connect, send
from bench.pods import Json
from bench.probes import cpu_seconds, peak_mib
from minikubelet.controlplane import pki
from minikubelet.controlplane.process import free_ports


def measure(command: Sequence[str], nodes: int, pods: int, spec: Json) -> dict[str, float]:
    with _server() as folder:
        with agents.started(command, folder) as agent:
            figures = agents.while_alive(agent, _burst(nodes, pods, spec, agent.pid))
        with agents.started(command, folder) as agent:
            return figures | agents.while_alive(agent, _restart(spec, agent.pid))


@contextlib.contextmanager
def _server() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        folder, [port] = Path(name), free_ports(0)
        kubeconfig, keys = folder / "kubeconfig", folder / "pki"
        pki.issue_all(keys)
        pki.write_kubeconfig(kubeconfig, keys, "admin", f"https://127.0.0.1:{port}")
        os.environ["KUBECONFIG"] = str(kubeconfig)
        command = [sys.executable, "-m", "bench.canned.server", str(keys), str(port)]
        with agents.started(command, folder, "server") as server:
            agents.while_alive(server, _answering())
            yield folder


async def _answering() -> None:
    async with connect() as http:
        while True:
            with contextlib.suppress(aiohttp.ClientConnectorError):
                await send(http, "GET", "/version")
                return
            await asyncio.sleep(0.1)


async def _burst(nodes: int, pods: int, spec: Json, pid: int) -> dict[str, float]:
    async with connect() as http:
        while await burst.count_ready_nodes(http) < nodes:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await asyncio.sleep(2)
        empty, before = peak_mib(pid), cpu_seconds(pid)
        await send(http, "POST", "/burst", {"pods": pods, "spec": spec})
        until_ready, events = cpu_seconds(pid) - before, -1
        while (counts := await send(http, "GET", "/counts"))["events"] > events:
            events = counts["events"]
            await asyncio.sleep(3)
    return {
        "start_cpu_s": round(before, 2),
        "empty_mib": empty,
        "agent_cpu_ms_per_pod": round(1000 * until_ready / pods, 2),
        "agent_cpu_ms_per_pod_with_events": round(1000 * (cpu_seconds(pid) - before) / pods, 2),
        "status_writes_per_pod": round(counts["writes"] / pods, 2),
        "events_per_pod": round(events / pods, 2),
        "failed_pods": counts["failed"],
        "oldest_lease_s": counts["oldest_lease_s"],
        "agent_peak_mib": peak_mib(pid),
    }


async def _restart(spec: Json, pid: int) -> dict[str, float]:
    start = time.monotonic()
    async with connect() as http:
        before = await send(http, "GET", "/counts")
        await send(http, "POST", "/burst", {"pods": 1, "spec": spec})
        took, cpu = time.monotonic() - start, cpu_seconds(pid)
        await burst.until_idle(pid)
        after = await send(http, "GET", "/counts")
    return {
        "restart_s": round(took, 1),
        "restart_cpu_s": round(cpu, 1),
        "restart_cpu_s_until_idle": round(cpu_seconds(pid), 1),
        "restart_writes": after["writes"] - before["writes"],
        "restart_peak_mib": peak_mib(pid),
    }
