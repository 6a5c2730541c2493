"""The one way between a node and the API server. The fault `unreachable` closes it."""

from collections.abc import Mapping
from typing import Protocol

from minikubelet.model.clock import Callback
from minikubelet.model.event import Event
from minikubelet.model.node import Fault, Health, Node
from minikubelet.model.objects import Expansion, Fetched, ObjectRef
from minikubelet.model.writes import Outbox, Write
from minikubelet.node.api import Api


class Receiver(Protocol):
    """The kubelet's end."""

    def node_received(self, node: Node) -> None: ...

    def pause(self) -> None:
        """Act on no change to any pod until `resume`."""

    def resume(self) -> None: ...


class Link:
    """Its calls are those of `Api`. While it is closed, events are lost and all else waits."""

    def __init__(self, api: Api, receiver: Receiver) -> None:
        self._api, self._receiver = api, receiver
        self._open = True
        self._outboxes: dict[str, Outbox] = {}  # by the keys that may have a write
        self._readers: dict[Callback, None] = {}
        self._unreported: Health | None = None

    def receive(self, node: Node) -> None:
        """The annotation is the one thing that a closed link still reads."""
        was_open, self._open = self._open, node.fault != Fault.UNREACHABLE
        if self._open and was_open:
            self._receiver.node_received(node)
        elif self._open:
            self._catch_up(node)
        elif was_open:
            self._api.set_connected(False)
            self._receiver.pause()

    def wake(self, key: str, outbox: Outbox) -> None:
        self._outboxes[key] = outbox
        if self._open:
            self._api.wake(key, self)

    def record(self, event: Event) -> None:
        if self._open:
            self._api.record(event)

    def get(self, ref: ObjectRef, not_before: float, ready: Callback) -> Fetched | None:
        if self._open:
            return self._api.get(ref, not_before, ready)
        self._readers[ready] = None
        return None

    def service_variables(self, namespace: str | None) -> Mapping[str, str]:
        """From the agent's memory, so this is no request."""
        return self._api.service_variables(namespace)

    def report(self, health: Health) -> None:
        if self._open:
            self._api.report(health)
        else:
            self._unreported = health

    def expanded(self, done: Expansion) -> None:
        """Answers a claim that was just read, so the link is open."""
        self._api.expanded(done)

    def rebooted(self) -> None:
        """Answers a Node that was received, so the link is open."""
        self._api.rebooted()

    # The writer pulls through the link, so a write that is queued when it closes is not sent.

    def next_write(self, key: str) -> Write | None:
        if not self._open or (outbox := self._outboxes.get(key)) is None:
            return None
        if (write := outbox.next_write(key)) is None:
            del self._outboxes[key]
        return write

    def landed(self, key: str, write: Write, version: int | None) -> None:
        self._outboxes[key].landed(key, write, version)

    def _catch_up(self, node: Node) -> None:
        self._api.set_connected(True)
        if health := self._unreported:
            self._unreported = None
            self._api.report(health)
        self._receiver.node_received(node)  # admission reads it, so before any pod
        self._receiver.resume()
        for key in self._outboxes:
            self._api.wake(key, self)
        readers, self._readers = self._readers, {}
        for ready in readers:
            ready()
