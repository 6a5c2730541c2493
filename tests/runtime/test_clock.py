"""The clock that the agent runs on, over an event loop that is late."""

import asyncio
import tracemalloc
from functools import partial

import pytest

from minikubelet.model.clock import LoopClock
from tests.support.clock import EPOCH, LateClock


def chain(clock, period, rounds, seen):
    seen.append(clock.now())
    if rounds:
        clock.call_later(period, partial(chain, clock, period, rounds - 1, seen))


def test_short_waits_add_up_to_their_sum_and_come_before_a_later_deadline():
    clock, seen, deadline = LateClock(scale=100), [], []
    clock.call_later(10.1, lambda: deadline.append(len(seen)))
    chain(clock, 0.05, 200, seen)
    clock.advance(1)
    assert deadline == [201]
    assert clock.between(seen[0], seen[-1]) == pytest.approx(10, abs=0.01)


def test_what_comes_from_outside_during_a_stall_comes_after_all_that_was_due():
    clock, seen, outside = LateClock(), [], []
    chain(clock, 1, 99, seen)
    clock.host.spend(20.5)
    clock.call_soon(lambda: outside.append((len(seen), clock.now())))
    clock.advance(0.1)
    assert outside == [(21, EPOCH + 20.5)]


def test_a_clock_with_too_much_to_do_skips_time_and_stays_near_the_present():
    clock, seen = LateClock(cost=0.01), []
    chain(clock, 0.001, 10**6, seen)
    clock.advance(30)
    assert clock.wall() - seen[-1] < 1


def test_cancelled_timers_are_not_kept():
    clock = LateClock()
    clock.call_later(1, lambda: None)
    tracemalloc.start()
    for _ in range(10_000):
        clock.call_later(3600, lambda: None).cancel()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 50_000


def test_a_failing_callback_is_reported_and_stops_no_other():
    async def run():
        clock, done, failures = LoopClock(), asyncio.Event(), []
        asyncio.get_running_loop().set_exception_handler(lambda _, it: failures.append(it))
        clock.call_soon(lambda: 1 / 0)
        clock.call_later(0.01, done.set)
        await asyncio.wait_for(done.wait(), 30)
        return failures

    [failure] = asyncio.run(run())
    assert isinstance(failure["exception"], ZeroDivisionError)
