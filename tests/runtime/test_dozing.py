"""A loop that only waits has no timer, and nobody can tell."""

import pytest

from minikubelet.runtime.protocol import Mount
from minikubelet.shell.dozing import Dozer
from tests.support.runtime import Host, sh

WORK = (Mount("work", "/work"),)
WAITS = [
    "until [ -f /work/go ]; do echo waiting; sleep 2; done",
    "while sleep 0.7; do echo a; [ -f /work/go ] && break; echo b >&2; done",
    "until cat /work/go; do echo -n 'not '; sleep 3; echo yet; done",
    "while [ ! -e /work/go ]; do sleep 5 & wait $!; echo $?; done",
    "until x=$(ls /work | grep go); do echo no $x; sleep 1; done",
    "trap 'echo hup' HUP; until [ -f /work/go ]; do echo .; sleep 4; done",
]
BUSY = [
    "i=0; until [ -f /work/go ]; do i=$((i+1)); echo $i; sleep 1; done",
    "until [ -f /work/go ]; do date +%s; sleep 1; done",
    "until [ -f /work/go ]; do echo >> /tmp/n; sleep 1; done; wc -l /tmp/n",
    "yes | head -n 20 | while read x; do echo $x; sleep 1; done",
    "yes | head -n 20 > /tmp/f; while read x; do echo $x; sleep 1; done < /tmp/f",
    "set -- a a a a a a a a; while [ $# -gt 0 ]; do sleep 1; shift; done",
    "until [ -f /work/go ]; do timeout 5 sleep 1; echo $?; done",
    "until [ -f /work/go ]; do sleep 1; echo; sleep 2; done",
    "(sleep 30; touch /work/go) & until [ -f /work/go ]; do echo; sleep 0.7; done",
    "timeout 50 sh -c 'while :; do echo; sleep 0.7; done'",
]


def story(script):
    pod = Host().run(sh(f"{script}; echo over; sleep 1"), mounts=WORK)
    told = [pod.after(40.05).log()]
    pod.after(33).exec("kill", "-HUP", "1")
    pod.after(100).exec("touch", "/work/go")
    reader = pod.after(60).runtime.open_log(pod.uid, "main", lambda: None, previous=False)
    return told, reader.read(), pod.end()


@pytest.mark.parametrize("script", WAITS + BUSY)
def test_log_and_end_are_those_of_a_loop_that_runs(script, monkeypatch):
    dozing = story(script)
    monkeypatch.setattr(Dozer, "_may_doze", lambda self: False)
    assert dozing == story(script)
    assert dozing[2] is not None


@pytest.mark.parametrize("script", WAITS)
def test_a_waiting_loop_has_no_timer(script):
    pod = Host().run(sh(script), mounts=WORK).after(30)
    assert pod.clock.armed == 0
    pod.log()
    assert pod.after(30).clock.armed == 0


def test_a_follower_of_the_log_hears_each_round():
    pod, heard = Host().run(sh(WAITS[0]), mounts=WORK).after(101), []
    pod.runtime.open_log(pod.uid, "main", lambda: heard.append(pod.clock.now()), previous=False)
    pod.after(20)
    assert len(heard) == 10


def test_a_year_of_rounds_leaves_a_full_log_up_to_the_kill():
    pod = Host().run(sh("while :; do echo tick; sleep 1; done")).after(3e7 + 0.5)
    pod.runtime.kill_container(pod.uid, "main")
    lines = pod.runtime.open_log(pod.uid, "main", lambda: None, previous=False).read()
    assert (len(lines), lines[-1].at) == (4096, pod.clock.now() - 0.5)
