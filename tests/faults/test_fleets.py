"""Instances side by side, and which traffic gives way to which."""

import time
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network
from itertools import combinations

from minikubelet.agent.head_start import LEAST_NODES
from minikubelet.kube.writer import WORKERS
from minikubelet.testing import eventually
from tests.faults import pods

DROPPED = "minikubelet_events_dropped_total"


def test_addresses_are_unique_across_nodes_instances_and_restarts(make_rig):
    rigs = make_rig(), make_rig(nodes=3)
    for rig in rigs * 2:
        rig.agent.restart()
        rig.churn.burst(12)
    for rig in rigs:
        rig.check()
    addresses = [each["status"]["podIP"] for rig in rigs for each in rig.running()]
    assert len(set(addresses)) == len(addresses) > 12
    nodes = [rig.cluster.get(f"node/{name}") for rig in rigs for name in rig.nodes]
    ranges = [ip_network(n["metadata"]["annotations"]["minikubelet/pod-range"]) for n in nodes]
    assert not any(one.overlaps(other) for one, other in combinations(ranges, 2))


def test_leases_pass_a_jam_of_pod_writes_and_events_wait_for_it(proxy, proxied):
    rig = proxied
    with proxy.ruled_by(lambda request: request.writes("pods") and "held"):
        rig.churn.burst(2 * WORKERS + 8)
        eventually(lambda: rig.agent.metric("minikubelet_status_backlog") > 2 * WORKERS)
        eventually(lambda: len(proxy.met("held")) >= WORKERS)
        jammed = time.monotonic()
        rig.churn.create(pods.manifest("late", "steady", rig.agent.name))

        def since(resource):
            return [
                each for each in proxy.exchanges if each.began > jammed and each.writes(resource)
            ]

        eventually(lambda: len({each.path for each in since("leases") if each.status == 200}) == 3)
        assert not [each for each in since("pods") if each.status]
        assert not rig.namespace.events("late")
    rig.check()
    eventually(lambda: "Started" in [event["reason"] for event in rig.namespace.events("late")])
    assert rig.agent.metric("minikubelet_lease_renewals_total", result="error") == 0


def test_events_that_cannot_be_written_are_dropped_and_counted(proxy, proxied):
    assert proxied.agent.metric(DROPPED) == 0
    with proxy.ruled_by(lambda request: request.writes("events") and 500):
        proxied.check()
        eventually(lambda: proxied.agent.metric(DROPPED))
    assert proxy.met(500)


def test_after_a_restart_a_waiting_pod_is_judged_before_all_pods_are_listed(
    cluster, proxy, tmp_path
):
    kubeconfig = proxy.kubeconfig(tmp_path / "kubeconfig")
    with (
        cluster.namespace(steered=False) as namespace,
        cluster.node(nodes=LEAST_NODES, cpu=1, kubeconfig=kubeconfig) as agent,
        ThreadPoolExecutor() as threads,
    ):

        def verdict(name, cpu):
            namespace.apply(pods.manifest(name, "steady", agent.names[-1], cpu))
            status = namespace.wait(name, lambda each: each["status"]["phase"] != "Pending")
            return status["status"].get("reason") or status["status"]["phase"]

        assert verdict("old", 600) == "Running"
        agent.kill()
        with proxy.ruled_by(lambda request: request.selector == "spec.nodeName!=" and "late"):
            starting = threads.submit(agent.start)
            eventually(lambda: [each for each in proxy.met("late") if each.status == 200])
            assert (verdict("large", 500), verdict("small", 300)) == ("OutOfcpu", "Running")
            small = namespace.get("pod/small")["status"]
        starting.result()  # the list that it got lacks both
        assert (verdict("larger", 101), verdict("last", 100)) == ("OutOfcpu", "Running")
        assert namespace.get("pod/small")["status"] == small
        assert agent.metric("kubelet_started_pods_total") == 2
