"""Processes are generators. One yields when it waits, and checks again whenever it is woken."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn, Protocol, TypeVar

from minikubelet.model.clock import Callback, Clock
from minikubelet.model.guess import Guess
from minikubelet.shell import limits
from minikubelet.shell.budget import SCRIPT, Priority
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.files import MountPoint, View
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.pacing import Pacer
from minikubelet.shell.process_table import ProcessTable, Task
from minikubelet.shell.signals import HARMLESS, SIGNALS, SUSPENDING, UNTRAPPABLE

T = TypeVar("T")
Steps = Generator[None, None, T]


class Interrupted(Exception):
    """Thrown into an interactive shell, to bring it back to its prompt."""


class _Closed(Exception):
    """Unwinds the process whose own call has closed its session."""


class _Killed(Exception):
    """Unwinds a process that is killed in the middle of its own step."""


class Owner(Protocol):
    """Whoever started a session."""

    def ended(self, status: int) -> None:
        """The first process has exited. Others may go on."""

    def stopped(self, reason: str) -> None:
        """Interpretation stopped. Every process is gone, unless the first is interactive."""

    def guessed(self, guess: Guess) -> None:
        """To refuse it, close the session."""

    def faulted(self, error: Exception) -> None:
        """The interpreter has met a bug of its own. The session is closed after this."""

    def slowed(self) -> None:
        """The session has spent its burst of steps. Said once."""


class Watcher(Protocol):
    def resuming(self, process: Process) -> None: ...

    def paused(self) -> None:
        """The session's turn is over."""


class _Nobody:
    """The owner of a session that is over."""

    def ended(self, status: int) -> None: ...

    def stopped(self, reason: str) -> None: ...

    def guessed(self, guess: Guess) -> None: ...

    def faulted(self, error: Exception) -> None: ...

    def slowed(self) -> None: ...


class Process(Task):
    def __init__(self, session: Session, held: Iterable[Descriptor], *, first: bool) -> None:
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
        raise _Killed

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


