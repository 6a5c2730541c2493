"""The worker table alone, in virtual time, with a syncer that does as it is told."""

import msgspec
import pytest
import structlog.testing

from minikubelet.model.pod import CONFIG_SOURCE, Pod
from minikubelet.model.settings import KubeletSettings
from minikubelet.node.context import NodeContext
from minikubelet.node.observe.metrics import VIOLATIONS
from minikubelet.node.pod.life import (
    Finished,
    Lifecycle,
    Restoring,
    Stopping,
    Syncing,
    TearingDown,
    Terminated,
)
from minikubelet.node.pod.workers import RETRY_AFTER_ERROR, PodWorkers
from minikubelet.rules.termination import Kill
from tests.support.clock import VirtualClock


def pod(uid="a", *, static=False, **metadata):
    source = {"annotations": {CONFIG_SOURCE: "file"}} if static else {"resourceVersion": "1"}
    return msgspec.convert({"metadata": {"name": "web", "uid": uid} | source | metadata}, Pod)


def deleted(grace):
    return pod(deletionTimestamp="2027-01-15T08:00:00Z", deletionGracePeriodSeconds=grace)


class Table:
    """The table's owner, and every pod's syncer."""

    def __init__(self):
        self.clock = VirtualClock()
        self.node = NodeContext("node", KubeletSettings(("192.0.2.1",)), self.clock, None, None)
        self.workers = PodWorkers(self.node, self, lambda pod, wake: self)
        self.calls, self.forgotten = [], []
        self.stopped, self.held, self.broken = set(), set(), set()

    def run(self, seconds=0):
        self.clock.advance(seconds)
        calls, self.calls = self.calls, []
        return calls

    def step(self, pod, state):
        if pod.uid in self.broken:
            raise ValueError("odd")
        match state:
            case Syncing():
                self.calls.append(("sync", pod.uid, pod.metadata.generation))
                return state
            case Stopping():
                self.calls.append(("terminating", pod.uid, state.deadline - self.clock.now()))
                return TearingDown(0, orphan=state.orphan) if pod.uid in self.stopped else state
            case TearingDown():
                return Terminated(orphan=state.orphan)
        self.calls.append(("terminated", pod.uid))
        return Finished(orphan=state.orphan)

    def close(self):
        pass

    def may_start(self, uid):
        return uid not in self.held

    def worker_changed(self, uid):
        pass

    def worker_forgotten(self, pod):
        self.forgotten.append(pod.uid)


@pytest.fixture
def table():
    table = Table()
    yield table
    assert not table.node.metrics.counters[VIOLATIONS, ()]


def test_the_newest_update_wins_and_keeps_the_oldest_time(table):
    table.held.add("a")
    table.workers.create(pod(generation=1))
    began = table.clock.now()
    table.run(5)
    table.workers.update(pod(generation=2))
    table.workers.update(pod(generation=3))
    assert table.workers.get("a").pending.since == began
    table.held.clear()
    assert table.run() == [("sync", "a", 3)]


def test_the_take_step_leaves_exactly_one_update(table):
    table.held.add("a")
    table.workers.create(pod())
    worker = table.workers.get("a")
    assert (table.run(), bool(worker.pending), worker.active) == ([], True, None)
    table.held.clear()
    table.workers.wake("a")
    table.run()
    assert (worker.pending, bool(worker.active)) == (None, True)


def test_a_worker_never_moves_backwards(table):
    table.workers.create(pod())
    table.run()
    table.workers.update(deleted(30))
    assert table.workers.get("a").lifecycle is Lifecycle.TERMINATING  # before it has run
    table.workers.update(pod())
    assert table.run() == [("terminating", "a", 30)]
    table.stopped.add("a")
    table.workers.wake("a")
    assert table.run() == [("terminating", "a", 30), ("terminated", "a")]
    table.workers.update(pod())
    table.workers.kill("a", Kill("Evicted", ""))
    assert (table.run(), table.workers.get("a").lifecycle) == ([], Lifecycle.TERMINATED)


@pytest.mark.parametrize(("second", "left"), [(5, 5), (115, 110), (0, 1)])
def test_the_grace_period_only_shrinks(table, second, left):
    table.workers.create(deleted(120))
    table.run(10)
    table.workers.update(deleted(second))
    assert table.run() == [("terminating", "a", left)]


def test_a_pod_first_seen_finished_never_syncs(table):
    table.workers.create(pod(), Restoring())
    assert table.run() == [("terminated", "a")]


def test_an_orphan_is_stopped_and_then_forgotten(table):
    table.workers.create(pod())
    table.workers.remove("a")
    table.run()
    assert table.forgotten == []
    table.stopped.add("a")
    table.workers.wake("a")
    table.run()
    assert (table.forgotten, list(table.workers)) == (["a"], [])


def test_static_pods_of_one_name_take_turns_and_a_removed_waiter_never_syncs(table):
    for uid in "abc":
        table.workers.create(pod(uid, static=True))
    assert table.run() == [("sync", "a", 0)]
    assert all(worker.visible for worker in table.workers)
    table.workers.remove("b")
    assert [call for call in table.run() if call[1] != "a"] == []
    assert table.forgotten == ["b"]
    table.stopped.add("a")
    table.workers.remove("a")
    assert table.run()[-2:] == [("terminated", "a"), ("sync", "c", 0)]


def test_a_failing_sync_is_retried_and_delays_no_other_pod(table):
    table.broken.add("a")
    with structlog.testing.capture_logs() as logs:
        table.workers.create(pod("a"))
        table.workers.create(pod("b"))
        assert table.run() == [("sync", "b", 0)]
    assert [(line["node"], line["uid"]) for line in logs] == [("node", "a")]
    table.broken.clear()
    assert table.run(RETRY_AFTER_ERROR) == [("sync", "a", 0)]


def test_a_broken_invariant_is_logged_and_counted():
    table = Table()
    table.workers.create(pod())
    table.workers.get("a").pending = None
    with structlog.testing.capture_logs() as logs:
        table.run()
    assert [(line["event"], line["log_level"]) for line in logs] == [("invariant broken", "error")]
    assert table.node.metrics.counters[VIOLATIONS, ()] == 1
