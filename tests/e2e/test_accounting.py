"""The accounts, against a real API server and scheduler."""

import os
import time

import pytest
import yaml

from minikubelet.testing import eventually
from tests.e2e.manifests import container, deployment, pod

ROUNDS = 100
MANAGED = {"target.workload.openshift.io/management": '{"effect":"PreferredDuringScheduling"}'}
# Python runs this at start-up, so the agent passes on whatever CPU request the runtime reports.
WITHOUT_THE_RULE = """
from minikubelet.rules import partitioning
partitioning.reported_cpu_request = lambda pod, record: record.cpu_request
"""


def race(namespace, node, number):
    """Bind a pod that is far too big, edit its labels at once, and bind a tiny pod."""
    namespace.apply(pod(f"big-{number}", node=node.name, requests={"cpu": "1000"}))
    namespace.patch(f"big-{number}", {"metadata": {"labels": {"edited": "yes"}}})
    tiny = pod(f"tiny-{number}", node=node.name, requests={"cpu": "1m"}, labels={"size": "tiny"})
    namespace.apply(tiny)


def has_verdict(pod):
    return pod["status"]["phase"] != "Pending"


def test_a_rejected_pod_never_takes_the_room_of_the_next(namespace, node):
    for number in range(ROUNDS):
        race(namespace, node, number)
    phases = [
        each["status"]["phase"]
        for each in namespace.wait_all("pods", has_verdict, count=2 * ROUNDS)
    ]
    namespace.wait_all("pods", "Running", count=ROUNDS, selector="size=tiny")
    assert phases.count("Failed") == ROUNDS
    assert node.metric("kubelet_working_pods") == ROUNDS
    assert node.metric("kubelet_admission_rejections_total", reason="OutOfcpu") == ROUNDS


def test_the_filter_of_kubelet_1_34_rejects_tiny_pods(namespace, make_node):
    node = make_node(admission_filter="kubelet-1.34")
    for number in range(ROUNDS):
        race(namespace, node, number)
        if (status := namespace.wait(f"tiny-{number}", has_verdict)["status"])["phase"] == "Failed":
            break
    assert (status["phase"], status.get("reason")) == ("Failed", "OutOfcpu")


def test_a_successor_always_fits(namespace, make_node):
    make_node(cpu=1, time_scale=10)
    for number in range(10):
        namespace.apply(
            pod(f"job-{number}", sh="sleep 1", requests={"cpu": "1"}, restartPolicy="Never")
        )
    done = namespace.wait_all(
        "pods", lambda p: p["status"]["phase"] in ("Succeeded", "Failed"), count=10
    )
    assert {each["status"]["phase"] for each in done} == {"Succeeded"}


@pytest.mark.parametrize("gated", [False, True], ids=["waiting", "gate lifted meanwhile"])
def test_a_nominated_pod_is_admitted_once_its_victim_has_stopped(namespace, make_node, gated):
    node, whole = make_node(cpu=2), {"cpu": "2"}
    high = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "value": 1000}
    namespace.apply(high | {"metadata": {"name": namespace.name}})
    namespace.apply(
        pod("victim", sh="sleep 3600", requests=whole, terminationGracePeriodSeconds=10)
    )
    namespace.wait("victim", "Ready")
    gates = [{"name": "example.com/hold"}] if gated else []
    namespace.apply(pod("low", requests=whole, schedulingGates=gates))
    began = time.monotonic()
    namespace.apply(pod("high", requests=whole, priorityClassName=namespace.name))
    namespace.wait("high", {"status": {"nominatedNodeName": node.name}})
    namespace.patch("low", {"spec": {"schedulingGates": None}})

    assert namespace.wait("high", has_verdict)["status"]["phase"] == "Running"
    assert time.monotonic() - began >= 10
    waiting = namespace.wait("low", {"status": {"conditions": [{"reason": "Unschedulable"}]}})
    assert "nodeName" not in waiting["spec"]
    assert node.metric("kubelet_admission_rejections_total") == 0


@pytest.mark.local
@pytest.mark.parametrize("rule", [True, False], ids=["with the rule", "without it"])
def test_a_managed_pod_leaves_all_of_the_cpu(namespace, make_node, tmp_path, monkeypatch, rule):
    files = tmp_path / "manifests"
    files.mkdir()
    managed = pod("managed", requests={"cpu": "500m", "memory": "1Mi"}, annotations=MANAGED)
    managed["metadata"]["namespace"] = namespace.name
    (files / "managed.yaml").write_text(yaml.safe_dump(managed))
    if not rule:
        (tmp_path / "sitecustomize.py").write_text(WITHOUT_THE_RULE)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    node = make_node(cpu=2, workload_partitioning=True, pod_manifest_path=files)
    namespace.wait(f"managed-{node.name}", "Ready")
    # The scheduler reads pods in order, so it has seen that status before it sees this pod.
    namespace.apply(pod("all", requests={"cpu": "2"}))
    if rule:
        namespace.wait("all", "Ready")
    else:
        refused = namespace.wait("all", "PodScheduled=False")
        assert "Insufficient cpu" in refused["status"]["conditions"][0]["message"]


