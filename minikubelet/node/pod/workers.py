"""The pod-worker table. A worker is a record, not a task: it runs when woken, and returns."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import partial
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from minikubelet.model.clock import Callback, instant_of
from minikubelet.model.pod import Pod
from minikubelet.node.context import NodeContext
from minikubelet.rules.termination import Kill, grace_period

RETRY_AFTER_ERROR = 10  # seconds


class Lifecycle(IntEnum):
    SYNC = 0
    TERMINATING = 1
    TERMINATED = 2


class Update(Struct, frozen=True, gc=False):
    pod: Pod
    operation: str  # create, update or kill
    since: float  # the arrival of the oldest update that this one replaced


class Syncer(Protocol):
    """Brings one pod towards its spec. Each step does what can be done now, and says whether the
    pod is through that stage. If it is not, the syncer wakes the worker when more can be done."""

    def sync(self, pod: Pod) -> bool: ...

    def sync_terminating(self, pod: Pod, deadline: float, kill: Kill | None) -> bool: ...

    def sync_terminated(self, pod: Pod) -> bool: ...

    def close(self) -> None:
        """The pod is forgotten."""


class Owner(Protocol):
    def may_start(self, uid: str) -> bool:
        """After a no, the owner wakes the worker when the answer changes."""

    def worker_changed(self, uid: str) -> None: ...

    def worker_forgotten(self, pod: Pod) -> None: ...


class Worker:
    __slots__ = (
        "active",
        "deadline",
        "finished",
        "kill",
        "lifecycle",
        "orphan",
        "pending",
        "pod",
        "syncer",
        "woken",
    )

    def __init__(self, pod: Pod, syncer: Syncer, lifecycle: Lifecycle) -> None:
        self.pod = pod  # the newest
        self.syncer = syncer
        self.lifecycle = lifecycle
        self.pending: Update | None = None
        self.active: Update | None = None
        self.deadline = float("inf")  # the end of the grace period; it only comes closer
        self.kill: Kill | None = None
        self.orphan = self.finished = self.woken = False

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
        self._static_turns: dict[str, list[str]] = {}  # by full name; only the first may run

    def __iter__(self) -> Iterator[Worker]:
        return iter(self._workers.values())

    def get(self, uid: str) -> Worker | None:
        return self._workers.get(uid)

    def create(self, pod: Pod, *, finished: bool = False, adopted: bool = False) -> None:
        syncer = self._make_syncer(pod, partial(self.wake, pod.uid))
        lifecycle = Lifecycle.TERMINATED if finished else Lifecycle.SYNC
        worker = self._workers[pod.uid] = Worker(pod, syncer, lifecycle)
        if pod.static:
            self._static_turns.setdefault(pod.full_name, []).append(pod.uid)
        if adopted and (due := pod.metadata.deletion_timestamp):
            worker.deadline = instant_of(due) + 1  # timestamps drop their fraction of a second
        self._send(worker, pod, "create", stop=pod.deleted)

    def update(self, pod: Pod, *, stop: bool = False) -> None:
        self._send(self._workers[pod.uid], pod, "update", stop=stop or pod.deleted)

    def kill(self, uid: str, kill: Kill) -> None:
        worker = self._workers[uid]
        if worker.lifecycle is not Lifecycle.TERMINATED:
            worker.kill = replace(worker.kill or kill, grace=kill.grace)
            self._send(worker, worker.pod, "kill", stop=True)

    def remove(self, uid: str) -> None:
        """The pod is no longer desired: stop it by its last spec, and then forget it."""
        if worker := self._workers.get(uid):
            worker.orphan = True
            if worker.finished:
                self._forget(worker)
            else:
                self._send(worker, worker.pod, "kill", stop=True)

    def wake(self, uid: str) -> None:
        worker = self._workers.get(uid)
        if worker and not worker.woken and not worker.finished:
            worker.woken = True
            self._node.clock.call_soon(partial(self._run, worker))

    def close(self) -> None:
        while self._workers:
            self._workers.popitem()[1].syncer.close()

    def _send(self, worker: Worker, pod: Pod, operation: str, *, stop: bool) -> None:
        worker.pod = pod
        if worker.finished:
            return
        older = worker.pending
        since = older.since if older else self._node.clock.now()
        worker.pending = Update(pod, operation, since)
        if stop:
            self._begin_terminating(worker)
        self._owner.worker_changed(pod.uid)
        self.wake(pod.uid)

    def _begin_terminating(self, worker: Worker) -> None:
        clock = self._node.clock
        deadline = clock.after(clock.now(), grace_period(worker.pod, worker.kill))
        worker.deadline = min(worker.deadline, deadline)
        worker.lifecycle = max(worker.lifecycle, Lifecycle.TERMINATING)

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
                self._terminated(worker)
                self._finish(worker)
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
        syncer = worker.syncer
        if worker.lifecycle is Lifecycle.SYNC and syncer.sync(pod):
            self._begin_terminating(worker)
        if worker.lifecycle is Lifecycle.TERMINATING and syncer.sync_terminating(
            pod, worker.deadline, worker.kill
        ):
            # The room is freed here, before the step that publishes the terminal phase.
            self._terminated(worker)
        if worker.lifecycle is Lifecycle.TERMINATED and syncer.sync_terminated(pod):
            self._finish(worker)
        else:
            self._owner.worker_changed(pod.uid)

    def _terminated(self, worker: Worker) -> None:
        worker.lifecycle = Lifecycle.TERMINATED
        self._owner.worker_changed(worker.pod.uid)

    def _finish(self, worker: Worker) -> None:
        worker.finished = True
        pod = worker.pod
        if pod.static:
            turns = self._static_turns[pod.full_name]
            turns.remove(pod.uid)
            if turns:
                self.wake(turns[0])
            else:
                del self._static_turns[pod.full_name]
        if worker.orphan:
            self._forget(worker)

    def _forget(self, worker: Worker) -> None:
        del self._workers[worker.pod.uid]
        worker.syncer.close()
        self._owner.worker_forgotten(worker.pod)
