"""Processes and signals. What busybox does with them is recorded in parity/scenarios."""

import pytest

from tests.support.clock import EPOCH
from tests.support.runtime import Host, sh


def bash(script):
    return {"image": "debian", "command": ["bash", "-c", script]}


@pytest.mark.parametrize(
    ("container", "log"),
    [
        (
            sh("sleep 9 & ps; :"),
            (
                "PID   USER     TIME  COMMAND\n"
                "    1 root      0:00 sh -c sleep 9 & ps; :\n"
                "    7 root      0:00 sleep 9\n"
                "    8 root      0:00 ps\n"
            ),
        ),
        (sh("sleep 8 & sleep 9 & pidof sleep; pgrep -f 'p 9$' | head -1"), "8 7\n8\n"),
        (sh("sleep 9 & pkill -9 -x sleep; wait $!; echo $?; pkill sleep; echo $?"), "137\n1\n"),
        (sh("sleep 1 & kill -STOP $!; sleep 5; ps -o stat= | grep T"), "T\n"),
        (sh("(trap 'exit 4' TERM; sleep 2; :) 2>&1 & kill $!; wait $!; echo $?"), "4\n"),
        (sh("nohup sleep 2 & kill -HUP $!; wait $!; echo $?"), "0\n"),
        (sh("setsid sh -c 'sleep 9; :' & sleep 1; kill -- -$!; sleep 1; pidof sleep"), ""),
        (sh("sleep 9 & ls /proc > /tmp/l; grep -x '[17]' /tmp/l; cat /proc/1/comm"), "1\n7\nsh\n"),
        (bash("timeout 1 sleep 9; echo $?; timeout -s 9 1 sleep 9; echo $?"), "124\n137\n"),
        (bash("timeout -k 1 1 bash -c \"trap '' TERM; sleep 9\"; echo $?"), "137\n"),
        (bash("sleep 9 & (sleep 1; exit 5) & wait -n; echo $? $SECONDS"), "5 1\n"),
        (bash("sleep 9 & disown; wait; echo $SECONDS"), "0\n"),
        (
            bash("date -d '2024-03-01 2 days ago' +%F; date -d 2024-02-29T12:00:00Z +%s"),
            "2024-02-28\n1709208000\n",
        ),
        (bash("a=$(date +%s%3N); sleep 0.25; echo $(($(date +%s%3N) - a))"), "250\n"),
    ],
)
def test_output(container, log):
    assert Host().run(container).after(60).log() == log


def test_procps_has_its_own_columns():
    pod = Host().run({"image": "app", "command": ["bash", "-c", "ps -ef; ps -o comm= -p 1; :"]})
    header, first, *_, last = (line.split() for line in pod.after(1).log().splitlines())
    assert header == ["UID", "PID", "PPID", "C", "STIME", "TTY", "TIME", "CMD"]
    assert (first[1:3], last) == (["1", "0"], ["bash"])


def test_date_starts_at_the_wall_clock():
    assert Host().run(sh("date +%s")).after(1).log() == f"{EPOCH:.0f}\n"


def test_an_init_program_passes_sigterm_on():
    pod = Host().run({"image": "app", "command": ["tini", "--", "sleep", "99"]}).after(1)
    assert pod.terminate().after(1).end() == (143, 1)


@pytest.mark.parametrize(
    ("helper", "command", "code"),
    [
        ({"image": "nginx"}, "pkill nginx", 0),
        ({"image": "nginx"}, "kill -9 $(pidof nginx)", 137),
        ({"image": "nginx"}, "kill -HUP $(pidof nginx)", None),
        ({"command": ["sleep", "999"]}, "killall sleep", 143),
        (sh("trap 'exit 4' USR1; sleep 999 & wait"), "pkill -USR1 -f '^sh -c trap'", 4),
        (sh("sleep 999"), "kill -9 1", None),
    ],
)
@pytest.mark.parametrize("restart", [False, True])
def test_a_container_signals_its_sibling(helper, command, code, restart):
    work = sh(f"sleep 3; {command}; sleep 99")
    pod = Host().pod(work, {"name": "helper", **helper}, shareProcessNamespace=True)
    pod = pod.start().start("helper").after(1)
    pod = pod.restarted(downtime=9) if restart else pod.after(9)
    assert (pod.end("helper") or [None])[0] == code


def test_containers_that_share_nothing_do_not_see_each_other():
    pod = Host().pod(sh("sleep 1; pidof nginx"), {"name": "helper", "image": "nginx"})
    assert pod.start().start("helper").after(9).end() == (1, 1)


def test_a_debug_container_sees_its_target_and_ends_with_it():
    debug = {"name": "debug", "image": "busybox", "targetContainerName": "main"}
    debug |= sh("cat /proc/1/comm; sleep 999; :")
    pod = Host().run(sh("sleep 5"), ephemeralContainers=[debug]).start("debug").after(9)
    assert (pod.log("debug"), pod.end("debug")) == ("sleep\n", (137, 5))


def test_looking_for_what_an_unknown_program_may_have_started_is_a_guess():
    pod = Host().run({"image": "app"})
    assert pod.probe("pgrep", "worker").ok
    assert "pgrep" in pod.runtime.inspect(pod.uid).guesses[-1].cause
