"""Busy scripts slow down, and nothing else does."""

import pytest

from minikubelet.model.container import ExecAction, Handler
from minikubelet.shell import limits
from minikubelet.shell.budget import HOPELESS, URGENT, Share
from tests.support.clock import LateClock, VirtualClock
from tests.support.runtime import Host, sh

COUNT = "i=0; while [ $i -lt {} ]; do i=$((i+1)); done"


@pytest.fixture
def spent(monkeypatch):
    """The steps that all scripts take, under a small budget."""
    monkeypatch.setattr(limits, "POOL", 12_000)
    monkeypatch.setattr(limits, "POOL_RATE", 1000)
    steps, spend = [], Share.spend
    monkeypatch.setattr(Share, "spend", lambda self, n: (steps.append(n), spend(self, n)))
    return steps


@pytest.mark.parametrize("scale", [1, 100])
@pytest.mark.parametrize("hog", ["while :; do :; done", "while :; do date; sleep 0.01; done"])
def test_busy_pods_share_one_budget_and_slow_no_other(spent, hog, scale):
    host = Host(clock=VirtualClock(scale))
    for _ in range(10):
        host.run(sh(hog))
    healthy = host.run(sh("touch /tmp/up; sleep inf")).after(10)
    spent.clear()
    host.clock.advance(10)
    assert 5000 < sum(spent) < 10 * (limits.POOL_RATE + 10 * limits.FREE_RATE) + 10 * limits.SLICE
    outcomes = healthy.handle("sh", "-c", f"{COUNT.format(600)}; cat /tmp/up")
    host.clock.advance()
    assert [each.ok for each in outcomes] == [True]
    newcomer = host.run(sh(COUNT.format(300)))
    assert newcomer.after(1).end() == (0, 0)


def test_a_loop_that_falls_behind_gives_busy_pods_no_more_steps(spent):
    host = Host(clock=LateClock(cost=0.02))
    for _ in range(10):
        host.run(sh("while :; do :; done"))
    host.clock.advance(20)
    spent.clear()
    host.clock.advance(10)
    assert 5000 < sum(spent) < 10 * (limits.POOL_RATE + limits.SLICE)


def test_a_probe_that_never_ends_loses_its_head_start(spent):
    pod, runs = Host().run(sh("sleep 999")), []
    for _ in range(12):
        spent.clear()
        handler = Handler(exec=ExecAction(("sh", "-c", "while :; do :; done")))
        run = pod.runtime.run_handler(pod.uid, "main", "readiness", handler, runs.append)
        pod.after(1)
        run.cancel()
    assert runs == []
    assert sum(spent) <= limits.POOL_RATE + HOPELESS.free < URGENT.free


def test_a_count_past_the_burst_takes_the_same_simulated_time_at_any_scale():
    seconds = []
    for scale in (1, 100):
        record = Host(clock=VirtualClock(scale)).run(sh(COUNT.format(6500))).after(99).record()
        seconds.append((record.exit.finished_at - record.started_at) * scale)
    assert 0 < seconds[0] == pytest.approx(seconds[1], abs=0.01)
