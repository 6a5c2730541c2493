"""A quick sample of the simulation, and proof that it catches the bugs that it is there for."""

from collections import Counter

import pytest
from msgspec.structs import replace

from minikubelet.kube.nodes.registration import Registration
from minikubelet.node.admission.bookkeeper import Bookkeeper
from minikubelet.node.link import Link
from minikubelet.node.pod import view
from minikubelet.node.pod.projected import Projected
from minikubelet.node.pod.starter import ContainerStarter
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.node.status.manager import StatusManager
from minikubelet.rules.active import FILTERS
from tests.simulation import invariants
from tests.simulation.actions import CRITICAL, Shape, do, sequence
from tests.simulation.runner import play, report, shrink

SAMPLE = range(800)
SEARCH = range(20_000)  # a search ends at its first find, so a rare bug needs no lucky sample
PATHS = {
    *("OutOfcpu", "OutOfmemory", "OutOfpods", "NodePorts", "NodeShutdown"),
    *("rejection under pressure", "eviction", "preemption", "waiting preemptor"),
    *("resize in place", "deferred resize", "infeasible resize"),
    *("waiting replacement", "static UID back"),
    *("restart", "adoption", "static adoption", "unpublished stop", "relist", "reboot"),
    *("late write", "failed write", "lost reply"),
    *("late read", "failed read", "unanswered read", "deleted Node", "dead node", "backoff"),
    *(f"stop for {cause}" for cause in ("deletion", "eviction", "preemption", "shutdown")),
    *(f"stop for {cause}" for cause in ("a failed probe", "a resize", "a terminal phase")),
    "stop for the end of a sidecar's work",
}


def test_a_sample_keeps_every_invariant_and_reaches_every_path():
    reached = Counter()
    for seed in SAMPLE:
        world = play(seed)
        assert not world.broken, report(seed, next(iter(world.broken)))
        reached.update(world.reached)
    assert {path: reached[path] for path in PATHS if reached[path] < 3} == {}


def test_a_seed_always_plays_the_same():
    def trace(seed):
        lines = []
        play(seed, trace=lambda *words: lines.append(words))
        return lines

    assert trace(1) == trace(1) != trace(2)


def test_nobody_is_evicted_for_a_pod_that_exits_in_the_instant_of_the_check():
    pods = [do("add", "calm", Shape()), do("add", "hog", Shape(run_for=1))]
    for ordering in range(40):
        assert not play(ordering, [*pods, do("hog", "hog", "memory")]).broken


def caught(invariant):
    """The first seed that breaks the invariant."""
    seed = next((seed for seed in SEARCH if invariant in play(seed).broken), None)
    assert seed is not None, f"no sequence breaks: {invariant}"
    return seed


@pytest.mark.parametrize(
    ("name", "harm"),
    [
        ("worker-state", invariants.FITS),
        ("kubelet-1.34", invariants.FITS),
        ("kubelet-1.34", invariants.NO_WORKER),
        ("terminal-only", invariants.ALLOCATABLE),
    ],
)
def test_it_catches_a_historical_filter(monkeypatch, name, harm):
    """The same sequence does no such harm with the corrected rule and the same teardown delay."""
    control = replace(FILTERS["corrected"], teardown=FILTERS[name].teardown)

    def harms(admission_filter, seed):
        monkeypatch.setitem(FILTERS, "corrected", admission_filter)
        return harm in play(seed).broken

    assert any(harms(FILTERS[name], seed) and not harms(control, seed) for seed in SEARCH)


def test_it_catches_a_cleared_pending_update(monkeypatch):
    take = vars(PodWorkers)["_take"]

    def take_and_clear(workers, worker):
        update = take(workers, worker)
        worker.pending = None  # also when the pod has to wait
        return update

    monkeypatch.setattr(PodWorkers, "_take", take_and_clear)
    assert invariants.GAUGES in play(caught(invariants.UPDATES)).broken


def test_it_catches_a_worker_that_is_woken_before_its_update_is_recorded(monkeypatch):
    send = vars(PodWorkers)["_send"]

    def wake_first(workers, worker, pod, *rest, **options):
        workers.wake(pod.uid)
        with monkeypatch.context() as patch:
            patch.setattr(workers, "wake", lambda uid: None)
            send(workers, worker, pod, *rest, **options)

    monkeypatch.setattr(PodWorkers, "_send", wake_first)
    assert "the worker of" in play(caught(invariants.RECORD_FIRST)).broken[invariants.RECORD_FIRST]


