"""What a kubelet needs of the API server. No call blocks, raises, or calls back at once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from minikubelet.model.clock import Callback, Clock
from minikubelet.model.node import Health
from minikubelet.model.traffic import Event, Fetched, ObjectRef, Outbox
from minikubelet.runtime.protocol import Runtime


class Writer(Protocol):
    def wake(self, key: str, outbox: Outbox) -> None:
        """Ask `outbox` for writes under `key`, one at a time, until it has none.

        Keys are unique in the process. Waking a key that is queued or in flight costs nothing.
        """


class Events(Protocol):
    def record(self, event: Event) -> None:
        """May drop the event."""


class Objects(Protocol):
    def get(self, ref: ObjectRef, not_before: float, ready: Callback) -> Fetched | None:
        """The outcome of a request sent at or after the instant `not_before`.

        None means that one is under way, and that `ready` is called once when it has ended.
        """


class NodeReporter(Protocol):
    def report(self, health: Health) -> None:
        """Publish this promptly. Called only when it changes; a node begins healthy."""

    def rebooted(self) -> None:
        """Give the Node a new boot ID, and remove its fault annotation."""


@dataclass(frozen=True, slots=True)
class Ports:
    clock: Clock
    runtime: Runtime
    writer: Writer
    events: Events
    objects: Objects
    reporter: NodeReporter
    # The variables of a namespace's Services and of the API's own; given None, only the latter.
    services: Callable[[str | None], Mapping[str, str]] = lambda _: {}
