"""Watches and writes that go wrong on their way."""

import itertools
import json
import time
from collections import Counter

import pytest

from minikubelet.testing import eventually
from tests.faults import pods
from tests.faults.rig import WRITES
from tests.support.rights import agent_kubeconfig

RESTARTS = "minikubelet_watch_restarts_total"
LONGEST_SILENCE = 40  # that a watch puts up with
SLACK = 20  # for a loaded machine


def first_writes_get(fate, times=2):
    """A rule: a write to an object gets through only after `times` others have not."""
    seen = Counter()

    def rule(request):
        if not request.writes():
            return None
        key = request.method, request.path, request.body if request.method == "POST" else None
        seen[key] += 1
        return fate if seen[key] % (times + 1) else None

    return rule


def until_every_kind_of_write_has_met(proxy, fate):
    def kinds():
        return {(each.method, each.path.split("/")[-2]) for each in proxy.met(fate)}

    eventually(lambda: {("DELETE", "pods"), ("PATCH", "leases")} <= kinds())
    assert any(each.path.endswith("/status") for each in proxy.met(fate))
    assert any(each.writes("events") for each in proxy.met(fate))


def test_a_watch_goes_silent_without_closing(proxy, proxied):
    proxy.silence(lambda request: request.follows("pods"))
    began = time.monotonic()
    proxied.churn.create(pods.manifest("unseen", "steady", proxied.agent.name))
    proxied.namespace.wait("unseen", "Ready", timeout=LONGEST_SILENCE + SLACK)
    assert proxy.met("silenced")[0].began < began
    assert "no answer in time" in [each["cause"] for each in proxied.logged("The watch failed")]
    proxied.check()


def test_every_connection_goes_silent_as_when_a_load_balancer_fails_over(proxy, make_rig, tmp_path):
    with proxy.ruled_by(lambda request: request.writes("leases") and "held"):
        rig = make_rig(kubeconfig=proxy.kubeconfig(tmp_path / "kubeconfig"), nodes=7)
    eventually(lambda: rig.agent.metric("minikubelet_lease_renewals_total", result="ok") >= 8)
    assert len({each.connection for each in proxy.met("held")}) >= 8  # now idle, in their pool
    proxy.silence(lambda _: True)
    began = time.monotonic()

    def renewals():
        after = (each for each in proxy.exchanges if each.began > began and each.status == 200)
        return {
            each.path: each.began - began for each in reversed(list(after)) if each.writes("leases")
        }

    eventually(lambda: len(renewals()) == 8, timeout=120)
    assert max(renewals().values()) < 30  # a lease was up to 10 s old, and lasts for 40
    rig.check()
    assert {each.method for each in proxy.met("silenced")} >= {"GET", "PATCH"}


def test_a_watch_is_cut_in_mid_event(proxy, proxied):
    for count in range(1, 4):
        proxy.cut_pod_watch()
        eventually(lambda count=count: proxied.agent.metric(RESTARTS, resource="pods") >= count)
    assert len(proxy.met("cut")) == 3
    proxied.check()
    lists = [each for each in proxy.exchanges if each.path == "/api/v1/pods" and not each.watch]
    assert len(lists) == 1  # it went on from the last whole event


def test_writes_are_throttled(proxy, proxied):
    def subject(request):
        """All pods of an account ask one path for their tokens."""
        body = json.loads(request.body)
        named = body.get("spec", {}).get("boundObjectRef") or body.get("metadata", {})
        return request.path, named.get("name", "")

    with proxy.ruled_by(first_writes_get(429, times=1)):
        proxied.churn.create(*(pods.manifest(n, "program", proxied.agent.name) for n in "ab"))
        eventually(lambda: {"a", "b"} <= {subject(each)[1] for each in proxy.met(429)})
        until_every_kind_of_write_has_met(proxy, 429)
    proxied.check()

    writes = sorted((each for each in proxy.exchanges if each.writes()), key=subject)
    waits = [
        (retry.began - first.began, subject(first))
        for first, retry in itertools.pairwise(writes)
        if first.fate == 429 and subject(first) == subject(retry)
    ]
    assert len(waits) > 10
    assert {name for _, (path, name) in waits if path.endswith("/token")} >= {"a", "b"}
    assert not [each for each in waits if each[0] < proxy.RETRY_AFTER - 0.05]


@pytest.mark.parametrize("fate", [500, "lost"])
def test_writes_fail_or_land_with_their_reply_lost(proxy, proxied, fate):
    with proxy.ruled_by(first_writes_get(fate)):
        until_every_kind_of_write_has_met(proxy, fate)
        proxied.cluster.delete(f"node/{proxied.agent.name}")
        eventually(lambda: any(each.writes("nodes") for each in proxy.met(fate)))
    assert proxied.agent.metric(WRITES, result="error") > 0
    proxied.check()
    landed = {each.method for each in proxy.met(fate) if each.status in (200, 201)}
    assert landed == ({"PATCH", "POST", "DELETE"} if fate == "lost" else set())


def test_the_token_is_revoked_before_its_successor_arrives(cluster, proxy, make_rig, tmp_path):
    with cluster.namespace(steered=False) as home:
        agent_kubeconfig(home, tmp_path)

        def issue(secret):
            home.apply({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": secret}})
            bound = ("--bound-object-kind=Secret", f"--bound-object-name={secret}")
            (tmp_path / "token").write_text(home.kubectl("create", "token", "agent", *bound))

        issue("old")
        rig = make_rig(kubeconfig=proxy.kubeconfig(tmp_path / "config", {"tokenFile": "token"}))
        home.delete("secret/old")
        eventually(lambda: sum(each.status == 401 for each in proxy.exchanges) > 20)
        eventually(lambda: rig.agent.metric(WRITES, result="error"))
        issue("new")
        rig.check()


def test_no_pod_is_judged_while_the_watch_of_nodes_alone_is_down(proxy, proxied):
    name = proxied.agent.name
    picky = pods.manifest("picky", "steady", name, nodeSelector={"disk": "ssd"})
    with proxy.ruled_by(lambda request: request.path == "/api/v1/nodes" and 503):
        proxy.drop(lambda request: request.follows("nodes"))
        eventually(lambda: proxy.met(503))
        proxied.cluster.patch(f"node/{name}", {"metadata": {"labels": {"disk": "ssd"}}})
        proxied.churn.create(picky)
        tries = len(proxy.met(503))
        eventually(lambda: len(proxy.met(503)) > tries + 1)
    proxied.check()
