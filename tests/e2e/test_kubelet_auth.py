"""Who may use the kubelet API, asked at a node's own port."""

import re
import ssl

import pytest

from minikubelet.controlplane.pki import ADMINISTRATORS, LOOPBACK, Authority
from minikubelet.server.api.routes import ROUTES
from tests.e2e.kubelet_api import (
    WEBSOCKET,
    Direct,
    account,
    administrator,
    await_verdict,
    may,
    staged,
    tls,
)
from tests.e2e.manifests import pod
from tests.support.rights import ACCOUNT, agent_kubeconfig, role_name

pytestmark = [pytest.mark.local, pytest.mark.xdist_group("kubelet-auth")]

# The narrowest right that opens the routes under each first segment, as in the kubelet.
RIGHTS = {
    "healthz": "healthz",
    "configz": "configz",
    "pods": "pods",
    "runningpods": "pods",
    "minikubelet": "pods",
    "stats": "stats",
    "metrics": "metrics",
    "containerLogs": "proxy",
    "exec": "proxy",
    "attach": "proxy",
    "portForward": "proxy",
    "connect": "proxy",
}
STREAMS = {"exec": "?command=true&output=1", "attach": "?output=1", "portForward": "?port=80"}
STREAMS["connect"] = "?port=80"


@pytest.fixture(scope="module")
def stage(cluster):
    with staged(cluster, nodes=2) as (namespace, node):
        namespace.apply(pod("box", node=node.name))
        namespace.wait("box", "Ready")
        yield namespace, node


def statuses(stage, direct, token=""):
    """What each registered route answers to a well-formed request."""
    namespace, _ = stage
    uid, found = namespace.get("box")["metadata"]["uid"], {}
    for method, route in ROUTES:
        path = route.format(namespace=namespace.name, pod="box", uid=uid, container="main")
        query = STREAMS.get(route.split("/")[1], "")
        found[method, route] = direct.ask(path + query, method, token, WEBSOCKET if query else {})[
            0
        ]
    return found


def success(route):
    return 101 if route.split("/")[1] in STREAMS else 200


def test_every_route_answers_401_then_403_then_success(cluster, stage, tmp_path):
    namespace, node = stage
    direct = Direct(cluster, node.name)
    assert statuses(stage, direct) == dict.fromkeys(ROUTES, 401)
    assert statuses(stage, direct, "not-a-token") == dict.fromkeys(ROUTES, 401)
    reader = account(namespace, "reader", may("nodes", "pods", "pods/log", "pods/exec"))
    assert statuses(stage, direct, reader) == dict.fromkeys(ROUTES, 403)
    succeeded = {key: success(key[1]) for key in ROUTES}
    every = may(*{f"nodes/{right}" for right in RIGHTS.values()}, verbs=("get", "create"))
    assert statuses(stage, direct, account(namespace, "trusted", every)) == succeeded
    certified = Direct(cluster, node.name, administrator(cluster, tmp_path))
    assert statuses(stage, certified) == succeeded


@pytest.mark.parametrize("right", sorted(set(RIGHTS.values())))
def test_a_right_to_get_opens_its_own_routes_and_no_others(cluster, stage, right):
    namespace, node = stage
    opens = {right, "healthz", "configz", "pods"} if right == "proxy" else {right}
    wanted = {
        (method, route): success(route)
        if method == "GET" and RIGHTS[route.split("/")[1]] in opens
        else 403
        for method, route in ROUTES
    }
    token = account(namespace, right, may(f"nodes/{right}"))
    assert statuses(stage, Direct(cluster, node.name), token) == wanted


def test_a_right_to_one_node_does_not_open_its_neighbour(cluster, stage):
    namespace, fleet = stage
    first, second = (Direct(cluster, name) for name in fleet.names)
    token = account(namespace, "narrow", may("nodes/pods", resourceNames=[fleet.name]))
    assert first.ask("/pods", token=token)[0] == 200
    user = f"system:serviceaccount:{namespace.name}:narrow"
    refusal = f"Forbidden (user={user}, verb=get, resource=nodes, subresource(s)=[pods proxy])"
    assert second.ask("/pods", token=token) == (403, refusal)


def test_a_path_without_a_route_is_guarded_too(cluster, stage, tmp_path):
    name = stage[1].name
    assert Direct(cluster, name).ask("/debug/pprof") == (401, "Unauthorized")
    assert Direct(cluster, name, administrator(cluster, tmp_path)).ask("/debug/pprof")[0] == 404


def test_a_review_that_cannot_be_made_refuses_and_a_remembered_one_stands(
    cluster, namespace, tmp_path
):
    known, half_known, new = (
        account(namespace, name, may("nodes/healthz", "nodes/stats")) for name in "abc"
    )

    def set_rules(rules, *, allowed):
        cluster.patch(role, {"rules": rules})
        about = {"verb": "create", "group": "authorization.k8s.io"}
        about["resource"] = "subjectaccessreviews"
        await_verdict(cluster, namespace.name, ACCOUNT, about, allowed=allowed)

    with cluster.node(namespace, kubeconfig=agent_kubeconfig(namespace, tmp_path)) as node:
        direct, role = (
            Direct(cluster, node.name),
            cluster.get(f"clusterrole/{role_name(namespace)}"),
        )
        rules, role = role["rules"], f"clusterrole/{role_name(namespace)}"
        assert direct.ask("/healthz", token=known) == (200, "ok")
        assert direct.ask("/stats/summary", token=half_known)[0] == 200

        set_rules([rule for rule in rules if "reviews" not in rule["resources"][0]], allowed=False)
        assert direct.ask("/healthz", token=known) == (200, "ok")
        status, text = direct.ask("/healthz", token=half_known)
        assert (status, text.startswith("Authorization error")) == (500, True)
        assert direct.ask("/healthz", token=new) == (401, "Unauthorized")
        assert re.search("forbidden.*Cannot review a caller", node.log())

        set_rules(rules, allowed=True)
        assert [direct.ask("/healthz", token=each)[0] for each in (half_known, new)] == [200, 200]
        assert not any(token in node.log() for token in (known, half_known, new))


def test_the_users_own_certificate_and_client_authority(cluster, stage, make_node, tmp_path):
    authority = Authority(tmp_path, "own")
    authority.issue("server", "node", hosts=LOOPBACK)
    authority.issue("boss", "boss", ADMINISTRATORS)
    authority.issue("guest", "guest")
    node = make_node(
        tls_cert_file=tmp_path / "server.crt",
        tls_private_key_file=tmp_path / "server.key",
        client_ca_file=tmp_path / "own.crt",
    )

    def verifying(user):
        context = ssl.create_default_context(cafile=tmp_path / "own.crt")
        context.load_cert_chain(tmp_path / f"{user}.crt", tmp_path / f"{user}.key")
        return context

    assert Direct(cluster, node.name, verifying("boss")).ask("/healthz") == (200, "ok")
    status, text = Direct(cluster, node.name, verifying("guest")).ask("/healthz")
    assert (status, "user=guest" in text) == (403, True)

    usual = stage[1].name
    with pytest.raises(ssl.SSLCertVerificationError):
        Direct(cluster, usual, verifying("boss")).ask("/healthz")
    strangers = {
        node.name: administrator(cluster, tmp_path),
        usual: tls(tmp_path / "boss.crt", tmp_path / "boss.key"),
    }
    for name, context in strangers.items():
        with pytest.raises((ssl.SSLError, ConnectionError)):
            Direct(cluster, name, context).ask("/healthz")
