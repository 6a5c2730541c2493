"""The figures of `report -o json`. The page works out the same ones, for what its filter leaves."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import get_args

from minikubelet.model.meta import Json
from minikubelet.model.quantity import PODS
from minikubelet.model.run_record import Trouble
from minikubelet.report.run import Level, NodeLife, PodLife, Run

FORMAT = 1

_PERCENTILES = {"p50": 50, "p90": 90, "p99": 99, "max": 100}

_Step = tuple[float, int]  # from this time on, this much


def figures(runs: Sequence[Run]) -> Json:
    return {"format": FORMAT, "runs": [_of_run(run) for run in runs]}


def _of_run(run: Run) -> Json:
    on_node = _grouped(run.pods, lambda pod: (pod.node,))
    incidents = sorted(_incidents(run.pods), key=lambda each: each["at"])
    kinds = Counter(each["kind"] for each in incidents)
    in_use = (_in_use(pods) for pods in on_node.values())
    return {
        "record": run.record,
        "began": datetime.fromtimestamp(run.began, UTC),
        "seconds": run.seconds,
        "complete": run.complete,
        "skippedLines": run.skipped_lines,
        "lostLines": run.lost_lines,
        "pods": len(run.pods),
        "states": Counter("Gone" if p.gone is not None else p.states[-1][1] for p in run.pods),
        "peakNodesInUse": _peak(_total(in_use)),
        "resources": _resources(run.nodes, run.pods, run.seconds),
        "nodes": [_of_node(node, on_node.get((node.name,), []), run.seconds) for node in run.nodes],
        "waits": {
            "all": _waits(run.pods),
            "namespaces": _waits_by(run.pods, "namespace"),
            "owners": _waits_by(run.pods, "namespace", "owner"),
        },
        "counts": {kind: kinds[kind] for kind in get_args(Trouble)},
        "incidents": incidents,
    }


def _of_node(node: NodeLife, pods: Sequence[PodLife], end: float) -> Json:
    return {
        "name": node.name,
        "pods": len(pods),
        "resources": _resources([node], pods, end),
        "conditions": [{"at": at, "conditions": held} for at, held in node.conditions],
    }


def _resources(nodes: Sequence[NodeLife], pods: Sequence[PodLife], end: float) -> Json:
    offered, asked = [node.allocatable for node in nodes], [pod.charges for pod in pods]
    names = {name for levels in offered + asked for level in levels for name in level.amounts}
    found = {}
    for name in sorted(names):
        requested = _total(_steps(levels, name) for levels in asked)
        found[name] = {
            "allocatable": _peak(_total(_steps(levels, name) for levels in offered)),
            "peakRequested": _peak(requested),
            "meanRequested": _mean(requested, end),
        }
    return found


def _steps(levels: Iterable[Level], resource: str) -> list[_Step]:
    return [(at, amounts.get(resource, 0)) for at, amounts in levels]


def _in_use(pods: Iterable[PodLife]) -> list[_Step]:
    return [(at, min(n, 1)) for at, n in _total(_steps(pod.charges, PODS) for pod in pods)]


def _total(series: Iterable[list[_Step]]) -> list[_Step]:
    """What changes at one instant changes together, so that a handover makes no peak."""
    changes: defaultdict[float, int] = defaultdict(int)
    for steps in series:
        before = 0
        for at, amount in steps:
            changes[at] += amount - before
            before = amount
    level = 0
    return [(at, level := level + changes[at]) for at in sorted(changes)]


def _peak(steps: Iterable[_Step]) -> int:
    return max((amount for _, amount in steps), default=0)


def _mean(steps: Sequence[_Step], end: float) -> float:
    ends = [*(at for at, _ in steps[1:]), end]
    area = sum(amount * (until - at) for (at, amount), until in zip(steps, ends, strict=False))
    return round(area / end, 3) if end else 0


def _waits_by(pods: Iterable[PodLife], *fields: str) -> list[Json]:
    groups = _grouped(pods, lambda pod: tuple(getattr(pod, field) for field in fields))
    return [dict(zip(fields, key, strict=True)) | _waits(groups[key]) for key in sorted(groups)]


def _waits(pods: Sequence[PodLife]) -> Json:
    waits = [(pod.to_bound, pod.to_ready) for pod in pods if pod.to_bound is not None]
    ready = [(first, second) for first, second in waits if second is not None]
    return {
        "pods": len(pods),
        "createdToBound": _percentiles(first for first, _ in waits),
        "boundToReady": _percentiles(second for _, second in ready),
        "createdToReady": _percentiles(round(sum(each), 3) for each in ready),
    }


def _percentiles(values: Iterable[float]) -> Json:
    """By nearest rank, so each is some pod's own wait."""
    ordered = sorted(values)
    return {"count": len(ordered)} | {
        name: ordered[math.ceil(len(ordered) * rank / 100) - 1] if ordered else None
        for name, rank in _PERCENTILES.items()
    }


def _incidents(pods: Iterable[PodLife]) -> Iterator[Json]:
    for pod in pods:
        for at, reason, message, kind in pod.remarks:
            if kind:
                where = {"namespace": pod.namespace, "name": pod.name, "node": pod.node}
                yield {"at": at, "kind": kind, **where, "reason": reason, "message": message}


def _grouped(
    pods: Iterable[PodLife], key: Callable[[PodLife], tuple[str, ...]]
) -> dict[tuple[str, ...], list[PodLife]]:
    groups: dict[tuple[str, ...], list[PodLife]] = {}
    for pod in pods:
        groups.setdefault(key(pod), []).append(pod)
    return groups
