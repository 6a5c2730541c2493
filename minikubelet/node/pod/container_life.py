"""The whole life of a container, over all of its attempts: its states, and the moves between them.

The runtime knows whether an attempt runs. This is what the kubelet is doing about it.
"""

from typing import ClassVar

from msgspec import Struct

from minikubelet.model.container import Container
from minikubelet.model.states import Moves, moved
from minikubelet.model.status import Waiting
from minikubelet.node.pod.hooks import Hook
from minikubelet.node.pod.stop import ContainerStop


class Idle(Struct, frozen=True, gc=False):
    """It has had no attempt yet, or the last has exited and its status shows that."""

    lost: bool = False  # the last attempt was in an earlier sandbox, or before a restart of all
    forced: ClassVar = False
    reason: ClassVar[None] = None


class Held(Struct, frozen=True, gc=False):
    """Its next attempt waits, for a reason that its status shows."""

    reason: Waiting
    forced: bool = False  # the next attempt comes whatever the restart policy says
    lost: bool = False


class Starting(Struct, frozen=True):
    """It runs its postStart hook, which holds up the pod's sync."""

    hook: Hook


class Running(Struct, frozen=True, gc=False):
    """It runs, and is probed."""


class Failing(Struct, frozen=True):
    """Its postStart hook has failed. It is stopped before the pod's sync goes on."""

    stop: ContainerStop
    then: ClassVar = Held(Waiting("PostStartHookError", "PostStartHook failed"))


class Stopping(Struct, frozen=True):
    """It goes through its preStop hook, SIGTERM and SIGKILL."""

    stop: ContainerStop
    then: Idle | Held


ContainerState = Idle | Held | Starting | Running | Failing | Stopping
IDLE, RUNNING = Idle(), Running()

_FROM_REST: dict[type, str] = {
    Held: "backoff, no image, an environment that cannot be made, or a start error",
    Starting: "it was started, and has a postStart hook",
    Running: "it was started",
}
# A container begins Idle. One that is adopted may begin Held or Running.
MOVES: Moves = {
    Idle: {**_FROM_REST, Idle: "its sandbox was lost"},
    Held: _FROM_REST,
    Starting: {Running: "the hook passed, or the pod ends", Failing: "the hook failed"},
    Running: {Idle: "it exited", Stopping: "a probe failed, it was edited, or the pod ends"},
    Failing: {Held: "it exited", Stopping: "the pod ends"},
    Stopping: {Idle: "it exited", Held: "it exited, and is to start again"},
}


class ContainerLife:
    __slots__ = ("_state", "series", "started_as")

    def __init__(self, state: ContainerState = IDLE, started_as: Container | None = None) -> None:
        self._state = state
        self.started_as = started_as  # the spec that its newest attempt runs with
        self.series = 0  # the attempt from which failures count towards backoff

    @property
    def state(self) -> ContainerState:
        return self._state

    @property
    def at_rest(self) -> Idle | Held:
        """What it is while no attempt runs: now, or once the present one has exited."""
        state = self._state
        if isinstance(state, Idle | Held):
            return state
        return state.then if isinstance(state, Failing | Stopping) else IDLE

    @property
    def holds_up_sync(self) -> bool:
        return isinstance(self._state, Starting | Failing)

    def move(self, state: ContainerState) -> None:
        self._state = moved(MOVES, self._state, state)

    def hold(self, reason: Waiting) -> None:
        was = self.at_rest
        self.move(Held(reason, was.forced, was.lost))
