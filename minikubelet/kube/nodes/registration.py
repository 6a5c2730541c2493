"""Keeps each Node object in being, and saying what its settings and its kubelet say."""

import asyncio
import random
import time
import uuid
from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal

import structlog

from minikubelet.kube.client import Client, Cluster, decode
from minikubelet.kube.errors import ApiError
from minikubelet.kube.events import Events
from minikubelet.kube.nodes import nodeobject
from minikubelet.kube.nodes.leases import Leases
from minikubelet.kube.nodes.nodeobject import Desired
from minikubelet.kube.nodes.ownership import Deleted, check_adopted, check_ours, is_fenced
from minikubelet.kube.reflector import Collection
from minikubelet.kube.retry import TRIES, persist
from minikubelet.kube.stats import FailureLog
from minikubelet.kube.workqueue import WorkQueue
from minikubelet.model.clock import timestamp
from minikubelet.model.devices import DRIVERS_ANNOTATION, Unhealthy, unhealthy_in
from minikubelet.model.errors import UserError
from minikubelet.model.event import Event
from minikubelet.model.meta import Json
from minikubelet.model.node import FAULT_ANNOTATION, Fault, Health, Node
from minikubelet.model.sharing import shared

if TYPE_CHECKING:
    from minikubelet.kube.csi.nodes import CsiNodes

PATH = "/api/v1/nodes"
WORKERS = 16
REPORT_PERIOD = 300.0

log = structlog.get_logger()


class _State(Enum):
    CONNECTED = auto()
    CUT_OFF = auto()  # the machine is unreachable: it writes nothing, and makes no Node again
    CLOSED = auto()


class Registrar:
    """What the registrations of a fleet share."""

    def __init__(self, cluster: Cluster, leases: Leases, events: Events) -> None:
        self.client = cluster.client(WORKERS)
        self.leases = leases
        self.events = events
        self.csi_nodes: CsiNodes | None = None
        self.failures = FailureLog("Cannot write a Node; will retry")
        self.queue: WorkQueue[Registration] = WorkQueue(Registration.reconcile, WORKERS)
        self._latest: Node | None = None

    def like_others(self, node: Node) -> Node:
        """An equal Node, which shares what it can with the last one."""
        self._latest = shared(node, self._latest) if self._latest else node
        return self._latest


