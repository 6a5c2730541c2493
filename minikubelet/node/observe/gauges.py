"""A kubelet's gauges, read from its tables at each scrape."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from minikubelet.model.pod import Pod
from minikubelet.model.quantity import CPU
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.admission.ledger import Charges
from minikubelet.node.context import NodeContext
from minikubelet.node.observe.metrics import ALLOCATABLE, REQUESTED
from minikubelet.node.pod.life import Lifecycle
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.node.status.mirrors import Mirrors
from minikubelet.runtime.cache import RuntimeCache

Gauge = tuple[str, tuple[str, ...], float]

_STATIC = {False: "", True: "true"}
_STAGES = {each: each.name.lower() for each in Lifecycle}


@dataclass(frozen=True)
class Gauges:
    _node: NodeContext
    _desired: Mapping[str, Pod]
    _statics: Mapping[str, object]
    _workers: PodWorkers
    _cache: RuntimeCache
    _ledger: Charges
    _allocations: Allocations
    _mirrors: Mirrors

    def read(self) -> Iterator[Gauge]:
        desired = self._desired
        working: Counter[tuple[Lifecycle, bool, bool]] = Counter()
        sandboxes = running = exited = 0
        for worker in self._workers:
            pod = worker.pod
            if worker.visible:
                working[worker.lifecycle, pod.uid in desired, pod.static] += 1
            record = self._cache.get(pod.uid)
            sandboxes += record.sandbox_ready
            for attempt in record.containers.values():
                running += attempt.running
                exited += not attempt.running
        for lifecycle, stage in _STAGES.items():
            for config in ("desired", "orphan"):
                for static, label in _STATIC.items():
                    count = working[lifecycle, config == "desired", static]
                    yield "working_pods", (stage, config, label), count
            # The fake runtime dies with the agent, so it never has a pod that no source knows.
            yield "working_pods", (stage, "runtime_only", "unknown"), 0
        for name, uids in (("desired_pods", desired), ("active_pods", self._ledger.charges)):
            statics = sum(uid in uids for uid in self._statics)
            yield name, (_STATIC[True],), statics
            yield name, (_STATIC[False],), len(uids) - statics
        yield "mirror_pods", (), len(self._mirrors)
        yield "running_pods", (), sandboxes
        yield "running_containers", ("running",), running
        yield "running_containers", ("exited",), exited
        reasons = Counter(
            each.finding.reason.lower() for each in self._allocations.pending.values()
        )
        for reason, count in reasons.items():
            yield "pod_pending_resizes", (reason,), count
        yield "pod_in_progress_resizes", (), len(self._allocations.in_progress)
        yield from self._packing()

    def _packing(self) -> Iterator[Gauge]:
        """In Prometheus's base units: cores, not millicores."""
        used, allocatable = self._ledger.used, self._node.allocatable
        for resource in {**allocatable, **used}:
            unit = 1000 if resource == CPU else 1
            yield REQUESTED, (resource,), used.get(resource, 0) / unit
            yield ALLOCATABLE, (resource,), allocatable.get(resource, 0) / unit
