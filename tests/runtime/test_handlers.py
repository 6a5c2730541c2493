"""Probes and hooks."""

import pytest

from minikubelet.model.container import ExecAction, Handler, NetworkAction, SleepAction
from minikubelet.runtime.protocol import Mount, Outcome
from tests.support.runtime import Host, Volume, sh


def test_network_probes_pass():
    outcome = Host().run().probe(handler=Handler(tcp_socket=NetworkAction(80)))
    assert outcome == Outcome(ok=True, settled=True)


def test_a_settled_probe_is_disturbed_only_by_what_it_looked_at():
    pod = Host().run(sh("sleep 1; touch /tmp/other; sleep 1; touch /tmp/ready; sleep 99"))
    output = "cat: can't open '/tmp/ready': No such file or directory\n"
    assert pod.probe("cat", "/tmp/ready") == Outcome(ok=False, output=output, settled=True)
    assert pod.after(1.5).host.disturbances == 0
    assert pod.after(1).host.disturbances == 1
    assert pod.probe("cat", "/tmp/ready") == Outcome(ok=True, settled=True)


@pytest.mark.parametrize(
    ("probe", "change"),
    [
        ("ls /v/*.pid", "touch /v/a.pid"),
        ("ls /v/d | grep -q new", "touch /v/d/new"),
        ("! test -f /v/d/f", "rm -r /v/d"),
        ("grep -q up /v/d/f", "echo up >> /v/d/f"),
    ],
)
def test_another_container_disturbs_a_probe(probe, change):
    mounts = (Mount("v", "/v"),)
    pod = Host().pod(sh("mkdir /v/d; touch /v/d/f; sleep 99"), {"name": "other", **sh(change)})
    before = pod.start(mounts=mounts).probe("sh", "-c", probe)
    assert (before.ok, before.settled) == (False, True)
    assert pod.start("other", mounts).host.disturbances == 1
    assert pod.probe("sh", "-c", probe).ok


@pytest.mark.parametrize("script", ["date", "sleep 1", "touch /tmp/f", "cat /c/k", ": $RANDOM"])
def test_an_outcome_that_may_differ_next_time_is_not_settled(script):
    host = Host()
    pod = host.run(sh("sleep 99"), mounts=(Mount("c", "/c", files=Volume(host.clock, {"k": b""})),))
    outcomes = pod.handle("sh", "-c", script)
    pod.after(2)
    assert [(each.ok, each.settled) for each in outcomes] == [(True, False)]


@pytest.mark.parametrize(
    "script", ["healthcheck", "ss -l | grep -q 80", "! pgrep x", "while pidof x; do :; done"]
)
def test_a_probe_that_cannot_be_known_passes(script):
    assert Host().run({"image": "app", **sh("sleep 99")}).probe("sh", "-c", script).ok


def test_an_unknown_program_is_taken_to_have_made_a_file_until_it_is_removed():
    pod = Host().run(sh("sleep 1; ntpd"))
    assert not pod.probe("cat", "/tmp/ready").ok
    assert pod.after(2).host.disturbances == 1
    assert pod.probe("cat", "/tmp/ready").ok
    assert not pod.probe("false").ok
    removal = pod.exec("rm", "/tmp/ready")
    assert b"it is taken to exist" in b"".join(chunk.data for chunk in removal.read())
    assert removal.exit_code == 0
    assert pod.host.disturbances == 2
    assert not pod.probe("cat", "/tmp/ready").ok


def test_a_hook_reports_its_output_and_can_reach_the_log():
    pod = Host().run(sh("sleep 99"))
    script = "echo hooked > /proc/1/fd/1; echo busy; exit 3"
    assert pod.probe("sh", "-c", script, purpose="preStop") == Outcome(ok=False, output="busy\n")
    assert pod.log() == "hooked\n"


def test_what_a_hook_leaves_in_the_background_goes_on():
    pod = Host().run(sh("until [ -f /tmp/go ]; do sleep 2; done"))
    assert pod.probe("sh", "-c", "(sleep 3; touch /tmp/go) &", purpose="postStart").ok
    assert pod.after(9).end() == (0, 4)


def test_a_hook_can_stop_the_container():
    pod = Host().run({"image": "nginx"})
    assert pod.probe("kill", "1", purpose="preStop").ok
    assert pod.after(1).end() == (0, 0)


SLOW = [Handler(sleep=SleepAction(5)), Handler(exec=ExecAction(("sleep", "5")))]


@pytest.mark.parametrize("handler", SLOW)
@pytest.mark.parametrize(("lifetime", "ok"), [(9, True), (3, False)])
def test_a_slow_handler_fails_if_the_container_exits_first(handler, lifetime, ok):
    pod = Host().run(sh(f"sleep {lifetime}"))
    outcomes = pod.handle(handler=handler)
    pod.after(2)
    assert not outcomes
    pod.after(20)
    assert [each.ok for each in outcomes] == [ok]


@pytest.mark.parametrize("handler", SLOW)
def test_a_cancelled_handler_never_answers(handler):
    pod, outcomes = Host().run(), []
    pod.runtime.run_handler(pod.uid, "main", "liveness", handler, outcomes.append).cancel()
    assert pod.clock.armed == 0
    pod.runtime.kill_container(pod.uid, "main")
    assert not outcomes


@pytest.mark.parametrize("script", ["set -u; curl localhost:$PORT", "check ${APP_HOME:?}"])
@pytest.mark.parametrize(("image", "ok"), [("shop:1", True), ("busybox", False)])
def test_a_probe_does_not_fail_for_a_variable_that_the_image_may_set(script, image, ok):
    assert Host().run({"image": image}).probe("sh", "-c", script).ok is ok