def test_labels_and_taints_added_later_count_in_admission(cluster, namespace, node):
    names = (f"try-{number}" for number in range(1000))

    def verdict():
        name = next(names)
        namespace.apply(pod(name, node=node.name, nodeSelector={"disk": "ssd"}))
        return namespace.wait(name, has_verdict)["status"].get("reason", "admitted")

    assert verdict() == "NodeAffinity"
    cluster.patch(f"node/{node.name}", {"metadata": {"labels": {"disk": "ssd"}}})
    eventually(lambda: verdict() == "admitted")
    cluster.kubectl("taint", "node", node.name, "repair=now:NoExecute")

    def rejected_for_the_taint():
        namespace.apply(pod(next(names), node=node.name))
        return node.metric("kubelet_admission_rejections_total", reason="Other") > before

    before = node.metric("kubelet_admission_rejections_total", reason="Other")
    eventually(rejected_for_the_taint)
    assert "TaintToleration" in node.log()


def test_pods_are_untouched_by_kill_and_by_sigterm(namespace, node):
    namespace.apply(deployment("web", 5))
    namespace.apply(pod("never-ready", annotations={"minikubelet/readiness": "fail"}))
    namespace.apply(pod("pulling", annotations={"minikubelet/pull-time": "1h"}))
    namespace.apply(pod("two", containers=[container("b"), container("a")]))
    before = namespace.wait_all("pods", lambda pod: pod["status"]["containerStatuses"], count=8)
    for number, stop in enumerate((node.kill, node.stop)):
        stop()
        node.start()
        namespace.apply(pod(f"after-{number}", labels={"new": "yes"}))
        namespace.wait(f"after-{number}", "Ready")
    # An agent that is a pod comes back at another address, which its pods' hostIP follows.
    host = namespace.get(f"node/{node.name}")["status"]["addresses"][0]["address"]
    moved = {"hostIP": host, "hostIPs": [{"ip": host}]}
    for each in before:
        after = namespace.wait(each, {"status": {"hostIP": host}})
        assert after["status"] == each["status"] | moved
    assert len(namespace.get_all("pods", "!new")) == len(before)
    addresses = [each["status"].get("podIP") for each in namespace.get_all("pods")]
    assert len(set(addresses)) == len(addresses)


def test_the_scheduler_may_use_the_room_that_one_container_has_given_up(namespace, make_node):
    make_node(cpu=2)
    policy = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    quick = container("quick", requests={"cpu": "1500m"})
    slow = container("slow", sh="sleep 3600", requests={"cpu": "400m"}, resizePolicy=policy)
    namespace.apply(pod("a", containers=[quick, slow], terminationGracePeriodSeconds=30))
    namespace.wait("a", "Ready")
    smaller = [
        {"name": name, "resources": {"requests": {"cpu": cpu}}}
        for name, cpu in (("quick", "100m"), ("slow", "300m"))
    ]
    namespace.patch("a", {"spec": {"containers": smaller}}, "resize")
    namespace.wait("a", "PodResizeInProgress")
    namespace.apply(pod("b", requests={"cpu": "1"}))
    judged = namespace.wait("b", lambda pod: pod["status"]["phase"] != "Pending")
    assert judged["status"].get("message") is None


def test_a_pending_resize_during_init_lasts_over_a_restart(namespace, make_node):
    """It asks for the whole node: a newer API server would itself refuse more."""
    node = make_node(cpu=2)
    namespace.apply(pod("neighbour", requests={"cpu": "500m"}))
    namespace.wait("neighbour", "Ready")
    setup = container("setup", sh="sleep 3600")
    namespace.apply(pod("a", requests={"cpu": "500m"}, initContainers=[setup]))
    namespace.wait("a", {"status": {"initContainerStatuses": [{"started": True}]}})
    huge = [{"name": "main", "resources": {"requests": {"cpu": "2"}}}]
    namespace.patch("a", {"spec": {"containers": huge}}, "resize")
    namespace.wait("a", "PodResizePending")
    node.restart()
    namespace.apply(pod("tiny", node=node.name, requests={"cpu": "1m"}))
    judged = namespace.wait("tiny", lambda pod: pod["status"]["phase"] != "Pending")
    assert judged["status"].get("message") is None
