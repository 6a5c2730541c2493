"""Profiles that match on the command: a container's own, or one that is run inside it."""

import pytest

from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.profiles import parse_profiles
from tests.support.runtime import JOB, Host, sh

PYTHON = {"image": "python:3"}


def host(command, **settings):
    """It refuses guesses, so what no profile settles ends with 127."""
    keys = {key.replace("_", "-"): value for key, value in settings.items()}
    profiles = parse_profiles({"profiles": [{"match": {"command": command}, "set": keys}]})
    return Host(Behaviours(profiles, guesses="fail"))


@pytest.mark.parametrize("pattern", ["python train.py", "*train.py*", ["python", "train.py"]])
@pytest.mark.parametrize(
    "main",
    [
        {"command": ["python", "train.py"]},
        {"command": ["/usr/bin/python"], "args": ["train.py", "--epochs", "3"]},
        {"args": ["python", "train.py"]},
        sh("python train.py"),
        sh("set -e; echo start >&2\npython train.py --fast\nexit 0"),
    ],
)
def test_one_line_settles_a_program_however_it_is_started(pattern, main):
    settled = host(pattern, run_for=5, exit_code=3, log="loss 0.1")
    pod = settled.run(PYTHON | main, metadata=JOB, restartPolicy="Never").after(9)
    assert (pod.end(), pod.log(stream="stdout")) == ((3, 5), "loss 0.1\n")


@pytest.mark.parametrize("script", ["python train.pyc", "python test.py", "python -u train.py"])
def test_whole_words_match(script):
    assert host("python train.py", exit_code=0).run(PYTHON | sh(script)).end() == (127, 0)


def test_the_script_goes_on_with_its_output_and_status():
    script = 'v=$(python version.py); echo "$v $?"; sleep 1'
    pod = host("python version.py", exit_code=2, run_for=3, log="1.2").run(PYTHON | sh(script))
    assert (pod.after(9).end(), pod.log()) == ((0, 4), "1.2 2\n")


def test_output_that_no_profile_gives_is_still_a_guess():
    script = '[ "$(python version.py)" = 1 ]'
    assert host("python", exit_code=0).run(PYTHON | sh(script)).end() == (127, 0)


def test_it_does_not_replace_what_is_interpreted():
    assert host("false", exit_code=0).run(sh("true; false")).end() == (1, 0)


@pytest.mark.parametrize("code", [0, 1])
def test_it_settles_a_probe(code):
    pod = host("pg_isready", exit_code=code).run({"image": "postgres"})
    assert pod.probe("sh", "-c", "pg_isready -U app").ok == (code == 0)
    assert pod.log() == ""


def test_it_settles_an_init_container():
    first = {"name": "first", "command": ["python", "migrate.py"]} | PYTHON
    pod = host("python migrate.py", exit_code=4).pod(initContainers=[first]).start("first")
    assert pod.after(9).end("first") == (4, 1)
