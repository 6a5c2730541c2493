"""The kustomize base and the examples, just as they are. Their names are fixed, so this needs a
cluster that has no minikubelet yet."""

import pytest

from tests.e2e.commands import lease, minikubelet
from tests.support.chart import BASE
from tests.support.tools import ROOT, run

pytestmark = pytest.mark.in_cluster
NODE = "minikubelet-0"


def test_it_serves_the_examples_and_can_be_removed(cluster):
    base = "--kustomize", BASE, "--kubeconfig", cluster.kubeconfig, "--warnings-as-errors"
    run("kubectl", "apply", *base)
    cluster.wait(f"node/{NODE}", "Ready", timeout=180)
    with cluster.namespace(steered=False) as namespace:
        namespace.kubectl("apply", "--filename", str(ROOT / "examples"))
        namespace.wait("deployment/web", {"status": {"readyReplicas": 3}})
        namespace.wait("too-big", {"status": {"reason": "OutOfcpu"}})
        namespace.wait("job/shards", {"status": {"completedIndexes": "0,1,3"}})
        assert {pod["spec"]["nodeName"] for pod in namespace.get_all("pods")} == {NODE}
        service = "/api/v1/namespaces/minikubelet/services/minikubelet:metrics"
        assert f'node="{NODE}"' in cluster.request("GET", f"{service}/proxy/metrics")

        run("kubectl", "delete", *base)
        ours = "--selector=minikubelet/release=minikubelet"
        done = minikubelet("cleanup", "--yes", ours, "--kubeconfig", cluster.kubeconfig)
        assert done.returncode == 0, done.stderr
        cluster.wait(f"node/{NODE}", "Deleted", timeout=0)
        cluster.wait(lease(NODE), "Deleted", timeout=0)
        assert NODE not in {pod["spec"].get("nodeName") for pod in namespace.get_all("pods")}
