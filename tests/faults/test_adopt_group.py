"""Agents split adopted Nodes between them, and no Node ever has two servers."""

import contextlib
import socket
from collections import Counter

from minikubelet.testing import eventually
from minikubelet.testing.api import unless_gone
from tests.e2e.manifests import pod
from tests.e2e.test_adoption import Maker, adopter_of, port_of
from tests.faults.rig import frozen

NODES = 24


def test_agents_come_and_go(cluster):
    maker = Maker(cluster)

    def nodes():
        return cluster.get_all("nodes", f"pool={maker.tag}")

    def served_by(agent):
        return int(agent.metrics().count("\nkubelet_running_pods{"))

    def is_split(*agents):
        shares = Counter(map(adopter_of, nodes()))
        served = {agent.instance: served_by(agent) for agent in agents}
        assert sum(served.values()) <= NODES
        return shares == served and all(served.values()) and all(map(answers, nodes()))

    with contextlib.ExitStack() as held:
        namespace = held.enter_context(cluster.namespace(steered=False))
        held.callback(remove, cluster, maker)
        for index in range(NODES):
            maker.make(str(index))
            namespace.apply(pod(f"p{index}", node=maker.name(str(index))))

        def agent(name):
            options = {"nodes": 0, "adopt": maker.mark, "adopt_group": maker.tag}
            return held.enter_context(cluster.node(node_name=f"{maker.tag}-{name}", **options))

        first = agent("first")
        before = [each["status"] for each in namespace.wait_all("pods", "Ready", count=NODES)]
        second = agent("second")
        eventually(lambda: is_split(first, second))
        with frozen(second.pid):
            eventually(lambda: is_split(first))
        eventually(lambda: is_split(first, second))
        first.kill()
        eventually(lambda: is_split(second))

        assert [each["status"] for each in namespace.get_all("pods")] == before
        assert not [e for n in nodes() for e in cluster.events(n) if e["reason"] == "NodeNotReady"]
        second.check()


def answers(node):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port_of(node))) == 0


def remove(cluster, maker):
    for node in maker.made:
        with unless_gone():
            cluster.delete(node)
