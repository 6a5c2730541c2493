"""What a burst holds back, and a trickle does not."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from minikubelet.kube import reflector, writer
from minikubelet.kube.nodes.leases import Leases
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.kube.stats import Stats
from minikubelet.model.meta import ObjectMeta
from minikubelet.model.writes import PodDelete

EVENT = b'{"type": "BOOKMARK", "object": {"metadata": {"resourceVersion": "1"}}}'


class Client:
    """Its watch has one batch of events, and notes how soon the next is asked for."""

    def __init__(self, events=0):
        self.events, self.pause = events, asyncio.Future()

    async def get(self, path, kind):
        return SimpleNamespace(
            metadata=SimpleNamespace(resource_version="1", next_page=""), items=[]
        )

    async def request(self, *_, **__):
        return b""

    async def lines(self, path, idle):
        began = time.monotonic()
        yield [EVENT] * self.events
        self.pause.set_result(time.monotonic() - began)
        await asyncio.Future()


async def ignore(_):
    pass


@pytest.mark.parametrize(("events", "gathers"), [(3, False), (60, True)])
async def test_watch_events_gather_only_in_a_burst(monkeypatch, events, gathers):
    monkeypatch.setattr(reflector, "_GATHER", 2.0)
    client, handler = Client(events), SimpleNamespace(wants=bool, listed=ignore)
    watch = asyncio.create_task(Reflector(Collection(client, "pods", dict), handler, Stats()).run())
    assert (await client.pause > 1.9) == gathers
    watch.cancel()


@pytest.mark.parametrize(
    ("period", "seconds", "busy"), [(0.1, 5, False), (0.01, 5, True), (0.01, 65, False)]
)
async def test_events_wait_out_a_burst_of_writes_for_a_minute(monkeypatch, period, seconds, busy):
    now = 1000.0
    monkeypatch.setattr(writer, "time", SimpleNamespace(monotonic=lambda: now))
    writes = writer.Writer(SimpleNamespace(client=lambda _: Client()), Stats())
    assert not writes.busy
    while (now := now + period) < 1000 + seconds:
        await writes._attempt("node", PodDelete(ObjectMeta("pod")))  # noqa: SLF001
        seen = writes.busy
    assert seen == busy


@pytest.mark.parametrize(
    ("nodes", "period", "connections"), [(10, 10, 8), (100, 10, 10), (20, 1, 20), (1000, 10, 32)]
)
async def test_leases_take_connections_as_their_rate_needs(nodes, period, connections):
    sent = []

    async def unanswered(*request, **_):
        sent.append(request)
        await asyncio.Future()

    cluster = SimpleNamespace(client=lambda *_, **__: SimpleNamespace(request=unanswered))
    leases = Leases(cluster, Stats(), period)
    for n in range(nodes):
        leases.hold(f"node-{n}", str(n), new=True)
    renewing = asyncio.create_task(leases.queue.run())
    for _ in range(5):
        await asyncio.sleep(0)
    renewing.cancel()
    assert len(sent) == connections
