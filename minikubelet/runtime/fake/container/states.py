"""The states of one attempt at running a container, and the moves between them.

    Created ----+--> Running --> Stopping --+
    Adopted ----+                           +--> Exited
    Remembered ----> Rebuilding ------------+

Each state holds only what exists in it.
"""

from msgspec import Struct

from minikubelet.model.clock import Cancellable
from minikubelet.runtime.fake.behaviour import Behaviour
from minikubelet.runtime.fake.sandbox import Member
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import NO_DEMAND, UNDECIDED, Demand, Fate, Workload


class Created(Struct, frozen=True):
    """About to be started."""


class Adopted(Struct, frozen=True):
    """An earlier agent published it as running. Its command is not known yet."""


class Remembered(Struct, frozen=True):
    """An earlier agent published its exit."""


class Occupied(Struct):
    """The states that have a workload."""

    config: ContainerConfig
    workload: Workload
    behaviour: Behaviour


class Rebuilding(Occupied):
    """It has exited, and is replayed for its log and the files that it left."""


class Running(Occupied):
    fate_since: float
    fate: Fate = UNDECIDED
    demand: Demand = NO_DEMAND
    starved_since: float | None = None  # while it is the one that a memory limit will kill
    timer: Cancellable | None = None


class Stopping(Running, kw_only=True):
    """It runs, and has been sent SIGTERM."""

    since: float


class Exited(Struct, frozen=True):
    member: Member | None  # None if nothing of it ran under this agent


State = Created | Adopted | Remembered | Running | Stopping | Rebuilding | Exited

MOVES: dict[tuple[type[State], type[State]], str] = {
    (Created, Running): "its workload starts",
    (Created, Exited): "its command cannot be started",
    (Adopted, Running): "its workload is resumed",
    (Adopted, Exited): "it is stopped before that",
    (Remembered, Rebuilding): "its workload is resumed",
    (Remembered, Exited): "its command could not be started",
    (Running, Stopping): "SIGTERM",
    (Running, Exited): "it ends, or is killed",
    (Stopping, Exited): "it ends, or is killed",
    (Rebuilding, Exited): "the replay is over, or its sandbox stops",
}


def moved(old: State, new: State) -> State:
    if (type(old), type(new)) not in MOVES:
        raise AssertionError(f"no move from {type(old).__name__} to {type(new).__name__}")
    return new
