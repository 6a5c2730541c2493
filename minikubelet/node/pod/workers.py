"""The pod-worker table. A worker is a record, not a task: it runs when woken, and returns."""

from collections.abc import Callable, Iterator
from functools import partial
from types import MethodType
from typing import Protocol

from msgspec import Struct

from minikubelet.model.clock import Callback
from minikubelet.model.pod import Pod
from minikubelet.model.states import moved
from minikubelet.node.context import NodeContext
from minikubelet.node.pod.life import (
    MOVES,
    SYNCING,
    Finished,
    Lifecycle,
    PodState,
    Stopping,
    Terminated,
    cause_of,
    removed,
    told_to_stop,
)
from minikubelet.node.pod.probe_worker import Tally
from minikubelet.rules.environment import Objects
from minikubelet.rules.termination import Kill

RETRY_AFTER_ERROR = 10  # seconds


class Update(Struct, frozen=True, gc=False):
    pod: Pod
    operation: str  # create, update or kill
    since: float  # the arrival of the oldest update that this one replaced


class Syncer(Protocol):
    def step(self, pod: Pod, state: PodState) -> PodState:
        """Do what can be done now in this state. Gives the next, or else the same object.

        After the same, the syncer wakes the worker when more can be done.
        """

    def disturb(self) -> None:
        """A probe that had settled may now give another outcome."""

    def probe_tally(self) -> Tally: ...

    def copies(self) -> Objects: ...

    def close(self) -> None:
        """The pod is forgotten."""


class Owner(Protocol):
    def may_start(self, uid: str) -> bool:
        """After a no, the owner wakes the worker when the answer changes."""

    def worker_changed(self, uid: str) -> None: ...

    def worker_forgotten(self, pod: Pod) -> None: ...


class Worker:
    __slots__ = ("active", "pending", "pod", "state", "syncer", "woken")

    def __init__(self, pod: Pod, syncer: Syncer, state: PodState) -> None:
        self.pod = pod  # the newest
        self.syncer = syncer
        self.state = state
        self.pending: Update | None = None
        self.active: Update | None = None
        self.woken = False

    @property
    def lifecycle(self) -> Lifecycle:
        return self.state.lifecycle

    @property
    def finished(self) -> bool:
        return isinstance(self.state, Finished)

    @property
    def visible(self) -> bool:
        """Like the kubelet, count only a worker that holds an update."""
        return self.pending is not None or self.active is not None


