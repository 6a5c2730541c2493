"""`up --detach`, `status`, `scale` and `down`, in good order and under `kill -9`."""

import time

import pytest

from minikubelet.testing import eventually
from tests.e2e.manifests import pod
from tests.support.local import QUIET, Local

PACKING = """
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles: [{schedulerName: packer}]
"""


@pytest.fixture
def local(tmp_path):
    with Local(tmp_path / ("deep" * 25) / "cluster") as made:  # too long for a socket's path
        yield made


def test_each_command_can_be_repeated_and_survives_kill_9(local):
    assert "there is no cluster" in local.refusal("status") + local.refusal("scale", 2)
    log = local.folder / "logs/etcd.log"
    local.cut_short(log.exists, "up", "--detach", *QUIET, "--nodes=2")
    local.kill()  # the cluster's own process too, in the middle of its start
    client = local.up("--nodes=2")
    pid = local.status()["pid"]
    local.up("--nodes=2")
    assert "other settings" in local.refusal("up", "--detach", "--nodes=3")
    assert (local.status()["pid"], local.status()["nodes"]["ready"]) == (pid, 2)

    client.apply([pod("stays", node="minikubelet-0"), pod("goes", node="minikubelet-1")])
    client.wait_all("pods", "Ready", count=2)
    for _ in range(2):
        assert local.run("scale", 1) == "1 of 1 nodes are Ready.\n"
    assert [each["metadata"]["name"] for each in client.get_all("pods")] == ["stays"]
    assert "no node group" in local.refusal("scale", 1, "--group=gpu")

    local.cut_short(lambda: len(local.node_names()) > 1, "scale", 40)
    local.kill()
    client = local.up()
    assert len(local.node_names()) == 40
    assert client.logs("stays") == ""

    client.patch(
        "node/minikubelet-7", {"metadata": {"annotations": {"minikubelet/fault": "not-ready"}}}
    )
    client.wait("node/minikubelet-7", "Ready=False")
    assert "minikubelet-7 is not Ready" in local.refusal("status")
    local.run("cleanup", "--yes")
    local.run("scale", 3)
    assert "3 of 3 Ready" in local.run("status")

    for _ in range(2):
        local.run("down")
    assert (local.status()["state"], "is stopped" in local.refusal("status")) == ("stopped", True)
    for _ in range(2):
        local.run("down", "--delete")
    assert not local.folder.exists()


def test_the_control_plane_is_as_the_config_file_says(local, tmp_path):
    (tmp_path / "scheduler.yaml").write_text(PACKING)
    (config := tmp_path / "config.yaml").write_text(
        "scheduler-config: scheduler.yaml\nfeature-gates: {EnvFiles: true}\ntime-scale: 10\n"
        "node-groups: [{name: a, count: 2}, {name: b, count: 0}]\n"
    )
    client = local.up(f"--config={config}")
    client.apply([pod("unheard"), pod("packed", schedulerName="packer")])
    packed = client.wait("packed", "Ready")
    assert "nodeName" not in client.get("unheard")["spec"]
    assert 'name="EnvFiles",stage="ALPHA"} 1' in client.request("GET", "/metrics")
    assert {each.get("tolerationSeconds") for each in packed["spec"]["tolerations"]} == {30}
    assert "--group must name" in local.refusal("scale", 1)
    local.run("scale", 1, "--group=b")

    began = time.monotonic()
    client.patch(
        "node/minikubelet-b-0", {"metadata": {"annotations": {"minikubelet/fault": "unreachable"}}}
    )
    client.wait("node/minikubelet-b-0", "Ready=Unknown")
    assert time.monotonic() - began < 30  # 50 s and more without the scale

    def marked():
        events = [each for each in client.get_all("events") if each["reason"] == "NodeNotReady"]
        return {each["involvedObject"]["name"] for each in events}

    assert eventually(marked) == {"minikubelet-b-0"}


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--component-arg=etcd=--bogus", "flag provided but not defined: -bogus"),
        ("--component-arg=kube-scheduler=--bogus=1", "unknown flag: --bogus"),
        ("--feature-gates=Bogus=true", "unrecognized feature gate: Bogus"),
    ],
)
def test_a_rejected_flag_shows_its_components_message(local, flag, message):
    assert message in local.refusal("up", "--detach", *QUIET, flag)
    assert local.status()["state"] == "stopped"


def test_components_can_be_left_out(local):
    local.up("--without=kube-scheduler,kube-controller-manager")
    names = {each["name"] for each in local.status()["components"]}
    assert names >= {"etcd", "kube-apiserver"}
    assert names.isdisjoint({"kube-scheduler", "kube-controller-manager"})


def test_down_never_deletes_a_folder_of_other_files(tmp_path):
    (tmp_path / "thesis.txt").touch()
    assert "was not removed" in Local(tmp_path).refusal("down", "--delete")
    assert (tmp_path / "thesis.txt").exists()
