"""What a kubelet counts. The server reads it at each scrape."""

from bisect import bisect_left
from collections import Counter
from typing import Literal

from msgspec import Struct

Series = tuple[str, tuple[str, ...]]  # a key of DEFINITIONS, and its label values


class Definition(Struct, frozen=True):
    name: str
    kind: Literal["gauge", "counter", "histogram"]
    help: str
    labels: tuple[str, ...] = ()
    buckets: tuple[float, ...] = ()


_QUICK = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_MINUTES = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, 60)
_START = (0.5, 1, 2, 3, 4, 5, 6, 8, 10, 20, 30, 45, *(60 * each for each in _MINUTES))
_WRITE = (0.01, 0.05, 0.1, 0.5, 1, 5, 10, 20, 30, 45, 60)
_RESIZE = (10, 50, 100, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 3e4, 6e4, 1.2e5, 3e5, 6e5)

_GAUGES = {
    "working_pods": ("Pods in the pod-worker table.", "lifecycle", "config", "static"),
    "desired_pods": ("Pods bound to the node or read from files, rejected ones too.", "static"),
    "active_pods": ("Pods that admission charges.", "static"),
    "mirror_pods": ("Mirror pods in the API.",),
    "running_pods": ("Pods with a ready sandbox.",),
    "running_containers": ("Containers in the runtime.", "container_state"),
    "pod_pending_resizes": ("Pods whose resize has not been accepted.", "reason"),
    "pod_in_progress_resizes": ("Pods whose accepted resize has yet to take effect.",),
}
_COUNTERS = {
    "admission_rejections_total": ("Pods rejected.", "reason"),
    "restarted_pods_total": ("Pods that came back under the same UID.", "static"),
    "evictions": ("Pods evicted.", "eviction_signal"),
    "preemptions": ("Pods stopped to make room for a critical one.", "preemption_signal"),
    "started_pods_total": ("Sandboxes asked for.",),
    "started_pods_errors_total": ("Sandboxes that could not be made.",),
    "started_containers_total": ("Attempts to start a container.", "container_type"),
    "started_containers_errors_total": ("Starts that failed.", "container_type", "code"),
    "runtime_operations_total": ("Actions asked of the runtime.", "operation_type"),
    "runtime_operations_errors_total": ("Actions that the runtime failed.", "operation_type"),
    "container_requested_resizes_total": (
        "Changes asked for in a container's resources.",
        *("resource", "requirement", "operation"),
    ),
    "pod_infeasible_resizes_total": ("Resizes that can never fit.", "reason_detail"),
    "pod_deferred_accepted_resizes_total": ("Resizes accepted after a wait.", "retry_trigger"),
}
_HISTOGRAMS: dict[str, tuple[tuple[float, ...], str, *tuple[str, ...]]] = {
    "pod_worker_duration_seconds": (_QUICK, "Time of one sync of a pod.", "operation_type"),
    "pod_worker_start_duration_seconds": (_QUICK, "From seeing a pod to starting its worker."),
    "pod_start_duration_seconds": (_START, "From seeing a pod to its being Running."),
    "pod_start_sli_duration_seconds": (_START, "From creation to Running, less pulls and init."),
    "pod_start_total_duration_seconds": (_START, "From a pod's creation to its being Running."),
    "pod_status_sync_duration_seconds": (_WRITE, "From a status change to its landing in the API."),
    "containers_per_pod_count": ((1, 2, 4, 8, 16), "Containers in each pod that started."),
    "pod_resize_duration_milliseconds": (_RESIZE, "From accepting a resize to its end.", "success"),
}

VIOLATIONS = "invariant_violations_total"
GUESSES = "guesses_total"
FAULTS = "interpreter_faults_total"
REQUESTED = "node_requested"
ALLOCATABLE = "node_allocatable"
DEFINITIONS = {
    **{k: Definition(f"kubelet_{k}", "gauge", v[0], v[1:]) for k, v in _GAUGES.items()},
    **{k: Definition(f"kubelet_{k}", "counter", v[0], v[1:]) for k, v in _COUNTERS.items()},
    **{
        k: Definition(f"kubelet_{k}", "histogram", v[1], v[2:], v[0])
        for k, v in _HISTOGRAMS.items()
    },
    REQUESTED: Definition(
        f"minikubelet_{REQUESTED}",
        "gauge",
        "What admission charges, in cores, bytes or units.",
        ("resource",),
    ),
    ALLOCATABLE: Definition(
        f"minikubelet_{ALLOCATABLE}",
        "gauge",
        "What pods may request, in cores, bytes or units.",
        ("resource",),
    ),
    VIOLATIONS: Definition(
        f"minikubelet_{VIOLATIONS}", "counter", "Broken invariants. Each is a bug in minikubelet."
    ),
    GUESSES: Definition(
        f"minikubelet_{GUESSES}", "counter", "Outcomes that could not be worked out.", ("kind",)
    ),
    FAULTS: Definition(
        f"minikubelet_{FAULTS}", "counter", "Exceptions in scripts. Each is a bug in minikubelet."
    ),
}


class Histogram(Struct, gc=False):
    counts: list[int]  # not cumulative; the last is of values above every bucket
    sum: float = 0.0


class Metrics:
    def __init__(self) -> None:
        self.counters: Counter[Series] = Counter({(VIOLATIONS, ()): 0})
        self.histograms: dict[Series, Histogram] = {}

    def count(self, name: str, *labels: str) -> None:
        self.counters[name, labels] += 1

    def observe(self, name: str, value: float, *labels: str) -> None:
        buckets = DEFINITIONS[name].buckets
        histogram = self.histograms.get((name, labels))
        if histogram is None:
            histogram = self.histograms[name, labels] = Histogram([0] * (len(buckets) + 1))
        histogram.counts[bisect_left(buckets, value)] += 1
        histogram.sum += value
