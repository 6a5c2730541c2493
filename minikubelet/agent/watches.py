"""What flows in to a fleet's nodes: one watch for each resource, and the static pods' files."""

import asyncio

from minikubelet.agent.manifests import ManifestFolder
from minikubelet.agent.routers import ManifestRouter, NodeRouter, Nodes, PodRouter
from minikubelet.agent.traffic import Traffic
from minikubelet.agent.virtual_node import VirtualNode
from minikubelet.kube.client import Cluster
from minikubelet.kube.nodes.removal import pods_selector
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.model.node import VIRTUAL_LABEL, Node
from minikubelet.model.pod import Pod
from minikubelet.model.service import Service


class Watches:
    def __init__(self, cluster: Cluster, traffic: Traffic, files: ManifestFolder | None) -> None:
        self._client = cluster.client(connections=3, timeout=60)
        self._traffic, self._files = traffic, files
        self._nodes: dict[str, VirtualNode] = {}
        self._manifests = ManifestRouter(self._nodes, traffic.events)
        services = Collection(self._client, "services", Service)
        self._services = Reflector(services, traffic.services, traffic.stats)
        self._selective: list[asyncio.Task[None]] = []  # the watches that depend on the nodes

    async def include(self, newcomers: Nodes, tasks: asyncio.TaskGroup) -> None:
        """Returns once these nodes know their pods.

        The watches of Nodes and pods begin again with a list: they have dropped what was already
        bound to a newcomer, and their selectors may have been for one node.
        """
        if not self._selective:
            self._start_common(tasks)
        for task in self._selective:
            task.cancel()
        self._nodes.update(newcomers)
        nodes, pods = self._reflectors()
        self._selective = [
            tasks.create_task(nodes.run(relist=True)),
            # A verdict reads the Node, and an environment the Services; also after an outage.
            tasks.create_task(pods.run(after=(nodes.listed, self._services.listed))),
        ]
        await self._manifests.deliver(newcomers)
        await pods.listed.wait()

    def exclude(self, name: str) -> None:
        self._nodes.pop(name, None)

    def _start_common(self, tasks: asyncio.TaskGroup) -> None:
        tasks.create_task(self._services.run(relist=True))
        if self._files:
            tasks.create_task(self._files.follow(self._manifests.listed, self._manifests.refused))

    def _reflectors(self) -> tuple[Reflector[Node], Reflector[Pod]]:
        names, traffic = list(self._nodes), self._traffic
        # Not by instance: a node that another instance takes over must stay in sight.
        selector = {"labelSelector": f"{VIRTUAL_LABEL}=true"}
        if len(names) == 1:
            selector = {"fieldSelector": f"metadata.name={names[0]}"}
        nodes = Collection(self._client, "nodes", Node, **selector)
        pods = Collection(self._client, "pods", Pod, fieldSelector=pods_selector(names))
        return (
            Reflector(nodes, NodeRouter(self._nodes), traffic.stats),
            Reflector(pods, PodRouter(self._nodes, traffic.events), traffic.stats),
        )
