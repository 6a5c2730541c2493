"""The Node, its Lease, and the agent's life."""

import json
import time
import urllib.error
import urllib.request
from ipaddress import ip_address, ip_network

import pytest

from minikubelet.testing import eventually
from minikubelet.testing.manifests import OWNER
from tests.e2e.commands import lease
from tests.e2e.manifests import pod
from tests.support.rights import agent_kubeconfig

GPU, FPGA = "nvidia.com/gpu", "example.com/fpga"


def reasons(cluster, node):
    return [event["reason"] for event in cluster.events(f"node/{node.name}")]


def pod_range(cluster, name):
    annotations = cluster.get(f"node/{name}")["metadata"]["annotations"]
    return ip_network(annotations["minikubelet/pod-range"])


def test_registration_and_lease(cluster, make_node):
    node = make_node(cpu="1.5", resource=f"{GPU}=8", node_labels="node-role.kubernetes.io/worker=")
    stored = cluster.wait(f"node/{node.name}", "Ready")
    assert {
        "minikubelet/virtual": "true",
        "minikubelet/instance": node.name,
        "type": "virtual-kubelet",
        "node.kubernetes.io/exclude-from-external-load-balancers": "true",
        "kubernetes.io/hostname": node.name,
        "kubernetes.io/os": "linux",
        "node-role.kubernetes.io/worker": "",
    }.items() <= stored["metadata"]["labels"].items()
    status = stored["status"]
    assert status["allocatable"] == status["capacity"]
    assert {"cpu": "1500m", "pods": "110", GPU: "8"}.items() <= status["capacity"].items()
    assert [address["type"] for address in status["addresses"]] == ["ExternalIP"]
    version = json.loads(cluster.request("GET", "/version"))["gitVersion"]
    assert status["nodeInfo"]["kubeletVersion"] == version
    assert status["nodeInfo"]["containerRuntimeVersion"].startswith("minikubelet://")
    eventually(lambda: {"Starting", "NodeReady"} <= set(reasons(cluster, node)))

    held = cluster.wait(lease(node.name))
    assert held["metadata"]["ownerReferences"][0]["uid"] == stored["metadata"]["uid"]
    assert (held["spec"]["holderIdentity"], held["spec"]["leaseDurationSeconds"]) == (node.name, 40)
    cluster.wait(held, lambda now: now["spec"]["renewTime"] > held["spec"]["renewTime"])


def test_what_an_administrator_adds_counts_and_outlives_changed_flags(namespace, make_node):
    node = make_node(
        resource=f"{GPU}=8", node_labels="flag=old", register_with_taints="a:NoSchedule"
    )
    target = f"node/{node.name}"
    namespace.patch(target, {"status": {"capacity": {FPGA: "2"}}}, "status")
    namespace.patch(target, {"metadata": {"labels": {"admin": "yes"}}})
    before = namespace.wait(target, {"status": {"allocatable": {FPGA: "2"}}})
    wants = {"name": "main", "image": "nginx", "resources": {"limits": {FPGA: "2"}}}
    namespace.apply(pod("p", node=node.name, containers=[wants], nodeSelector={"admin": "yes"}))
    running = namespace.wait("p", "Ready")

    node.restart(
        resource=None,
        cpu=4,
        node_ip="192.0.2.7",
        node_labels=f"{OWNER}={namespace.name}",
        register_with_taints=f"{OWNER}={namespace.name}:NoSchedule",
    )
    after = namespace.get(target)
    assert after["status"]["allocatable"] == after["status"]["capacity"]
    capacity, labels = after["status"]["capacity"], after["metadata"]["labels"]
    assert (capacity["cpu"], capacity[FPGA], GPU in capacity) == ("4", "2", False)
    assert (labels["admin"], "flag" in labels) == ("yes", False)
    assert [taint["key"] for taint in after["spec"]["taints"]] == [OWNER]
    assert after["status"]["addresses"] == [{"type": "ExternalIP", "address": "192.0.2.7"}]
    assert after["status"]["nodeInfo"] == before["status"]["nodeInfo"]
    assert namespace.get("p")["status"]["podIP"] == running["status"]["podIP"]


