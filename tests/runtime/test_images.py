"""A known image lacks programs and files, where an application's may have any."""

import pytest

from minikubelet.runtime.fake.behaviour import Behaviours
from tests.support.runtime import Host, sh

LACKING = [
    *(("busybox:1.36", program) for program in ("bash", "curl", "python3", "no-such-program")),
    ("docker.io/library/alpine:3", "bash"),
    ("mirror.example.com/library/alpine@sha256:" + "0" * 64, "curl"),
    ("debian:12-slim", "ps"),
    ("ubuntu", "wget"),
]


def run(image, main, **pod):
    return Host().run({"image": image} | main, restartPolicy="Never", **pod).after(5)


def guesses(pod):
    return [guess.cause for guess in pod.runtime.inspect(pod.uid).guesses]


@pytest.mark.parametrize(("image", "program"), [*LACKING, ("registry.k8s.io/pause:3.10", "sh")])
def test_a_command_that_the_image_lacks_does_not_start(image, program):
    ended = run(image, {"command": [program]}).record().exit
    assert (ended.code, ended.reason) == (128, "StartError")
    assert f'"{program}": executable file not found in $PATH' in ended.message


@pytest.mark.parametrize(("image", "program"), LACKING)
def test_a_script_does_not_find_it(image, program):
    pod = run(image, sh(f"[ -x /usr/bin/{program} ] || command -v {program} || {program}"))
    assert (pod.end(), guesses(pod)) == ((127, 0), [])
    assert "not found" in pod.log()


def test_nor_does_a_sleep_that_needs_no_interpreter():
    assert run("alpine", {"command": ["bash", "-c", "sleep 5"]}).end() == (128, 0)


def test_there_is_no_shell_to_exec_in_pause():
    channel = run("registry.k8s.io/pause:3.10", {}).exec("sh", "-c", "true")
    assert b"executable file not found" in b"".join(chunk.data for chunk in channel.read())
    assert channel.exit_code == 1


@pytest.mark.parametrize("image", ["alpine/git", "example.com/team/busybox", "python:3-alpine"])
def test_an_applications_image_may_have_it(image):
    assert guesses(run(image, sh("python3 a.py"))) == ["python3 is not interpreted"]


def test_a_package_manager_may_have_brought_it():
    pod = run("alpine", sh("apk add python3 && python3 a.py"))
    assert guesses(pod) == ["apk is not interpreted", "python3 is not interpreted"]


def test_an_annotation_makes_the_image_a_placeholder():
    settings = {"run-for": "3s", "exit-code": "2"}
    assert run("busybox", {"command": ["python3"]}, annotations=settings).end() == (2, 3)


@pytest.mark.parametrize("path", ["/etc/os-release", "/usr/local/bin", "/etc/ssl/certs"])
def test_busybox_lacks_a_distributions_files(path):
    assert Host(Behaviours(guesses="fail")).run(sh(f"test -e {path}")).end() == (1, 0)
