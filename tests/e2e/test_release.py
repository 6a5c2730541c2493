"""A Helm release, from install to uninstall, with a real kubelet running its pods."""

import contextlib
import json

import pytest

from minikubelet.testing import eventually
from minikubelet.testing.manifests import OWNER
from tests.e2e.commands import lease
from tests.e2e.manifests import container, pod
from tests.support.chart import CHART
from tests.support.tools import run

pytestmark = [pytest.mark.in_cluster, pytest.mark.timeout(600)]


class Release:
    """In a restricted namespace of its own. Its nodes are those of the namespace `served`."""

    def __init__(self, cluster, home, served, image):
        self.name, self.home = f"minikubelet-{home.name}", home
        self._cluster = cluster
        self._image = dict(zip(("repository", "tag"), image.rsplit(":", 1), strict=True))
        self._config = {
            "node-labels": {OWNER: served.name},
            "register-with-taints": f"{OWNER}={served.name}:NoSchedule",
        }
        labels = {"pod-security.kubernetes.io/enforce": "restricted"}
        home.patch(f"namespace/{home.name}", {"metadata": {"labels": labels}})

    def helm(self, *args, stdin=""):
        place = "--kubeconfig", self._cluster.kubeconfig, "--namespace", self.home.name
        return run("helm", *args, *place, stdin=stdin)

    def install(self, config=None, **values):
        values |= {"image": self._image, "config": self._config | (config or {})}
        command = "upgrade", "--install", self.name, CHART, "--wait", "--values", "-"
        self.helm(*command, stdin=json.dumps(values))

    def uninstall(self):
        self.helm("uninstall", self.name, "--ignore-not-found")

    def nodes(self):
        found = self._cluster.get_all("nodes", f"minikubelet/release={self.name}")
        return sorted(node["metadata"]["name"] for node in found)


@pytest.fixture
def release(cluster, namespace, pytestconfig):
    with cluster.namespace(steered=False) as home, contextlib.ExitStack() as stack:
        made = Release(cluster, home, namespace, pytestconfig.getoption("agent_image"))
        stack.callback(made.uninstall)
        yield made


def identity(each):
    """What would change if the pod were started again, or were unready for a moment."""
    status = each["status"]
    since = {
        condition["type"]: condition["lastTransitionTime"] for condition in status["conditions"]
    }
    return each["metadata"]["uid"], status["podIP"], status["containerStatuses"], since


def test_pods_outlast_a_deleted_agent_and_an_upgrade(release, namespace):
    agent = node = f"{release.name}-0"

    def still_served(probe):
        """The API server reaches the agent at the address that it published."""
        address = release.home.wait(agent, "Ready")["status"]["podIP"]
        published = namespace.get(f"node/{node}")["status"]["addresses"]
        assert published == [{"type": "ExternalIP", "address": address}]
        assert namespace.kubectl("logs", "kept") == "hello\n"
        assert namespace.kubectl("exec", "kept", "--", "hostname") == "kept\n"
        namespace.apply(pod(probe))
        namespace.wait(probe, "Ready")
        assert identity(namespace.get("kept")) == before
        return address

    release.install()
    namespace.apply(pod("kept", sh="echo hello; sleep 3600"))
    before = identity(namespace.wait("kept", "Ready"))
    first = still_served("first")

    old = release.home.get(agent)
    release.home.delete(agent)
    release.home.wait(agent, lambda now: now["metadata"]["uid"] != old["metadata"]["uid"])
    assert still_served("second") != first

    release.install({"cpu": 7})
    namespace.wait(f"node/{node}", {"status": {"allocatable": {"cpu": "7"}}})
    still_served("third")


def test_profiles_static_pods_and_withheld_secrets(release, namespace):
    static = pod("static")
    static["metadata"]["namespace"] = namespace.name
    release.install(
        profiles=[{"match": {"labels": {"app": "doomed"}}, "set": {"run-for": 1, "exit-code": 3}}],
        staticPods={"static": static},
        rbac={"readSecrets": False},
    )
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}}
    from_secret = {"name": "KEY", "valueFrom": {"secretKeyRef": {"name": "s", "key": "key"}}}
    reader = container(sh='test -z "$KEY"', env=[from_secret])
    namespace.apply(
        [
            secret | {"stringData": {"key": "hidden"}},
            pod("reader", containers=[reader], restartPolicy="Never"),
            pod("doomed", labels={"app": "doomed"}, restartPolicy="Never"),
        ]
    )
    namespace.wait(f"static-{release.name}-0", "Ready")
    namespace.wait("reader", "Succeeded")
    (status,) = namespace.wait("doomed", "Failed")["status"]["containerStatuses"]
    assert status["state"]["terminated"]["exitCode"] == 3


def test_uninstall_removes_every_replicas_nodes_and_no_other(release, cluster, namespace, node):
    release.install({"nodes": 2}, replicas=3)
    names = release.nodes()
    assert names == [f"{release.name}-{replica}-{index}" for replica in "012" for index in "01"]
    slow = {"annotations": {"minikubelet/stop-time": "never"}, "terminationGracePeriodSeconds": 600}
    namespace.apply([pod(name, node=name, **slow) for name in [*names, node.name]])
    namespace.wait_all("pods", "Ready", count=7)
    namespace.delete(names[0])
    for name in names:  # each has a kubelet API of its own, at its replica's address
        assert json.loads(cluster.request("GET", f"/api/v1/nodes/{name}/proxy/pods"))["items"]

    release.install({"nodes": 2}, replicas=1)
    release.home.wait_all("pods", count=1)
    # The way that docs/cluster.md gives. The third replica's nodes are left to the uninstall.
    cleanup = "minikubelet", "cleanup", "--yes", "--node-name", f"{release.name}-1"
    release.home.kubectl("exec", f"{release.name}-0", "--", *cleanup)
    assert release.nodes() == names[:2] + names[4:]

    release.uninstall()
    release.home.wait_all("pods", count=0)
    assert release.nodes() == []
    for name in names:
        cluster.wait(lease(name), "Deleted", timeout=0)
    assert [each["metadata"]["name"] for each in namespace.get_all("pods")] == [node.name]
    cluster.wait(f"node/{node.name}", "Ready", timeout=0)
    kinds = "clusterroles,clusterrolebindings,roles,rolebindings,serviceaccounts,jobs,configmaps"
    ours = f"--selector=app.kubernetes.io/instance={release.name}"
    eventually(lambda: not cluster.kubectl("get", kinds, "--all-namespaces", ours))
