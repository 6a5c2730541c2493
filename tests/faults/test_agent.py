"""The agent is killed or frozen, or what it serves is deleted."""

import itertools

import pytest

from minikubelet.testing import eventually
from tests.e2e.commands import lease
from tests.faults import pods
from tests.faults.rig import frozen


def test_it_is_frozen_past_the_grace_period(rig):
    with frozen(rig.agent.pid):
        for name in rig.agent.names:
            rig.cluster.wait(f"node/{name}", "Ready=Unknown", timeout=120)
        for name in ("steady-0", "steady-1"):
            rig.namespace.wait(name, "Ready=False")  # the node controller's doing
    rig.check()
    assert rig.agent.metric("minikubelet_lease_renewals_total", result="late") >= 2
    for name in rig.agent.names:
        rig.cluster.wait(f"node/{name}", lambda node: len(node["spec"]["taints"]) == 1)


def test_it_is_killed_in_mid_burst(proxy, proxied):
    rig = proxied
    for _ in range(3):
        # Every other write hangs, so the kill is sure to find some pods published and some not.
        turns = itertools.cycle(["held", None])
        before = set(rig.pods())
        with proxy.ruled_by(lambda request, turns=turns: request.writes("pods") and next(turns)):
            rig.churn.burst(18)

            def phases(before=before):
                return {p["status"]["phase"] for n, p in rig.pods().items() if n not in before}

            eventually(lambda phases=phases: {"Pending", "Running"} <= phases())
            rig.agent.kill()
            assert rig.agent.exit_code == -9
            assert "Pending" in phases()
        rig.agent.start()
    rig.check()


@pytest.mark.parametrize("kind", ["node", "lease"])
def test_what_it_registered_is_deleted(rig, kind):
    for name in rig.agent.names * 2:
        target = f"node/{name}" if kind == "node" else lease(name)
        uid = rig.cluster.wait(target)["metadata"]["uid"]
        rig.cluster.delete(target)
        rig.cluster.wait(target, lambda now, uid=uid: now["metadata"]["uid"] != uid)
    rig.check()


def test_a_namespace_is_deleted(rig):
    with rig.cluster.namespace(steered=False) as doomed:
        guests = [pods.manifest(kind, kind, rig.agent.name) for kind in pods.KINDS]
        doomed.apply(guests)
        doomed.wait("steady", "Ready")
        rig.churn.admissible += len(guests) - 1
        rig.cluster.delete(f"namespace/{doomed.name}")
        rig.cluster.wait(f"namespace/{doomed.name}", "Deleted", timeout=120)
    rig.check()
