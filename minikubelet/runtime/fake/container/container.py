"""One attempt at running a container."""

import math
from hashlib import sha256

from msgspec.structs import asdict, replace

from minikubelet.model.clock import Callback
from minikubelet.model.container import Container
from minikubelet.model.guess import Guess
from minikubelet.model.pod import Kind
from minikubelet.model.quantity import MEMORY
from minikubelet.model.records import OOM_KILLED, RESET, START_ERROR, ContainerRecord, Exit, Usage
from minikubelet.model.sharing import interned
from minikubelet.model.states import moved
from minikubelet.runtime.fake import images, start_errors
from minikubelet.runtime.fake.behaviour import PLAIN, Behaviour
from minikubelet.runtime.fake.container import ending, usage
from minikubelet.runtime.fake.container.states import (
    MOVES,
    Adopted,
    Created,
    Exited,
    Occupied,
    Rebuilding,
    Remembered,
    Running,
    State,
    Stopping,
)
from minikubelet.runtime.fake.inside.guessing import REFUSED
from minikubelet.runtime.fake.sandbox import MOST_GUESSES, Member, Sandbox
from minikubelet.runtime.fake.workloads.choice import choose
from minikubelet.runtime.log import Log
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.streams import Stats
from minikubelet.runtime.workload import KILLED, UNDECIDED, Demand, Fate, Workload


