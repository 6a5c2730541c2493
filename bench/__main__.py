"""Each benchmark prints a JSON line for every run, and needs the machine to itself."""

import argparse
import json
import shlex
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

import uvloop

from bench import admission, agents, burst, growth, rebuild
from bench.canned import load
from bench.cluster import lease_ages
from bench.pods import PROBED, SPECS, Json
from bench.probes import health_checks, idle_percent, peak_mib, scrape_seconds
from minikubelet.controlplane.process import free_ports

IDLE_SECONDS = 60
RESTARTS = 3
NODES, PODS = 100, 5000  # of the burst
CPU = "agent_cpu_ms_per_pod"
COMPARED = ("seconds", CPU, f"{CPU}_with_events", "agent_peak_mib", "restart_cpu_s")
OURS = "minikubelet"


def show(name: str, figures: dict[str, float]) -> dict[str, float]:
    print(json.dumps({"run": name} | figures), flush=True)
    return figures


def medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {key: statistics.median(each[key] for each in runs) for key in runs[0]}


def contenders(options: argparse.Namespace, nodes: int) -> dict[str, list[str]]:
    """Agents with default settings: ours, and another checkout's."""
    commands = {OURS: agents.ours(nodes, "--metrics-port", "0")}
    if options.against:
        commands["other"] = agents.ours(nodes, "--metrics-port", "0", program=options.against)
    return commands


def in_turn(
    options: argparse.Namespace,
    commands: dict[str, list[str]],
    measure: Callable[[list[str]], dict[str, float]],
) -> None:
    """Each one's medians; then ours over each other's, as the median of the rounds' ratios."""
    if unknown := set(options.only or ()) - commands.keys():
        parser.error(f"--only {min(unknown)}: the runs are {', '.join(commands)}")
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in options.only or commands}
    for _ in range(options.rounds):
        for name, results in runs.items():
            results.append(show(name, measure(commands[name])))
    for name, results in runs.items():
        show(f"median of {name}", medians(results))
    ours = runs.pop(OURS, [])
    for name, theirs in runs.items() if ours else ():
        pairs = list(zip(ours, theirs, strict=True))
        ratios = {
            key: round(statistics.median(a[key] / b[key] for a, b in pairs), 2)
            for key in COMPARED
            if key in ours[0]
        }
        show(f"{OURS} against {name}", ratios)


def run_burst(options: argparse.Namespace) -> None:
    nodes, pods = options.nodes or NODES, options.pods or PODS
    commands = {
        "floor": agents.floor(nodes),
        "no-events": agents.ours(nodes, "--metrics-port", "0", "--events", "none"),
        **contenders(options, nodes),
    }
    if options.kwok:
        commands["kwok"] = agents.kwok(options.kwok, options.kwok_stages)

    def measure(command: list[str]) -> dict[str, float]:
        with agents.running(command, nodes) as agent:
            work = burst.measure(nodes, pods, agent.pid, SPECS[options.pod])
            return agents.while_alive(agent, work)

    in_turn(options, commands, measure)


def run_canned(options: argparse.Namespace) -> None:
    nodes, pods, spec = options.nodes or NODES, options.pods or PODS, SPECS[options.pod]
    in_turn(options, contenders(options, nodes), lambda each: load.measure(each, nodes, pods, spec))


