"""The simulated network over a real API server: its watches, its rights and its bounds."""

import select
import socket

import pytest

from minikubelet.testing import eventually
from tests.e2e.manifests import pod
from tests.support.rights import agent_kubeconfig

SITE = "echo hello >index.html; httpd -f -p 8080"
SERVICE = {
    "apiVersion": "v1",
    "kind": "Service",
    "metadata": {"name": "web"},
    "spec": {"selector": {"app": "web"}, "ports": [{"port": 80, "targetPort": 8080}]},
}
DENY_ALL = {
    "apiVersion": "networking.k8s.io/v1",
    "kind": "NetworkPolicy",
    "metadata": {"name": "deny"},
    "spec": {"podSelector": {}},
}


@pytest.fixture
def status_of(namespace):
    def run(script):
        return int(namespace.kubectl("exec", "client", "--", "sh", "-c", f"{script} >&2; echo $?"))

    return run


def start(namespace):
    web = pod("web", sh=SITE, labels={"app": "web"})
    namespace.apply([web, SERVICE, pod("client", sh="sleep 3600")])
    namespace.wait_all("pods", "Ready", count=2)


def test_a_policy_is_followed_as_it_comes_and_goes(namespace, node, status_of):
    start(namespace)
    eventually(lambda: status_of("nc -z -w 1 web 80") == 0)
    namespace.apply(DENY_ALL)
    eventually(lambda: status_of("nc -z -w 1 web 80") == 1)
    namespace.delete("networkpolicy/deny")
    eventually(lambda: status_of("nc -z -w 1 web 80") == 0)


@pytest.mark.local
def test_nothing_that_a_pod_does_reaches_the_host(namespace, node, status_of):
    start(namespace)
    with socket.create_server(("127.0.0.1", 0)) as bystander:
        port = bystander.getsockname()[1]
        for script in (f"wget 127.0.0.1:{port}", f"nc localhost {port}", f"telnet 0.0.0.0 {port}"):
            assert status_of(script) == 1
        assert status_of(f"httpd -p {port}") == 0  # which the host would refuse
        assert status_of(f"nc -z 127.0.0.1 {port}") == 0
        assert select.select([bystander], [], [], 0)[0] == []


@pytest.mark.local
def test_with_the_old_rights_it_warns_once_and_guesses(namespace, make_node, status_of, tmp_path):
    core = ["nodes", "nodes/status", "pods", "pods/status", "services", "events", "configmaps"]
    others = ["coordination.k8s.io", "authentication.k8s.io", "authorization.k8s.io"]
    rules = [
        {"apiGroups": [""], "resources": [*core, "persistentvolumeclaims"], "verbs": ["*"]},
        {"apiGroups": others, "resources": ["*"], "verbs": ["*"]},
    ]
    node = make_node(kubeconfig=agent_kubeconfig(namespace, tmp_path, rules))
    start(namespace)
    assert (status_of("nc -z web 80"), status_of("nc -z wbe 80")) == (0, 1)
    assert "may not watch EndpointSlices" in namespace.kubectl("logs", "client")
    assert node.log().count("list, watch endpointslices") == 1
    assert "watch failed" not in node.log()
