"""The corrected filter, line by line, and how the three older ones differ from it."""

import pytest

from minikubelet.model.writes import PodDelete
from tests.e2e.manifests import container, scripted

BIG, HALF, ALL = {"cpu": "100"}, {"cpu": "1"}, {"cpu": "2"}
STUBBORN = {"sh": "sleep 3600", "terminationGracePeriodSeconds": 30}


def test_a_rejected_pod_is_free_before_the_api_server_knows(rig):
    rig.holding = True
    rig.create("big", requests=BIG)
    rig.create("next", requests=ALL)
    assert rig.status("big").phase == "Pending"
    rig.holding = False
    rig.advance()
    assert rig.status("big").reason == "OutOfcpu"
    assert rig.ready("next")


@pytest.mark.parametrize(
    "disturb",
    [
        lambda rig: rig.label("big"),
        lambda rig: rig.relist(),
        lambda rig: rig.delete("big"),
    ],
    ids=["an update that still says Pending", "a relist", "deletion"],
)
def test_a_rejected_pod_gets_no_worker_from(rig, disturb):
    rig.holding = True
    rig.create("big", requests=BIG)
    disturb(rig)
    assert (rig.worker("big"), rig.cpu, rig.working) == (None, 0, {})


def test_a_published_rejection_stands_after_a_restart_though_there_is_room_now(rig):
    rig.create("first", requests=ALL)
    rig.create("late", requests=HALF)
    rig.delete("first", grace=0)
    rig.restart()
    rig.label("late")
    assert (rig.worker("late"), rig.cpu, rig.status("late").reason) == (None, 0, "OutOfcpu")


def test_an_unpublished_rejection_is_decided_again_after_a_restart(rig):
    rig.create("first", requests=ALL)
    rig.holding = True
    rig.create("late", requests=HALF)
    rig.delete("first", grace=0)
    rig.holding = False
    rig.restart()
    assert rig.ready("late")


def test_adopted_pods_are_charged_before_an_older_pending_one_is_judged(rig):
    rig.holding = True
    rig.create("older", requests=BIG)
    rig.pods["older"]["spec"]["containers"][0]["resources"]["requests"] = HALF
    older = rig.pods.pop("older")
    rig.holding = False
    rig.restart(downtime=5)
    rig.create("running", requests=ALL)
    rig.pods = {"older": older} | rig.pods
    rig.restart()
    assert rig.ready("running")
    assert rig.status("older").reason == "OutOfcpu"


def test_a_rejected_pod_is_deleted_at_once_and_leaves_nothing(rig):
    rig.holding = True
    rig.create("big", requests=BIG, terminationGracePeriodSeconds=300)
    uid = rig.pod("big").uid
    rig.delete("big")
    rig.holding = False
    rig.advance()
    assert isinstance(rig.writes[-1], PodDelete)
    assert (rig.pods, rig.parts.desired, rig.parts.admitter.rejected) == ({}, {}, {})
    assert uid not in rig.parts.statuses


def test_a_pod_that_is_being_deleted_is_charged_until_it_has_stopped(rig):
    rig.create("old", requests=ALL, **STUBBORN)
    rig.delete("old")
    rig.advance(29)
    assert (rig.cpu, rig.working) == (2000, {"terminating desired": 1})
    rig.advance(1)
    assert (rig.cpu, rig.pods) == (0, {})


def test_a_failed_pod_is_charged_and_not_shown_as_failed_until_it_has_stopped(rig):
    rig.create("late", requests=ALL, activeDeadlineSeconds=5, **STUBBORN)
    rig.advance(34)
    assert (rig.cpu, rig.status("late").phase, rig.ready("late")) == (2000, "Running", False)
    rig.advance(1)
    assert (rig.cpu, rig.status("late").reason) == (0, "DeadlineExceeded")


def test_a_pod_that_somebody_else_fails_is_stopped_and_charged_until_then(rig):
    rig.create("lost", requests=ALL, **STUBBORN)
    rig.edit("lost", lambda pod: pod["status"].update(phase="Failed"))
    assert rig.cpu == 2000
    rig.advance(30)
    assert (rig.cpu, rig.main("lost").state.terminated.exit_code) == (0, 137)


