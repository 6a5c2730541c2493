"""Prometheus metrics, read from the nodes at each scrape."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from functools import lru_cache
from itertools import chain

from prometheus_client import ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from minikubelet.kube.stats import Stats
from minikubelet.node.kubelet import Kubelet
from minikubelet.node.observe.gauges import Gauge
from minikubelet.node.observe.metrics import DEFINITIONS, Series

_NODES_PER_TURN = 25
_ANY_NODE = "<node>"


class _Families(dict[str, Metric]):
    def __missing__(self, name: str) -> Metric:
        return self.setdefault(name, _family(name))


class Scrape(Collector):
    """A snapshot of some kubelets. Their histograms are summed, to keep the series few."""

    def __init__(self, extra: Iterable[Metric] = ()) -> None:
        self._extra = list(extra)
        self._families = _Families()
        self._histograms: dict[Series, list[float]] = {}

    def add(self, kubelet: Kubelet) -> None:
        for name, values, value in _samples(kubelet):
            self._families[name].add_sample(DEFINITIONS[name].name, _labels(name, values), value)
        self.add_histograms(kubelet)

    def add_histograms(self, kubelet: Kubelet) -> None:
        for key, histogram in kubelet.metrics.histograms.items():
            totals = self._histograms.setdefault(key, [0.0] * (len(histogram.counts) + 1))
            for index, value in enumerate((*histogram.counts, histogram.sum)):
                totals[index] += value

    def collect(self) -> Iterator[Metric]:
        histograms = _Families()
        for (name, values), totals in self._histograms.items():
            buckets = DEFINITIONS[name].buckets
            _add_histogram(histograms[name], _labels(name, values), buckets, totals)
        return chain(self._families.values(), histograms.values(), self._extra)


class FleetMetrics:
    def __init__(
        self, kubelets: Callable[[], Iterable[Kubelet]], stats: Stats, backlog: Sized
    ) -> None:
        self._kubelets = kubelets
        self._stats = stats
        self._backlog = backlog
        self._process = ProcessCollector(registry=None)
        self._one_at_a_time = asyncio.Lock()

    async def render(self) -> bytes:
        async with self._one_at_a_time:
            summed = Scrape([*self._traffic(), *self._process.collect()])
            families: dict[str, list[str]] = {}
            for count, kubelet in enumerate(list(self._kubelets()), 1):
                summed.add_histograms(kubelet)
                for name, values, value in _samples(kubelet):
                    header, before, after = _template(name, values)
                    lines = families.setdefault(name, [header])
                    lines.append(f"{before}{kubelet.name}{after} {float(value)}\n")
                if count % _NODES_PER_TURN == 0:
                    await asyncio.sleep(0)
            return "".join(chain(*families.values())).encode() + generate_latest(summed)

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


def _samples(kubelet: Kubelet) -> Iterator[Gauge]:
    yield from kubelet.gauges()
    for (name, values), count in kubelet.metrics.counters.items():
        yield name, values, count


@lru_cache(maxsize=1024)
def _template(name: str, values: tuple[str, ...]) -> tuple[str, str, str]:
    """A family's header, and a series on either side of its node's name, which needs no escaping.

    The library would take half a second to format each series of a thousand nodes.
    """
    family = _family(name)
    family.add_sample(DEFINITIONS[name].name, _labels(name, values) | {"node": _ANY_NODE}, 0)
    *header, line = generate_latest(Scrape([family])).decode().splitlines(keepends=True)
    before, _, after = line.rpartition(" ")[0].partition(_ANY_NODE)
    return "".join(header), before, after


def _labels(name: str, values: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(DEFINITIONS[name].labels, values, strict=True))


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
