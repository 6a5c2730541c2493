"""Nodes that are added to a running fleet, and removed, leave nothing behind."""

import asyncio
import gc
import sys

import psutil
import pytest

from minikubelet.agent import fleet as fleet_module
from tests.e2e.manifests import pod
from tests.faults.rig import own_cluster
from tests.support.agent import running_agent, until

NODES, PODS = 1000, 50
CONNECTION_BLOCKS = 300  # allowed for each


@pytest.fixture
def cluster(tmp_path):
    """So many Nodes would slow every other test, and the controllers need not mourn them."""
    few = {"kube-controller-manager": ["--controllers=serviceaccount,root-ca-cert-publisher"]}
    with own_cluster(tmp_path, few) as (_, own):
        yield own


def holdings():
    timers = asyncio.get_running_loop()._scheduled  # noqa: SLF001
    sockets = psutil.Process().net_connections()
    return {
        "tasks": len(asyncio.all_tasks()),
        "ports": sum(each.status == "LISTEN" for each in sockets),
        "sockets": len(sockets),
        "timers": sum(not timer.cancelled() for timer in timers),
        "blocks": sys.getallocatedblocks(),
    }


@pytest.mark.timeout(600)
async def test_a_thousand_nodes_come_and_go_three_times(cluster, monkeypatch):
    monkeypatch.setattr(fleet_module, "COLLECT_AFTER", 0.5)
    probed = {"name": "main", "image": "nginx", "livenessProbe": {"exec": {"command": ["date"]}}}
    with cluster.namespace(steered=False) as namespace:
        async with running_agent(cluster, tidy=False) as agent:
            fleet, before = agent.fleet, holdings()
            # The pools keep up to 107 connections. A fleet of 1,000 holds about 250,000 blocks.
            slack = {"tasks": 0, "ports": 0, "sockets": 107, "timers": 10, "blocks": 40_000}
            for turn in range(3):
                nodes = [agent.node(f"{turn}-{index}") for index in range(NODES)]
                namespace.apply(
                    [pod(n.name, node=n.name, containers=[probed]) for n in nodes[:PODS]]
                )
                for node in nodes:
                    fleet.add(node)
                await fleet.settled.wait()
                await namespace.wait_async(nodes[0].name, "Ready")
                full = holdings()
                assert full["ports"] == before["ports"] + NODES
                gc.freeze()  # as the process does with whatever has lived long
                for node in nodes:
                    fleet.remove(node.name)

                def excess(before=before, slack=slack):
                    grown = {k: v - before[k] for k, v in holdings().items()}
                    # How many connections the pools keep depends on the load.
                    grown["blocks"] -= CONNECTION_BLOCKS * max(0, grown["sockets"])
                    return {k: v for k, v in grown.items() if v > slack[k]}

                try:
                    await until(lambda: not excess(), timeout=20)
                finally:
                    print(before, full, holdings(), sep="\n")
                if not turn:  # pools and caches are full now, so nothing at all may grow further
                    before, slack = holdings(), slack | {"sockets": 32, "blocks": 5_000}
