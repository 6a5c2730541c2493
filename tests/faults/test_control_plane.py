"""Faults of etcd and the API server, on a control plane that no other test uses."""

import time

import pytest

from minikubelet.testing import eventually
from tests.faults import pods
from tests.faults.rig import frozen

pytestmark = pytest.mark.xdist_group("own-control-plane")


@pytest.fixture
def plane(own):
    return own[0]


@pytest.fixture
def cluster(own):
    return own[1]


def test_the_api_server_restarts(plane, rig):
    rig.churn.burst(12)
    plane.restart("kube-apiserver")
    assert any("cannot connect" in each["cause"] for each in rig.logged("The watch failed"))
    rig.check()


def test_a_node_is_labelled_before_its_watch_is_back(plane, proxy, proxied):
    name = proxied.agent.name
    picky = pods.manifest("picky", "steady", name)
    picky["spec"]["nodeSelector"] = {"disk": "ssd"}
    with proxy.ruled_by(lambda request: request.path == "/api/v1/nodes" and 503):
        plane.restart("kube-apiserver")
        proxied.cluster.patch(f"node/{name}", {"metadata": {"labels": {"disk": "ssd"}}})
        proxied.churn.create(picky)
        time.sleep(12)  # long enough for the watch of pods to come back and list
    judged = proxied.namespace.wait("picky", lambda pod: pod["status"]["phase"] != "Pending")
    assert judged["status"].get("reason") is None
    proxied.check()


def test_etcd_pauses_for_20_seconds(plane, rig):
    rig.churn.burst(12)
    eventually(lambda: rig.agent.metric("kubelet_desired_pods") >= 20)
    with frozen(plane.children["etcd"].pid):
        time.sleep(20)
        assert rig.agent.metric("minikubelet_status_backlog") > 0
    eventually(lambda: rig.agent.metric("minikubelet_lease_renewals_total", result="error"))
    rig.check()


def test_the_watch_expires_while_pods_are_replaced_under_their_names(plane, proxy, proxied):
    rig, churn = proxied, proxied.churn
    swaps = {"steady-0": "short", "steady-1": "steady", "short-0": "steady", "rejected-0": "steady"}
    old = rig.pods()
    with proxy.ruled_by(lambda request: request.path == "/api/v1/pods" and 503):
        proxy.cut_pod_watch()
        eventually(lambda: proxy.met(503))
        churn.force_delete("failing-0")
        for name, kind in swaps.items():
            churn.force_delete(name)
            churn.create(pods.manifest(name, kind, old[name]["spec"]["nodeName"]))
        plane.restart("kube-apiserver")  # it forgets the history that the watch would need
        assert {rig.pods()[name]["status"]["phase"] for name in swaps} == {"Pending"}
    eventually(
        lambda: any(
            each["resource"] == "pods" and "too old resource version" in each["cause"]
            for each in rig.logged("Listing again")
        )
    )
    rig.check()
    assert rig.pods()["steady-1"]["status"]["startTime"] > old["steady-1"]["status"]["startTime"]
