"""`minikubelet pods`, against real agents."""

import json
import re
import signal
import sys

import pytest

from minikubelet.controlplane.process import Child
from minikubelet.testing import eventually
from tests.e2e.commands import minikubelet, refusal
from tests.e2e.kubelet_api import account, may, staged
from tests.e2e.manifests import pod, scripted

pytestmark = pytest.mark.xdist_group("pods-command")


@pytest.fixture(scope="module")
def stage(cluster):
    """`late` was rejected while `gone` held room, and `slow` is still stopping."""
    with staged(cluster, nodes=2, cpu=4, memory="8Gi") as (namespace, fleet):
        never = {"annotations": scripted(stop_time="never"), "terminationGracePeriodSeconds": 600}
        namespace.apply(pod("slow", node=fleet.name, requests={"cpu": 2}, **never))
        namespace.apply(pod("gone", node=fleet.name, requests={"cpu": 1}))
        namespace.wait_all("pods", "Ready", count=2)
        namespace.delete("slow")
        namespace.apply(pod("late", node=fleet.name, requests={"cpu": 2}))
        namespace.wait("late", "Failed")
        namespace.delete("gone")
        namespace.wait("gone", "Deleted")
        yield namespace, fleet


def shown(cluster, *args):
    run = minikubelet("pods", f"--kubeconfig={cluster.kubeconfig}", *args, encoding="utf-8")
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def test_the_table_has_bars_charges_and_who_held_the_room(cluster, stage):
    namespace, fleet = stage
    text = shown(cluster, "--node", fleet.name).replace(f"{namespace.name}/", "")
    assert text.startswith(f"{fleet.name}\n")
    assert fleet.names[1] not in text
    for line in (
        r"cpu +[█#]{16,17}[░.]{15,16}  (2|2100m) of 4",  # a DaemonSet may add its pod
        r"slow +Running +terminating +2 +- +deleted, but its containers have yet to stop",
        r"late +Failed +- +- +- +rejected: OutOfcpu",
        r".*resource: cpu, requested: 2000, used: 3\d00, capacity: 4000",
        r"held then by slow \(2\), gone \(1\).*",
    ):
        assert re.search(f"^ +{line}$", text, re.MULTILINE), text


@pytest.mark.local
def test_a_local_clusters_folder_is_enough(cluster, stage):
    folder = f"--dir={cluster.kubeconfig.parent}"
    assert "OutOfcpu" in minikubelet("pods", folder, "--node", stage[1].name).stdout


def test_json_has_every_chosen_node(cluster, stage):
    namespace, fleet = stage
    instance = cluster.get(f"node/{fleet.name}")["metadata"]["labels"]["minikubelet/instance"]
    report = json.loads(shown(cluster, "-l", f"minikubelet/instance={instance}", "-o", "json"))
    assert ([node["name"] for node in report["nodes"]], report["unanswered"]) == (fleet.names, [])
    full = report["nodes"][0]
    assert (full["allocatable"]["cpu"], full["allocatable"]["memory"]) == (4000, 8 << 30)
    assert full["charged"]["cpu"] == sum(each["charged"].get("cpu", 0) for each in full["pods"])
    pods = {each["name"]: each for each in full["pods"] if each["namespace"] == namespace.name}
    assert (pods["slow"]["worker"], pods["slow"]["charged"]["cpu"]) == ("terminating", 2000)
    assert pods["late"]["rejection"]["holders"][:2] == [
        {"pod": f"{namespace.name}/slow", "amount": 2000},
        {"pod": f"{namespace.name}/gone", "amount": 1000},
    ]


def test_watch_shows_changes_until_interrupted(cluster, stage, tmp_path):
    namespace, node = stage[0], stage[1].names[1]
    options = [f"--kubeconfig={cluster.kubeconfig}", f"--node={node}", "--watch", "-o=json"]
    # A shell's background job ignores SIGINT, and its children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    watch = Child("pods", [sys.executable, "-m", "minikubelet", "pods", *options], tmp_path / "out")

    def last_has_newcomer():
        *lines, _ = watch.log.read_text().split("\n")
        assert lines
        return "newcomer" in {each["name"] for each in json.loads(lines[-1])["nodes"][0]["pods"]}

    try:
        eventually(lambda: not last_has_newcomer())
        namespace.apply(pod("newcomer", node=node))
        eventually(last_has_newcomer)
        namespace.delete("newcomer")
        eventually(lambda: not last_has_newcomer())
    finally:
        code = watch.stop(signal.SIGINT, 30)
    assert code == 0


def test_it_reads_with_the_users_own_rights(cluster, stage, tmp_path):
    namespace, fleet = stage
    config = json.loads(cluster.kubectl("config", "view", "--minify", "--flatten", "-o", "json"))
    lister = may("nodes", verbs=["list"])

    def as_user(name, *rules):
        config["users"][0]["user"] = {"token": account(namespace, name, *rules)}
        (tmp_path / name).write_text(json.dumps(config))
        return "pods", f"--kubeconfig={tmp_path / name}", f"--node={fleet.name}"

    error = refusal(*as_user("lister", lister))
    assert re.match(f"minikubelet: cannot read node {fleet.name}: .*[Ff]orbidden", error)
    assert "OutOfcpu" in minikubelet(*as_user("reader", lister, may("nodes/proxy"))).stdout


def test_an_unknown_node_or_cluster_is_named(cluster, tmp_path):
    error = refusal("pods", f"--kubeconfig={cluster.kubeconfig}", "--node=absent")
    assert error == "minikubelet: there is no virtual node 'absent'"
    assert f"there is no cluster in {tmp_path}" in refusal("pods", f"--dir={tmp_path}")


@pytest.mark.local
def test_a_node_whose_agent_is_gone_is_listed_with_the_cause(cluster, stage, node):
    node.kill()
    nodes = [f"--node={name}" for name in (stage[1].name, node.name)]
    run = minikubelet("pods", f"--kubeconfig={cluster.kubeconfig}", *nodes, encoding="utf-8")
    assert (run.returncode, "OutOfcpu" in run.stdout) == (1, True)
    assert f"{node.name}  cannot be read: " in run.stdout
    assert run.stderr.startswith(f"minikubelet: cannot read node {node.name}: ")
