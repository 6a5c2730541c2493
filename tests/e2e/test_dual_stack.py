"""A dual-stack control plane, which also passes WebSockets on to the kubelet, as 1.36 does."""

import ipaddress

import pytest

from minikubelet.controlplane import programs
from minikubelet.controlplane.choices import API_SERVER, Choices
from minikubelet.controlplane.plane import ControlPlane
from minikubelet.testing import eventually
from minikubelet.testing.api import Api
from minikubelet.testing.cluster import FLAGS, Cluster
from tests.e2e.manifests import container, pod
from tests.e2e.sessions import Session, fetched

pytestmark = [pytest.mark.local, pytest.mark.xdist_group("dual-stack")]

RANGES = "--service-cluster-ip-range=10.96.0.0/16,fd00:10:96::/112"
UNTRANSLATED = {"PortForwardWebsockets": False, "TranslateStreamCloseWebsocketRequests": False}


@pytest.fixture(scope="module")
def here(tmp_path_factory):
    """A namespace with one web server."""
    folder = tmp_path_factory.mktemp("dual")
    arguments = FLAGS | {API_SERVER: [*FLAGS[API_SERVER], RANGES]}
    choices = Choices(feature_gates=UNTRANSLATED, arguments=arguments)
    with (
        ControlPlane(folder / "plane", choices=choices) as plane,
        Api(programs.kubectl(programs.locate()), plane.kubeconfig) as api,
    ):
        cluster = Cluster(api, plane.kubeconfig, folder, local=True)
        with cluster.namespace() as namespace, cluster.node(namespace, node_ip="127.0.0.1,::1"):
            server = container(image="hashicorp/http-echo", args=["-text=hello"])
            namespace.apply(pod("web", labels={"app": "web"}, containers=[server]))
            namespace.wait("web", "Ready")
            yield namespace


def test_a_pod_has_both_families_and_a_service_answers_on_each(here):
    status = here.get("web")["status"]
    assert status["hostIPs"] == [{"ip": "127.0.0.1"}, {"ip": "::1"}]
    assert [ipaddress.ip_address(each["ip"]).version for each in status["podIPs"]] == [4, 6]
    spec = {"selector": {"app": "web"}, "ports": [{"port": 5678}]}
    service = {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}}
    [stored] = here.apply(service | {"spec": spec | {"ipFamilyPolicy": "RequireDualStack"}})
    four, six = stored["spec"]["clusterIPs"]
    here.apply(pod("client", sh="sleep 9999"))
    here.wait("client", "Ready")
    for host in (four, f"[{six}]", f"[{status['podIPs'][1]['ip']}]"):
        fetch = ("exec", "client", "--", "wget", "-qO-", f"http://{host}:5678")
        assert eventually(lambda fetch=fetch: here.kubectl(*fetch)) == "hello\n"
    assert six in here.kubectl(
        "exec", "client", "--", "nslookup", f"web.{here.name}.svc.cluster.local"
    )


def test_kubectl_speaks_websocket_straight_to_the_kubelet(here):
    here.apply(pod("shell", sh="sleep 9999"))
    here.wait("shell", "Ready")
    with Session(here, "exec", "-v=4", "shell", "--", "echo", "hi") as command:
        assert b"fallback" not in command.expect(r"(?sm)(.*)^hi$")[1]
    with Session(here, "port-forward", "-v=4", "--address=127.0.0.1", "web", ":5678") as forward:
        said = forward.expect(r"(?s)(.*)Forwarding from 127.0.0.1:(\d+) ")
        assert b"fallback" not in said[1]
        assert fetched(int(said[2])) == "hello\n"
