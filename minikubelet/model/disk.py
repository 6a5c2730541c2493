"""What stands behind a bound claim, and how annotations hinder the steps of its life."""

import math
from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from minikubelet.model import quantity
from minikubelet.model.durations import duration
from minikubelet.model.pod import NodeSelector

Step = Literal["provision", "attach", "mount"]
ANNOTATIONS = [f"minikubelet/{step}-{how}" for step in get_args(Step) for how in ("time", "error")]


class Hindrance(Struct, frozen=True, gc=False):
    seconds: float = 0.0
    error: str = ""


UNHINDERED = Hindrance()


class Disk(Struct, frozen=True, gc=False):
    name: str  # of the PersistentVolume
    capacity: str
    block: bool = False
    mounting: Hindrance = UNHINDERED
    # The rest is only for a volume of a CSI driver that the cluster plays.
    driver: str = ""
    attachment: str = ""  # its name in a Node's status; empty if it needs no attaching
    affinity: NodeSelector | None = None
    file_system: str = ""  # empty unless the driver is known to format its volumes
    blank: bool = False  # nothing can have been done to it that this agent did not see
    expanding: bool = False  # its claim waits for a node to grow the file system

    @property
    def size(self) -> int:
        return quantity.amount(quantity.STORAGE, self.capacity)

    @property
    def takes_work(self) -> bool:
        return bool(self.driver) or self.mounting != UNHINDERED


def hindrance(step: Step, said: Mapping[str, str]) -> Hindrance:
    """A value that cannot be read fails the step, so that it shows where the user looks."""
    key = f"minikubelet/{step}-time"
    text = said.get(key, "0").strip()
    try:
        seconds = math.inf if text.lower() in ("forever", "never") else duration(text)
    except (ValueError, OverflowError):
        return Hindrance(error=f"{key}: {text!r} is not a duration such as 30s, or forever")
    error = said.get(f"minikubelet/{step}-error", "").strip()
    return Hindrance(seconds, error and f"rpc error: code = Internal desc = {error}")
