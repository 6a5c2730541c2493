"""Memory limits: what annotations say that a container uses, and what its scripts take."""

import pytest

from minikubelet.runtime.protocol import Mount
from tests.support.runtime import Host, sh

MI = 2**20


def limited(size):
    return {"resources": {"limits": {"memory": size}}}


def ending(pod, name="main"):
    ended = pod.record(name).exit
    return ended and (ended.code, ended.reason)


def test_a_pod_level_limit_kills():
    pod = Host().run(annotations={"memory-usage": "1Gi"}, **limited("64Mi")).after(5)
    assert ending(pod) == (137, "OOMKilled")


def test_a_pod_level_limit_kills_the_largest_until_the_rest_fit():
    usage = {"memory-usage.main": "30Mi", "memory-usage.large": "40Mi"}
    pod = Host().pod({}, {"name": "large"}, annotations=usage, **limited("64Mi"))
    pod.start().start("large").after(5)
    assert (ending(pod), ending(pod, "large")) == (None, (137, "OOMKilled"))


@pytest.mark.parametrize(
    ("script", "killed"),
    [
        ("tail /dev/zero", True),
        ("head -c 150m /dev/zero | tail >/dev/null", True),
        ("head -c 8m /dev/zero | tail >/dev/null", False),
        ("head -c 150m /dev/zero | tail -c 10 >/dev/null", False),
        ("rows=$(head -c 200000000 /dev/zero | tr '\\0' x)", True),
        ("rows=$(yes)", True),
        ("rows=$(head -c 150m /dev/urandom | base64)", True),
        ("rows=$(head -c 500k /dev/zero | tr '\\0' x)", False),
        ("yes | tr -d '\\n' | grep n", True),
        ("yes | tr -d '\\n' | read line", True),
        ("yes | tr -d '\\n' | sed s/a/b/", True),
        ("yes | tr -d '\\n' | awk '{ n++ }'", True),
        ("yes | head -c 150m | sort", True),
        ("yes | head -c 150m >/tmp/a; tac /tmp/a", True),
        ("yes | head -c 150m | tr y n >/dev/null", False),
        ("exec dd if=/dev/zero of=/dev/null bs=32M count=1", True),
        ("dd if=/dev/zero of=/dev/null bs=1M count=500", False),
        ("echo a | dd of=/dev/null bs=100M", False),
        ("for i in 1 2 3; do dd if=/dev/zero of=/dev/null bs=20M count=1; done", False),
        ("dd if=/dev/zero of=/dev/shm/a bs=1M count=48", True),
        ("fallocate -l 20m /dev/shm/a; fallocate -l 20m /dev/shm/b", True),
        ("fallocate -l 20m /dev/shm/a; rm /dev/shm/a; fallocate -l 20m /dev/shm/b", False),
        ("dd if=/dev/zero of=/tmp/a bs=1M count=48", False),
    ],
)
@pytest.mark.parametrize("level", ["container", "pod"])
def test_a_script_that_passes_a_limit_is_killed(script, killed, level):
    own, shared = (limited("32Mi"), {}) if level == "container" else ({}, limited("32Mi"))
    pod = Host().run(sh(script) | own, **shared).after(5)
    assert ending(pod) == ((137, "OOMKilled") if killed else (0, "Completed"))


@pytest.mark.parametrize("script", ["x=$(yes | head -c 8m)", "yes | head -c 8m | sort"])
def test_what_fits_in_the_container_and_not_in_the_interpreter_is_a_guess(script):
    pod = Host().run(sh(script) | limited("32Mi"), restartPolicy="Never").after(5)
    assert ending(pod) == (0, "Completed")
    assert "interpretation stopped at the limit" in pod.log()


def test_no_node_has_room_for_endless_zeroes():
    assert ending(Host().run(sh("tail /dev/zero")).after(5)) == (137, "OOMKilled")


def test_only_the_process_that_asked_is_killed():
    pod = Host().run(sh("tail /dev/zero; echo after $?; sleep 5") | limited("32Mi")).after(9)
    assert (pod.log(stream="stdout"), pod.end()) == ("after 137\n", (0, 5))
    assert ending(pod) == (0, "OOMKilled")


def test_a_replay_is_killed_at_the_same_place():
    pod = Host().run(sh("echo a; tail /dev/zero && echo b") | limited("32Mi")).after(5)
    assert pod.restarted().log(stream="stdout") == "a\n"


def test_a_memory_volume_is_charged_to_whoever_wrote_it():
    volumes = [{"name": "v", "emptyDir": {"medium": "Memory"}}]
    reader = {"name": "reader"} | sh("ls /v; sleep 99") | limited("8Mi")
    pod = Host().pod(sh("sleep 1; fallocate -l 20m /v/a; sleep 99"), reader, volumes=volumes)
    mounts = (Mount("v", "/v"),)
    pod.start(mounts=mounts).start("reader", mounts).after(2)
    assert (pod.record().usage.memory, ending(pod, "reader")) == (20 * MI, None)
    pod.exec("rm", "/v/a", name="reader")
    assert pod.record().usage.memory == MI


@pytest.mark.parametrize(("size", "starts"), [("256m", False), ("2Mi", False), ("4Mi", True)])
def test_a_limit_must_leave_room_to_start(size, starts):
    assert (Host().pod(limited(size)).sandbox_error is None) == starts
    assert (Host().pod(**limited(size)).sandbox_error is None) == starts
    pod = Host().pod(limited(size), {"name": "unlimited"}).start()
    assert ending(pod) == (None if starts else (128, "StartError"))
