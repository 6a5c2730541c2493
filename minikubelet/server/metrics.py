"""Prometheus metrics, read from the nodes at each scrape."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sized

from prometheus_client import ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from minikubelet.kube.stats import Stats
from minikubelet.node.kubelet import Kubelet
from minikubelet.node.metrics import DEFINITIONS

_NODES_PER_TURN = 25


class Scrape(Collector):
    """A snapshot of some kubelets. Their histograms are summed, to keep the series few."""

    def __init__(self, extra: Iterable[Metric] = ()) -> None:
        self._extra = list(extra)
        self._values: dict[str, list[tuple[str, tuple[str, ...], float]]] = {}
        self._histograms: dict[tuple[str, tuple[str, ...]], list[float]] = {}

    def add(self, kubelet: Kubelet, node: str = "") -> None:
        """Its gauges and counters get the label `node`, unless that is empty."""
        for name, labels, value in kubelet.gauges():
            self._values.setdefault(name, []).append((node, labels, value))
        for (name, labels), count in kubelet.metrics.counters.items():
            self._values.setdefault(name, []).append((node, labels, count))
        for key, histogram in kubelet.metrics.histograms.items():
            totals = self._histograms.setdefault(key, [0.0] * (len(histogram.counts) + 1))
            for index, value in enumerate((*histogram.counts, histogram.sum)):
                totals[index] += value

    def collect(self) -> Iterator[Metric]:
        for name, definition in DEFINITIONS.items():
            family = _family(name)
            for node, values, value in self._values.get(name, ()):
                labels = dict(zip(definition.labels, values, strict=True))
                family.add_sample(
                    definition.name, labels | {"node": node} if node else labels, value
                )
            for (histogram, values), totals in self._histograms.items():
                if histogram == name:
                    labels = dict(zip(definition.labels, values, strict=True))
                    _add_histogram(family, labels, definition.buckets, totals)
            if family.samples:
                yield family
        yield from self._extra


class FleetMetrics:
    def __init__(self, kubelets: Mapping[str, Kubelet], stats: Stats, backlog: Sized) -> None:
        self._kubelets = kubelets
        self._stats = stats
        self._backlog = backlog
        self._process = ProcessCollector(registry=None)
        self._one_at_a_time = asyncio.Lock()

    async def render(self) -> bytes:
        async with self._one_at_a_time:
            scrape = Scrape([*self._traffic(), *self._process.collect()])
            for count, (name, kubelet) in enumerate(list(self._kubelets.items()), 1):
                scrape.add(kubelet, name)
                if count % _NODES_PER_TURN == 0:
                    await asyncio.sleep(0)
            # Formatting a large fleet takes longer than the event loop may stand still.
            return await asyncio.to_thread(generate_latest, scrape)

    def _traffic(self) -> Iterator[Metric]:
        stats = self._stats
        yield _counter(
            "status_writes", "Attempts to patch, delete or mirror a pod.", "result", stats.writes
        )
        yield _counter("lease_renewals", "Attempts to renew a lease.", "result", stats.leases)
        yield _counter(
            "watch_restarts", "Lists and watches that failed.", "resource", stats.watch_restarts
        )
        yield CounterMetricFamily(
            "minikubelet_events_dropped",
            "Events lost to a full queue or a failed request.",
            stats.events_dropped,
        )
        yield GaugeMetricFamily(
            "minikubelet_status_backlog", "Pods with a write still to land.", len(self._backlog)
        )
        yield GaugeMetricFamily(
            "minikubelet_tasks", "Tasks on the event loop.", len(asyncio.all_tasks())
        )


def _family(name: str) -> Metric:
    definition = DEFINITIONS[name]
    if definition.kind != "counter":
        return Metric(definition.name, definition.help, definition.kind)
    # The library adds _total to every counter's name, which `kubelet_evictions` does not have.
    stem = definition.name.removesuffix("_total")
    return Metric(stem, definition.help, "unknown" if stem == definition.name else "counter")


def _add_histogram(
    family: Metric, labels: dict[str, str], bounds: Iterable[float], totals: list[float]
) -> None:
    *counts, total = totals
    below = 0.0
    for bound, count in zip(bounds, counts, strict=False):
        below += count
        family.add_sample(f"{family.name}_bucket", labels | {"le": f"{bound:g}"}, below)
    family.add_sample(f"{family.name}_bucket", labels | {"le": "+Inf"}, sum(counts))
    family.add_sample(f"{family.name}_sum", labels, total)
    family.add_sample(f"{family.name}_count", labels, sum(counts))


def _counter(name: str, text: str, label: str, counts: Mapping[str, int]) -> Metric:
    family = CounterMetricFamily(f"minikubelet_{name}", text, labels=[label])
    for value, count in counts.items():
        family.add_metric([value], count)
    return family
