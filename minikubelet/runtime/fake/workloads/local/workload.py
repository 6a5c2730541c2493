"""A container in which one of the user's own programs really runs."""

from collections.abc import Sequence

from msgspec.structs import replace

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.container import Handler
from minikubelet.model.guess import Guess
from minikubelet.model.records import START_ERROR
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.start_errors import NOT_STARTED
from minikubelet.runtime.fake.workloads.local.launch import launch_of
from minikubelet.runtime.fake.workloads.simulated import Simulated
from minikubelet.runtime.local import Process, Programs
from minikubelet.runtime.protocol import ContainerConfig, Outcome, Purpose
from minikubelet.runtime.streams import Channel, Stream
from minikubelet.runtime.workload import Demand, Done, Fate, Housing

LOG_BYTES, LOG_LINES = 10 << 20, 50_000
_LOST = 255  # as containerd reports a container that did not survive it


class Local(Simulated):
    """Its program's `Observer`. What is run beside the program is interpreted, as anywhere else."""

    def __init__(
        self, container: Housing, sandbox: Sandbox, config: ContainerConfig, programs: Programs
    ) -> None:
        super().__init__(container, sandbox, config, opaque=False)
        self._programs = programs
        self._process: Process | None = None

    def start(self) -> None:
        log, interior = self.container.log, self.enter()
        log.max_bytes, log.max_lines = LOG_BYTES, LOG_LINES
        self._process = self._programs.start(launch_of(interior), self)
        interior.pass_signal = self._process.signal

    def resume(self) -> None:
        self.container.abort(_LOST, "its local program ended with the agent", "Unknown")

    def signal(self, name: str) -> None:
        if self._process:
            self._process.signal(name)

    def handle(self, purpose: Purpose, handler: Handler, done: Done) -> Cancellable:
        def ended(outcome: Outcome) -> None:
            self._share()
            done(replace(outcome, settled=False))  # a program gives no notice of a change

        self._share()
        return super().handle(purpose, handler, ended)

    def exec(self, argv: Sequence[str], ready: Callback, *, stdin: bool, tty: bool) -> Channel:
        self._share()
        return super().exec(argv, ready, stdin=stdin, tty=tty)

    def termination_log(self) -> bytes:
        return (self._process and self._process.termination_log()) or super().termination_log()

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.share()
            process.kill()
        super().close()

    def printed(self, stream: Stream, data: bytes) -> None:
        self.container.log.write(self.sandbox.host.clock.now(), stream, data)

    def used(self, demand: Demand) -> None:
        self.container.use(demand)

    def guessed(self, cause: str) -> bool:
        remedy = "name a local program for that image too"
        guess = Guess("connection", cause, remedy, outcome="the connection succeeds")
        return self.sandbox.assumes or self.container.note(guess)

    def exited(self, code: int) -> None:
        self.container.meet(Fate(0.0, code, stop_code=code), self.sandbox.host.clock.now())

    def failed(self, cause: str) -> None:
        self.container.abort(NOT_STARTED, f"cannot start its local program: {cause}", START_ERROR)

    def _share(self) -> None:
        if self._process:
            self._process.share()