class Registration:
    """Every write names the version it was worked out from, so none lands on another's Node."""

    def __init__(self, registrar: Registrar, desired: Desired, node: Node | None) -> None:
        self.name = desired.settings.name
        self.desired = desired
        self.node = node
        self.on_change: Callable[[Node], None] = lambda _: None
        self.on_lost: Callable[[UserError], None] = _raise  # the Node is another's now
        self.current = asyncio.Event()  # nothing is left to write for this start's marks
        self._registrar = registrar
        self._state = _State.CONNECTED
        self._claimed = False
        self._doubted = False
        self._rebooting = False
        self._sliced: tuple[str, Unhealthy] | None = None  # the UID and health that slices show
        self._csi_node: Json | None = None
        self._heartbeat_due = False
        self._heartbeat: asyncio.TimerHandle | None = None

    @property
    def connected(self) -> bool:
        return self._state is _State.CONNECTED

    @property
    def closed(self) -> bool:
        return self._state is _State.CLOSED

    def refresh(self) -> None:
        """Publish `desired`."""
        self.current.clear()
        self._registrar.queue.add(self)

    async def published_first(self) -> None:
        if not self.current.is_set():
            self._registrar.queue.add_first(self)
            await self.current.wait()

    def observe(self, node: Node) -> None:
        if self._adopt(node):
            self._registrar.queue.add(self)

    def listed(self, node: Node | None) -> None:
        if node:
            self.observe(node)
        elif self.node:
            self.doubt()

    def doubt(self) -> None:
        """The Node has left the watch: it was deleted, or lost its label."""
        self._doubted = True
        self._registrar.queue.add(self)

    def report(self, health: Health) -> None:
        self.desired.health = health
        self._registrar.queue.add(self)

    def set_connected(self, connected: bool) -> None:
        self._state = _State.CONNECTED if connected else _State.CUT_OFF
        self.hold_lease()
        self._registrar.queue.add(self)

    def close(self) -> None:
        self._state = _State.CLOSED
        self._registrar.leases.release(self.name)
        if self._heartbeat:
            self._heartbeat.cancel()
        self.current.set()
        self._registrar.queue.add(self)  # cuts short any wait for a retry

    def rebooted(self) -> None:
        self.desired.boot_id = boot_id = str(uuid.uuid4())
        self._rebooting = True
        self._event(
            "Warning", "Rebooted", f"Node {self.name} has been rebooted, boot id: {boot_id}"
        )
        self._registrar.queue.add(self)

    def hold_lease(self, *, new: bool = False) -> None:
        if self.node and self.connected:
            self._registrar.leases.hold(self.name, self.node.metadata.uid, new=new)
        elif not self.closed:  # by then the name may be another registration's
            self._registrar.leases.release(self.name)

    async def reconcile(self) -> None:
        try:
            if self._doubted and not self.closed:
                await self._reread()
            if self.connected:
                await (self._update(self.node) if self.node else self._create())
                await self._publish_devices()
                await self._offer_drivers()
            elif self.node and not self.current.is_set() and not self.closed:
                await self._mark(self.node)
        except ApiError as error:
            if error.conflict or error.not_found:
                self._doubted = True
            elif error.refused and not self._claimed:
                # Somebody else's Node must not end the agent.
                give_up = self.on_lost if self.desired.settings.adopted else _raise
                give_up(UserError(f"cannot register node {self.name}: {error}"))
            else:
                self._registrar.failures.note(error, node=self.name)
            raise
        self._claimed = True
        self.hold_lease()
        if not self.connected or (self.node and nodeobject.is_marked(self.node, self.desired)):
            self.current.set()

    def _adopt(self, node: Node) -> bool:
        if self.closed or (self.node and node.metadata.version <= self.node.metadata.version):
            return False
        identity = self.desired.identity
        try:
            if self.desired.settings.adopted:
                served = bool(self.node and self.node.has_run_here)
                check_adopted(node, identity.start_id, identity.instance, served=served)
            else:
                check_ours(node, identity.start_id, identity.instance)
        except UserError as cause:
            self.on_lost(cause)
            return False
        new, self.node = self.node is None, self._registrar.like_others(node)
        node = self.node
        self.on_change(node)
        self.hold_lease(new=new)
        return True

    async def _reread(self) -> None:
        self._doubted = False
        try:
            self._adopt(await self._registrar.client.get(f"{PATH}/{self.name}", Node))
        except ApiError as error:
            if not error.not_found:
                self._doubted = True
                raise
            if self.desired.settings.adopted:
                self.on_lost(Deleted(f"node {self.name} was deleted"))
            elif self.node and self.connected:
                log.warning("The Node was deleted; registering it again", node=self.name)
            self.node = None
            self.hold_lease()

    async def _create(self) -> None:
        body = nodeobject.registration(self.desired, timestamp(time.time()))
        self._reported(None, await self._send("POST", PATH, body))

    async def _offer_drivers(self) -> None:
        if (csi := self._registrar.csi_nodes) and (node := self.node) and not self.closed:
            if metadata := csi.marks(node):
                await self._patch(node, "/status", metadata)
            self._csi_node = await csi.register(node, self._csi_node)

    async def _mark(self, node: Node) -> None:
        """All that a start writes to a Node that is cut off, for an older agent to give it up."""
        node = await self._unfenced(node)
        if not nodeobject.is_marked(node, self.desired):
            await self._patch(node, "", {"annotations": nodeobject.marks(self.desired)})

    async def _unfenced(self, node: Node) -> Node:
        """Uncordons what a removal left that was cut short before this start."""
        if not is_fenced(node):
            return node
        return await self._patch(node, "", {}, spec={"unschedulable": None})

    async def _update(self, node: Node) -> None:
        desired = self.desired
        node = await self._unfenced(node)
        marked = nodeobject.is_marked(node, desired)
        metadata: Json = {}
        first = self._heartbeat is None
        # Labels and taints are set once for each start. After that they are the administrator's.
        if first or not marked:
            if (taints := nodeobject.taints_patch(node, desired)) is not None:
                node = await self._patch(node, "", {}, spec={"taints": taints})
            metadata = nodeobject.metadata_patch(node, desired)
        if sizes := nodeobject.whole_sizes_patch(node, desired):
            metadata.setdefault("annotations", {}).update(sizes)
        rebooting = self._rebooting
        if rebooting and node.fault == Fault.REBOOT:
            metadata.setdefault("annotations", {})[FAULT_ANNOTATION] = None
        now = timestamp(time.time())
        status = nodeobject.status_patch(node, desired, now, heartbeat=first or self._heartbeat_due)
        if metadata or status:
            # The status subresource takes labels and annotations too.
            self._reported(node, await self._patch(node, "/status", metadata, status=status))
        if rebooting:
            self._rebooting = False

    async def _publish_devices(self) -> None:
        node, settings = self.node, self.desired.settings
        if not (node and self.connected) or settings.adopted:
            return
        annotations, client = node.metadata.annotations, self._registrar.client
        if not (settings.drivers or DRIVERS_ANNOTATION in annotations):
            return
        from minikubelet.kube.nodes import slices

        unhealthy = unhealthy_in(annotations, settings.drivers, {})
        if not settings.drivers:  # an earlier start had some
            await slices.withdraw(client, node)
            await self._patch(node, "", {"annotations": {DRIVERS_ANNOTATION: None}})
        elif self._sliced != (shown := (node.metadata.uid, unhealthy)):
            self._sliced, release = None, self.desired.identity.release
            await slices.publish(client, node, settings.drivers, unhealthy, release)
            self._sliced = shown

    async def _patch(self, node: Node, subresource: str, metadata: Json, **parts: Json) -> Node:
        body = {"metadata": metadata | {"resourceVersion": node.metadata.resource_version}, **parts}
        return await self._send("PATCH", f"{PATH}/{self.name}{subresource}", body)

    async def _send(self, method: str, path: str, body: Json) -> Node:
        node = decode(await self._registrar.client.request(method, path, body), Node)
        self._adopt(node)
        return node

    def _reported(self, before: Node | None, after: Node) -> None:
        if self.closed:
            return
        if self._heartbeat:
            self._heartbeat.cancel()
        else:
            self._event("Normal", "Starting", "Starting kubelet.")
        for reason in nodeobject.transitions(before, after):
            self._event("Normal", reason, f"Node {self.name} status is now: {reason}")
        # Nodes that changed together, as at a start, must not go on reporting together.
        wait = REPORT_PERIOD * (1 if self._heartbeat_due else random.uniform(0.5, 1.5))
        self._heartbeat_due = False
        self._heartbeat = asyncio.get_running_loop().call_later(wait, self._beat)

    def _beat(self) -> None:
        self._sliced = None  # somebody may have deleted them
        self._heartbeat_due = True
        self._registrar.queue.add(self)

    def _event(self, kind: Literal["Normal", "Warning"], reason: str, message: str) -> None:
        self._registrar.events.record(Event(self.name, None, kind, reason, message))


def _raise(cause: UserError) -> None:
    raise cause


async def all_nodes(client: Client, tries: int = TRIES) -> dict[str, Node]:
    nodes = await persist(Collection(client, "nodes", Node).all, tries)
    return {node.metadata.name: node for node in nodes}
