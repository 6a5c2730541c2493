"""Keeps the right probes running for each container of a pod."""

from collections import Counter

from msgspec import Struct

from minikubelet.model.clock import instant_of
from minikubelet.model.container import Container, Probe
from minikubelet.model.meta import EMPTY
from minikubelet.model.pod import Kind
from minikubelet.model.records import ContainerRecord
from minikubelet.model.status import PodStatus
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.probe_worker import ProbeWorker, Tally
from minikubelet.rules.conditions import CONTAINERS_READY
from minikubelet.runtime.protocol import Purpose

# For a container that has no such probe, but whose annotations script one.
_SCRIPTED = Probe(period_seconds=1, failure_threshold=1)


class _Probed(Struct):
    """One attempt of a container."""

    id: str
    started: bool = False
    ready: bool = False
    published_at: float | None = None
    workers: dict[Purpose, ProbeWorker] = {}


class Prober:
    __slots__ = ("_context", "_probed", "_tally")

    def __init__(self, context: PodContext) -> None:
        self._context = context
        self._probed: dict[str, _Probed] = EMPTY  # only containers that have probes
        self._tally: Tally | None = None

    def started(self, name: str) -> bool:
        probed = self._probed.get(name)
        return probed is None or probed.started

    def ready(self, name: str) -> bool:
        probed = self._probed.get(name)
        readiness = probed.workers.get("readiness") if probed else None
        if readiness and readiness.outlives:
            return bool(readiness.result)
        return probed is None or probed.ready

    def failed(self, name: str) -> Purpose | None:
        """The probe that asks for this container to be killed."""
        probed = self._probed.get(name)
        for purpose, worker in probed.workers.items() if probed else ():
            if purpose != "readiness" and worker.result is False:
                return purpose
        return None

    def sync(
        self, kind: Kind, container: Container, last: PodStatus, *, terminating: bool = False
    ) -> None:
        """`last` is the pod's last status. It has the results for an attempt that it knows."""
        name = container.name
        attempt = self._context.attempt(name)
        probed = self._probed.get(name)
        if probed and attempt and attempt.id == probed.id and terminating and not attempt.running:
            self._run_only(probed, {"readiness"})
        elif probed and not (attempt and attempt.running and attempt.id == probed.id):
            self._run_only(self._probed.pop(name), set())
            probed = None
        if attempt is None or not attempt.running or kind in (Kind.INIT, Kind.EPHEMERAL):
            return
        probes = self._probes(container)
        if probed is None and probes:
            probed = _as_published(attempt, last)
            self._probed |= {name: probed}
        if probed:
            self._sync_workers(kind, container, probed, probes, terminating=terminating)

    def disturb(self) -> None:
        for probed in self._probed.values():
            for worker in probed.workers.values():
                worker.disturb()

    def tally(self) -> Tally:
        for probed in self._probed.values():
            for worker in probed.workers.values():
                worker.catch_up()
        return self._tally or Counter()

    def stop(self) -> None:
        while self._probed:
            self._run_only(self._probed.popitem()[1], set())

    def _probes(self, container: Container) -> dict[Purpose, Probe]:
        context = self._context
        scripted = context.node.runtime.scripted(context.uid, container.name)
        own: dict[Purpose, Probe | None] = {
            "startup": container.startup_probe,
            "liveness": container.liveness_probe,
            "readiness": container.readiness_probe,
        }
        return {key: probe or _SCRIPTED for key, probe in own.items() if probe or key in scripted}

    def _sync_workers(
        self,
        kind: Kind,
        container: Container,
        probed: _Probed,
        probes: dict[Purpose, Probe],
        *,
        terminating: bool,
    ) -> None:
        context, workers = self._context, probed.workers
        if "startup" not in probes or ("startup" in workers and workers["startup"].result):
            probed.started = True
        wanted = {key for key in probes if (key != "startup") == probed.started}
        self._run_only(probed, wanted & {"readiness"} if terminating else wanted)
        initial = {"startup": None, "liveness": True, "readiness": probed.ready}
        for purpose in sorted(wanted - workers.keys()):
            attempt = context.attempt(container.name)
            if attempt and (purpose == "readiness" or not terminating):
                self._tally = Counter() if self._tally is None else self._tally
                workers[purpose] = ProbeWorker(
                    context,
                    (kind, container, purpose),
                    probes[purpose],
                    self._tally,
                    initial[purpose],
                )
                workers[purpose].start(attempt.started_at, probed.published_at)
        readiness = workers.get("readiness")
        if readiness:
            readiness.outlives = terminating
        probed.ready = bool(readiness.result) if readiness else probed.started

    @staticmethod
    def _run_only(probed: _Probed, purposes: set[Purpose]) -> None:
        for purpose in probed.workers.keys() - purposes:
            probed.workers.pop(purpose).stop()


def _as_published(attempt: ContainerRecord, last: PodStatus) -> _Probed:
    for status in last.all_containers:
        if status.container_id == attempt.id and status.state.running:
            condition = last.condition(CONTAINERS_READY)
            stamp = condition.last_transition_time if condition else None
            published_at = instant_of(stamp) if stamp else None
            return _Probed(attempt.id, bool(status.started), status.ready, published_at)
    return _Probed(attempt.id)
