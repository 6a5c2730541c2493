"""One attempt at running a container: when it ends, and how."""

from __future__ import annotations

import math
from collections.abc import Callable
from hashlib import sha256

from msgspec.structs import replace

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Container
from minikubelet.model.quantity import MEMORY
from minikubelet.model.records import START_ERROR, ContainerRecord, Exit, Usage
from minikubelet.runtime.fake import fates, identity, registry
from minikubelet.runtime.fake.behaviour import PLAIN, Behaviour
from minikubelet.runtime.fake.fates import MOMENT, Fate
from minikubelet.runtime.fake.interior import Interior
from minikubelet.runtime.fake.log import Log
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.script import Script
from minikubelet.runtime.fake.usage import cpu_request, limit, usage_of
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.streams import Stats

KILLED, _NOT_STARTED = 137, 128
_MESSAGE, _POD_MESSAGES = 4096, 12 * 1024
_MESSAGE_LOG, _MESSAGE_LOG_LINES = 2048, 80
_NEVER = (math.inf, 0)


def new_record(uid: str, config: ContainerConfig, now: float) -> ContainerRecord:
    digest = sha256(f"{uid}/{config.spec.name}/{config.attempt}".encode()).hexdigest()
    image, image_id = registry.identify(config.spec.image)
    return ContainerRecord(f"minikubelet://{digest}", config.attempt, image, image_id, now)


