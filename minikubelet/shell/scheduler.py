"""Runs the processes of one session by turns."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from minikubelet.model.clock import Clock
from minikubelet.model.guess import Guess
from minikubelet.shell import limits
from minikubelet.shell.budget import SCRIPT, Priority
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.files import View
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.owners import Nobody, Owner, Watcher
from minikubelet.shell.pacing import Pacer
from minikubelet.shell.process import Interrupted, Killed, Process, Steps
from minikubelet.shell.process_table import ProcessTable
from minikubelet.shell.signals import SIGNALS


class _Closed(Exception):
    """Unwinds the process whose own call has closed its session."""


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
        self.owner = Nobody()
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
        except Killed:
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
