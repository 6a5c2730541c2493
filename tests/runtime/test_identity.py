"""What the pod's spec changes inside a container: its names, its user and its PID."""

import pytest

from tests.support.runtime import Host, sh

USER = {"runAsUser": 1000}


def test_a_full_name_as_the_hostname():
    spec = {"hostname": "w", "subdomain": "s", "setHostnameAsFQDN": True}
    pod = Host().run(sh("hostname; hostname -s; tail -n 1 /etc/hosts"), **spec)
    full = "w.s.ns.svc.cluster.local"
    [ip] = pod.runtime.inspect(pod.uid).ips
    assert pod.log() == f"{full}\nw\n{ip}\t{full}\tw\n"


@pytest.mark.parametrize(
    ("container", "shared", "code"),
    [
        ({"securityContext": USER}, {}, 1),
        ({}, USER, 1),
        ({"securityContext": {"runAsUser": 0}}, USER, 0),
        ({"image": "example.com/app"}, USER, 0),
    ],
)
def test_an_ordinary_user_writes_only_public_folders_of_a_base_image(container, shared, code):
    script = sh("touch /tmp/f /dev/shm/f /dev/termination-log || exit 9; touch /etc/f")
    assert Host().run(script | container, securityContext=shared).end() == (code, 0)


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("sleep 99", 143),
        ("while :; do sleep 5; done", 143),
        ("trap 'exit 3' TERM; sleep 99 & wait", 3),
        ("exec ntpd", 0),
    ],
)
@pytest.mark.parametrize("field", ["shareProcessNamespace", "hostPID"])
def test_sigterm_ends_a_command_that_is_not_pid_1(field, script, code):
    pod = Host().run(sh(script), **{field: True}).after(2).terminate().after(1)
    assert pod.end() == (code, 2)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("python /app/main.py", "stat python /app/main.py: no such file or directory"),
        ("/bin/sh -c", "stat /bin/sh -c: no such file or directory"),
        ("sleep 5", "executable file not found in $PATH"),
    ],
)
def test_a_command_line_in_one_word_cannot_start(word, cause):
    ended = Host().run({"command": [word]}).record().exit
    assert (ended.code, ended.reason) == (128, "StartError")
    assert cause in ended.message


def test_a_path_may_have_a_space():
    assert Host().run({"image": "app", "command": ["/opt/my app/serve"]}).after(9).end() is None
