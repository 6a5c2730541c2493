"""The whole life of an admitted pod: its states, and the moves between them.

The syncer says when a state's work is done, and the worker makes the move.
"""

from enum import IntEnum
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from minikubelet.model.clock import Clock, instant_of
from minikubelet.model.pod import Pod
from minikubelet.model.states import Moves
from minikubelet.model.status import PodStatus
from minikubelet.rules.adoption import was_cut_short
from minikubelet.rules.termination import Kill, grace_period


class Lifecycle(IntEnum):
    """The kubelet's coarser stages, as its gauges and admission know them."""

    SYNC = 0
    TERMINATING = 1
    TERMINATED = 2


class _Live(Struct, frozen=True, gc=False):
    lifecycle: ClassVar = Lifecycle.SYNC
    kill: ClassVar[None] = None
    orphan: ClassVar = False


class _Ending(Struct, frozen=True, gc=False, kw_only=True):
    kill: Kill | None = None  # set if the kubelet itself fails the pod
    orphan: bool = False  # no source wants it any more


class Syncing(_Live, frozen=True):
    """It is brought towards its spec."""


class Emptying(_Live, frozen=True):
    """Failed probes have left its sandbox with nothing to run, so every container is stopped."""


class Stopping(_Ending, frozen=True):
    """Its containers are being stopped. It still holds its room."""

    lifecycle: ClassVar = Lifecycle.TERMINATING
    deadline: float  # the end of the grace period; it only comes closer


class TearingDown(_Ending, frozen=True):
    """Nothing runs. The historical admission filters take a moment to see that."""

    lifecycle: ClassVar = Lifecycle.TERMINATING
    since: float


class Terminated(_Ending, frozen=True):
    """Its room is free, and its last status is yet to be made."""

    lifecycle: ClassVar = Lifecycle.TERMINATED


class Restoring(_Ending, frozen=True):
    """It ended under an earlier agent, and only its logs are missing."""

    lifecycle: ClassVar = Lifecycle.TERMINATED


class Finished(_Ending, frozen=True):
    """Nothing more is done. Its worker stays until it is an orphan."""

    lifecycle: ClassVar = Lifecycle.TERMINATED


PodState = Syncing | Emptying | Stopping | TearingDown | Terminated | Restoring | Finished
SYNCING = Syncing()

# A pod begins Syncing. One that is adopted may begin Stopping, Terminated or Restoring.
MOVES: Moves = {
    Syncing: {
        Emptying: "probes failed in all that it had left to run",
        Stopping: "its work is over, or it was deleted, removed, killed or ended by others",
    },
    Emptying: {
        Syncing: "its policy gives it a new sandbox",
        Stopping: "as from Syncing",
    },
    Stopping: {
        Stopping: "it was told again, perhaps with less grace",
        TearingDown: "its containers and its sandbox have stopped",
        Terminated: "it never got its turn to start",
    },
    TearingDown: {TearingDown: "it was told again", Terminated: "the moment has passed"},
    Terminated: {Terminated: "it was deleted or removed", Finished: "its last status is made"},
    Restoring: {
        Restoring: "it was deleted or removed",
        Finished: "its containers have been replayed",
    },
    Finished: {Finished: "it was removed"},
}


def told_to_stop(state: PodState, pod: Pod, clock: Clock, kill: Kill | None = None) -> PodState:
    """The first kill gives the reason, and the last the grace."""
    if state.lifecycle is Lifecycle.TERMINATED:
        return state
    kill = replace(state.kill or kill, grace=kill.grace) if kill else state.kill
    if isinstance(state, TearingDown):
        return replace(state, kill=kill)
    deadline = clock.after(clock.now(), grace_period(pod, kill))
    if isinstance(state, Stopping):
        deadline = min(deadline, state.deadline)
    return Stopping(deadline, kill=kill, orphan=state.orphan)


def removed(state: PodState, pod: Pod, clock: Clock) -> PodState:
    return replace(told_to_stop(state, pod, clock), orphan=True)


def cause_of(old: PodState, new: PodState, pod: Pod) -> str:
    if not isinstance(new, Stopping):
        return MOVES[type(old)][type(new)]
    if new.kill:
        return f"{new.kill.reason}: {new.kill.message}"
    if pod.deleted or new.orphan:
        return "it was deleted" if pod.deleted else "no source has it any more"
    return "its phase was ended by others" if pod.status.terminal else "its work is over"


def as_adopted(pod: Pod, status: PodStatus) -> PodState:
    """Where an earlier agent had got to, by the status that it published."""
    if status.terminal:
        return Terminated() if was_cut_short(status) else Restoring()
    if due := pod.metadata.deletion_timestamp:
        return Stopping(instant_of(due) + 1)  # timestamps drop their fraction of a second
    return SYNCING
