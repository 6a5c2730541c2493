"""The agent is killed or frozen, or what it serves is deleted."""

import itertools
import time
from datetime import datetime

import pytest

from minikubelet.testing import eventually
from tests.e2e.commands import lease
from tests.e2e.manifests import container, pod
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


def test_a_container_that_read_a_siblings_file_keeps_its_verdict(cluster):
    scripts = {
        "a": "echo 1 >/e/a; sleep 6; rm /e/a",
        "b": 'sleep 2; v=$(cat /e/a); sleep 23; test "$v" = 1',
    }
    mounts = [{"name": "e", "mountPath": "/e"}]
    spec = {
        "containers": [container(n, sh=text, volumeMounts=mounts) for n, text in scripts.items()],
        "volumes": [{"name": "e", "emptyDir": {}}],
        "restartPolicy": "Never",
    }
    with cluster.node(guesses="fail") as agent, cluster.namespace(steered=False) as namespace:
        namespace.apply(pod("pair", node=agent.name, **spec))
        namespace.wait("pair", "Running")
        time.sleep(12)  # by then the file is gone, and only the variable has its content
        agent.kill()
        assert (agent.exit_code, namespace.get("pair")["status"]["phase"]) == (-9, "Running")
        agent.start()
        statuses = namespace.wait("pair", "Succeeded", timeout=60)["status"]["containerStatuses"]
        ends = [each["state"]["terminated"] for each in statuses]
        began, ended = (datetime.fromisoformat(ends[1][at]) for at in ("startedAt", "finishedAt"))
        assert [end["exitCode"] for end in ends] == [0, 0]
        assert 24 <= (ended - began).total_seconds() <= 27
        agent.check()