class FakeContainer:
    """Its workload gives it a fate, its behaviour overrides that, and one timer waits for both.

    It is its workload's `Housing`, whose contract is written there.
    """

    __slots__ = ("_cpu_seconds", "_cpu_since", "_log", "_watchers", "record", "sandbox", "state")

    def __init__(self, sandbox: Sandbox, record: ContainerRecord, state: State) -> None:
        self.sandbox = sandbox
        self.record = record
        self.state = state
        self._watchers: tuple[Callback, ...] = ()
        self._cpu_since = record.started_at
        self._cpu_seconds = 0.0
        self._log: Log | None = None

    @classmethod
    def create(cls, sandbox: Sandbox, config: ContainerConfig) -> "FakeContainer":
        spec, attempt, now = config.spec, config.attempt, sandbox.host.clock.now()
        digest = sha256(f"{sandbox.pod.uid}/{spec.name}/{attempt}".encode()).hexdigest()
        image, image_id = images.identify(spec.image)
        record = ContainerRecord(f"minikubelet://{digest}", attempt, image, image_id, now)
        return cls(sandbox, record, Created())

    @classmethod
    def adopt(cls, sandbox: Sandbox, record: ContainerRecord) -> "FakeContainer":
        return cls(sandbox, record, Adopted() if record.running else Remembered())

    # What others read.

    @property
    def log(self) -> Log:
        if self._log is None:
            self._log = Log()
            if self.record.exit:
                self._log.end(self.record.exit.finished_at)
        return self._log

    @property
    def fate(self) -> Fate:
        return self.state.fate if isinstance(self.state, Running) else UNDECIDED

    @property
    def stopping(self) -> bool:
        return isinstance(self.state, Stopping)

    @property
    def behaviour(self) -> Behaviour:
        return self.state.behaviour if isinstance(self.state, Occupied) else PLAIN

    @property
    def settled(self) -> bool:
        return self.behaviour.settled

    @property
    def ready_at(self) -> float:
        clock = self.sandbox.host.clock
        return clock.after(self.record.started_at, self.behaviour.ready_after or 0.0)

    @property
    def member(self) -> Member | None:
        if isinstance(state := self.state, Occupied):
            name, mounts = state.config.spec.name, state.config.mounts
            return Member(name, mounts, state.workload.opaque, running=True)
        return state.member if isinstance(state, Exited) else None

    @property
    def claim(self) -> usage.Claim | None:
        if not isinstance(state := self.state, Running):
            return None
        memory = (usage.wanted(state.behaviour, state.demand).memory or 0) + state.allocated
        resources = state.config.spec.resources
        return usage.Claim(memory, usage.limit(resources, MEMORY)) if memory else None

    def stats(self) -> Stats:
        used = self.record.usage
        elapsed = max(0.0, self.sandbox.host.clock.now() - self._cpu_since)
        seconds = self._cpu_seconds + elapsed * used.cpu / 1000
        return Stats(seconds, used.cpu, used.memory, used.disk)

    # What the runtime does to it.

    def start(self, config: ContainerConfig) -> None:
        """Start its workload, or resume that of an earlier agent. Does nothing a second time."""
        before, started_at = self.state, self.record.started_at
        if not isinstance(before, Created | Adopted | Remembered):
            return
        if error := start_errors.start_error(config):
            if isinstance(before, Remembered):
                self._vacate()
            self.exit(start_errors.NOT_STARTED, START_ERROR, message=error)
            return
        workload = choose(self, self.sandbox, config)
        behaviour = self.sandbox.behaviour(config.spec, config.attempt)
        if isinstance(before, Remembered):
            self._move(Rebuilding(config, workload, behaviour, ()))
        else:
            self._move(state := Running(config, workload, PLAIN, (), started_at))
            self.record = replace(self.record, cpu_request=usage.cpu_request(config.cpu_shares))
            self._behave(state, behaviour, started_at)
            for guess in config.guesses:
                if not self.note(guess, started_at, refusable=isinstance(before, Created)):
                    self.abort(REFUSED, guess.refused)
                    return
        workload.start() if isinstance(before, Created) else workload.resume()
        self._reconsider(since=started_at)
        self._announce(workload)

    def refresh(self) -> None:
        """Follow an edit of the pod."""
        if isinstance(state := self.state, Running):
            old, now = state.behaviour, self.sandbox.host.clock.now()
            new = self.sandbox.behaviour(state.config.spec, self.record.attempt)
            if new != old:
                self._behave(state, new, now)
                self._reconsider(since=now)
                if (old.verdicts, old.ready_after) != (new.verdicts, new.ready_after):
                    self.sandbox.disturbed()

    def resize(self, spec: Container, cpu_shares: int) -> None:
        self.record = replace(self.record, cpu_request=usage.cpu_request(cpu_shares))
        if isinstance(state := self.state, Running):
            state.config = replace(state.config, spec=spec, cpu_shares=cpu_shares)
            self._measure(state, self.sandbox.host.clock.now())
        self.sandbox.changed()

    def starve(self, *, starved: bool) -> None:
        """Whether a memory limit is about to kill it."""
        state = self.state
        if isinstance(state, Running) and starved != (state.starved_since is not None):
            # From now, since after a restart of the agent the moment of an edit is not known.
            state.starved_since = self.sandbox.host.clock.now() if starved else None
            self._arm(state)

    def terminate(self) -> None:
        self.sandbox.hurry()
        state, now = self.state, self.sandbox.host.clock.now()
        if isinstance(state, Adopted):
            self.exit(ending.stop_code(self.sandbox.pod, Kind.APP))
        elif isinstance(state, Running):
            if not isinstance(state, Stopping):
                self._move(Stopping(**asdict(state), since=now))
            state.workload.signal("TERM")
            self._reconsider(since=now)

    def exit(self, code: int, reason: str = "", at: float | None = None, message: str = "") -> None:
        state = self.state
        if not self.record.running:
            return
        self.sandbox.rouse()
        at = max(self.sandbox.host.clock.now() if at is None else at, self.record.started_at)
        if self._log:
            self._log.end(at)
        if isinstance(state, Running) and not message:
            written = state.workload.termination_log()
            message = ending.message(self.sandbox.pod, state.config.spec, code, written, self._log)
        if isinstance(state, Running) and state.oom_killed:
            reason = reason or OOM_KILLED
        ended = Exit(code, reason or ("Error" if code else "Completed"), at, message)
        self.record = replace(self.record, exit=ended, usage=Usage())
        self._vacate()
        self.sandbox.changed()
        self.sandbox.weigh()
        self._tell_watchers()

    def reset(self, message: str) -> None:
        self.exit(KILLED)
        if ended := self.record.exit:
            self.record = replace(self.record, exit=Exit(KILLED, RESET, ended.finished_at, message))
            self.sandbox.changed()

    # What its workload tells it.

    def meet(self, fate: Fate, since: float) -> None:
        if isinstance(state := self.state, Running):
            state.fate, state.fate_since = fate, since
            self._reconsider(since)

    def use(self, demand: Demand) -> None:
        if isinstance(state := self.state, Running):
            state.demand = demand
            self._measure(state, self.sandbox.host.clock.now())

    def allocate(self, memory: int) -> bool:
        if not isinstance(state := self.state, Occupied):
            return True
        limit = usage.limit(state.config.spec.resources, MEMORY)
        if not isinstance(state, Running):
            return usage.fits(memory, limit)
        claim, growth = self.claim, memory - state.allocated
        wanted = (claim.wanted if claim else 0) + growth
        if growth > 0 and not (usage.fits(wanted, limit) and growth < self.sandbox.spare_memory()):
            state.oom_killed = True
            return False
        state.allocated = memory
        self._measure(state, self.sandbox.host.clock.now())
        return True

    def note(self, guess: Guess, at: float | None = None, *, refusable: bool = True) -> bool:
        host, state = self.sandbox.host, self.state
        refused = refusable and host.behaviours.refuses_guesses
        if isinstance(state, Occupied) and guess not in state.guesses:
            at = host.clock.now() if at is None else at
            if len(state.guesses) < MOST_GUESSES:
                state.guesses += (guess,)
                if refused or state.behaviour.log is None:  # or else the log is the user's
                    self.log.remark(at, guess.refused if refused else guess.taken)
                self.sandbox.report(state.config.spec.name, guess, at, refused=refused)
        return not refused

    def faulted(self, error: Exception) -> None:
        if isinstance(self.state, Occupied) and (reporter := self.sandbox.host.reporter):
            reporter.faulted(self.sandbox.pod, self.state.config.spec.name, error)

    def abort(self, code: int, message: str, reason: str = "") -> None:
        self.exit(code, reason, self.sandbox.clock.now(), message)
        self.caught_up()

    def caught_up(self) -> None:
        if isinstance(self.state, Rebuilding):
            self._vacate()
            self._tell_watchers()

    def watch(self, exited: Callback) -> None:
        self._watchers += (exited,)

    def unwatch(self, exited: Callback) -> None:
        self._watchers = tuple(each for each in self._watchers if each != exited)

    def _tell_watchers(self) -> None:
        watchers, self._watchers = self._watchers, ()
        for exited in watchers:
            exited()

    def _move(self, state: State) -> None:
        self.state = moved(MOVES, self.state, state)

    def _vacate(self) -> None:
        state = self.state
        member = self.member
        self._move(Exited(member and replace(member, running=False)))
        if isinstance(state, Running) and state.timer:
            state.timer.cancel()
        if isinstance(state, Occupied):
            state.workload.close()
        self._announce(state.workload if isinstance(state, Occupied) else None)

    def _announce(self, workload: Workload | None) -> None:
        """It has come or gone. Its own probes begin and end with it, so only others need know."""
        sandbox = self.sandbox
        if workload and workload.listens_anywhere and len(list(sandbox.members())) > 1:
            sandbox.unsettle()
        sandbox.stir()

    def _behave(self, state: Running, behaviour: Behaviour, since: float) -> None:
        if behaviour.log is not None and behaviour.log != state.behaviour.log:
            self.log.write(since, "stdout", behaviour.log.removesuffix("\n").encode() + b"\n")
        state.behaviour = behaviour
        self._measure(state, since)

    def _measure(self, state: Running, since: float) -> None:
        wanted = usage.wanted(state.behaviour, state.demand)
        own, shared = state.config.spec.resources, self.sandbox.pod.spec.resources
        used = usage.usage_of(own, shared, wanted, state.allocated)
        if used != self.record.usage:
            self._cpu_seconds += (since - self._cpu_since) * self.record.usage.cpu / 1000
            self._cpu_since = since
            self.record = replace(self.record, usage=interned(used))
            self.sandbox.changed()
        self.sandbox.weigh()

    def _reconsider(self, since: float) -> None:
        """Exit if that is due, though no earlier than `since`; or else wait for what comes next."""
        if isinstance(state := self.state, Running):
            end = self._arm(state)
            if end.at <= self.sandbox.clock.now():
                self.exit(end.code, end.reason, max(end.at, since))

    def _arm(self, state: Running) -> ending.End:
        clock = self.sandbox.clock
        end = ending.next_end(state, self.sandbox.pod, self.record.started_at, clock)
        if state.timer:
            state.timer.cancel()
        if state.behaviour.ready_after and clock.now() < self.ready_at < end.at:
            state.timer = clock.call_at(self.ready_at, self._become_ready)
        else:
            state.timer = clock.call_at(end.at, self._wake) if end.at < math.inf else None
        return end

    def _wake(self) -> None:
        self._reconsider(since=self.sandbox.clock.now())

    def _become_ready(self) -> None:
        self._wake()
        self.sandbox.disturbed()
