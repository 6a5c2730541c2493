"""Devices, with the real scheduler and controllers."""

import json
import secrets

import pytest

from minikubelet.testing import eventually
from tests.e2e.commands import LOOPBACK, minikubelet
from tests.e2e.manifests import claim_template, claiming

UNHEALTHY = "minikubelet/unhealthy-devices"


@pytest.fixture
def driver():
    return f"gpu.{secrets.token_hex(4)}.example.com"


def slices(cluster, driver):
    found = cluster.get_all("resourceslices")
    return [each for each in found if each["spec"]["driver"] == driver]


def published(cluster, driver):
    return [d["name"] for each in slices(cluster, driver) for d in each["spec"].get("devices", ())]


def test_slices_follow_health_and_settings(cluster, namespace, make_node, driver):
    described = [{"driver": driver, "count": 2, "devices": [{"name": "gpu-$(index)"}]}]
    node = make_node(devices=described, device_classes=True, resource="nvidia.com/gpu=4")
    target = f"node/{node.name}"
    cluster.patch(target, {"metadata": {"annotations": {UNHEALTHY: "gpu-0,nvidia.com/gpu=1"}}})
    eventually(lambda: published(cluster, driver) == ["gpu-1"])
    assert cluster.get(target)["status"]["allocatable"]["nvidia.com/gpu"] == "3"
    namespace.apply([claim_template("one", driver), claiming("a", "one")])
    assert namespace.logs(namespace.wait("a", "Ready")) == f"{driver}/gpu-1\n"

    cluster.patch(target, {"metadata": {"annotations": {UNHEALTHY: "gpu-1"}}})
    eventually(lambda: published(cluster, driver) == ["gpu-0"])
    before = slices(cluster, driver)
    node.restart()
    assert slices(cluster, driver) == before
    shown = minikubelet("pods", f"--node={node.name}", f"--kubeconfig={cluster.kubeconfig}").stdout
    assert f"devices: {driver}/gpu-1 (unhealthy)" in shown

    node.restart(devices=None)
    assert not slices(cluster, driver)


def test_somebody_elses_slice_is_honoured_and_left_alone(cluster, namespace, node, driver):
    pool = {"name": "theirs", "generation": 1, "resourceSliceCount": 1}
    spec = {"driver": driver, "nodeName": node.name, "pool": pool, "devices": [{"name": "x"}]}
    selectors = [{"cel": {"expression": f"device.driver == '{driver}'"}}]
    named = {"apiVersion": "resource.k8s.io/v1", "metadata": {"name": driver}}
    theirs, kind = cluster.apply(
        [
            named | {"kind": "ResourceSlice", "spec": spec},
            named | {"kind": "DeviceClass", "spec": {"selectors": selectors}},
        ]
    )
    namespace.apply([claim_template("one", driver), claiming("a", "one")])
    assert namespace.logs(namespace.wait("a", "Ready")) == f"{driver}/x\n"
    assert (
        cluster.get(theirs)["metadata"]["resourceVersion"] == theirs["metadata"]["resourceVersion"]
    )
    cluster.delete(theirs)
    cluster.delete(kind)


@pytest.mark.local
def test_a_field_that_the_cluster_would_drop_is_refused(cluster, tmp_path, driver):
    device = {"name": "x", "allowMultipleAllocations": True}
    config = tmp_path / "config.json"
    config.write_text(json.dumps({"devices": [{"driver": driver, "devices": [device]}]}))
    done = minikubelet(
        "run",
        f"--kubeconfig={cluster.kubeconfig}",
        f"--config={config}",
        "--node-name=refused",
        *LOOPBACK,
    )
    assert done.returncode == 1
    assert "feature gate DRAConsumableCapacity" in done.stderr
    assert not cluster.get_all("nodes", "minikubelet/instance=refused")
