"""A container's own command, interpreted as PID 1."""

import math
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from minikubelet.model.guess import Guess
from minikubelet.model.records import START_ERROR
from minikubelet.runtime.fake import start_errors
from minikubelet.runtime.fake.inside import guessing, launch
from minikubelet.runtime.fake.inside.terminal import Keyboard
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.workloads import fates
from minikubelet.runtime.fake.workloads.simulated import Simulated
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import UNDECIDED, Fate, Housing
from minikubelet.shell import evaluator, limits
from minikubelet.shell.budget import SCRIPT
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.process import Steps
from minikubelet.shell.process_table import StandIn
from minikubelet.shell.scheduler import Session
from minikubelet.shell.state import Shell

_RESTART = 5.0  # wall seconds before this agent began, in which the last may have been gone


class Script(Simulated):
    """Owns the session of PID 1, and tells the container which fate it has come to."""

    def __init__(
        self, container: Housing, sandbox: Sandbox, config: ContainerConfig, argv: Sequence[str]
    ) -> None:
        super().__init__(container, sandbox, config, opaque=False)
        self._interior = interior = self.enter()
        self._argv = argv
        self._session: Session | None = None
        self._default: Fate | None = None  # set when the script's own status does not count
        self._guessed = False
        spec = interior.config.spec
        self.keyboard: Keyboard | None = None
        if spec.stdin or spec.tty:
            echo = interior.outputs["/proc/1/fd/1"] if spec.tty else None
            self.keyboard = Keyboard(echo, lambda: self._session)
        interior.main = self

    def command(self) -> Sequence[str]:
        return ()

    def start(self) -> None:
        outputs = self._interior.outputs
        stdin = self.keyboard.pipe.reader if self.keyboard else NULL
        fds = {0: stdin, 1: outputs["/proc/1/fd/1"], 2: outputs["/proc/1/fd/2"]}
        self._session = self._interior.start(self, self._argv, fds, self._lead, SCRIPT)
        self._session.run()

    def replay(self) -> None:
        self._interior.resumed = True
        self.start()

    def signal(self, name: str) -> None:
        if self.sandbox.replay:
            self.sandbox.replay.then(partial(self.signal, name))
        elif self._session and self._session.leader:
            self._session.leader.signal(name)
            self._session.hurry()

    def ended(self, status: int) -> None:
        assert self._session
        now, files = self._session.now(), self._session.files
        running = self.container.record.running
        # The earlier agent would have published this exit, so a file that is lost may be its cause.
        unheard = running and now < self.sandbox.host.born - _RESTART
        if unheard and files.missed and files.missed_at == now and not self._default:
            self._fall_back(Guess("file", f"{files.missed} was lost when the agent restarted"))
            return
        if status and running and self._session.replaying and (what := self._session.unrepeatable):
            self._fall_back(Guess("connection", f"{what} answered otherwise after a restart"))
            return
        was_stopped = self.container.stopping
        fate = self._default or Fate(0.0, status, stop_code=status if was_stopped else None)
        self.container.meet(fate, now)
        self._end()

    def stopped(self, reason: str) -> None:
        assert self._session
        if self._session.leader and self._session.leader.status is None:
            self.guessed(guessing.cut_short(reason))
        else:
            self._fall_back(guessing.cut_short(reason))

    def guessed(self, guess: Guess) -> None:
        self._guessed = True
        self.assume(guess, self.sandbox.clock.now())

    def faulted(self, error: Exception) -> None:
        self._say(guessing.fault(error))
        self.container.faulted(error)
        self.container.abort(guessing.FAULTED, guessing.fault(error))

    def slowed(self) -> None:
        self._say(limits.SLOWED)

    def _end(self) -> None:
        """The container may outlast its script, by a default fate or an annotation."""
        assert self._session
        self._session.close()
        self.container.caught_up()
        if not self._interior.closed:
            StandIn(self._interior.table, self._interior.started_at, self._argv)

    def _lead(self, shell: Shell, argv: list[str]) -> Steps[int]:
        container, process = self.container, shell.process
        status = yield from evaluator.contain(shell, self._launch(shell, argv))
        cause = None if container.stopping or process.interactive else self._doubt(shell, status)
        if cause is None:
            return (yield from evaluator.leave(shell, status))
        fate = fates.SERVES if process.serving else self._default_fate()
        if not (container.settled or process.serving):
            self._explain(shell, Guess("program", cause, outcome=fates.describe(fate)))
        if fate.run_for < math.inf:
            self._default = fate
            return (yield from evaluator.leave(shell, 0))
        # What was not interpreted is taken to be running still, so jobs and traps stay alive.
        trapped = bool(process.traps.setdefault("TERM", ""))  # if not, the fate answers it
        process.standing_in = True
        container.meet(
            replace(fate, stop_time=math.inf) if trapped else fate, self.sandbox.clock.now()
        )
        status = yield from evaluator.contain(shell, self._linger(shell))
        return (yield from evaluator.leave(shell, status))

    def _launch(self, shell: Shell, argv: list[str]) -> Steps[int]:
        if self.config.withheld and self.config.withheld.in_command:
            raise limits.Unsupported("a `$(VAR)` in the command, whose value is not known")
        if not self.config.command and self._interior.may_define():
            return (yield from launch.after_entrypoint(shell, argv))
        return (yield from launch.launch(shell, argv, self._refused))

    def _refused(self, cause: str) -> None:
        if not self.container.settled:
            self.container.abort(
                start_errors.NOT_STARTED, start_errors.start_failed(cause), START_ERROR
            )

    def _linger(self, shell: Shell) -> Steps[int]:
        while "TERM" not in shell.process.pending:
            yield from evaluator.run_traps(shell)
            yield
        self.container.meet(UNDECIDED, self.sandbox.clock.now())
        yield from evaluator.run_traps(shell)
        return 0

    def _doubt(self, shell: Shell, status: int) -> str | None:
        """Why a real container might not have ended here, or not in this way."""
        if status and shell.doubted:
            return f"the script failed for want of {shell.doubted}, which a real container may have"
        if shell.session.unknown and not status and (shell.process.serving or not shell.deliberate):
            return f"{shell.session.unknown[:60]} is not interpreted"
        return None

    def _explain(self, shell: Shell, guess: Guess) -> None:
        if self._guessed:  # this follows from that one
            self._say(f"{guess.cause}, so {guess.outcome}")
        else:
            shell.session.guess(guess)

    def _default_fate(self) -> Fate:
        return fates.default_fate(self.sandbox.pod, self.config)

    def _fall_back(self, guess: Guess) -> None:
        self._interior.obscure(self)
        fate = self._default_fate()
        self.guessed(replace(guess, outcome=fates.describe(fate)))
        self.container.meet(fate, self.sandbox.clock.now())
        self._end()

    def _say(self, text: str) -> None:
        self._interior.outputs["/proc/1/fd/2"].write(f"minikubelet: {text}\n")