class FakeContainer:
    """Its command gives it a fate, its behaviour overrides that, and one timer waits for both."""

    __slots__ = (
        "_cpu_seconds", "_cpu_since", "_fate_since", "_log", "_over_limit_since", "_timer",
        "behaviour", "config", "dependants", "fate", "interior", "opaque", "record",
        "resumed", "sandbox", "terminated_at",
    )  # fmt: skip

    def __init__(self, sandbox: Sandbox, record: ContainerRecord) -> None:
        self.sandbox = sandbox
        self.record = record
        self.config: ContainerConfig | None = None  # None while adopted and not yet resumed
        self.behaviour = PLAIN
        self.fate: Fate | None = fates.RUNS  # None while a script decides
        self.opaque = False  # something that is not interpreted runs in it
        self.resumed = False  # an earlier agent started it
        self.interior: Interior | None = None
        self.terminated_at: float | None = None
        self.dependants: tuple[Callable[[], None], ...] = ()  # called at the exit
        self._fate_since = self._cpu_since = record.started_at
        self._cpu_seconds = 0.0
        self._over_limit_since: float | None = None
        self._timer: Cancellable | None = None
        self._log: Log | None = None

    @property
    def log(self) -> Log:
        if self._log is None:
            self._log = Log()
            if self.record.exit:
                self._log.end(self.record.exit.finished_at)
        return self._log

    def enter(self) -> Interior | None:
        """None while it is adopted and not yet resumed."""
        if self.config and not self.interior:
            self.interior = Interior(self, self.config)
        return self.interior

    def vacate(self) -> bytes:
        """Drop the interior. Gives what its termination log held."""
        interior, self.interior = self.interior, None
        return interior.close() if interior else b""

    def release(self, dependant: Callable[[], None]) -> None:
        self.dependants = tuple(each for each in self.dependants if each != dependant)

    def start(self, config: ContainerConfig, *, resumed: bool) -> None:
        self.config, self.resumed = config, resumed
        if error := fates.start_error(config.command):
            self.exit(_NOT_STARTED, START_ERROR, message=error)
            return
        argv = fates.command_line(config)
        pid_one = identity.is_pid_one(self.sandbox.pod, config.spec)
        known = fates.known_fate(self.sandbox.pod, config, argv)
        self.fate = known or fates.plain_sleep(argv, pid_one=pid_one)
        self.opaque = known is not None
        if self.record.running:
            self.record = replace(self.record, cpu_request=cpu_request(config.cpu_shares))
            self._behave(self.sandbox.behaviour(config.spec, config.attempt), self._fate_since)
        if self.fate is None and (interior := self.enter()):
            script = Script(interior, argv)
            script.replay() if resumed else script.run()
        self._reconsider(since=self.record.started_at)

    def refresh(self) -> None:
        """Follow an edit of the pod."""
        if self.config and self.record.running:
            old, now = self.behaviour, self.sandbox.host.clock.now()
            new = self.sandbox.behaviour(self.config.spec, self.record.attempt)
            if new != old:
                self._behave(new, now)
                self._reconsider(since=now)
                if (old.verdicts, old.ready_after) != (new.verdicts, new.ready_after):
                    self.sandbox.disturbed()

    def resize(self, spec: Container, cpu_shares: int) -> None:
        self.record = replace(self.record, cpu_request=cpu_request(cpu_shares))
        if self.config:
            now = self.sandbox.host.clock.now()
            self.config = replace(self.config, spec=spec, cpu_shares=cpu_shares)
            self._behave(self.behaviour, now)
            self._reconsider(since=now)
        self.sandbox.changed()

    def terminate(self) -> None:
        now = self.sandbox.host.clock.now()
        if self.terminated_at is None:
            self.terminated_at = now
        if self.interior and self.interior.script:
            self.interior.script.terminate()
        self._reconsider(since=now)

    def meet(self, fate: Fate, since: float) -> None:
        """The script has said how the container ends."""
        self.fate, self._fate_since = fate, since
        self._reconsider(since)

    def exit(self, code: int, reason: str = "", at: float | None = None, message: str = "") -> None:
        if not self.record.running:
            return
        at = self.sandbox.host.clock.now() if at is None else at
        if self._timer:
            self._timer.cancel()
        written = self.vacate()
        if self._log:
            self._log.end(at)
        reason = reason or ("Error" if code else "Completed")
        ended = Exit(code, reason, at, message or self._message(code, written))
        self.record = replace(self.record, exit=ended, usage=Usage())
        dependants, self.dependants = self.dependants, ()
        self.sandbox.changed()
        for dependant in dependants:
            dependant()

    def stats(self) -> Stats:
        usage = self.record.usage
        elapsed = max(0.0, self.sandbox.host.clock.now() - self._cpu_since)
        seconds = self._cpu_seconds + elapsed * usage.cpu / 1000
        return Stats(seconds, usage.cpu, usage.memory, usage.disk)

    @property
    def ready_at(self) -> float:
        clock = self.sandbox.host.clock
        return clock.after(self.record.started_at, self.behaviour.ready_after or 0.0)

    def _message(self, code: int, written: bytes) -> str:
        """The termination message, within the kubelet's limits."""
        message = written[-_MESSAGE:]
        policy = self.config.spec.termination_message_policy if self.config else ""
        if not message and code and self._log and policy == "FallbackToLogsOnError":
            message = self._log.tail(_MESSAGE_LOG_LINES)[-_MESSAGE_LOG:]
        if not message:
            return ""
        share = _POD_MESSAGES // sum(1 for _ in self.sandbox.pod.spec.all_containers())
        return message[:share].decode(errors="replace")

    def _behave(self, behaviour: Behaviour, since: float) -> None:
        assert self.config
        resources = self.config.spec.resources
        if behaviour.log is not None and behaviour.log != self.behaviour.log:
            self.log.write(since, "stdout", behaviour.log.removesuffix("\n").encode() + b"\n")
        self.behaviour = behaviour
        if behaviour.memory_usage is None and self.fate and self.fate.memory:
            behaviour = replace(behaviour, memory_usage=self.fate.memory)
        if not (behaviour.memory_usage and behaviour.memory_usage > limit(resources, MEMORY) > 0):
            self._over_limit_since = None
        elif self._over_limit_since is None:
            # After a restart of the agent, the moment of an edit is not known.
            self._over_limit_since = self.sandbox.host.clock.now()
        if (usage := usage_of(resources, behaviour)) != self.record.usage:
            self._cpu_seconds += (since - self._cpu_since) * self.record.usage.cpu / 1000
            self._cpu_since = since
            self.record = replace(self.record, usage=usage)
            self.sandbox.changed()

    def _reconsider(self, since: float) -> None:
        """Exit if that is due, though no earlier than `since`; or else wait for what comes next."""
        if not self.record.running:
            return
        clock = self.sandbox.host.clock
        now = clock.now()
        at, code = min(self._stopped_end(), self._own_end(), key=lambda end: end[0])
        reason = ""
        if self._over_limit_since is not None and clock.after(self._over_limit_since, MOMENT) < at:
            at, code, reason = clock.after(self._over_limit_since, MOMENT), KILLED, "OOMKilled"
        if at <= now:
            self.exit(code, reason, max(at, since))
            return
        if self._timer:
            self._timer.cancel()
        if now < self.ready_at < at:
            self._timer = clock.call_at(self.ready_at, self._become_ready)
        else:
            self._timer = clock.call_at(at, self._wake) if at < math.inf else None

    def _wake(self) -> None:
        self._reconsider(since=self.sandbox.host.clock.now())

    def _become_ready(self) -> None:
        self._wake()
        self.sandbox.disturbed()

    def _own_end(self) -> tuple[float, int]:
        """When the container ends by itself, and with which code."""
        clock, fate, code = self.sandbox.host.clock, self.fate, self.behaviour.exit_code
        if self.behaviour.run_for is not None:
            return clock.after(self.record.started_at, self.behaviour.run_for), code or 0
        held = self.behaviour.stop_time is not None and self.terminated_at is not None
        if fate is None or (held and fate.run_for == 0):
            return _NEVER
        run_for = MOMENT if code and fate.run_for == math.inf else fate.run_for
        return clock.after(self._fate_since, run_for), fate.exit_code if code is None else code

    def _stopped_end(self) -> tuple[float, int]:
        """When SIGTERM ends it, and with which code."""
        stop_time, fate = self.behaviour.stop_time, self.fate
        if stop_time is None and fate:
            stop_time = fate.stop_time
        if self.terminated_at is None or stop_time is None:
            return _NEVER
        code = fate.stop_code if fate else None
        if code is None:
            # A Job must not count work that was cut short as done.
            is_work = self.config and fates.is_work(self.sandbox.pod, self.config.kind)
            code = fates.TERMINATED if is_work else 0
        at = self.sandbox.host.clock.after(self.terminated_at, stop_time)
        return at, self.behaviour.exit_code or code
