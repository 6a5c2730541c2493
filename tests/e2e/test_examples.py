"""Each manifest in examples/ does what it says, on a node with the default taint."""

import yaml

from tests.support.tools import ROOT

EXAMPLES = ROOT / "examples"
TAINT = "virtual-kubelet.io/provider=minikubelet:NoSchedule"


def test_deployment(namespace, make_node):
    node = make_node(register_with_taints=TAINT)
    namespace.apply(EXAMPLES / "deployment.yaml")
    pods = namespace.wait_all("pods", "Ready", count=3)
    assert {pod["spec"]["nodeName"] for pod in pods} == {node.name}


def test_job(namespace, make_node):
    make_node(register_with_taints=TAINT, time_scale=4)
    namespace.apply(EXAMPLES / "job.yaml")
    status = namespace.wait("job/shards", "Failed")["status"]
    assert (status["completedIndexes"], status["failedIndexes"]) == ("0,1,3", "2")


def test_rejected_pod(namespace, make_node):
    pod = yaml.safe_load((EXAMPLES / "rejected-pod.yaml").read_bytes())
    pod["spec"]["nodeName"] = make_node(register_with_taints=TAINT).name
    namespace.apply(pod)
    assert namespace.wait("too-big", "Failed")["status"]["reason"] == "OutOfcpu"


def test_every_example_has_its_test():
    wanted = {f"test_{file.stem.replace('-', '_')}" for file in EXAMPLES.glob("*.yaml")}
    assert wanted <= globals().keys()
