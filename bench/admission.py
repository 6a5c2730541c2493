"""The time that one node takes over a new pod, by how many it has already. No API server."""

import asyncio
import statistics
import time

import msgspec

from bench.pods import CONTAINER
from minikubelet.model.clock import LoopClock
from minikubelet.model.node import Node
from minikubelet.model.pod import Pod
from minikubelet.model.settings import KubeletSettings, NodeSettings
from minikubelet.network.lazy import LazyNetwork
from minikubelet.node.kubelet import Kubelet
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.runtime import FakeRuntime

PODS, REPEATS = 1000, 31
CAPACITY = {"cpu": "32", "memory": "128Gi", "pods": str(PODS)}


class Nowhere:
    """Takes writes and events, and drops them."""

    def wake(self, key: str, outbox: object) -> None:
        pass

    def service_variables(self, namespace: str | None) -> dict[str, str]:
        return {}

    def record(self, event: object) -> None:
        pass


async def fill_a_node() -> list[float]:
    clock, nowhere = LoopClock(), Nowhere()
    runtime = FakeRuntime(clock, Behaviours(), LazyNetwork(clock, nowhere))
    runtime.set_pod_ranges((), "240.0.0.0/20")
    kubelet = Kubelet(
        NodeSettings("node", CAPACITY), KubeletSettings(("127.0.0.1",)), clock, runtime, nowhere
    )
    kubelet.node_changed(msgspec.convert({"metadata": {"name": "node"}}, Node))
    kubelet.pods_listed([])
    times = []
    for n in range(PODS):
        metadata = {"name": str(n), "uid": str(n), "resourceVersion": "1"}
        spec = {"nodeName": "node", "containers": [CONTAINER]}
        pod = msgspec.convert({"metadata": metadata, "spec": spec}, Pod)
        start = time.perf_counter()
        kubelet.pod_changed(pod)
        await asyncio.sleep(0)  # its worker runs
        times.append(time.perf_counter() - start)
    if (running := sum(v for name, _, v in kubelet.gauges() if name == "running_pods")) != PODS:
        raise RuntimeError(f"only {running} pods were started")
    return times


async def measure() -> dict[str, float]:
    runs = [await fill_a_node() for _ in range(REPEATS)]
    return {
        f"pod_{n}_us": round(1e6 * statistics.median(run[n - 1] for run in runs))
        for n in (10, PODS)
    }
