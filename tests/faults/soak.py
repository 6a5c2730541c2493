"""Churns many pods through a small fleet, and fails unless the agent's footprint stays level."""

import argparse
import asyncio
import contextlib
import itertools
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from minikubelet.testing import eventually
from tests.faults import pods
from tests.faults.churn import Witness
from tests.faults.rig import own_cluster

NODES = 4
AT_ONCE = 48  # pods
SAMPLES = 200
STUCK_SECONDS = 120
KINDS = (*pods.KINDS, "piping", "piping")


class Footprint(NamedTuple):
    memory_mib: float
    tasks: float
    sockets: float


# The first tenth includes warming up, and connection pools grow and shrink with the moment's load.
ALLOWED_GROWTH = Footprint(memory_mib=5, tasks=5, sockets=16)


class Soak(Witness):
    """Takes each pod from its creation to its right status, and from there until it is gone."""

    def __init__(self, kubeconfig, namespace, nodes, count):
        super().__init__(kubeconfig, namespace)
        self.done = 0
        self._plan = zip(range(count), itertools.cycle(itertools.product(nodes, KINDS)))
        self._news = {}

    async def work(self):
        async with asyncio.TaskGroup() as lanes:
            for _ in range(AT_ONCE):
                lanes.create_task(self._lane())

    async def _lane(self):
        for number, (node, kind) in self._plan:
            name = f"{kind}-{number}"
            news = self._news[name] = asyncio.Queue()
            thing = pods.piping(name, node) if kind == "piping" else pods.manifest(name, kind, node)
            try:
                async with asyncio.timeout(STUCK_SECONDS):
                    await self.send("POST", self.path, thing)
                    while kind != "deleted" and not pods.is_settled(await news.get()):
                        pass
                    await self.send("DELETE", f"{self.path}/{name}", {})
                    while await news.get():
                        pass
            except TimeoutError:
                raise AssertionError(f"pod {name} is stuck") from None
            del self._news[name]
            self.done += 1

    def changed(self, thing):
        super().changed(thing)
        self._news[thing["metadata"]["name"]].put_nowait(thing)

    def deleted(self, thing):
        super().deleted(thing)
        self._news[thing["metadata"]["name"]].put_nowait(None)


def footprint(agent):
    process = psutil.Process(agent.pid)
    sockets = len(process.net_connections("all"))
    return Footprint(process.memory_info().rss / 2**20, agent.metric("minikubelet_tasks"), sockets)


def churn(count):
    """Yield the median footprint of each tenth of the pods."""
    with contextlib.ExitStack() as held:
        folder = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="minikubelet-")))
        _, cluster = held.enter_context(own_cluster(folder))
        namespace = held.enter_context(cluster.namespace(steered=False))
        namespace.apply({"apiVersion": "v1", "kind": "ConfigMap", **pods.SETTINGS})
        # Normal events would double the control plane's work.
        options = {"nodes": NODES, "time_scale": 10 * pods.TIME_SCALE, "events": "warnings"}
        agent = held.enter_context(cluster.node(**options))
        soak = held.enter_context(Soak(cluster.kubeconfig, namespace.name, agent.names, count))
        samples = []
        for step in range(1, SAMPLES + 1):
            while soak.done < count * step // SAMPLES:
                soak.check()
                time.sleep(0.05)
            samples.append(footprint(agent))
            if len(samples) == SAMPLES // 10:
                yield Footprint(*map(statistics.median, zip(*samples, strict=True)))
                samples.clear()
        assert not soak.wrongs, soak.wrongs[:10]
        for table in ("desired_pods", "active_pods", "working_pods", "running_containers"):
            eventually(lambda table=table: agent.metric(f"kubelet_{table}") == 0)
        agent.check()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pods", type=int, default=50_000)
    count = parser.parse_args().pods
    began, tenths = time.monotonic(), []
    print(f"{'pods':>8}{'seconds':>9}{'MiB':>8}{'tasks':>7}{'sockets':>9}")
    for memory, tasks, sockets in churn(count):
        tenths.append((memory, tasks, sockets))
        done, took = count * len(tenths) // 10, time.monotonic() - began
        print(f"{done:8}{took:9.0f}{memory:8.1f}{tasks:7.0f}{sockets:9.0f}", flush=True)
    grown = [
        f"{name} grew from {first:.1f} to {last:.1f}, by more than {allowed}"
        for name, first, last, allowed in zip(
            Footprint._fields, tenths[0], tenths[-1], ALLOWED_GROWTH, strict=True
        )
        if last - first > allowed
    ]
    if grown:
        sys.exit("; ".join(grown))
    print("Level.")


if __name__ == "__main__":
    main()
