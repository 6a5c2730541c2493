"""What a node's containers use, summed by pod and for the node."""

import time
from collections.abc import Iterable

from msgspec import Struct

from minikubelet.model.pod import Pod
from minikubelet.model.records import ContainerRecord, PodRecord
from minikubelet.runtime.streams import Stats, Streams

# What a node uses by itself. metrics-server drops a node that reports nothing.
OWN_MILLICORES = 1
OWN_MEMORY = 2**20


class ContainerUsage(Struct, frozen=True):
    name: str
    record: ContainerRecord
    stats: Stats


class PodUsage(Struct, frozen=True):
    pod: Pod
    stats: Stats
    containers: list[ContainerUsage]


class NodeUsage(Struct, frozen=True):
    at: float
    since: float
    stats: Stats
    pods: list[PodUsage]


class Meter:
    """Keeps what it read last, so that CPU time does not fall when a container goes."""

    __slots__ = ("_seconds", "_since", "_total")

    def __init__(self) -> None:
        self._since = time.time()
        self._total = 0.0
        self._seconds: dict[str, float] = {}  # by pod UID and by container ID

    def read(self, running: Iterable[tuple[Pod, PodRecord]], streams: Streams) -> NodeUsage:
        now = time.time()
        before, self._seconds = self._seconds, {}
        pods = []
        for pod, record in running:
            containers = [
                ContainerUsage(name, attempt, stats)
                for name, attempt in record.containers.items()
                if (stats := streams.stats(pod.uid, name))
            ]
            spent = 0.0
            for each in containers:
                spent += max(0.0, each.stats.cpu_seconds - before.get(each.record.id, 0.0))
                self._seconds[each.record.id] = each.stats.cpu_seconds
            self._total += spent
            seconds = self._seconds[pod.uid] = before.get(pod.uid, 0.0) + spent
            pods.append(PodUsage(pod, _sum(seconds, [c.stats for c in containers]), containers))
        own = Stats((now - self._since) * OWN_MILLICORES / 1000, OWN_MILLICORES, OWN_MEMORY, 0)
        total = _sum(self._total + own.cpu_seconds, [own, *(pod.stats for pod in pods)])
        return NodeUsage(now, self._since, total, pods)


def _sum(cpu_seconds: float, parts: list[Stats]) -> Stats:
    return Stats(
        cpu_seconds,
        sum(part.cpu for part in parts),
        sum(part.memory for part in parts),
        sum(part.disk for part in parts),
    )