def test_a_pod_that_waits_for_a_restart_is_judged_by_its_flags(namespace, make_node):
    fleet = make_node(nodes=3)
    fleet.kill()
    namespace.apply(pod("p", node=fleet.names[-1], nodeSelector={"flag": "new"}))
    fleet.start(node_labels="flag=new", register_with_taints="a:NoSchedule")
    judged = namespace.wait("p", lambda pod: pod["status"]["phase"] != "Pending")
    assert judged["status"].get("reason") is None


def test_a_status_marked_unknown_and_a_deleted_node_or_lease_are_mended(cluster, node):
    target = f"node/{node.name}"
    unknown = {"type": "Ready", "status": "Unknown", "reason": "NodeStatusUnknown"}
    cluster.patch(target, {"status": {"conditions": [unknown]}}, "status")
    first = cluster.wait(target, "Ready")
    addresses = pod_range(cluster, node.name)

    cluster.delete(target)
    second = cluster.wait(target, lambda now: now["metadata"]["uid"] != first["metadata"]["uid"])
    assert pod_range(cluster, node.name) == addresses
    owned = {"metadata": {"ownerReferences": [{"uid": second["metadata"]["uid"]}]}}
    cluster.delete(cluster.wait(lease(node.name), owned))
    assert cluster.wait(lease(node.name), owned)["spec"]["renewTime"]


def test_a_kubelets_health_reaches_its_node(namespace, node):
    target = f"node/{node.name}"

    def fault(value):
        namespace.patch(target, {"metadata": {"annotations": {"minikubelet/fault": value}}})

    fault("disk-pressure")
    before = namespace.wait(target, "DiskPressure")
    fault("not-ready")
    namespace.wait(target, "Ready=False")
    fault("reboot")
    after = namespace.wait(
        target, lambda now: "minikubelet/fault" not in now["metadata"]["annotations"]
    )
    assert after["status"]["nodeInfo"]["bootID"] != before["status"]["nodeInfo"]["bootID"]
    expected = {"NodeHasDiskPressure", "NodeNotReady", "Rebooted"}
    eventually(lambda: expected <= set(reasons(namespace, node)))


def test_an_unreachable_node_writes_nothing_even_after_a_restart(namespace, node):
    target = f"node/{node.name}"
    node.kill()
    namespace.patch(target, {"metadata": {"annotations": {"minikubelet/fault": "unreachable"}}})
    unknown = {"type": "Ready", "status": "Unknown", "reason": "NodeStatusUnknown"}
    namespace.patch(target, {"status": {"conditions": [unknown]}}, "status")
    node.start()
    namespace.wait(target, "Ready=Unknown")
    assert node.metric("minikubelet_lease_renewals_total") == 0
    namespace.patch(target, {"metadata": {"annotations": {"minikubelet/fault": None}}})
    namespace.wait(target, "Ready")
    eventually(lambda: node.metric("minikubelet_lease_renewals_total", result="ok"))


def test_the_newer_of_two_agents_wins_the_node_and_its_port(cluster, namespace, node):
    port = node.metrics_url.split(":")[-1].removesuffix("/metrics")
    newer = cluster.node(namespace, node_name=node.name, metrics_port=int(port))
    with newer:
        assert eventually(lambda: node.exit_code) == 1
        assert f"a newer agent has taken over node {node.name}" in node.log()
        namespace.apply(pod("p", node=node.name))
        namespace.wait("p", "Ready")
        eventually(lambda: newer.metric("kubelet_running_pods") == 1)


def test_two_fleets_serve_only_their_own_pods_from_ranges_of_their_own(namespace, make_node):
    fleets = make_node(nodes=3), make_node(nodes=2)
    names = [name for fleet in fleets for name in fleet.names]
    assert [name.rpartition("-")[2] for name in names] == list("01201")
    namespace.apply([pod(name, node=name) for name in names])
    pods = namespace.wait_all("pods", "Ready", count=5)
    assert len({pod_range(namespace, name) for name in names}) == 5
    for each in pods:
        name = each["spec"]["nodeName"]
        ranges = map(ip_network, namespace.get(f"node/{name}")["spec"].get("podCIDRs", []))
        address = ip_address(each["status"]["podIP"])
        assert any(address in cidr for cidr in (*ranges, pod_range(namespace, name)))
    assert [fleet.metric("kubelet_desired_pods") for fleet in fleets] == [3, 2]
    assert fleets[0].metric("kubelet_working_pods", node=names[1], lifecycle="sync") == 1
    assert fleets[0].metrics().count("\nkubelet_working_pods{") == 3 * 15
    assert fleets[0].metric("minikubelet_status_writes_total", result="ok") >= 3