def test_a_force_deleted_pod_is_free_at_once(rig):
    rig.create("old", requests=ALL, **STUBBORN)
    rig.delete("old", grace=0)
    assert (rig.cpu, rig.working) == (0, {"terminating orphan": 1})
    rig.advance(2)
    assert rig.working == {}


def test_a_finished_pod_is_free_before_its_phase_is_published(rig):
    rig.create("job", requests=ALL, sh="sleep 3", restartPolicy="Never")
    charged_at_wake = []
    rig.wake = lambda key, outbox: charged_at_wake.append(rig.cpu)
    rig.advance(3)
    assert rig.parts.statuses.get(rig.pod("job").uid).phase == "Succeeded"
    assert charged_at_wake == [0]


def test_host_ports_are_freed_with_their_pod(rig):
    containers = [{"name": "main", "image": "nginx", "ports": [{"hostPort": 80}]}]
    rig.create("first", containers=containers)
    rig.create("second", containers=containers)
    rig.delete("first")
    rig.create("third", containers=containers)
    assert (rig.status("second").reason, rig.ready("third")) == ("NodePorts", True)


def rejected(rig):
    rig.create("subject", requests=BIG)


def rejected_then_updated(rig):
    rig.holding = True
    rig.create("subject", requests=BIG)
    rig.label("subject")


def evicted_and_stopping(rig):
    rig.create("subject", requests=HALF, annotations=scripted(memory_usage="4Gi"), **STUBBORN)
    rig.advance(1.5)


@pytest.mark.parametrize(
    ("situation", "counted_by"),
    [
        (rejected, {"worker-state"}),
        (rejected_then_updated, {"worker-state", "kubelet-1.34"}),
        (evicted_and_stopping, {"corrected", "worker-state", "kubelet-1.34"}),
    ],
)
@pytest.mark.parametrize("name", ["corrected", "worker-state", "kubelet-1.34", "terminal-only"])
def test_what_each_filter_counts(make_rig, name, situation, counted_by):
    rig = make_rig(admission_filter=name)
    situation(rig)
    assert bool(rig.cpu) == (name in counted_by)


def test_a_deleted_rejected_pod_gets_no_worker_from_a_restart(rig):
    rig.create("big", requests={"cpu": "100"})
    rig.edit("big", lambda pod: pod["metadata"].update(finalizers=["example.com/keep"]))
    rig.delete("big")
    assert (rig.worker("big"), rig.working) == (None, {})
    rig.restart()
    assert rig.working == {}


def test_a_pod_that_shrinks_while_it_waits_for_a_slow_read_frees_the_room_at_once(rig):
    rig.latency = 60
    main = container(
        envFrom=[{"configMapRef": {"name": "slow"}}], resources={"requests": {"cpu": "2"}}
    )
    rig.create("a", containers=[main])
    rig.resize("a", cpu="500m")
    rig.create("b", requests=HALF)
    assert rig.ready("b")


def test_a_pod_is_published_after_the_stop_that_made_its_room_and_in_one_write(rig):
    rig.create("old", requests=ALL, restartPolicy="Never", annotations=scripted(run_for="1s"))
    rig.put_off("old")
    rig.writes.clear()
    rig.advance(2)
    rig.create("new", requests=ALL)
    rig.create("free")
    assert [write.target.name for write in rig.writes] == ["free"]
    rig.put_off(None)
    assert [write.target.name for write in rig.writes] == ["free", "old", "new"]
    assert rig.ready("new")


def test_a_resize_is_deferred_until_the_room_that_it_needs_shows_as_free(rig):
    rig.create("shrinks", requests={"cpu": "1500m"})
    rig.create("grows", requests={"cpu": "500m"})
    rig.put_off("shrinks")
    rig.resize("shrinks", cpu="500m")
    rig.resize("grows", cpu="1500m")
    assert rig.status("grows").condition("PodResizePending").reason == "Deferred"
    rig.put_off(None)
    assert rig.main("grows").resources.requests == {"cpu": "1500m"}
