"""Every recipe of docs/cookbook.md does what its heading says."""

import re
import shlex
from pathlib import Path

import pytest
import yaml

from minikubelet.testing import eventually

PAGE = Path(__file__).parents[2] / "docs/cookbook.md"
RECIPES = {
    section.partition("\n")[0]: re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)
    for section in PAGE.read_text().split("\n## ")[1:]
}


def main(pod):
    return pod["status"]["containerStatuses"][0]


def crashes_twice(namespace):
    assert main(namespace.wait("flaky", "Succeeded"))["restartCount"] == 2


def runs_out_of_memory(namespace):
    assert main(namespace.wait("hungry", "Failed"))["state"]["terminated"]["reason"] == "OOMKilled"


def pulls_slowly(namespace):
    namespace.wait("slow", "Ready")
    eventually(lambda: any(" in 1m" in event["message"] for event in namespace.events("slow")))


def is_never_ready(namespace):
    assert not main(namespace.wait("unready", "Running"))["ready"]
    namespace.kubectl("annotate", "pod", "unready", "minikubelet/readiness-")
    namespace.wait("unready", "Ready")


def ends_now(namespace, command):
    namespace.wait("patient", "Ready")
    namespace.kubectl(*shlex.split(command)[1:])
    assert main(namespace.wait("patient", "Failed"))["state"]["terminated"]["exitCode"] == 3


def fails_index_2(namespace, _profile=None):
    status = namespace.wait("job/shards", "Failed")["status"]
    assert (status["failedIndexes"], status["completedIndexes"]) == ("2", "0,1,3")


def reboots(namespace, command):
    node = namespace.wait("fragile", "Ready")["spec"]["nodeName"]
    namespace.kubectl(*(node if word == "minikubelet" else word for word in command.split()[1:]))
    assert main(namespace.wait("fragile", "Failed"))["state"]["terminated"]["exitCode"] == 255


CHECKS = {
    "Crash twice, then succeed": crashes_twice,
    "Run out of memory": runs_out_of_memory,
    "Pull slowly": pulls_slowly,
    "Never be ready": is_never_ready,
    "End now": ends_now,
    "Fail index 2 of a Job": fails_index_2,
    "Reboot a node": reboots,
}


@pytest.mark.parametrize("heading", RECIPES)
def test_recipe(namespace, make_node, heading):
    make_node(time_scale=20)
    manifest, *more = RECIPES[heading]
    namespace.apply(manifest)
    CHECKS[heading](namespace, *more)


def test_the_profile_fails_index_2_of_a_stock_job(namespace, make_node, tmp_path):
    manifest, profile = RECIPES["Fail index 2 of a Job"]
    (tmp_path / "profiles.yaml").write_text(profile)
    make_node(profiles=tmp_path / "profiles.yaml")
    job = yaml.safe_load(manifest)
    job["spec"]["template"]["spec"]["containers"] = [{"name": "main", "image": "example.com/a:1"}]
    namespace.apply(job)
    fails_index_2(namespace)