class PodWorkers:
    def __init__(
        self, node: NodeContext, owner: Owner, make_syncer: Callable[[Pod, Callback], Syncer]
    ) -> None:
        self._node, self._owner, self._make_syncer = node, owner, make_syncer
        self._workers: dict[str, Worker] = {}
        self._wake = self.wake  # bound once, and not for each pod
        self._static_turns: dict[str, list[str]] = {}  # by full name; only the first may run

    def __iter__(self) -> Iterator[Worker]:
        return iter(self._workers.values())

    def get(self, uid: str) -> Worker | None:
        return self._workers.get(uid)

    def create(self, pod: Pod, state: PodState = SYNCING) -> None:
        syncer = self._make_syncer(pod, MethodType(self._wake, pod.uid))  # a smaller `partial`
        worker = self._workers[pod.uid] = Worker(pod, syncer, state)
        if pod.static:
            self._static_turns.setdefault(pod.full_name, []).append(pod.uid)
        self._send(worker, pod, "create", stop=pod.deleted)

    def update(self, pod: Pod, *, stop: bool = False) -> None:
        self._send(self._workers[pod.uid], pod, "update", stop=stop or pod.deleted)

    def kill(self, uid: str, kill: Kill) -> None:
        worker = self._workers[uid]
        if worker.lifecycle is not Lifecycle.TERMINATED:
            self._move(worker, told_to_stop(worker.state, worker.pod, self._node.clock, kill))
            self._send(worker, worker.pod, "kill")

    def remove(self, uid: str) -> None:
        """The pod is no longer desired: stop it by its last spec, and then forget it."""
        if worker := self._workers.get(uid):
            self._move(worker, removed(worker.state, worker.pod, self._node.clock))
            if worker.finished:
                self._forget(worker)
            else:
                self._send(worker, worker.pod, "kill")

    def disturb(self, uid: str) -> None:
        if worker := self._workers.get(uid):
            worker.syncer.disturb()

    def wake(self, uid: str) -> None:
        worker = self._workers.get(uid)
        if worker and not worker.woken and not worker.finished:
            worker.woken = True
            self._node.clock.call_soon(partial(self._run, worker))

    def close(self) -> None:
        while self._workers:
            self._workers.popitem()[1].syncer.close()

    def _send(self, worker: Worker, pod: Pod, operation: str, *, stop: bool = False) -> None:
        worker.pod = pod
        if worker.finished:
            return
        older = worker.pending
        since = older.since if older else self._node.clock.now()
        worker.pending = Update(pod, operation, since)
        if stop:
            self._move(worker, told_to_stop(worker.state, pod, self._node.clock))
        self._owner.worker_changed(pod.uid)
        self.wake(pod.uid)

    def _run(self, worker: Worker) -> None:
        worker.woken = False
        if worker.finished or self._node.stopped:
            return
        clock, uid = self._node.clock, worker.pod.uid
        operation = worker.pending.operation if worker.pending else "sync"
        if (update := self._take(worker)) is None:
            return
        began = clock.wall()
        try:
            self._step(worker, update.pod)
        except Exception:  # noqa: BLE001 - one odd pod must not stop the others
            self._node.log("exception", "pod sync failed", update.pod)
            clock.call_at(began + RETRY_AFTER_ERROR, partial(self.wake, uid))
        operation = "terminated" if worker.finished else operation
        self._node.metrics.observe("pod_worker_duration_seconds", clock.wall() - began, operation)

    def _take(self, worker: Worker) -> Update | None:
        """The update to act on. A worker that cannot start yet keeps its pending one."""
        if update := worker.pending:
            if worker.active or self._may_start(worker):
                if worker.active is None:
                    waited = self._node.clock.wall() - update.since
                    self._node.metrics.observe("pod_worker_start_duration_seconds", waited)
                worker.active, worker.pending = update, None
            elif worker.lifecycle is not Lifecycle.SYNC:  # it can never start
                worker.pending = None
                if isinstance(state := worker.state, Stopping):
                    self._enter(worker, Terminated(kill=state.kill, orphan=state.orphan))
                self._enter(worker, Finished(kill=state.kill, orphan=state.orphan))
                return None
        if (worker.pending is None) == (worker.active is None):
            self._node.invariant_broken(worker.pod, "exactly one update is pending or active")
        return worker.active

    def _may_start(self, worker: Worker) -> bool:
        pod = worker.pod
        if pod.static and self._static_turns[pod.full_name][0] != pod.uid:
            return False
        # One that is told to stop still has to run through termination, for its last status.
        return worker.lifecycle is not Lifecycle.SYNC or self._owner.may_start(pod.uid)

    def _step(self, worker: Worker, pod: Pod) -> None:
        while not worker.finished:
            before = worker.state
            after = worker.syncer.step(pod, before)
            if after is before or worker.state is not before:  # or it was told to stop meanwhile
                self._owner.worker_changed(pod.uid)
                return
            self._enter(worker, after)

    def _move(self, worker: Worker, state: PodState) -> None:
        old, worker.state = worker.state, moved(MOVES, worker.state, state)
        if self._node.settings.explains and type(old) is not type(state):
            decision = f"worker is {type(state).__name__}"
            self._node.explain(worker.pod.metadata, decision, cause_of(old, state, worker.pod))

    def _enter(self, worker: Worker, state: PodState) -> None:
        self._move(worker, state)
        if isinstance(state, Terminated):
            # The room is freed here, before the step that publishes the terminal phase.
            self._owner.worker_changed(worker.pod.uid)
        elif isinstance(state, Finished):
            self._finish(worker)

    def _finish(self, worker: Worker) -> None:
        pod = worker.pod
        if pod.static:
            turns = self._static_turns[pod.full_name]
            turns.remove(pod.uid)
            if turns:
                self.wake(turns[0])
            else:
                del self._static_turns[pod.full_name]
        if worker.state.orphan:
            self._forget(worker)

    def _forget(self, worker: Worker) -> None:
        del self._workers[worker.pod.uid]
        worker.syncer.close()
        self._owner.worker_forgotten(worker.pod)
