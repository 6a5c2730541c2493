"""Processes are generators. One yields when it waits, and checks again whenever it is woken."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn, Protocol, TypeVar

from minikubelet.model.clock import Callback, Cancellable, Clock
from minikubelet.model.guess import Guess
from minikubelet.shell import limits
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.files import MountPoint, View
from minikubelet.shell.limits import Unsupported

T = TypeVar("T")
Steps = Generator[None, None, T]

SIGNALS = {
    "EXIT": 0, "HUP": 1, "INT": 2, "QUIT": 3, "ABRT": 6, "KILL": 9, "USR1": 10, "SEGV": 11,
    "USR2": 12, "PIPE": 13, "ALRM": 14, "TERM": 15, "CHLD": 17, "CONT": 18, "WINCH": 28,
}  # fmt: skip
_HARMLESS = ("CHLD", "CONT", "WINCH")
_DATE_LEAD = 0.01  # so that rounding never leaves a sum of sleeps just short of its second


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


class _Nobody:
    """The owner of a session that is over."""

    def ended(self, status: int) -> None: ...

    def stopped(self, reason: str) -> None: ...

    def guessed(self, guess: Guess) -> None: ...

    def faulted(self, error: Exception) -> None: ...

    def slowed(self) -> None: ...


class Process:
    def __init__(self, session: Session, pid: int, held: Iterable[Descriptor]) -> None:
        self.session = session
        self.pid = pid
        self.argv: Sequence[str] = ()  # as `ps` shows it
        self.steps: Steps[int] | None = None
        self.status: int | None = None
        self.traps: dict[str, str] = {}
        self.pending: list[str] = []  # signals whose traps have yet to run
        self.background = False
        self.interactive = False
        self.interrupted = False
        self.fatal_signal: str | None = None
        self.guessed = False  # its last status is an unknown program's
        self.serving = False  # it became a well-known server, and has not been told to stop
        self.waiters: set[Callback] = set()
        self.held = tuple(held)
        for descriptor in self.held:
            descriptor.hold(1)

    def wake(self) -> None:
        if self.status is None:
            self.session.schedule(self)

    def signal(self, name: str) -> None:
        trap = self.traps.get(name) if name != "KILL" else None
        if trap and name not in self.pending:
            self.pending.append(name)
        elif trap is None and self.pid != 1 and name not in _HARMLESS:
            self.fatal_signal = self.fatal_signal or name
        self.wake()

    @property
    def acting(self) -> bool:
        return self.session.current is self

    def perish(self) -> NoReturn:
        """The kernel kills it, PID 1 or not. Only while it is `acting`."""
        self.fatal_signal = "KILL"
        raise _Killed

    def pause(self, until: float = math.inf) -> Steps[None]:
        """Wait until it is woken, or at most until that instant."""
        session = self.session
        if until < math.inf:
            session.alarms[self], session.timely = until, True
        try:
            yield
        finally:
            session.alarms.pop(self, None)

    def sleep(self, seconds: float) -> Steps[None]:
        return self.sleep_until(self.session.after(seconds))

    def sleep_until(self, instant: float) -> Steps[None]:
        session = self.session
        session.timely = True
        try:
            while session.now() < instant:
                session.alarms[self] = instant
                yield
        finally:
            session.alarms.pop(self, None)

    def join(self, other: Process) -> Steps[int]:
        while other.status is None:
            other.waiters.add(self.wake)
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


class ProcessTable:
    """Those of one container."""

    def __init__(self) -> None:
        self.running: dict[int, Process] = {}
        self.last_pid = 6

    def close(self) -> None:
        for session in {process.session for process in self.running.values()}:
            session.close()


class Session:
    """A container's command, a probe, a hook or an exec, with all that it starts.

    Each has its own allowance of steps, so a busy script slows nothing but itself.
    """

    def __init__(self, clock: Clock, table: ProcessTable, files: View, owner: Owner) -> None:
        self.clock = clock
        self.table = table
        self.patient = True  # it may wait a moment for the newest edit of a mounted file
        self.files = files
        self.owner = owner
        self.leader: Process | None = None
        self.alarms: dict[Process, float] = {}
        self.fetching = 0
        self.timely = False  # it read the time, slept, drew a number or looked at other processes
        self.unrepeatable: str | None = None  # what may have answered otherwise the first time
        self.unknown: str | None = None  # the last unknown program that it ran
        self.fuel = 0  # steps left in this turn
        self.replay_end = 0.0
        self._caught_up: Callback | None = None
        self._credit: float = limits.BURST
        self._credited_at = clock.now()
        self._throttled = self._slowed = False
        self._ready: dict[Process, None] = {}
        self._timer: Cancellable | None = None
        self.current: Process | None = None
        self._running = False
        self._closed = False

    def now(self) -> float:
        return self.files.replayed_at or self.clock.now()

    def after(self, seconds: float) -> float:
        return self.clock.after(self.now(), seconds)

    def date(self) -> float:
        """Seconds since the epoch, as scripts see them. Whoever shows them sets `timely`."""
        return self.clock.date(self.now()) + _DATE_LEAD

    @contextmanager
    def awaiting(self) -> Iterator[None]:
        """Around a wait for an answer from outside the agent. A replay stands still meanwhile."""
        self.fetching += 1
        try:
            yield
        finally:
            self.fetching -= 1

    @property
    def replaying(self) -> bool:
        return self.files.replayed_at is not None

    @property
    def processes(self) -> list[Process]:
        return [each for each in self.table.running.values() if each.session is self]

    def replay(self, start: float, end: float, caught_up: Callback) -> None:
        """Let the session's time run from `start` to `end` without waiting, and then go on live."""
        self.files.replayed_at, self.replay_end, self._caught_up = start, end, caught_up

    def spawn(
        self, held: Iterable[Descriptor], body: Callable[[Process], Steps[int]], pid: int = 0
    ) -> Process:
        if self.leader:
            limits.within(len(self.table.running) + 1, limits.PROCESSES, "processes")
        self.table.last_pid += not pid
        process = Process(self, pid or self.table.last_pid, held)
        self.leader = self.leader or process
        self.table.running[process.pid] = process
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
        if not self._running and not self._throttled and len(self._ready) == 1:
            self._arm(self.clock.call_soon(self.run))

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
        self._credit = max(self._credit, limits.SLICE)
        self.run()

    def abandon(self) -> None:
        """Close a replay that is to be tried again, and so has not caught up."""
        self._caught_up = None
        self.close()

    def close(self) -> None:
        """End every process, and tell the owner nothing more."""
        self._closed = True
        self._arm(None)
        for process in self.processes:
            self._bury(process, 128 + SIGNALS["KILL"])
        self._catch_up()
        self._let_go()

    def run(self) -> None:
        """Take one turn."""
        if self._running or self._closed:
            return
        self._running = True
        self._earn()
        self.fuel = granted = int(min(self._credit, limits.SLICE))
        while self.fuel > 0 and not self._closed and self._has_work():
            process = next(iter(self._ready))
            del self._ready[process]
            self.fuel -= 1
            self._resume(process)
        self._credit -= granted - self.fuel
        if self._credit < 1:
            self._catch_up()
        self._running = False
        if not self._closed:
            self._plan()
        self._let_go()

    def _let_go(self) -> None:
        """Break the cycles of a session that is over: the collector may never see them."""
        if self._running or (self.leader and self.leader.status is None) or self.processes:
            return
        self.owner, self.leader = _Nobody(), None

    def _earn(self) -> None:
        since, self._credited_at = self._credited_at, self.clock.now()
        if self._throttled:
            earned = (self._credited_at - since) * limits.BUSY_RATE
        else:
            earned = self.clock.between(since, self._credited_at) * limits.IDLE_RATE
        if not self.replaying:
            self._credit = min(self._credit + max(0.0, earned), limits.BURST)

    def _has_work(self) -> bool:
        if self.replaying and not self._ready and not self.fetching:
            instant = min(self.alarms.values(), default=math.inf)
            if instant < self.replay_end:
                self.files.replayed_at = instant
            else:
                self._catch_up()
        if self.alarms:
            now = self.now()
            for process in sorted(self.alarms, key=self.alarms.__getitem__):
                if self.alarms[process] > now:
                    break
                del self.alarms[process]
                self._ready[process] = None
        return bool(self._ready)

    def _catch_up(self) -> None:
        caught_up, self._caught_up, self.files.replayed_at = self._caught_up, None, None
        if caught_up:
            caught_up()

    def _plan(self) -> None:
        alarm = min(self.alarms.values(), default=math.inf)
        busy = bool(self._ready) or (self.replaying and not self.fetching)
        self._throttled = self._credit < 1 and (busy or alarm < math.inf)
        if self._throttled:
            if not self._slowed:
                self._slowed = True
                self.owner.slowed()
            wait = (limits.BUSY_RATE / 2 - self._credit) / limits.BUSY_RATE
            self._arm(self.clock.call_at(self.clock.now() + wait, self.run))
        elif busy:
            self._arm(self.clock.call_soon(self.run))
        else:
            waits = alarm < math.inf and not self.replaying
            self._arm(self.clock.call_at(alarm, self.run) if waits else None)

    def _arm(self, timer: Cancellable | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = timer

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
        process.status = status
        self.table.running.pop(process.pid, None)
        self._ready.pop(process, None)
        if process.steps and process is not self.current:
            process.steps.close()
        process.steps = None
        for descriptor in process.held:
            descriptor.hold(-1)
        while process.waiters:
            process.waiters.pop()()
