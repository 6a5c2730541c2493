"""An event, as a kubelet records it."""

from typing import Literal

from msgspec import Struct

from minikubelet.model.meta import ObjectMeta


class Event(Struct, frozen=True, gc=False):
    node: str
    pod: ObjectMeta | None  # None for an event about the node itself
    type: Literal["Normal", "Warning"]
    reason: str
    message: str
    field_path: str = ""
    source: str = "kubelet"
