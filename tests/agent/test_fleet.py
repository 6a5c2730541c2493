"""Nodes that come and go while the agent runs, against the real API server."""

import asyncio
import socket

import pytest

from minikubelet.agent import agent as agent_module
from minikubelet.agent.routers import PodRouter
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.node import FAULT_ANNOTATION, START_ANNOTATION, VIRTUAL_LABEL
from minikubelet.node.kubelet import Kubelet
from minikubelet.testing import ApiError
from tests.e2e.commands import real_node
from tests.e2e.manifests import pod
from tests.support.agent import running_agent, until

pytestmark = pytest.mark.local


async def test_a_later_node_finds_its_pods_and_its_port_ends_with_it(cluster, namespace):
    async with running_agent(cluster) as agent:
        fleet, later = agent.fleet, agent.node("later")
        namespace.apply(pod("waiting", node=later.name, nodeSelector=None))
        for name in ("first", "second"):
            fleet.add(later)
            await fleet.settled.wait()
            namespace.apply(pod(name, node=later.name))
            for each in ("waiting", name):
                await namespace.wait_async(each, lambda it: it["status"]["phase"] != "Pending")
            endpoints = cluster.get(f"node/{later.name}")["status"]["daemonEndpoints"]
            address = "127.0.0.1", endpoints["kubeletEndpoint"]["Port"]
            socket.create_connection(address).close()
            fleet.remove(later.name)
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection(address)


@pytest.mark.parametrize("stage", ["built", "registered"])
async def test_a_node_can_go_while_it_joins(cluster, stage):
    async with running_agent(cluster) as agent:
        fleet, reached = agent.fleet, getattr(agent.fleet, stage)
        reached.clear()
        for suffix in ("goes", "stays"):
            fleet.add(agent.node(suffix))
        await reached.wait()
        fleet.remove(agent.node("goes").name)
        await fleet.settled.wait()
        assert [each.name for each in fleet.kubelets()][1:] == [agent.node("stays").name]


@pytest.mark.parametrize("from_the_start", [False, True])
async def test_a_dead_machine_does_not_register_again(cluster, from_the_start):
    async with running_agent(cluster) as agent:
        fleet, dead, live = agent.fleet, agent.node("dead"), agent.settings.nodes[0]
        target = f"node/{dead.name}"
        fleet.add(dead)
        await fleet.settled.wait()
        if from_the_start:
            fleet.remove(dead.name)
        cluster.patch(target, {"metadata": {"annotations": {FAULT_ANNOTATION: "unreachable"}}})
        if from_the_start:
            fleet.add(dead)
            await fleet.settled.wait()
        cluster.delete(target)
        for _ in range(2):  # by now the agent has seen both deletions, and acted on them
            cluster.delete(f"node/{live.name}")
            await cluster.wait_async(f"node/{live.name}")
        with pytest.raises(ApiError, match="not found"):
            cluster.get(target)

        cluster.apply(real_node(dead.name, **{VIRTUAL_LABEL: "true"}))
        revived = await cluster.wait_async(target, "Ready")
        assert START_ANNOTATION in revived["metadata"]["annotations"]


async def test_no_list_reaches_a_kubelet_that_has_stopped(cluster, monkeypatch):
    order, listing, stopped = [], asyncio.Event(), asyncio.Event()
    deliver, stop = PodRouter.listed, Kubelet.stop

    async def slow(router, pods):
        listing.set()
        await stopped.wait()
        order.append("listed")
        await deliver(router, pods)

    async with running_agent(cluster) as agent:
        monkeypatch.setattr(PodRouter, "listed", slow)
        monkeypatch.setattr(Kubelet, "stop", lambda kubelet: (stopped.set(), stop(kubelet)))
        monkeypatch.setattr(WorkQueue, "settled", False)  # so that the flush takes all its time
        monkeypatch.setattr(agent_module, "FLUSH_SECONDS", 0.1)
        agent.fleet.add(agent.node("later"))
        await until(listing.is_set)
    assert (stopped.is_set(), order) == (True, [])