def test_it_catches_a_writer_that_is_woken_before_the_status_is_recorded(monkeypatch):
    record = StatusManager.set

    def wake_first(statuses, uid, status, **options):
        node = vars(statuses)["_node"]
        node.link.wake(f"{node.name}/{uid}", statuses)
        with monkeypatch.context() as patch:
            patch.setattr(statuses, "_wake", lambda uid, entry: None)
            record(statuses, uid, status, **options)

    monkeypatch.setattr(StatusManager, "set", wake_first)
    assert "the writer of" in play(caught(invariants.RECORD_FIRST)).broken[invariants.RECORD_FIRST]


def test_it_catches_at_rest_a_status_manager_that_does_not_forget(monkeypatch):
    monkeypatch.setattr(StatusManager, "forget", lambda *_: None)
    assert invariants.FORGOTTEN in play(caught(invariants.FORGOTTEN)).broken


def test_it_catches_at_rest_a_link_that_drops_the_writes_that_it_held(monkeypatch):
    catch_up = vars(Link)["_catch_up"]

    def drop_first(link, node):
        held = vars(link)["_outboxes"]
        vars(link)["_outboxes"] = type("Unlisted", (dict,), {"__iter__": lambda _: iter(())})(held)
        catch_up(link, node)

    monkeypatch.setattr(Link, "_catch_up", drop_first)
    assert invariants.PUBLISHED in play(caught(invariants.PUBLISHED)).broken


def test_it_catches_a_probe_that_waits_for_the_api_to_read_a_mounted_file(monkeypatch):
    refresh = Projected.refresh

    def stall_once_answers_are_late(files, ready):
        return refresh(files, ready) and not vars(Projected)["_slow"].__get__(files)

    monkeypatch.setattr(Projected, "refresh", stall_once_answers_are_late)
    assert {"late read", "unanswered read"} & play(caught(invariants.CAUSE)).reached


def test_it_catches_an_unreachable_node_that_registers_again(monkeypatch):
    connected = Registration.connected.fget
    monkeypatch.setattr(Registration, "connected", property(lambda r: connected(r) or not r.node))
    assert play(caught(invariants.SILENT)).broken[invariants.SILENT] == "POST of the Node"


def test_it_catches_a_backoff_that_shows_while_a_pull_hides_the_crash(monkeypatch):
    start, members = ContainerStarter.start, vars(ContainerStarter)

    def start_during_pulls(starter, due):
        due, lives = list(due), members["_lives"].__get__(starter)
        for kind, container in due if starter.images.pulling else ():
            case = starter, kind, container, lives[container.name]
            if container.name == "main" and members["_backoff_over"](*case):
                members["_start"](*case)
        return start(starter, due)

    monkeypatch.setattr(ContainerStarter, "start", start_during_pulls)
    monkeypatch.setattr(view, "_stage", lambda _: None)
    assert "sibling" in repr(sequence(caught(invariants.LAST_STATE)))


def test_it_catches_a_pod_that_is_published_before_the_stop_that_made_its_room(monkeypatch):
    monkeypatch.setattr(Bookkeeper, "may_appear", lambda *_: True)
    victim, critical = Shape(cpu=2000), Shape(cpu=2000, priority=CRITICAL)
    preemption = [do("add", "victim", victim), do("wait", 5), do("network", 0, 3, 0.4)]
    actions = [*preemption, do("add", "critical", critical), do("wait", 2), do("crash")]
    broken = [seed for seed in range(60) if invariants.ALLOCATABLE in play(seed, actions).broken]
    monkeypatch.undo()
    assert broken
    assert not any(play(seed, actions).broken for seed in broken)


def test_a_failure_is_reported_with_its_seed_and_a_shrunken_sequence(monkeypatch):
    monkeypatch.setitem(FILTERS, "corrected", replace(FILTERS["worker-state"], teardown=0.0))
    seed = caught(invariants.FITS)
    actions, text = shrink(seed, invariants.FITS), report(seed, invariants.FITS)
    assert len(actions) <= 4 < len(sequence(seed))
    assert invariants.FITS in play(seed, actions).broken
    assert text.startswith(f"Seed {seed} breaks: {invariants.FITS}")
    assert all(repr(action) in text for action in actions)
