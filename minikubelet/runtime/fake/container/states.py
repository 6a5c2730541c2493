"""The states of one attempt at running a container, and the moves between them.

    Created ----+--> Running --> Stopping --+
    Adopted ----+                           +--> Exited
    Remembered ----> Rebuilding ------------+

Each state holds only what exists in it.
"""

from msgspec import Struct

from minikubelet.model.clock import Cancellable
from minikubelet.model.guess import Guess
from minikubelet.model.states import Moves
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
    guesses: tuple[Guess, ...]  # those that it has reported


class Rebuilding(Occupied):
    """It has exited, and is replayed for its log and the files that it left."""


class Running(Occupied):
    fate_since: float
    fate: Fate = UNDECIDED
    demand: Demand = NO_DEMAND
    allocated: int = 0  # bytes of memory that its scripts hold
    oom_killed: bool = False  # one of its processes was
    starved_since: float | None = None  # while it is the one that a memory limit will kill
    timer: Cancellable | None = None


class Stopping(Running, kw_only=True):
    """It runs, and has been sent SIGTERM."""

    since: float


class Exited(Struct, frozen=True):
    member: Member | None  # None if nothing of it ran under this agent


State = Created | Adopted | Remembered | Running | Stopping | Rebuilding | Exited

MOVES: Moves = {
    Created: {Running: "its workload starts", Exited: "its command cannot be started"},
    Adopted: {Running: "its workload is resumed", Exited: "it is stopped before that"},
    Remembered: {Rebuilding: "its workload is resumed", Exited: "its command never started"},
    Running: {Stopping: "SIGTERM", Exited: "it ends, or is killed"},
    Stopping: {Exited: "it ends, or is killed"},
    Rebuilding: {Exited: "the replay is over, or its sandbox stops"},
    Exited: {},
}
