"""The API server reaches pods and Services, and a route leads to the host."""

import base64
import contextlib
import http.server
import json
import ssl
import threading

import pytest
from cryptography import x509

from minikubelet.controlplane import pki
from minikubelet.testing import ApiError, eventually
from tests.e2e.manifests import container, pod

pytestmark = pytest.mark.local

AGNHOST = "registry.k8s.io/e2e-test-images/agnhost:2.53"


def service(name, selector, port=80, target=8080):
    spec = {"selector": selector, "ports": [{"port": port, "targetPort": target}]}
    return {"apiVersion": "v1", "kind": "Service", "metadata": {"name": name}, "spec": spec}


def server(name):
    netexec = {"name": "main", "image": AGNHOST, "args": ["netexec", "--http-port=8080"]}
    made = pod(name, containers=[netexec])
    made["metadata"]["labels"] = {"app": name}
    return made


def proxied(namespace, target, path="hostname"):
    return namespace.request("GET", f"/api/v1/namespaces/{namespace.name}/{target}/proxy/{path}")


def answer_of(namespace, target):
    with contextlib.suppress(ApiError):
        return proxied(namespace, target)
    return None


class Host(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(b"from the host")

    def do_POST(self):
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        verdict = {"uid": review["request"]["uid"], "allowed": False}
        review["response"] = verdict | {"status": {"message": "the host says no"}}
        self.reply(json.dumps(review).encode())

    def reply(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def on_the_host(tls=None):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Host) as listener:
        if tls:
            listener.socket = tls.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield listener.server_port
        finally:
            listener.shutdown()


def test_the_proxies_reach_a_simulated_server_and_only_on_its_port(namespace, node):
    namespace.apply([server("web"), service("web", {"app": "web"})])
    namespace.wait("web", "Ready")
    assert proxied(namespace, "pods/web:8080") == "web"
    assert eventually(lambda: answer_of(namespace, "services/web:80")) == "web"
    with pytest.raises(ApiError, match=r"connection refused.*listens on .*:9090"):
        proxied(namespace, "pods/web:9090")


def test_a_route_takes_the_proxy_and_the_pods_to_the_host_while_it_lasts(cluster, namespace, node):
    idle = container(image="busybox", command=["sleep", "3600"])
    namespace.apply([server("web"), service("web", {"app": "web"}), pod("a", containers=[idle])])
    namespace.wait_all("pods", "Ready", count=2)
    eventually(lambda: answer_of(namespace, "services/web:80"))

    def fetched():
        return namespace.kubectl("exec", "a", "--", "wget", "-qO-", "http://web/hostname")

    with on_the_host() as port, cluster.route(f"{namespace.name}/web", port):
        assert fetched() == "from the host"
    assert fetched() == "web"

    namespace.apply([server("new"), service("new", {"app": "new"})])
    with on_the_host() as port, cluster.route(f"{namespace.name}/new:80", port):
        assert eventually(lambda: answer_of(namespace, "services/new:80")) == "from the host"


def test_a_route_takes_the_proxy_to_an_endpoint_that_no_slice_has_yet(cluster, namespace, node):
    namespace.apply([server("web"), service("web", None)])
    address = namespace.wait("web", "Ready")["status"]["podIP"]
    target = {"kind": "Pod", "namespace": namespace.name, "name": "web"}
    subset = {"addresses": [{"ip": address, "targetRef": target}], "ports": [{"port": 8080}]}
    metadata = {"name": "web", "labels": {"endpointslice.kubernetes.io/skip-mirror": "true"}}
    namespace.apply(
        {"apiVersion": "v1", "kind": "Endpoints", "metadata": metadata, "subsets": [subset]}
    )
    with on_the_host() as port, cluster.route(f"{namespace.name}/web", port):
        assert eventually(lambda: answer_of(namespace, "services/web:80")) == "from the host"


def test_a_webhook_by_service_fails_until_it_has_a_route(cluster, namespace, tmp_path):
    authority = pki.Authority(tmp_path, "ca")
    authority.issue("hook", "hook", hosts=[x509.DNSName(f"hook.{namespace.name}.svc")])
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "hook.crt", tmp_path / "hook.key")
    hook = {
        "name": "hook.example.com",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace.name}},
        "rules": [
            {"apiGroups": [""], "apiVersions": ["v1"], "resources": ["secrets"]}
            | {"operations": ["CREATE"]}
        ],
        "clientConfig": {
            "service": {"namespace": namespace.name, "name": "hook"},
            "caBundle": base64.b64encode((tmp_path / "ca.crt").read_bytes()).decode(),
        },
    }
    configuration = {
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingWebhookConfiguration",
        "metadata": {"name": namespace.name},
        "webhooks": [hook],
    }
    namespace.apply([service("hook", {"app": "absent"}, 443, 9443), configuration])

    def verdict():
        path = f"/api/v1/namespaces/{namespace.name}/secrets?dryRun=All"
        try:
            namespace.request("POST", path, {"metadata": {"name": "a"}})
        except ApiError as error:
            return str(error)
        return ""

    eventually(lambda: "has no ready endpoint" in verdict())
    with on_the_host(tls) as port, cluster.route(f"{namespace.name}/hook", port):
        assert "the host says no" in verdict()
