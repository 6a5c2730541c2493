"""Each benchmark prints a JSON line for every run, and needs the machine to itself."""

import argparse
import asyncio
import json
import statistics
import time
from datetime import datetime
from pathlib import Path

import uvloop

from bench import admission, agents, burst, rebuild
from bench.cluster import connect, send
from bench.probes import health_checks, idle_percent, scrape_seconds
from minikubelet.controlplane.process import free_ports

LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
IDLE_SECONDS = 60
NODES, PODS = 100, 5000  # of the burst
CPU = "agent_cpu_ms_per_pod"


def show(name: str, figures: dict[str, float]) -> dict[str, float]:
    print(json.dumps({"run": name} | figures), flush=True)
    return figures


def run_burst(options: argparse.Namespace) -> None:
    """The floor, ours and KWOK in turn, and the median of each."""
    nodes, pods = options.nodes or NODES, options.pods or PODS
    commands = {
        "floor": agents.floor(nodes),
        "minikubelet": agents.ours(nodes, "--metrics-port", "0", "--events", "none"),
        "minikubelet with events": agents.ours(nodes, "--metrics-port", "0"),
    }
    if options.kwok:
        commands["kwok"] = agents.kwok(options.kwok, options.kwok_stages)
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in options.only or commands}
    for _ in range(options.rounds):
        for name, results in runs.items():
            with agents.running(commands[name], nodes) as agent:
                figures = agents.while_alive(agent, burst.measure(nodes, pods, agent.pid))
            results.append(show(name, figures))
    for name, results in runs.items():
        medians = {key: statistics.median(each[key] for each in results) for key in results[0]}
        show(f"median of {name}", medians)


def run_fleet(options: argparse.Namespace) -> None:
    """A large fleet with default settings. A small one runs before and after it, watched in the
    same way, because watching costs the agent CPU and the machine's speed drifts."""
    before = show("small fleet", watched_burst(NODES, PODS))
    large = show("fleet", watched_burst(options.nodes or 1000, options.pods or 30000, idle=True))
    after = show("small fleet", watched_burst(NODES, PODS))
    small = statistics.mean(each[CPU] for each in (before, after))
    show("fleet against small fleet", {CPU: round(large[CPU] / small, 2)})


def watched_burst(nodes: int, pods: int, *, idle: bool = False) -> dict[str, float]:
    [port] = free_ports(0)
    with agents.running(agents.ours(nodes, "--metrics-port", str(port)), nodes) as agent:
        with health_checks(port) as replies:
            figures = agents.while_alive(agent, with_lease_ages(nodes, pods, agent.pid))
            scrapes = [scrape_seconds(port) for _ in range(5)]
        if idle:
            figures["idle_cpu_percent"] = idle_percent(agent.pid, IDLE_SECONDS)
        return figures | {
            "slowest_scrape_s": round(max(scrapes), 2),
            "slowest_healthz_ms": round(1000 * max(replies)),
            "agent_peak_mib": burst.peak_mib(agent.pid),
        }


async def with_lease_ages(nodes: int, pods: int, pid: int) -> dict[str, float]:
    """A lease lasts 40 s, so one that is never seen older than 30 s, 10 s apart, never expired."""
    measuring, oldest = asyncio.create_task(burst.measure(nodes, pods, pid)), 0.0
    async with connect() as http:
        while not measuring.done():
            asked = time.time()
            stamps = [x["spec"]["renewTime"] for x in (await send(http, "GET", LEASES))["items"]]
            oldest = max(oldest, asked - datetime.fromisoformat(min(stamps)).timestamp())
            await asyncio.wait([measuring], timeout=max(0, asked + 10 - time.time()))
    return measuring.result() | {"oldest_lease_s": round(oldest, 1)}


def run_probes(options: argparse.Namespace) -> None:
    """Idle pods, each with an HTTP and an exec probe every second."""
    pods = options.pods or 100
    container = burst.CONTAINER | {
        "image": "busybox",
        "command": ["sh", "-c", "touch /tmp/healthy; httpd -f -h /tmp"],
        "readinessProbe": {"httpGet": {"port": 80, "path": "/healthy"}, "periodSeconds": 1},
        "livenessProbe": {"exec": {"command": ["cat", "/tmp/healthy"]}, "periodSeconds": 1},
    }
    with agents.running(agents.ours(1, "--metrics-port", "0"), 1) as agent:
        agents.while_alive(agent, burst.measure(1, pods, agent.pid, container, probes=1))
        show("probes", {"idle_cpu_percent": idle_percent(agent.pid, IDLE_SECONDS)})


def run_admission(_: argparse.Namespace) -> None:
    show("admission", uvloop.run(admission.measure()))


def run_import(options: argparse.Namespace) -> None:
    """A dump, a tenth of it, and the plain creation of as many objects."""
    nodes, pods = options.nodes or 500, options.pods or 10000
    show("creation", rebuild.creation(nodes, pods))
    show("import", rebuild.import_(nodes, pods))
    show("import of a tenth", rebuild.import_(nodes // 10, pods // 10))


BENCHMARKS = {
    "burst": run_burst,
    "fleet": run_fleet,
    "probes": run_probes,
    "admission": run_admission,
    "import": run_import,
}

parser = argparse.ArgumentParser("python -m bench", description=__doc__)
parser.add_argument("benchmark", nargs="?", choices=BENCHMARKS, help="default: all of them")
parser.add_argument("--nodes", type=int)
parser.add_argument("--pods", type=int)
parser.add_argument("--rounds", type=int, default=3, help="of the burst")
parser.add_argument("--only", action="append", metavar="RUN", help="of the burst, such as floor")
parser.add_argument("--kwok", type=Path, help="KWOK's binary")
parser.add_argument("--kwok-stages", type=Path, help="the folder kustomize/stage of its source")
arguments = parser.parse_args()
if bool(arguments.kwok) != bool(arguments.kwok_stages):
    parser.error("--kwok and --kwok-stages go together")
for chosen in [arguments.benchmark] if arguments.benchmark else BENCHMARKS:
    BENCHMARKS[chosen](arguments)
