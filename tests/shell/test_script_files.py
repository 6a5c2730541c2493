"""Script files as a container's command, a probe or an exec, and the `sh` of each kind of image."""

import pytest

from minikubelet.runtime.protocol import Mount
from tests.support.runtime import Host, Volume, sh

SCRIPTS = {
    "sh": b'#!/bin/sh\necho "$0" $#; exit 3\n',
    "env": b"#!/usr/bin/env bash\na=(x y); echo ${a[1]}\n",
    "bash": b"#!/bin/bash\necho ran\n",
    "dos": b"#!/bin/sh\r\necho ran\r\n",
    "dos-env": b"#!/usr/bin/env bash\r\necho ran\r\n",
    "bare": b"echo ran\n",
    "marked": b"\xef\xbb\xbf#!/bin/sh\necho ran\n",
    "loop": b"#!/s/loop\n",
    "python": b"#!/usr/bin/env python3\nraise SystemExit(1)\n",
    "graceful": b"#!/bin/sh\ntrap 'exit 7' TERM; sleep 99 & wait\n",
    "private": b"#!/bin/sh\necho ran\n",
}


class Scripts(Volume):
    def mode(self, path):
        return 0o644 if path == "private" else 0o755


def run(container):
    host = Host()
    mounts = (Mount("s", "/s", files=Scripts(host.clock, SCRIPTS)),)
    return host.run(container, mounts=mounts, restartPolicy="Never")


@pytest.mark.parametrize(
    ("image", "command", "log", "code"),
    [
        ("busybox", ["/s/sh", "a"], "/s/sh 1\n", 3),
        ("busybox", ["sh", "/s/private"], "ran\n", 0),
        ("app", ["/s/env"], "y\n", 0),
        ("busybox", ["/s/env"], "env: can't execute 'bash': No such file or directory\n", 127),
        ("busybox", ["/s/bash"], "exec /s/bash: no such file or directory\n", 1),
        ("app", ["/s/dos"], "exec /s/dos: no such file or directory\n", 1),
        ("debian", ["/s/dos-env"], "env: 'bash\\r': No such file or directory\n", 127),
        ("app", ["/s/bare"], "exec /s/bare: exec format error\n", 1),
        ("app", ["/s/marked"], "exec /s/marked: exec format error\n", 1),
        ("app", ["/s/loop"], "exec /s/loop: no such file or directory\n", 1),
        ("busybox", ["sh", "-c", "/s/bare"], "ran\n", 0),
        ("app", ["sh", "-c", "/s/private"], "sh: /s/private: Permission denied\n", 126),
        ("app", ["bash", "/s/typo"], "bash: /s/typo: No such file or directory\n", 127),
    ],
)
def test_a_script_as_the_command(image, command, log, code):
    pod = run({"image": image, "command": command}).after(1)
    assert (pod.log(), pod.end()) == (log, (code, 0))


@pytest.mark.parametrize(
    ("image", "program", "cause"),
    [
        ("app", "/s/private", '"/s/private": permission denied'),
        ("app", "/s/typo", "stat /s/typo: no such file or directory"),
        ("app", "/s", '"/s": is a directory'),
        ("busybox", "bash", '"bash": executable file not found in $PATH'),
    ],
)
def test_what_runc_refuses_never_runs(image, program, cause):
    ended = run({"image": image, "command": [program]}).record().exit
    assert (ended.code, ended.reason) == (128, "StartError")
    assert cause in ended.message

    pod = run({"image": image, **sh("sleep 99")})
    probe = pod.probe(program)
    assert probe.errored
    assert cause in probe.output
    channel = pod.exec(program)
    assert cause.encode() in b"".join(chunk.data for chunk in channel.read())
    assert channel.exit_code == 1


def test_the_command_is_looked_for_on_the_containers_path():
    pod = run({"command": ["bare-name"], "env": [{"name": "PATH", "value": "/s:/bin"}]})
    assert pod.record().exit.reason == "StartError"
    pod = run({"command": ["graceful"], "env": [{"name": "PATH", "value": "/s:/bin"}]})
    assert pod.terminate().after(1).end() == (7, 0)


@pytest.mark.parametrize(("script", "end"), [(": ; /s/graceful", (7, 0)), ("/s/graceful; :", None)])
def test_only_the_last_command_becomes_pid_1_and_hears_sigterm(script, end):
    assert run(sh(script)).after(0).terminate().after(1).end() == end


def test_an_unknown_entrypoint_may_take_any_arguments():
    pod = run({"image": "app", "args": ["/s/private"]}).after(5)
    assert pod.end()[0] == 0
    assert "/s/private is not interpreted" in pod.log()


def test_a_script_in_another_language_is_a_guess():
    assert "python3 is not interpreted" in run({"image": "app", "command": ["/s/python"]}).log()


def test_a_library_of_the_image_stops_interpretation():
    log = run({"image": "app", "command": ["bash", "-c", ". /opt/lib.sh; exit 3"]}).log()
    assert "interpretation stopped at /opt/lib.sh" in log


@pytest.mark.parametrize(
    "script", ["set -o pipefail", "[[ a = a ]]", "source /s/bare", "echo ${a/b/c}", "echo ${a:1}"]
)
def test_what_dash_lacks_is_a_guess_only_where_sh_is_not_known(script):
    pods = [
        run({"image": each, **sh(f"{script} && exit 9")}) for each in ("app", "alpine", "debian")
    ]
    unknown, alpine, debian = ((pod.after(1).end()[0], "guess" in pod.log()) for pod in pods)
    assert (unknown, alpine) == ((9, True), (9, False))
    assert debian in ((2, False), (127, False))