def test_lowering_a_groups_count_retires_its_surplus(namespace, make_node, tmp_path):
    def config(count):
        groups = [{"name": "gpu", "count": count, "resource": {GPU: 8}}, {"name": "cpu"}]
        (tmp_path / "fleet.yaml").write_text(json.dumps({"node-groups": groups}))
        return tmp_path / "fleet.yaml"

    fleet = make_node(config=config(2))
    plain, kept, surplus = fleet.names
    assert GPU not in namespace.get(f"node/{plain}")["status"]["allocatable"]
    assert namespace.get(f"node/{kept}")["status"]["allocatable"][GPU] == "8"
    namespace.apply([pod("kept", node=kept), pod("surplus", node=surplus)])
    namespace.wait_all("pods", "Ready", count=2)

    fleet.restart(config=config(1))
    assert fleet.names == [plain, kept]
    assert [each["metadata"]["name"] for each in namespace.get_all("pods")] == ["kept"]
    namespace.wait(lease(surplus), "Deleted")


def test_the_first_node_keeps_its_name_and_pods_whatever_the_count(namespace, make_node):
    fleet = make_node(nodes=2)
    first, second = fleet.names
    namespace.apply([pod("kept", node=first), pod("surplus", node=second)])
    kept = namespace.wait("kept", "Ready")
    fleet.restart(nodes=1)
    assert fleet.names == [first]
    fleet.restart(nodes=2)
    assert fleet.names == [first, second]
    assert namespace.get_all("pods") == [kept]


def test_sigterm_flushes_and_leaves_the_pods(namespace, node):
    namespace.apply([pod(f"p{number}", node=node.name) for number in range(20)])
    eventually(lambda: node.metric("kubelet_running_pods") == 20)
    began = time.monotonic()
    assert node.stop() == 0
    assert time.monotonic() - began < 5
    assert [each["status"]["phase"] for each in namespace.get_all("pods")] == ["Running"] * 20
    namespace.wait(f"node/{node.name}", "Ready")


def test_a_rotated_token_is_picked_up(cluster, namespace, tmp_path):
    def rotate(number):
        secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": f"s{number}"}}
        namespace.apply(secret)
        bound = ("--bound-object-kind=Secret", f"--bound-object-name=s{number}")
        (tmp_path / "token").write_text(namespace.kubectl("create", "token", "agent", *bound))
        return (tmp_path / "token").read_text().strip()

    def is_valid(token):
        path = "/apis/authentication.k8s.io/v1/tokenreviews"
        review = json.loads(cluster.request("POST", path, {"spec": {"token": token}}))
        return review["status"].get("authenticated")

    kubeconfig = agent_kubeconfig(namespace, tmp_path)
    config = json.loads(kubeconfig.read_text())
    config["users"][0]["user"] = {"tokenFile": "token"}
    kubeconfig.write_text(json.dumps(config))
    old = rotate(1)
    with cluster.node(namespace, kubeconfig=kubeconfig) as node:
        rotate(2)
        namespace.delete("secret/s1")
        eventually(lambda: not is_valid(old))
        namespace.apply(pod("p", node=node.name))
        namespace.wait("p", "Ready", timeout=30)  # sooner than the file is read again unasked
        assert node.metric("minikubelet_status_writes_total", result="error") == 0


def test_the_metrics_port_serves_nothing_else(node):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    root = node.metrics_url.removesuffix("metrics")
    with direct.open(root + "healthz") as reply:
        assert reply.read() == b"ok"
    for route in ("", "pods", "configz", "metrics/resource"):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            direct.open(root + route)


def test_a_node_that_says_it_runs_windows_takes_windows_pods(namespace, make_node):
    node = make_node(node_labels="kubernetes.io/os=windows")
    assert namespace.get(f"node/{node.name}")["status"]["nodeInfo"]["operatingSystem"] == "windows"
    selector = {"kubernetes.io/os": "windows"}
    namespace.apply(pod("a", os={"name": "windows"}, nodeSelector=selector))
    judged = namespace.wait("a", lambda pod: pod["status"]["phase"] != "Pending")
    assert judged["status"].get("message") is None
