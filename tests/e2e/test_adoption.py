"""Nodes that others make: `--adopt`."""

import datetime
import secrets
import socket

import pytest

from minikubelet.testing import eventually
from minikubelet.testing.api import unless_gone
from tests.e2e.commands import lease, minikubelet
from tests.e2e.manifests import container, pod

pytestmark = pytest.mark.local

SIZE = {"cpu": "4", "memory": "8Gi", "pods": "10"}
LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"


def now():
    return datetime.datetime.now(datetime.UTC).isoformat(timespec="microseconds")


class Maker:
    """As an autoscaler makes Nodes. They repel the pods of other tests."""

    def __init__(self, cluster):
        self.cluster, self.tag = cluster, secrets.token_hex(4)
        self.mark = f"example.com/fake={self.tag}"
        self.made = []

    def name(self, name):
        return f"{self.tag}-{name}"

    def make(self, name, status=None, annotations=None, where="annotations"):
        metadata = {"name": self.name(name), "labels": {"pool": self.tag}}
        metadata["annotations"] = annotations or {}
        if where:
            metadata[where]["example.com/fake"] = self.tag
        node = {
            "metadata": metadata,
            "spec": {"providerID": "fake://a", "taints": [{"key": "a", "effect": "NoSchedule"}]},
            "status": {"capacity": SIZE, "allocatable": SIZE | {"cpu": "3"}} | (status or {}),
        }
        self.cluster.request("POST", "/api/v1/nodes", node)
        self.made.append(f"node/{self.name(name)}")
        return self.made[-1]


@pytest.fixture
def maker(cluster):
    yield (made := Maker(cluster))
    for node in made.made:
        with unless_gone():
            cluster.delete(node)


@pytest.fixture
def plain(cluster):
    with cluster.namespace(steered=False) as namespace:
        yield namespace


def asking(name, node, cpu):
    return pod(name, node=node, containers=[container(resources={"requests": {"cpu": cpu}})])


def port_of(node):
    return node["status"]["daemonEndpoints"]["kubeletEndpoint"]["Port"]


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def adopter_of(node):
    return node["metadata"]["annotations"].get("minikubelet/adopted-by", "").partition("/")[0]


def test_an_adopted_node_lives_and_stays_its_makers(cluster, plain, maker, make_node):
    early, unmarked = maker.make("early"), maker.make("unmarked", where=None)
    agent = make_node(nodes=0, adopt=maker.mark)
    late = maker.make("late", where="labels")
    cluster.wait(early, "Ready")
    served = cluster.wait(late, "Ready")
    assert served["metadata"]["labels"] == {"pool": maker.tag, "example.com/fake": maker.tag}
    assert served["spec"]["providerID"] == "fake://a"
    assert {"key": "a", "effect": "NoSchedule"} in served["spec"]["taints"]
    assert (served["status"]["capacity"], served["status"]["allocatable"]["cpu"]) == (SIZE, "3")
    cluster.wait(lease(maker.name("late")))
    assert "conditions" not in cluster.get(unmarked)["status"]

    plain.apply(asking("fits", maker.name("late"), "3"))
    before = plain.wait("fits", "Ready")["status"]
    plain.apply(asking("extra", maker.name("late"), "1"))
    assert plain.wait("extra", "Failed")["status"]["reason"] == "OutOfcpu"
    assert plain.kubectl("exec", "fits", "--", "hostname") == "fits\n"
    shown = minikubelet("pods", f"--kubeconfig={cluster.kubeconfig}", f"-lpool={maker.tag}")
    assert "fits" in shown.stdout

    agent.restart()
    assert plain.kubectl("exec", "fits", "--", "hostname") == "fits\n"
    assert plain.get("fits")["status"] == before

    port = port_of(cluster.get(early))
    cluster.delete(early)
    eventually(lambda: is_closed(port))
    maker.make("early")  # the same name, and another Node
    cluster.wait(early, "Ready")
    assert "registering it again" not in agent.log()


def test_cleanup_leaves_an_adopted_node_even_with_our_label(cluster, maker, make_node):
    node = maker.make("a")
    cluster.patch(node, {"metadata": {"labels": {"minikubelet/virtual": "true"}}})
    make_node(nodes=0, adopt=maker.mark)
    cluster.wait(node, "Ready")
    run = minikubelet("cleanup", f"--kubeconfig={cluster.kubeconfig}", f"-lpool={maker.tag}", "-y")
    assert "No such virtual nodes" in run.stdout


def test_a_node_that_another_serves_is_left_alone(cluster, maker, make_node):
    def reporting(heartbeat):
        ready = {"type": "Ready", "status": "True", "lastHeartbeatTime": heartbeat}
        return {"nodeInfo": {"containerRuntimeVersion": "containerd://2"}, "conditions": [ready]}

    real, leased = maker.make("real", reporting(now())), maker.make("leased")
    held = {"metadata": {"name": maker.name("leased")}, "spec": {"renewTime": now()}}
    cluster.request("POST", LEASES, held)
    made = make_node()
    cluster.patch(f"node/{made.name}", {"metadata": {"labels": {"example.com/fake": maker.tag}}})
    first = make_node(nodes=0, adopt=maker.mark)
    copy = maker.make("copy", reporting("2023-01-01T00:00:00Z"))
    owner = adopter_of(cluster.wait(copy, port_of))

    second = make_node(nodes=0, adopt=maker.mark)
    eventually(lambda: second.log().count("Not adopting") == 4)
    for why in "a kubelet reports", "renews its lease", "made it", f"{owner} has adopted":
        assert why in second.log()
    for target in real, leased:
        cluster.patch(target, {"metadata": {"labels": {"touched": "yes"}}})
    cluster.wait(maker.make("last"), "Ready")  # so both have seen those changes
    assert first.log().count(maker.name("real")) == 1
    assert [port_of(cluster.get(each)) for each in (real, leased)] == [0, 0]

    cluster.patch(copy, {"status": reporting(now())}, "status")  # its real machine has booted
    eventually(lambda: "a kubelet has begun to report" in first.log())


def test_a_boot_delay_holds_a_node_back_and_its_pods_wait(
    cluster, plain, maker, make_node, tmp_path
):
    profiles = tmp_path / "profiles.yaml"
    profiles.write_text("profiles: [{match: {node: '*-dud'}, set: {boot-delay: never}}]")
    agent = make_node(nodes=0, adopt=maker.mark, profiles=profiles, time_scale=10)
    dud = maker.make("dud")
    maker.make("typo", annotations={"minikubelet/boot-delay": "soon"})
    slow = maker.make("slow", annotations={"minikubelet/boot-delay": "20s..25s"})
    plain.apply(pod("early", node=maker.name("slow")))
    node = cluster.wait(slow, "Ready")
    [since] = [
        c["lastTransitionTime"] for c in node["status"]["conditions"] if c["type"] == "Ready"
    ]
    waited = [
        datetime.datetime.fromisoformat(t) for t in (node["metadata"]["creationTimestamp"], since)
    ]
    assert (waited[1] - waited[0]).total_seconds() >= 2
    plain.wait("early", "Ready")
    assert port_of(cluster.get(dud)) == 0
    assert "boot-delay: cannot read 'soon'" in agent.log()


def test_a_node_that_names_no_size_gets_the_flags(cluster, maker, make_node):
    make_node(nodes=0, adopt=maker.mark, cpu=7)
    node = maker.make("bare", {"capacity": None, "allocatable": None})
    assert cluster.wait(node, "Ready")["status"]["allocatable"]["cpu"] == "7"
