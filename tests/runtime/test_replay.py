"""Taking containers over from an earlier agent."""

import pytest

from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.protocol import Mount
from tests.support.clock import VirtualClock
from tests.support.runtime import Host, Volume, sh

WORK = (Mount("work", "/work"),)


@pytest.mark.parametrize("downtime", [0, 10, 100])
@pytest.mark.parametrize(
    ("container", "annotations"),
    [
        (sh("sleep 30"), {}),
        (sh("for i in 1 2 3; do sleep 10; done"), {}),
        (sh("sleep 30 & sleep 1; wait"), {}),
        ({}, {"run-for": "30s"}),
    ],
)
def test_the_remaining_run_time_carries_over(container, annotations, downtime):
    pod = Host().run(container, annotations=annotations).after(15).restarted(downtime)
    assert (pod.end() is None) == (downtime < 15)
    assert pod.after(60).end() == (0, 30)


def test_the_log_is_rebuilt_with_its_times():
    before = Host().run(sh("echo a; sleep 5; echo b; sleep 99")).after(9)
    after = before.restarted()
    lines = [
        pod.runtime.open_log(pod.uid, "main", lambda: None, previous=False).read()
        for pod in (before, after)
    ]
    assert lines[0] == lines[1] != []
    assert after.record() == before.record()


def test_a_finished_init_container_fills_its_volume_again_before_the_next_replay():
    host = Host()
    settings = Mount("c", "/c", files=(volume := Volume(host.clock, {"k": b"v\n"})))
    setup = {"name": "setup", **sh("sleep 2; cp /c/k /work/")}
    pod = host.pod(sh("cat /work/k && sleep 30"), initContainers=[setup])
    pod.start("setup", (*WORK, settings)).after(3).start(mounts=WORK).after(9)
    volume.clock = VirtualClock(now=pod.clock.now())
    volume.content = dict(volume.content)  # so that the replay has to wait for it
    pod = pod.restarted()
    assert pod.log() == ""
    volume.clock.advance(1)
    assert (pod.after(1).log(), pod.after(60).end()) == ("v\n", (0, 30))


def test_a_probe_says_when_it_rests_on_rebuilt_files():
    pod = Host().run(sh("sleep 2; touch /tmp/up; sleep 20; rm /tmp/up; sleep 99")).after(9)
    assert pod.probe("cat", "/tmp/up").rebuilt_at is None
    pod, started_at = pod.restarted(), pod.record().started_at
    assert pod.probe("cat", "/tmp/up").rebuilt_at == started_at + 2
    assert pod.probe("cat", "/tmp/from-exec").rebuilt_at == started_at
    assert pod.probe("false").rebuilt_at is None
    assert pod.host.disturbances == 0
    outcome = pod.after(20).probe("cat", "/tmp/up")
    assert (outcome.ok, outcome.rebuilt_at, pod.host.disturbances) == (False, None, 1)


def test_a_marker_of_an_earlier_attempt_is_not_missed():
    script = "[ -f /work/crashed ] || { touch /work/crashed; sleep 2; exit 1; }; sleep 50; exit 7"
    pod = Host().run(sh(script), mounts=WORK).after(3).start(mounts=WORK).after(9)
    assert pod.restarted().after(99).end() == (7, 50)


def test_a_lost_file_does_not_kill_a_running_container():
    pod = Host().run(sh("sleep 2; cat /tmp/from-exec || exit 1; sleep 999"))
    pod.exec("touch", "/tmp/from-exec")
    pod = pod.after(9).restarted().after(60)
    assert pod.end() is None
    assert "/tmp/from-exec was lost" in pod.log()


@pytest.mark.parametrize("script", ["cat /tmp/gone", "test -f /tmp/gone || exit 0", ". /tmp/gone"])
@pytest.mark.parametrize(("refuses", "code"), [(False, 0), (True, 127)])
def test_an_end_for_want_of_a_file_long_ago_is_a_guess(script, refuses, code):
    host = Host(Behaviours(guesses="fail" if refuses else "allow"))
    pod = host.run(sh(f"sleep 2; {script}"), restartPolicy="Never").restarted(downtime=60).after(5)
    assert [each.kind for each in pod.runtime.inspect(pod.uid).guesses] == ["file"]
    assert pod.end()[0] == code


def test_a_script_that_failed_while_no_agent_ran_has_failed():
    pod = Host().run(sh("sleep 5; mkdir /tmp/d; touch /tmp/d/done; exit 3"))
    assert pod.restarted(downtime=9).end() == (3, 5)


@pytest.mark.parametrize("head", ["true", "[ ! -f /tmp/stop ]"])
def test_a_long_past_is_not_replayed_whole(head):
    script = f"trap 'exit 3' TERM; while {head}; do echo; sleep 1; done"
    pod = Host().run(sh(script)).restarted(downtime=10**7)
    assert pod.terminate().after(5).end()[0] == 3
