"""Every recipe of docs/cookbook.md does what its heading says."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

from minikubelet.testing import eventually
from tests.e2e.commands import minikubelet
from tests.support import strategies
from tests.support.tools import tool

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


def waits_for_a_gpu(namespace):
    def holders():
        running = [
            each for each in namespace.get_all("pods") if each["status"]["phase"] == "Running"
        ]
        return len(running) == 2 and {namespace.logs(each): each for each in running}

    def is_unschedulable(pod):
        return any(e.get("reason") == "Unschedulable" for e in pod["status"].get("conditions", ()))

    before = eventually(holders)
    assert before.keys() == {"gpu.example.com/gpu-0\n", "gpu.example.com/gpu-1\n"}
    (third,) = eventually(lambda: list(filter(is_unschedulable, namespace.get_all("pods"))))
    namespace.delete(before["gpu.example.com/gpu-0\n"])
    assert namespace.logs(namespace.wait(third, "Running")) == "gpu.example.com/gpu-0\n"


def share_a_gpu(namespace):
    pods = namespace.wait_all("pods", "Running", count=2)
    assert len({namespace.logs(each) for each in pods}) == 1
    assert namespace.logs(pods[0]).startswith("gpu.example.com/gpu-")


GPUS = {"devices": "gpu.example.com=2", "device_classes": True}
NODES = {"Wait for a free GPU": GPUS, "Share a GPU": GPUS}
CHECKS = {
    "Wait for a free GPU": waits_for_a_gpu,
    "Share a GPU": share_a_gpu,
    "Crash twice, then succeed": crashes_twice,
    "Run out of memory": runs_out_of_memory,
    "Pull slowly": pulls_slowly,
    "Never be ready": is_never_ready,
    "End now": ends_now,
    "Fail index 2 of a Job": fails_index_2,
    "Reboot a node": reboots,
}


HELM_TEST = "Catch a wrong selector with `helm test`"
HELM_WAIT = "Install a chart with a load balancer and a claim"
ZONES = "Lose a node that holds a volume"  # in tests/faults/test_volumes.py
FLEET = "Fill 1,600 GPUs"  # in tests/faults/many_devices.py
APART = HELM_TEST, HELM_WAIT, ZONES, FLEET, strategies.HEADING


@pytest.mark.parametrize("heading", [each for each in RECIPES if each not in APART])
def test_recipe(namespace, make_node, heading):
    make_node(time_scale=20, **NODES.get(heading, {}))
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


@pytest.fixture
def helm(namespace, tmp_path):
    kubeconfig = tmp_path / "kubeconfig"
    kubeconfig.write_text(namespace.kubectl("config", "view", "--minify", "--flatten"))

    def run(line):
        flags = f"--kubeconfig={kubeconfig}", f"--namespace={namespace.name}"
        command = [tool("helm"), *shlex.split(line)[1:], *flags]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


@pytest.mark.local
def test_helm_waits_for_a_load_balancer_and_a_claim(namespace, node, helm, tmp_path):
    commands, *files = RECIPES[HELM_WAIT]
    for text in files:
        (tmp_path / text.split()[1]).write_text(text)
    for line in commands.splitlines():
        if line.startswith("helm"):
            assert (ran := helm(line)).returncode == 0, ran.stderr
        else:
            subprocess.run(shlex.split(line), cwd=tmp_path, check=True)
    assert namespace.get("service/blog")["status"]["loadBalancer"]["ingress"]
    assert namespace.get("pvc/posts")["status"]["phase"] == "Bound"


def test_helm_test_fails_on_a_wrong_selector(namespace, make_node, helm):
    node = make_node(guesses="fail")
    passing, (patch, failing) = (block.splitlines() for block in RECIPES[HELM_TEST])
    for line in passing:
        assert (ran := helm(line)).returncode == 0, ran.stderr
    namespace.kubectl(*shlex.split(patch)[1:])
    eventually(lambda: not namespace.get("endpoints/shop").get("subsets"))
    assert helm(failing).returncode == 1
    assert "Connection refused" in namespace.kubectl("logs", "shop-test-connection")
    assert "name=shpo, and no running pod matches" in node.log()


@pytest.mark.local
def test_most_allocated_needs_half_the_nodes(tmp_path):
    strategies.compare(tmp_path)
    records = (tmp_path / f"{each}.jsonl" for each in strategies.STRATEGIES)
    spread, packed = json.loads(minikubelet("report", *records, "-ojson").stdout)["runs"]
    assert (spread["peakNodesInUse"], packed["peakNodesInUse"]) == (6, 3)
    for run in spread, packed:
        assert (run["states"], run["complete"]) == ({"Succeeded": 48}, True)
        assert [each["owner"] for each in run["waits"]["owners"]] == ["Job/render"]
    assert (tmp_path / "packing.html").is_file()
