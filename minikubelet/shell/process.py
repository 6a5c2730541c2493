"""Processes are generators. One yields when it waits, and checks again whenever it is woken."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterable
from contextlib import AbstractContextManager
from typing import NoReturn, Protocol, TypeVar

from minikubelet.model.clock import Callback
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.files import MountPoint
from minikubelet.shell.process_table import ProcessTable, Task
from minikubelet.shell.signals import HARMLESS, SUSPENDING, UNTRAPPABLE

T = TypeVar("T")
Steps = Generator[None, None, T]


class Interrupted(Exception):
    """Thrown into an interactive shell, to bring it back to its prompt."""


class Killed(Exception):
    """Unwinds a process that is killed in the middle of its own step."""


class Scheduler(Protocol):
    """What a process needs of its session."""

    table: ProcessTable
    current: Process | None
    alarms: dict[Process, float]
    patient: bool
    waited: bool

    def now(self) -> float: ...

    def after(self, seconds: float) -> float: ...

    def schedule(self, process: Process) -> None: ...

    def awaiting(self) -> AbstractContextManager[None]: ...

    def close(self) -> None: ...


class Process(Task):
    def __init__(self, session: Scheduler, held: Iterable[Descriptor], *, first: bool) -> None:
        super().__init__(session.table, session.now(), first=first)
        self.session = session
        self.steps: Steps[int] | None = None
        self.status: int | None = None
        self.ended_at = math.inf
        self.traps: dict[str, str] = {}
        self.pending: list[str] = []  # signals whose traps have yet to run
        self.forwards_to: Process | None = None  # the child that gets its signals
        self.background = False
        self.job_number = 0  # until its shell has waited for it
        self.interactive = False
        self.interrupted = False
        self.fatal_signal: str | None = None
        self.guessed = False  # its last status is an unknown program's
        self.serving = False  # it became a well-known server, and has not been told to stop
        self.standing_in = False  # for an uninterpreted program, whose end is the container's
        self.waiters: dict[Callback, None] = {}
        self.held = tuple(held)
        for descriptor in self.held:
            descriptor.hold(1)

    def wake(self) -> None:
        if self.status is None:
            self.session.schedule(self)

    def signal(self, name: str) -> None:
        """PID 1 is spared every signal that it does not trap."""
        trap = None if name in UNTRAPPABLE else self.traps.get(name)
        self.suspended &= name not in ("CONT", "KILL")
        if trap:
            self.pending += [name] * (name not in self.pending)
        elif self.forwards_to and name not in UNTRAPPABLE:
            self.forwards_to.signal(name)
        elif self.standing_in and self.table.home:
            self.table.home.signalled(self, name)
        elif trap is None and self.pid != 1 and name not in HARMLESS:
            if name in SUSPENDING:
                self.suspended = True
            else:
                self.fatal_signal = self.fatal_signal or name
        self.wake()

    @property
    def acting(self) -> bool:
        return self.session.current is self

    def perish(self) -> NoReturn:
        """The kernel kills it, PID 1 or not. Only while it is `acting`."""
        self.fatal_signal = "KILL"
        raise Killed

    def discard(self) -> None:
        self.session.close()

    def pause(self, until: float = math.inf) -> Steps[None]:
        """Wait until it is woken, or at most until that instant."""
        session = self.session
        if until < math.inf:
            session.alarms[self], session.waited = until, True
        try:
            yield
        finally:
            session.alarms.pop(self, None)

    def sleep(self, seconds: float) -> Steps[None]:
        return self.sleep_until(self.session.after(seconds))

    def sleep_until(self, instant: float) -> Steps[None]:
        session = self.session
        session.waited = True
        try:
            while session.now() < instant:
                session.alarms[self] = instant
                yield
        finally:
            session.alarms.pop(self, None)

    def join(self, other: Process) -> Steps[int]:
        while other.status is None:
            other.waiters[self.wake] = None
            yield
        return other.status

    def fetch(self, mount: MountPoint) -> Steps[None]:
        session, source = self.session, mount.source
        if source is None:
            return
        if not source.refresh(self.wake if session.patient else None):
            with session.awaiting():
                yield
        mount.load(source.read())
