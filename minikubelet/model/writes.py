"""What a kubelet writes to pods."""

from typing import Protocol

from msgspec import Struct

from minikubelet.model.meta import Json, ObjectMeta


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