class Session:
    """A container's command, a probe, a hook or an exec, with all that it starts."""

    def __init__(
        self,
        clock: Clock,
        table: ProcessTable,
        files: View,
        owner: Owner,
        priority: Priority = SCRIPT,
    ) -> None:
        self.clock = clock
        self.table = table
        self.patient = True  # it may wait a moment for the newest edit of a mounted file
        self.files = files
        self.owner = owner
        self.watcher: Watcher | None = None
        self.pacer = Pacer(clock, priority)
        self.leader: Process | None = None
        self.alarms: dict[Process, float] = {}
        self.timely = False  # it read the time, drew a number or looked at other processes
        self.waited = False  # for some time to pass
        self.unrepeatable: str | None = None  # what may have answered otherwise the first time
        self.unknown: str | None = None  # the last unknown program that it ran
        self.fuel = 0  # steps left in this turn
        self._processes: dict[Process, None] = {}
        self._ready: dict[Process, None] = {}
        self.current: Process | None = None
        self._running = self._closed = self._slowed = False

    def now(self) -> float:
        return self.clock.now()

    def after(self, seconds: float) -> float:
        return self.clock.tick_after(self.now(), seconds)

    def date(self) -> float:
        """Seconds since the epoch, as scripts see them. Whoever shows them sets `timely`."""
        return self.clock.date(self.now())

    @contextmanager
    def awaiting(self) -> Iterator[None]:
        """Around a wait for an answer from outside the agent. A replay stands still meanwhile."""
        if timeline := self.pacer.timeline:
            timeline.hold(1)
        try:
            yield
        finally:
            if timeline:
                timeline.hold(-1)

    @property
    def replaying(self) -> bool:
        return self.pacer.replaying

    @property
    def processes(self) -> list[Process]:
        return list(self._processes)

    def spawn(
        self,
        held: Iterable[Descriptor],
        body: Callable[[Process], Steps[int]],
        *,
        first: bool = False,
    ) -> Process:
        """A child of the process that is running, or else the leader."""
        if self.leader:
            limits.within(len(self.table.running) + 1, limits.PROCESSES, "processes")
        process = Process(self, held, first=first)
        if parent := self.current:
            process.parent, process.group, process.uid = parent.pid, parent.group, parent.uid
            process.argv, process.script = parent.argv, parent.script
        self.leader = self.leader or process
        self._processes[process] = None
        process.steps = body(process)
        process.wake()
        return process

    def guess(self, guess: Guess) -> None:
        """Report an outcome that was not worked out. Does not return if the guess is refused."""
        self.owner.guessed(guess)
        if self._closed:
            raise _Closed

    def spend(self, steps: int) -> None:
        self.fuel -= steps

    def schedule(self, process: Process) -> None:
        self._ready[process] = None
        if not self._running:
            self.pacer.wake(self.run)

    def interrupt(self) -> None:
        """Ctrl-C."""
        for process in self.processes:
            if process.interactive:
                process.interrupted = True
                process.wake()
            elif not process.background:
                process.signal("INT")

    def hurry(self) -> None:
        """Act on a signal or a key now, however busy the script has been."""
        self.pacer.favour()
        self.run()

    def close(self) -> None:
        """End every process, and tell the owner nothing more."""
        self._closed = True
        self.pacer.stop()
        for process in self.processes:
            self._bury(process, 128 + SIGNALS["KILL"])
        self._let_go()

    def run(self) -> None:
        """Take one turn."""
        if self._running or self._closed:
            return
        if granted := self.pacer.begin(self.run):
            self.fuel, self._running = granted, True
            self.files.replayed_at = self.now() if self.replaying else None
            while self.fuel > 0 and not self._closed and self._has_work():
                process = next(iter(self._ready))
                del self._ready[process]
                self.fuel -= 1
                if self.watcher:
                    self.watcher.resuming(process)
                if not process.suspended:
                    self._resume(process)
            self._running = False
            if self.watcher:
                self.watcher.paused()
            self.pacer.spend(granted - self.fuel)
            if not self._closed:
                alarm = min(self.alarms.values(), default=math.inf)
                self.pacer.plan(self.run, self.now() if self._ready else alarm)
        if self.pacer.throttled and not self._slowed:
            self._slowed = True
            self.owner.slowed()
        self._let_go()

    def _let_go(self) -> None:
        """Break the cycles of a session that is over: the collector may never see them."""
        if self._running or (self.leader and self.leader.status is None) or self._processes:
            return
        self.owner = _Nobody()
        self.leader = self.watcher = self.files.processes = None

    def _has_work(self) -> bool:
        if self.alarms:
            now = self.now()
            for process in sorted(self.alarms, key=self.alarms.__getitem__):
                if self.alarms[process] > now:
                    break
                del self.alarms[process]
                self._ready[process] = None
        return bool(self._ready)

    def _resume(self, process: Process) -> None:
        try:
            status, refusal = self._advance(process)
        except Exception as error:  # noqa: BLE001 - one script's trouble must not reach the node
            if not self._closed:
                self.owner.faulted(error)
                self.close()
            return
        if self._closed:
            return
        if refusal:
            self._stop(process, refusal)
        elif status is not None:
            self._bury(process, status)
            if process is self.leader:
                self.owner.ended(status)

    def _advance(self, process: Process) -> tuple[int | None, str | None]:
        """Gives its exit status if it ended, or why it cannot go on."""
        if process.fatal_signal:
            return 128 + SIGNALS[process.fatal_signal], None
        assert process.steps
        self.current = process
        try:
            if process.interrupted:
                process.interrupted = False
                process.steps.throw(Interrupted())
            else:
                next(process.steps)
        except StopIteration as end:
            return end.value, None
        except _Killed:
            return 128 + SIGNALS["KILL"], None
        except Unsupported as refusal:
            return None, str(refusal)
        finally:
            self.current = None
        return None, None

    def _stop(self, process: Process, reason: str) -> None:
        prompt = self.leader and self.leader.interactive and process is not self.leader
        for each in self.processes:
            if not prompt or each is process or not (each.background or each is self.leader):
                self._bury(each, 1)
        if prompt and not process.background:
            self.interrupt()
        self.owner.stopped(reason)

    def _bury(self, process: Process, status: int) -> None:
        process.status, process.ended_at = status, self.now()
        process.leave()
        self._processes.pop(process, None)
        self._ready.pop(process, None)
        if process.steps and process is not self.current:
            process.steps.close()
        process.steps = None
        for descriptor in process.held:
            descriptor.hold(-1)
        waiters, process.waiters = process.waiters, {}
        for wake in waiters:
            wake()
