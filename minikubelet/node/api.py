"""What a node needs of the API server. No call blocks, raises, or calls back at once."""

from collections.abc import Mapping
from typing import Protocol

from minikubelet.model.clock import Callback
from minikubelet.model.event import Event
from minikubelet.model.node import Health
from minikubelet.model.objects import Expansion, Fetched, ObjectRef
from minikubelet.model.writes import Outbox


class Api(Protocol):
    """Only the node's `Link` calls this."""

    def wake(self, key: str, outbox: Outbox) -> None:
        """Ask `outbox` for writes under `key`, one at a time, until it has none.

        Keys are unique in the process. Waking a key that is queued or in flight costs nothing.
        """

    def record(self, event: Event) -> None:
        """May drop the event."""

    def get(self, ref: ObjectRef, not_before: float, ready: Callback) -> Fetched | None:
        """The outcome of a request sent at or after the instant `not_before`.

        None means that one is under way, and that `ready` is called once when it has ended.
        """

    def service_variables(self, namespace: str | None) -> Mapping[str, str]:
        """Those of a namespace's Services and of the API's own; given None, only the latter."""

    def report(self, health: Health) -> None:
        """Publish this promptly. A node begins healthy."""

    def expanded(self, done: Expansion) -> None:
        """Give the claim its new capacity."""

    def rebooted(self) -> None:
        """Give the Node a new boot ID, and remove its fault annotation."""

    def set_connected(self, connected: bool) -> None:
        """End or resume all that goes on unasked: the lease, the Node's registration and
        heartbeat, events still queued, and answers on the kubelet's port. A node begins connected.
        """
