"""Ways to reach a node's kubelet API."""

import asyncio
import base64
import contextlib
import http.client
import json
import socket
import ssl

import msgspec
import yaml
from prometheus_client.parser import text_string_to_metric_families

from minikubelet.kube.client import connect
from minikubelet.kube.kubelets import Kubelets
from minikubelet.model.node import Node
from minikubelet.model.settings import ClusterChoice
from minikubelet.testing import eventually


@contextlib.contextmanager
def staged(cluster, **options):
    """A namespace and an agent for a whole module."""
    with cluster.namespace() as namespace, cluster.node(namespace, **options) as node:
        yield namespace, node
        node.check()


def read(cluster, node, route):
    """As the administrator, wherever the agent runs."""

    async def get():
        async with connect(ClusterChoice(str(cluster.kubeconfig))) as connection:
            return await Kubelets(connection).get(found, route)

    found = msgspec.convert(cluster.get(f"node/{node}"), Node)
    return asyncio.run(get()).decode()


def read_json(cluster, node, route):
    return json.loads(read(cluster, node, route))


def samples(text):
    return [each for family in text_string_to_metric_families(text) for each in family.samples]


def tls(*pair):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if pair:
        context.load_cert_chain(*pair)
    return context


def administrator(cluster, folder):
    """TLS with the client certificate of the local cluster's kubeconfig."""
    user = yaml.safe_load(cluster.kubeconfig.read_bytes())["users"][0]["user"]
    pem = folder / "administrator.pem"
    pem.write_bytes(
        b"".join(base64.b64decode(user[f"client-{k}-data"]) for k in ("certificate", "key"))
    )
    return tls(pem)


def account(namespace, name, *rules):
    """The token of a new service account that has these rights in the whole cluster."""
    namespace.apply({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}})
    if rules:
        role = f"{namespace.name}-{name}"
        named = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": {"name": role}}
        binding = {
            "roleRef": {"kind": "ClusterRole", "name": role},
            "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": namespace.name}],
        }
        namespace.apply(named | {"kind": "ClusterRole", "rules": list(rules)})
        namespace.apply(named | {"kind": "ClusterRoleBinding"} | binding)
        (resource, *_), (verb, *_) = rules[0]["resources"], rules[0]["verbs"]
        kind, _, subresource = resource.partition("/")
        about = {"verb": verb, "resource": kind, "subresource": subresource}
        about["name"] = rules[0].get("resourceNames", [""])[0]
        await_verdict(namespace, namespace.name, name, about, allowed=True)
    path = f"/api/v1/namespaces/{namespace.name}/serviceaccounts/{name}/token"
    return json.loads(namespace.request("POST", path, {"spec": {}}))["status"]["token"]


def await_verdict(client, namespace, name, attributes, *, allowed):
    """RBAC follows a change a moment late, and an agent would remember the old answer."""
    spec = {"user": f"system:serviceaccount:{namespace}:{name}", "resourceAttributes": attributes}
    path = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
    eventually(
        lambda: (
            json.loads(client.request("POST", path, {"spec": spec}))["status"]["allowed"] == allowed
        )
    )


def may(*resources, verbs=("get",), **fields):
    return {"apiGroups": [""], "resources": list(resources), "verbs": list(verbs)} | fields


class Direct:
    """The port of a local agent's node, with no API server between."""

    def __init__(self, cluster, node, context=None):
        endpoints = cluster.get(f"node/{node}")["status"]["daemonEndpoints"]
        self.address = "127.0.0.1", endpoints["kubeletEndpoint"]["Port"]
        self.context = context or tls()

    def ask(self, path, method="GET", token="", headers=()):
        """The status, and the body unless the connection was upgraded."""
        connection = http.client.HTTPSConnection(*self.address, context=self.context, timeout=60)
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        with contextlib.closing(connection):
            connection.request(method, path, headers=dict(headers) | bearer)
            with connection.getresponse() as reply:
                return reply.status, reply.read().decode()

    def connect(self):
        return self.context.wrap_socket(socket.create_connection(self.address, timeout=60))

    def begin(self, path, headers=()):
        """A socket from which the head of a successful reply has been read, and no more."""
        lines = [f"GET {path} HTTP/1.1", "Host: node", *map(": ".join, dict(headers).items())]
        connection, head = self.connect(), b""
        connection.sendall("\r\n".join([*lines, "", ""]).encode())
        while not head.endswith(b"\r\n\r\n"):
            head += (byte := connection.recv(1))
            assert byte, head
        assert head.split()[1] in (b"200", b"101"), head
        return connection


WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": base64.b64encode(bytes(16)).decode(),
    "Sec-WebSocket-Protocol": "v4.channel.k8s.io",
}


def spdy(protocol="v4.channel.k8s.io"):
    return {"Connection": "Upgrade", "Upgrade": "SPDY/3.1", "X-Stream-Protocol-Version": protocol}
