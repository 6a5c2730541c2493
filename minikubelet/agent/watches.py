"""What flows in to a fleet's nodes: one watch for each resource, and the static pods' files."""

import asyncio

from minikubelet.agent import head_start
from minikubelet.agent.adopter import Adopter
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
from minikubelet.model.sharing import shared_with_others


class Watches:
    def __init__(self, cluster: Cluster, traffic: Traffic, files: ManifestFolder | None) -> None:
        self._cluster, self._client = cluster, cluster.client(connections=3, timeout=60)
        self._started = False
        self._traffic, self._files = traffic, files
        self._followed: dict[str, VirtualNode] = {}  # hear of their Node
        self._nodes: dict[str, VirtualNode] = {}  # and of their pods
        self._manifests = ManifestRouter(self._nodes, traffic.events)
        self._pods = PodRouter(self._nodes, traffic.events)
        services = Collection(self._client, "services", Service)
        self._services = Reflector(services, traffic.services, traffic.stats)
        self._selective: list[asyncio.Task[None]] = []  # the watches that depend on the nodes
        self._all_pods: Reflector[Pod] | None = None  # unless the watch is for one node
        self.adopter: Adopter | None = None

    def expect(self, name: str, coming: bool) -> None:
        self._pods.expect(name, coming)

    def follow(self, newcomers: Nodes) -> None:
        self._followed.update(newcomers)

    async def give_head_start(self, nodes: Nodes, tasks: asyncio.TaskGroup) -> None:
        """Until the first list of all pods has come, serve those of `nodes` where a pod waits."""
        if len(nodes) < head_start.LEAST_NODES or self._started or self._files:
            return
        self._start_common(tasks)
        client, services = self._cluster.client(), self._services.listed
        self._pods.head_start = head_start.HeadStart(client, nodes, services, tasks)
        await self._pods.head_start.lead()

    async def include(self, newcomers: Nodes, tasks: asyncio.TaskGroup) -> None:
        """Returns once these nodes know their pods."""
        watch = self._all_pods
        kept = watch and watch.watching and all(map(self._pods.has_kept, newcomers))
        self._nodes.update(newcomers)
        if kept:
            for node in newcomers.values():
                self._pods.hand_over(node)
            await self._manifests.deliver(newcomers)
        else:
            pods = self._begin_again(tasks)
            await self._manifests.deliver(newcomers)
            await pods.listed.wait()

    def exclude(self, name: str) -> None:
        self._followed.pop(name, None)
        self._pods.expect(name, False)
        if self._nodes.pop(name, None):
            self._pods.dropped(name)

    def _start_common(self, tasks: asyncio.TaskGroup) -> None:
        self._started = True
        tasks.create_task(self._services.run(relist=True))
        if self._files:
            tasks.create_task(self._files.follow(self._manifests.listed, self._manifests.refused))

    def _begin_again(self, tasks: asyncio.TaskGroup) -> Reflector[Pod]:
        """With a list: what was bound to a newcomer has been dropped, or was never selected."""
        if not self._started:
            self._start_common(tasks)
        for task in self._selective:
            task.cancel()
        self._pods.begin_again()
        only = [] if self.adopter or len(self._nodes) != 1 else list(self._nodes)
        node_list = Collection(self._client, "nodes", Node, **self._node_selector(only))
        pod_list = Collection(self._client, "pods", Pod, fieldSelector=pods_selector(only))
        pod_list.compact = shared_with_others
        self._pods.list_version = lambda: int(pod_list.version or 0)
        stats = self._traffic.stats
        nodes = Reflector(node_list, NodeRouter(self._followed, self.adopter), stats)
        pods = Reflector(pod_list, self._pods, stats)
        self._all_pods = None if only else pods
        self._selective = [
            tasks.create_task(nodes.run(relist=True)),
            # A verdict reads the Node, and an environment the Services; also after an outage.
            tasks.create_task(pods.run(after=(nodes.listed, self._services.listed))),
        ]
        return pods

    def _node_selector(self, only: list[str]) -> dict[str, str]:
        if only:
            return {"fieldSelector": f"metadata.name={only[0]}"}
        if self.adopter and self.adopter.takes_any:
            return {}
        # Not by instance: a node that another instance takes over must stay in sight.
        return {"labelSelector": f"{VIRTUAL_LABEL}=true"}
