"""The Node in the API server, and the real `Registration` over a stand-in for its client."""

import asyncio
import itertools
import types
from functools import partial

import msgspec

from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes.nodeobject import Desired, Identity
from minikubelet.kube.nodes.registration import Registration
from minikubelet.model.node import FAULT_ANNOTATION, Node, NodeAddress
from minikubelet.model.release import TESTED
from tests.simulation.network import Watch, write_lag
from tests.support.clock import Call

_UNHEARD = types.SimpleNamespace(record=lambda _: None, note=lambda *_, **__: None)


class NodeStore:
    def __init__(self, on_event):
        """`on_event` gets each new version of the Node, or None when it is deleted."""
        self._on_event = on_event
        self._versions = itertools.count(1)
        self._document = self.node = None

    def annotate(self, fault):
        self._put({"metadata": {"annotations": {FAULT_ANNOTATION: fault or None}}})

    def delete(self):
        self._document = self.node = None
        self._on_event(None)

    def serve(self, method, body):
        if method == "POST":
            if self.node:
                raise ApiError("the Node exists", 409, "AlreadyExists")
            self._document = {"metadata": {"uid": f"node-{next(self._versions)}"}}
        elif self.node is None:
            raise ApiError("there is no such Node", 404, "NotFound")
        elif body and body["metadata"]["resourceVersion"] != self.node.metadata.resource_version:
            raise ApiError("the Node has been modified", 409, "Conflict")
        if body:
            self._put(msgspec.to_builtins(body))
        return msgspec.json.encode(self._document)

    def _put(self, patch):
        self._document = _merged(self._document, patch)
        self._document["metadata"]["resourceVersion"] = str(next(self._versions))
        self.node = msgspec.convert(self._document, Node)
        self._on_event(self.node)


def _merged(old, patch):
    """A JSON merge patch."""
    if not isinstance(patch, dict):
        return patch
    old = old or {}
    merged = old | {key: _merged(old.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in merged.items() if value is not None}


class Registrar:
    """One agent's client, work queue and leases for the Node, and the event loop under them.

    `reconcile` is stepped by hand: it yields each request, and is sent the answer in virtual time.
    """

    events = failures = _UNHEARD
    csi_nodes = None
    like_others = staticmethod(lambda node: node)

    def __init__(self, world, settings, start):
        self._world = world
        self.client = self.queue = self.leases = self
        self.lease = None  # the UID of the Node whose lease is being renewed
        self._watch = Watch(world)
        self._heartbeat = Call(None)
        self._busy = self._again = False
        address = NodeAddress("ExternalIP", "192.0.2.1")
        identity = Identity("simulation", f"{start}-agent", (address,), TESTED, "amd64")
        desired = Desired(identity, settings, "boot", "240.0.0.0/24")
        self.registration = Registration(self, desired, world.nodes.node)

    def start(self, on_change):
        """As in the agent, the kubelet has its Node before any pod."""
        registration, nodes = self.registration, self._world.nodes
        if registration.node is None:
            self._register_at_once(nodes)
        registration.on_change = on_change
        on_change(registration.node)
        registration.hold_lease()
        registration.refresh()

    def watched(self, node):
        registration = self.registration
        self._watch.send(partial(registration.observe, node) if node else registration.doubt)

    def beat(self):
        """The report that is due every five minutes. On a timer, the node would never rest."""
        if callback := self._heartbeat.callback:
            self._heartbeat.cancel()
            callback()

    # What the registration calls.

    def add(self, _registration):
        self._again = True
        if not self._busy:
            self._busy = True
            self._world.clock.call_soon(self._begin)

    @types.coroutine
    def request(self, method, _path, body):
        return (yield method, body)

    async def get(self, path, kind):
        return msgspec.json.decode(await self.request("GET", path, None), type=kind)

    def hold(self, _name, uid, *, new):
        self.lease = uid

    def release(self, _name):
        self.lease = None

    def call_later(self, _seconds, callback):
        self._heartbeat = Call(callback)
        return self._heartbeat

    # One attempt.

    def _register_at_once(self, nodes):
        attempt = self.registration.reconcile()
        request = self._resume(attempt.send, None)
        while request:
            request = self._resume(attempt.send, nodes.serve(*request))

    def _begin(self):
        self._again = False
        self._advance(self.registration.reconcile(), None)

    def _advance(self, attempt, answer):
        world = self._world
        try:
            resume = attempt.throw if isinstance(answer, ApiError) else attempt.send
            request = self._resume(resume, answer)
        except ApiError:
            world.clock.call_later(0.1, self._begin)
            return
        if request:
            world.conduct.writing_node(*request)
            world.clock.call_later(write_lag(world), partial(self._arrive, attempt, request))
        elif self._again:
            world.clock.call_soon(self._begin)
        else:
            self._busy = False

    def _arrive(self, attempt, request):
        world, lost = self._world, ApiError("no answer came")
        luck = world.chance.random()
        try:
            answer = world.nodes.serve(*request) if luck >= world.failures / 2 else lost
        except ApiError as error:
            answer = error
        answer = answer if luck >= world.failures else lost
        world.clock.call_later(write_lag(world), partial(self._advance, attempt, answer))

    def _resume(self, resume, answer):
        """The attempt's next request, or None at its end."""
        asyncio._set_running_loop(self)  # noqa: SLF001 - asyncio's hook for other event loops
        try:
            return resume(answer)
        except StopIteration:
            return None
        finally:
            asyncio._set_running_loop(None)  # noqa: SLF001
