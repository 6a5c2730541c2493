"""What passes between a kubelet and the API server, other than watched objects."""

from collections.abc import Mapping
from typing import Any, Literal, Protocol

from msgspec import Struct

from minikubelet.model.meta import ObjectMeta

Json = dict[str, Any]


class StatusPatch(Struct, frozen=True):
    """One strategic merge patch to a pod's status, with the pod's UID as its precondition."""

    target: ObjectMeta
    status: Json  # may hold msgspec structs


class PodDelete(Struct, frozen=True):
    """A delete with no grace, with the pod's UID as its precondition."""

    target: ObjectMeta


class PodCreate(Struct, frozen=True):
    """A mirror pod to create. One that exists already counts as created."""

    target: ObjectMeta
    pod: Json


Write = StatusPatch | PodDelete | PodCreate


class Outbox(Protocol):
    """Holds what is yet to be written. The writer pulls, so what queues up is merged."""

    def next_write(self, key: str) -> Write | None:
        """Asked just before every attempt, and never while a write for `key` is in flight."""

    def landed(self, key: str, write: Write, version: int | None) -> None:
        """`version` is the pod's resourceVersion after a patch, or None if that pod is gone.

        Not called for an attempt that failed: the writer backs off, and asks again.
        """


class Event(Struct, frozen=True, gc=False):
    node: str
    pod: ObjectMeta | None  # None for an event about the node itself
    type: Literal["Normal", "Warning"]
    reason: str
    message: str
    field_path: str = ""


class ObjectRef(Struct, frozen=True, gc=False):
    resource: Literal["configmaps", "secrets", "persistentvolumeclaims"]
    namespace: str
    name: str


class Fetched(Struct, frozen=True):
    """The outcome of one `get`."""

    found: bool
    data: Mapping[str, bytes] = {}
    bound: bool = False  # of a claim
    withheld: bool = False  # a Secret that we may not read: present, with every key empty
    error: str = ""  # why the request failed, other than with 404

    def __repr__(self) -> str:
        return f"Fetched(found={self.found})"  # a Secret's value must never reach a log
