import asyncio
import contextlib
import time

from minikubelet.kube.errors import ApiError, from_reply
from minikubelet.kube.retry import Backoff
from minikubelet.kube.workqueue import WorkQueue


@contextlib.asynccontextmanager
async def running(work, workers=2):
    queue = WorkQueue(work, workers)
    task = asyncio.create_task(queue.run())
    try:
        yield queue
    finally:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task


async def turns(count=10):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_duplicates_merge_and_a_key_added_in_flight_runs_once_more():
    calls, gate = [], asyncio.Event()

    async def work(key):
        calls.append(key)
        await gate.wait()

    async with running(work) as queue:
        for _ in range(2):
            queue.add("a")
            queue.add("a")
            await turns()
            assert calls == ["a"]
        gate.set()
        await turns()
        assert (calls, len(queue)) == (["a", "a"], 0)


async def test_a_refused_key_holds_up_no_other_and_news_retries_it_at_once():
    calls = []

    async def work(key):
        calls.append(key)
        if calls == ["bad"]:
            raise ApiError("invalid", 422)

    async with running(work, workers=1) as queue:
        queue.add("bad")
        queue.add("good")
        await turns()
        assert (calls, len(queue), queue.settled) == (["bad", "good"], 1, True)
        queue.add("bad")
        assert not queue.settled
        await turns()
        assert (calls, len(queue)) == (["bad", "good", "bad"], 0)


async def test_news_does_not_cut_retry_after_short():
    times, done = [], asyncio.Event()

    async def work(_):
        times.append(time.monotonic())
        if len(times) == 1:
            raise ApiError("slow down", 429, retry_after=0.3)
        done.set()

    async with running(work) as queue:
        queue.add("a")
        await turns()
        queue.add("a")
        await done.wait()
    assert times[1] - times[0] >= 0.29


def test_backoff_doubles_with_jitter_up_to_its_ceiling():
    backoff = Backoff(1, 8)
    for failures, ceiling in ((1, 1), (3, 4), (5000, 8)):
        delays = {backoff.delay(failures) for _ in range(20)}
        assert len(delays) > 1
        assert all(ceiling / 2 <= delay <= ceiling for delay in delays)


def test_a_plain_text_reply_is_an_error_like_any_other():
    error = from_reply(b"Too many requests, please try again later.\n", 429, "3")
    assert (error.outage, error.refused, error.retry_after) == (True, False, 3)
    assert error.message == "HTTP 429: Too many requests, please try again later."


def test_a_missing_right_does_not_make_a_write_invalid():
    assert [from_reply(b"{}", status).invalid for status in (403, 422, 500)] == [False, True, False]


def test_a_proxys_404_does_not_say_that_an_object_is_gone():
    assert not from_reply(b"<html>\xff</html>", 404).not_found
    assert from_reply(b'{"reason": "NotFound", "code": 404}').not_found


async def test_a_key_can_be_put_first():
    done = []

    async def work(key):
        done.append(key)

    async with running(work, workers=1) as queue:
        for key in "abc":
            queue.add(key)
        queue.add_first("c")
        queue.add_first("d")
        await turns()
    assert done == list("dcab")
