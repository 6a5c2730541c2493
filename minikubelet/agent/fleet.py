"""The nodes of one process, which may come and go at any time."""

import asyncio
import functools
import gc
import uuid
from collections.abc import Callable, Iterator, Mapping

import structlog
from msgspec.structs import replace

from minikubelet.agent.pacing import paced
from minikubelet.agent.survey import Survey
from minikubelet.agent.traffic import Traffic
from minikubelet.agent.virtual_node import VirtualNode
from minikubelet.agent.watches import Watches
from minikubelet.kube.nodes.joining import assign_pod_ranges, publish, settle_pod_ranges
from minikubelet.kube.nodes.nodeobject import Desired, Identity
from minikubelet.kube.nodes.ownership import Deleted, Superseded, check_virtual, new_start_id
from minikubelet.kube.nodes.registration import Registration, all_nodes
from minikubelet.kube.retry import FOR_EVER, TRIES
from minikubelet.model.clock import Clock
from minikubelet.model.errors import UserError
from minikubelet.model.node import Node
from minikubelet.model.objects import ObjectRef
from minikubelet.model.settings import KubeletSettings, NodeSettings
from minikubelet.node.kubelet import Kubelet
from minikubelet.node.observe.recorder import Record
from minikubelet.runtime.fake.runtime import FakeRuntime
from minikubelet.server.api.service import KubeletApi

COLLECT_AFTER = 5.0  # seconds from a removal, so that one collection serves many

log = structlog.get_logger()


