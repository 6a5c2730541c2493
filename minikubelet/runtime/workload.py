"""The seam between a container and what runs inside it.

The container owns the record, the log, the annotations and the limits. Its `Workload` owns the
processes and files, and says through the `Housing` how it will end and what it uses. No call
blocks, and either side may be called from inside a call to the other.
"""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from msgspec import Struct

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.container import Handler
from minikubelet.model.guess import Guess
from minikubelet.model.records import ContainerRecord
from minikubelet.runtime.log import Log
from minikubelet.runtime.protocol import Outcome, Purpose
from minikubelet.runtime.streams import Channel

Done = Callable[[Outcome], None]

KILLED, TERMINATED = 137, 143
MOMENT = 1.0  # how long something of unknown length takes
PASSED = Outcome(ok=True, settled=True)


class Fate(Struct, frozen=True, gc=False):
    """How a workload ends, unless an annotation says otherwise."""

    run_for: float = math.inf
    exit_code: int = 0
    stop_time: float = 0.0  # from SIGTERM to the exit
    stop_code: int | None = None  # None for the container's usual one
    final: bool = True  # false while the workload has yet to find out


UNDECIDED = Fate(stop_time=math.inf, final=False)


class Demand(Struct, frozen=True, gc=False):
    """What a workload would use if nothing limited it. None presumes half the request."""

    cpu: int | None = None  # millicores
    memory: int | None = None  # bytes
    disk: int | None = None  # bytes


NO_DEMAND = Demand()


class Finished:
    """Stands for work that was done before its caller could cancel it."""

    def cancel(self) -> None:
        pass


FINISHED = Finished()


class Workload(Protocol):
    """Gets `start` or `resume` first, and `close` last."""

    @property
    def opaque(self) -> bool:
        """Something that is not interpreted runs in it, and may write to any of its volumes."""

    @property
    def listens_anywhere(self) -> bool:
        """Its ports are not known, so a stand-in answers on any. Else it uses the pod's sockets."""

    def start(self) -> None: ...

    def resume(self) -> None:
        """An earlier agent started it. Rebuild what it has done, and then call `caught_up`."""

    def signal(self, name: str) -> None:
        """Such as TERM, which a final fate answers by itself."""

    def handle(self, purpose: Purpose, handler: Handler, done: Done) -> Cancellable:
        """Run an exec, HTTP, TCP or gRPC handler. `done` may be called before this returns."""

    def exec(self, argv: Sequence[str], ready: Callback, *, stdin: bool, tty: bool) -> Channel: ...

    def attach(self, ready: Callback, *, stdin: bool) -> Channel: ...

    def termination_log(self) -> bytes: ...

    def close(self) -> None:
        """SIGKILL: the container has exited. End every process, and leave no timer."""


class Housing(Protocol):
    """A container, as its workload sees it. Once it has exited, no call changes its record."""

    @property
    def record(self) -> ContainerRecord: ...

    @property
    def log(self) -> Log: ...

    @property
    def fate(self) -> Fate:
        """UNDECIDED until the first `meet`."""

    @property
    def stopping(self) -> bool:
        """It has been sent SIGTERM."""

    @property
    def settled(self) -> bool:
        """An annotation or a profile says how it ends."""

    def meet(self, fate: Fate, since: float) -> None:
        """Say how the workload ends, counted from `since`. `Fate(0, code)` is an exit."""

    def use(self, demand: Demand) -> None:
        """Memory above a limit ends the container as OOMKilled, a moment later."""

    def allocate(self, memory: int) -> bool:
        """Say how much its scripts hold, in all. False if a limit forbids that.

        Then the caller kills a process, and the container's exit has the reason OOMKilled.
        """

    def note(self, guess: Guess, at: float | None = None, *, refusable: bool = True) -> bool:
        """Leave every trace of a guess. False if it is refused: whatever needs it must fail."""

    def faulted(self, error: Exception) -> None:
        """Count a bug of our own. Whatever met it must fail."""

    def abort(self, code: int, message: str, reason: str = "") -> None:
        """Exit now with this termination message, whatever an annotation says."""

    def terminate(self) -> None:
        """SIGTERM, from inside."""

    def caught_up(self) -> None:
        """`resume` has done its work."""

    def watch(self, exited: Callback) -> None:
        """Call back at the exit, once the record shows it, or at the end of its replay."""

    def unwatch(self, exited: Callback) -> None: ...
