"""`make device-test`. Its name keeps it out of `make fault-test`, for it takes minutes."""

import json
import time

import pytest

from minikubelet.testing import eventually
from tests.e2e.commands import minikubelet
from tests.e2e.test_cookbook import FLEET, RECIPES

NODES, EACH = 200, 8
PODS = NODES * EACH
DRIVER = "gpu.example.com"
LONGEST = 420  # seconds, for each half


@pytest.mark.timeout(3 * LONGEST)
def test_no_device_is_given_twice_through_a_kill_9(cluster, namespace, make_node):
    agent = make_node(nodes=NODES, devices={DRIVER: EACH}, events="warnings")
    slices = cluster.get_all("resourceslices")
    began = time.monotonic()
    namespace.apply(*RECIPES[FLEET])

    def ready():
        return namespace.get("job/all")["status"].get("ready", 0)

    eventually(lambda: ready() >= PODS // 2, timeout=LONGEST)
    agent.kill()
    killed_at = ready()
    assert killed_at < PODS
    agent.start()
    eventually(lambda: ready() == PODS, timeout=LONGEST)
    print(f"\nKilled at {killed_at} pods; {PODS} were Ready in {time.monotonic() - began:.0f} s")

    shown = minikubelet("pods", "-ojson", f"--kubeconfig={cluster.kubeconfig}").stdout
    held = {
        pod["uid"]: (node["name"], device["name"])
        for node in json.loads(shown)["nodes"]
        for pod in node["pods"]
        for device in pod["devices"]
    }
    allocated = {
        user["uid"]: (result["pool"], f"{result['driver']}/{result['device']}")
        for claim in namespace.get_all("resourceclaims")
        for result in claim["status"]["allocation"]["devices"]["results"]
        for user in claim["status"]["reservedFor"]
    }
    assert held == allocated
    assert len(set(held.values())) == PODS
    assert cluster.get_all("resourceslices") == slices
    pods = namespace.get_all("pods")
    assert [pod["status"]["containerStatuses"][0]["restartCount"] for pod in pods] == [0] * PODS
    for pod in pods[::40]:
        assert namespace.logs(pod) == held[pod["metadata"]["uid"]][1] + "\n"
    agent.check()
