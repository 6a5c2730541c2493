"""One node's Prometheus metrics, under the kubelet's names and labels."""

from collections.abc import Iterator

import msgspec
from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import Metric
from prometheus_client.registry import Collector

from minikubelet.model.pod import Pod
from minikubelet.model.quantity import CPU, MEMORY, amounts
from minikubelet.rules.requests import GUARANTEED, qos_class
from minikubelet.runtime.streams import Stats
from minikubelet.server.api import claims
from minikubelet.server.api.served import ServedNode
from minikubelet.server.api.usage import ContainerUsage
from minikubelet.server.metrics import Scrape

Labels = dict[str, str]

_CPU_PERIOD = 100_000  # microseconds
# By name, less the scope that it starts with.
_HELP = {
    "node_name": "The node's name, as a label.",
    "cpu_usage_seconds_total": "CPU time used, in core-seconds.",
    "memory_working_set_bytes": "Memory in the working set.",
    "memory_usage_bytes": "Memory in use.",
    "memory_rss": "Resident memory, in bytes.",
    "start_time_seconds": "When the container started, in Unix time.",
    "spec_cpu_period": "The period of the CPU limit, in microseconds.",
    "spec_cpu_quota": "CPU time allowed in each period, in microseconds.",
    "spec_cpu_shares": "The container's CPU weight.",
    "spec_memory_limit_bytes": "The memory limit, or 0 for none.",
    "cpu_cores": "The node's CPUs.",
    "memory_bytes": "The node's memory.",
    "volume_stats_capacity_bytes": "The size of a claim's volume.",
    "volume_stats_available_bytes": "The bytes that are free in it.",
    "volume_stats_used_bytes": "The bytes that are used in it.",
    "volume_stats_inodes": "How many inodes it has.",
    "volume_stats_inodes_free": "How many of them are free.",
    "volume_stats_inodes_used": "How many of them are used.",
    "probe_total": "Runs of a probe, by result.",
}


class _Page(Collector):
    def __init__(self) -> None:
        self._families: dict[str, Metric] = {}

    def add(self, name: str, labels: Labels, value: float, at: float | None = None) -> None:
        if name not in self._families:
            stem = name.removesuffix("_total")
            kind = "gauge" if stem == name else "counter"
            self._families[name] = Metric(stem, _HELP[name.partition("_")[2]], kind)
        self._families[name].add_sample(name, labels, value, at)

    def collect(self) -> Iterator[Metric]:
        return iter(self._families.values())


async def kubelet(_: web.Request, node: ServedNode) -> web.Response:
    page = _Page()
    page.add("kubelet_node_name", {"node": node.name}, 1)
    mounted = {  # pods may share one
        (pod.metadata.namespace, usage.claim): usage.figures
        for pod, _record in node.inspection.running()
        for usage in claims.usage_of(pod, node)
    }
    for (namespace, claim), figures in mounted.items():
        labels = {"namespace": namespace, "persistentvolumeclaim": claim}
        for name, value in msgspec.structs.asdict(figures).items():
            page.add(f"kubelet_volume_stats_{name}", labels, value)
    scrape = Scrape(page.collect())
    scrape.add(node.kubelet)
    return _response(scrape)


async def resource(_: web.Request, node: ServedNode) -> web.Response:
    page, usage = _Page(), node.usage()

    def add(scope: str, labels: Labels, stats: Stats) -> None:
        page.add(f"{scope}_cpu_usage_seconds_total", labels, stats.cpu_seconds, usage.at)
        page.add(f"{scope}_memory_working_set_bytes", labels, stats.memory, usage.at)

    add("node", {}, usage.stats)
    for each in usage.pods:
        add("pod", _named(each.pod), each.stats)
        for container in each.containers:
            labels = _named(each.pod) | {"container": container.name}
            add("container", labels, container.stats)
            page.add("container_start_time_seconds", labels, container.record.started_at)
    return _response(page)


async def cadvisor(_: web.Request, node: ServedNode) -> web.Response:
    page, usage = _Page(), node.usage()

    def add(labels: Labels, stats: Stats) -> None:
        total = labels | {"cpu": "total"}
        page.add("container_cpu_usage_seconds_total", total, stats.cpu_seconds, usage.at)
        for name in ("working_set_bytes", "usage_bytes", "rss"):
            page.add(f"container_memory_{name}", labels, stats.memory, usage.at)

    root = dict.fromkeys(("container", "image", "name", "namespace", "pod"), "") | {"id": "/"}
    add(root, usage.stats)
    for each in usage.pods:
        group = _cgroup(each.pod)
        of_pod = root | _named(each.pod) | {"id": group}
        add(of_pod, each.stats)
        for container in each.containers:
            name = container.record.id.rpartition("/")[2]
            labels = of_pod | {
                "container": container.name,
                "id": f"{group}/{name}",
                "image": container.record.image,
                "name": name,
            }
            add(labels, container.stats)
            for metric, value in _container_facts(each.pod, container):
                page.add(metric, labels, value)
    allocatable = node.inspection.allocatable
    machine = {"boot_id": node.desired.boot_id}
    page.add("machine_cpu_cores", machine, allocatable.get(CPU, 0) / 1000)
    page.add("machine_memory_bytes", machine, allocatable.get(MEMORY, 0))
    return _response(page)


async def probes(_: web.Request, node: ServedNode) -> web.Response:
    page = _Page()
    for pod, _record in node.inspection.running():
        for (container, purpose, passed), runs in node.inspection.probe_tally(pod).items():
            labels = _named(pod) | {
                "container": container,
                "pod_uid": pod.uid,
                "probe_type": purpose.capitalize(),
                "result": "successful" if passed else "failed",
            }
            page.add("prober_probe_total", labels, runs)
    return _response(page)


def _container_facts(pod: Pod, container: ContainerUsage) -> Iterator[tuple[str, float]]:
    spec = pod.spec.container(container.name)
    limits = amounts(spec.resources.limits) if spec else {}
    yield "container_start_time_seconds", int(container.record.started_at)
    yield "container_spec_memory_limit_bytes", limits.get(MEMORY, 0)
    yield "container_spec_cpu_shares", max(2, (container.record.cpu_request or 0) * 1024 // 1000)
    yield "container_spec_cpu_period", _CPU_PERIOD
    if limit := limits.get(CPU):
        yield "container_spec_cpu_quota", max(1000, limit * _CPU_PERIOD // 1000)


def _named(pod: Pod) -> Labels:
    return {"namespace": pod.metadata.namespace, "pod": pod.metadata.name}


def _cgroup(pod: Pod) -> str:
    qos = qos_class(pod)
    return f"/kubepods/{'' if qos == GUARANTEED else qos.lower() + '/'}pod{pod.uid}"


def _response(collector: Collector) -> web.Response:
    headers = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
    return web.Response(body=generate_latest(collector), headers=headers)
