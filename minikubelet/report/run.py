"""A run, pod by pod and node by node. Times are in seconds from its beginning."""

from typing import NamedTuple

from msgspec import Struct

from minikubelet.model.quantity import Amounts
from minikubelet.model.run_record import State, Trouble


class Level(NamedTuple):
    """Holds until the next one, or to the end of the run."""

    at: float
    amounts: Amounts


class Remark(NamedTuple):
    at: float
    reason: str
    message: str
    trouble: Trouble | None


class PodLife(Struct, rename="camel", gc=False):
    namespace: str
    name: str
    node: str
    owner: str
    states: list[tuple[float, State]]
    charges: list[Level]
    remarks: list[Remark]
    bound: float
    to_bound: float | None  # None if it was already running when the record began
    to_ready: float | None = None  # from `bound`
    gone: float | None = None


class NodeLife(Struct, gc=False):
    name: str
    allocatable: list[Level]  # nothing, while it is not served
    conditions: list[tuple[float, tuple[str, ...]]]


class Run(Struct, rename="camel"):
    record: str
    began: float  # Unix seconds
    seconds: float
    time_scale: float
    starts: list[float]  # of agents
    complete: bool  # the last agent stopped in good order
    skipped_lines: int
    lost_lines: int
    nodes: list[NodeLife]
    pods: list[PodLife]
