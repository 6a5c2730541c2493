"""A large fleet takes seconds to learn all of its pods. Nodes on which a pod waits go first."""

import asyncio
import contextlib
from collections.abc import Mapping

import structlog

from minikubelet.agent.virtual_node import VirtualNode
from minikubelet.kube.client import Client
from minikubelet.kube.errors import ApiError
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.kube.stats import Stats
from minikubelet.kube.workqueue import side_by_side
from minikubelet.model.pod import Pod

LEAST_NODES = 50  # fewer are all served within a second
_PENDING = "status.phase=Pending,spec.nodeName!="
_CHECKS = 8  # at once
_LONGEST_LEAD = 1.0

log = structlog.get_logger()


class HeadStart:
    """Gives a node a list of its own. It hears nothing more until the list for all has come."""

    def __init__(
        self,
        client: Client,
        nodes: Mapping[str, VirtualNode],
        services_listed: asyncio.Event,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._client, self._nodes = client, nodes
        self._served: dict[str, int] = {}
        self._waiting: dict[str, int] = {}  # by node, the version of its newest pod to be judged
        self._found, self._caught_up = asyncio.Event(), asyncio.Event()
        self._task = tasks.create_task(self._run(services_listed))

    async def lead(self) -> None:
        """A moment for the pods that wait already, before all other Nodes load the API server."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._caught_up.wait(), _LONGEST_LEAD)

    def end(self) -> Mapping[str, int]:
        """The version of the last list that each node was given."""
        self._task.cancel()
        return self._served

    async def _run(self, services_listed: asyncio.Event) -> None:
        source = Collection(self._client, "pods", Pod, fieldSelector=_PENDING)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(Reflector(source, self, Stats(), cached=True).run())
            await services_listed.wait()
            while await self._found.wait():
                self._found.clear()
                while self._waiting:
                    name = next(iter(self._waiting))
                    try:
                        await self._serve(name, self._waiting.pop(name))
                    except ApiError as error:  # the list for all will serve it
                        log.debug("No head start", node=name, cause=error.message)
                self._caught_up.set()

    # For the reflector.

    def wants(self, pod: Pod) -> bool:
        return pod.spec.node_name in self._nodes and not pod.status.start_time

    async def listed(self, pods: list[Pod]) -> None:
        for pod in pods:
            self.changed(pod)
        self._found.set()

    def changed(self, pod: Pod) -> None:
        name = pod.spec.node_name
        self._waiting[name] = max(pod.metadata.version, self._waiting.get(name, 0))
        self._found.set()

    def deleted(self, pod: Pod) -> None:
        """It has been judged, or has gone."""

    async def _serve(self, name: str, version: int) -> None:
        node = self._nodes[name]
        if version <= self._served.get(name, 0):
            return
        await node.registration.published_first()  # admission reads the Node
        # The server's cache has an index by node, where etcd would read every pod there is.
        own = Collection(self._client, "pods", Pod, fieldSelector=f"spec.nodeName={name}")
        pods = await own.cached(version)
        if name not in self._served and not await self._are_current(pods):
            return
        if not node.registration.closed:
            self._served[name] = int(own.version)
            node.pods_listed(pods)

    async def _are_current(self, pods: list[Pod]) -> bool:
        """The cache may lack the last statuses that the agent before us wrote."""
        current = []

        async def check(pod: Pod) -> None:
            meta = pod.metadata
            api, selector = f"/api/v1/namespaces/{meta.namespace}", f"metadata.name={meta.name}"
            now = await Collection(self._client, "pods", Pod, api, fieldSelector=selector).all()
            current.append(now == [pod])

        await side_by_side(pods, check, _CHECKS)
        return all(current)