class Fleet:
    def __init__(
        self,
        settings: KubeletSettings,
        clock: Clock,
        new_runtime: Callable[[], FakeRuntime],
        traffic: Traffic,
        watches: Watches,
        api: KubeletApi,
        record: Record | None,
    ) -> None:
        self.built = asyncio.Event()  # the first nodes have their ports
        self.registered = asyncio.Event()  # their Nodes bear this start's marks
        self.settled = asyncio.Event()  # every node is registered, knows its pods, and answers
        self._settings, self._clock, self._new_runtime = settings, clock, new_runtime
        self._traffic, self._watches, self._api = traffic, watches, api
        self._record = record
        self._waiting: dict[str, NodeSettings] = {}
        self._adopted: dict[str, Node] = {}  # the Nodes of those that wait, if others made them
        self._nodes: dict[str, VirtualNode] = {}
        self._joining: dict[str, VirtualNode] = {}  # those of `_nodes` that are not yet served
        self._added, self._removed = asyncio.Event(), asyncio.Event()
        if traffic.csi:
            traffic.csi.expansions.on_resized = self._claim_resized

    def __len__(self) -> int:
        return len(self._nodes) + len(self._waiting)

    def __contains__(self, name: str) -> bool:
        return name in self._nodes or name in self._waiting

    def names(self) -> list[str]:
        return [*self._nodes, *self._waiting]

    def expect(self, name: str, coming: bool) -> None:
        """Told early enough, a fleet can take in a node without listing every pod again."""
        self._watches.expect(name, coming)

    def add(self, node: NodeSettings, adopted: Node | None = None) -> None:
        """Registers it, or takes over the virtual Node of its name. Nodes that are added together
        join together, for one list of Nodes and pods. `run` fails if one cannot join."""
        if node.name in self:
            raise ValueError(f"the fleet already has a node {node.name}")
        self._waiting[node.name] = node
        if adopted:
            self._adopted[node.name] = adopted
        self.expect(node.name, True)
        self.settled.clear()
        self._added.set()

    def remove(self, name: str) -> None:
        """Ends all that the process does and holds for it. Its objects stay in the cluster."""
        self._waiting.pop(name, None)
        self._adopted.pop(name, None)
        self._joining.pop(name, None)
        self._watches.exclude(name)
        if node := self._nodes.pop(name, None):
            node.close()
            self._removed.set()

    def close(self) -> None:
        for name in list(self._nodes):
            self.remove(name)

    def kubelets(self) -> Iterator[Kubelet]:
        return (node.kubelet for node in self._nodes.values())

    async def run(self, found: Survey) -> None:
        """When this ends, the kubelets decide nothing more, but their writes can still land."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._collect_garbage())
                await self._join(found.identity, found.nodes, tasks)
                while True:
                    if not self._waiting:
                        self.settled.set()
                    await self._added.wait()
                    await self._join(found.identity, await self._all_nodes(), tasks)
        finally:  # only now that the watches have ended, so that none feeds a stopped kubelet
            for kubelet in self.kubelets():
                kubelet.stop()

    async def _join(
        self, identity: Identity, present: Mapping[str, Node], tasks: asyncio.TaskGroup
    ) -> None:
        self._added.clear()
        joining = self._joining
        present = {**present, **self._adopted}  # which a list may be too old to show
        await self._build(identity, present)
        self.built.set()
        registrations = {name: node.registration for name, node in joining.items()}
        fresh = assign_pod_ranges(registrations, present)
        self._watches.follow(joining)
        async for node in paced(joining):
            node.start()
        unsettled = {each.name for each in fresh}
        await self._watches.give_head_start(
            {name: node for name, node in joining.items() if name not in unsettled}, tasks
        )
        await settle_pod_ranges(self._all_nodes, registrations, fresh)
        await publish(list(registrations.values()))  # admission reads the Node, so before any pod
        self.registered.set()
        await self._watches.include(joining, tasks)
        async with asyncio.TaskGroup() as ports:  # each may wait for an older agent to let go
            async for node in paced(joining):
                ports.create_task(node.serve())
        joining.clear()

    async def _all_nodes(self) -> dict[str, Node]:
        """A fleet that has begun to serve outlasts any outage."""
        tries = FOR_EVER if self.registered.is_set() else TRIES
        return await all_nodes(self._traffic.registrar.client, tries)

    async def _build(self, identity: Identity, present: Mapping[str, Node]) -> None:
        """Does all that the user's settings can make fail, and writes nothing."""
        taken_over = [present[name] for name in self._waiting if name in present]
        for each in taken_over:
            if each.metadata.name not in self._adopted:
                check_virtual(each)
        identity = replace(identity, start_id=new_start_id(taken_over))
        published = {each.status.daemon_endpoints.kubelet_endpoint.port for each in taken_over}
        async for settings in paced(self._waiting):
            name = settings.name
            node = self._adopted.pop(name, None) or present.get(name)
            booted = node.status.node_info.boot_id if node and node.has_run_here else ""
            boot_id = booted or str(uuid.uuid4())
            desired = Desired(identity, settings, boot_id, certificate=self._api.certificate)
            registration = Registration(self._traffic.registrar, desired, node)
            registration.on_lost = functools.partial(self._lost, name)
            port, runtime = self._api.reserve(published), self._new_runtime()
            self._nodes[name] = self._joining[name] = VirtualNode(
                registration,
                port,
                runtime,
                self._settings,
                self._clock,
                self._traffic,
                self._record,
            )
            del self._waiting[name]

    def _claim_resized(self, claim: ObjectRef) -> None:
        for kubelet in self.kubelets():
            kubelet.claim_resized(claim)

    def _lost(self, name: str, cause: UserError) -> None:
        """A fleet that can get no more nodes ends with its last. Any ends for a later start."""
        self.remove(name)
        adopter = self._watches.adopter
        if isinstance(cause, Superseded) or not (adopter or len(self)):
            raise cause
        if adopter:
            adopter.lost(name)
        if not isinstance(cause, Deleted):
            log.warning("No longer serving a node", node=name, cause=str(cause))
            if not len(self) and adopter and not adopter.takes_any:
                log.warning("No node is left; the control plane runs until Ctrl-C or `down`")

    async def _collect_garbage(self) -> None:
        """A node's parts refer to each other, and the process freezes whatever has lived long."""
        while True:
            await self._removed.wait()
            await asyncio.sleep(COLLECT_AFTER)
            self._removed.clear()
            gc.unfreeze()
            gc.collect()