def run_fleet(options: argparse.Namespace) -> None:
    """A large fleet with default settings. A small one runs before and after it, watched in the
    same way, because watching costs the agent CPU and the machine's speed drifts."""
    nodes, pods, spec = options.nodes or 1000, options.pods or 30000, SPECS[options.pod]
    if options.only == ["fleet"]:
        show("fleet", watched_burst(nodes, pods, spec, afterwards=True))
        return
    few = max(2, nodes // 10), pods // 6
    before = show("small fleet", watched_burst(*few, spec))
    large = show("fleet", watched_burst(nodes, pods, spec, afterwards=True))
    after = show("small fleet", watched_burst(*few, spec))
    small = statistics.mean(each[CPU] for each in (before, after))
    show("fleet against small fleet", {CPU: round(large[CPU] / small, 2)})


def watched_burst(
    nodes: int, pods: int, spec: Json, *, afterwards: bool = False
) -> dict[str, float]:
    """`afterwards` the agent idles, and then is killed and started again."""
    [port] = free_ports(0)
    command = agents.ours(nodes, "--metrics-port", str(port))
    with agents.running(command, nodes) as agent:
        with health_checks(port) as replies:
            figures = agents.while_alive(agent, with_lease_ages(nodes, pods, spec, agent.pid))
            scrapes = [scrape_seconds(port) for _ in range(5)]
        figures |= {
            "slowest_scrape_s": round(max(scrapes), 2),
            "slowest_healthz_ms": round(1000 * max(replies)),
            "agent_peak_mib": peak_mib(agent.pid),
        }
        if afterwards:
            figures["idle_cpu_percent"] = idle_percent(agent.pid, IDLE_SECONDS)
            agent.stop()
            runs = []
            for n in range(1, RESTARTS + 1):
                with agents.started(command, agent.log.parent) as again:
                    work = burst.restart(nodes * n // (RESTARTS + 1), spec, again.pid, port)
                    runs.append(show("restart", agents.while_alive(again, work)))
            figures |= medians(runs)
        return figures


async def with_lease_ages(nodes: int, pods: int, spec: Json, pid: int) -> dict[str, float]:
    async with lease_ages() as ages:
        figures = await burst.measure(nodes, pods, pid, spec)
    return figures | {"oldest_lease_s": round(max(ages), 1)}


def run_growth(options: argparse.Namespace) -> None:
    nodes, pods, spec = options.nodes or NODES, options.pods or PODS, SPECS[options.pod]
    with agents.running(agents.ours(nodes, "--metrics-port", "0"), nodes) as agent:
        work = growth.measure(nodes, pods, spec, agent.pid, partial(show, "growth"))
        agents.while_alive(agent, work)


def run_probes(options: argparse.Namespace) -> None:
    """Idle pods, each with an HTTP and an exec probe every second."""
    pods = options.pods or 100
    with agents.running(agents.ours(1, "--metrics-port", "0"), 1) as agent:
        agents.while_alive(agent, burst.measure(1, pods, agent.pid, PROBED, probes=1))
        show("probes", {"idle_cpu_percent": idle_percent(agent.pid, IDLE_SECONDS)})


def run_admission(_: argparse.Namespace) -> None:
    show("admission", uvloop.run(admission.measure()))


def run_import(options: argparse.Namespace) -> None:
    """A dump, a tenth of it, and the plain creation of as many objects."""
    nodes, pods = options.nodes or 500, options.pods or 10000
    show("creation alone", rebuild.creation(nodes, pods, served=False))
    show("import", rebuild.import_(nodes, pods))
    show("creation until all run", rebuild.creation(nodes, pods, served=True))
    show("import of a tenth", rebuild.import_(nodes // 10, pods // 10))


BENCHMARKS = {
    "burst": run_burst,
    "fleet": run_fleet,
    "growth": run_growth,
    "canned": run_canned,
    "probes": run_probes,
    "admission": run_admission,
    "import": run_import,
}

parser = argparse.ArgumentParser("python -m bench", description=__doc__)
parser.add_argument("benchmark", nargs="?", choices=BENCHMARKS, help="default: all of them")
parser.add_argument("--nodes", type=int)
parser.add_argument("--pods", type=int)
parser.add_argument("--rounds", type=int, default=3, help="of burst and canned")
parser.add_argument("--pod", choices=SPECS, default="plain", help="of those with many nodes")
parser.add_argument(
    "--against", type=shlex.split, metavar="COMMAND", help="another checkout's minikubelet"
)
parser.add_argument("--only", action="append", metavar="RUN", help="such as floor, or fleet")
parser.add_argument("--kwok", type=Path, help="KWOK's binary")
parser.add_argument("--kwok-stages", type=Path, help="the folder kustomize/stage of its source")
arguments = parser.parse_args()
if bool(arguments.kwok) != bool(arguments.kwok_stages):
    parser.error("--kwok and --kwok-stages go together")
for chosen in [arguments.benchmark] if arguments.benchmark else BENCHMARKS:
    BENCHMARKS[chosen](arguments)
