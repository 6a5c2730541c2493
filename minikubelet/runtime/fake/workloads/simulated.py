"""What all simulated workloads share: exec, attach and exec handlers are interpreted."""

from collections.abc import Sequence

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.container import Handler
from minikubelet.model.guess import Guess
from minikubelet.runtime.fake.dialling import handlers as dialling
from minikubelet.runtime.fake.inside import guessing, launch
from minikubelet.runtime.fake.inside.channels import Attachment, Exec
from minikubelet.runtime.fake.inside.handlers import Command
from minikubelet.runtime.fake.inside.interior import Interior
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.protocol import ContainerConfig, Outcome, Purpose
from minikubelet.runtime.streams import Channel
from minikubelet.runtime.workload import FINISHED, Done, Housing


class Simulated:
    """A `Workload`, but for `start` and `resume`. Its interior is built when something looks."""

    __slots__ = ("_entered", "_opaque", "config", "container", "resumed", "sandbox")

    def __init__(
        self, container: Housing, sandbox: Sandbox, config: ContainerConfig, *, opaque: bool
    ) -> None:
        self.container = container
        self.sandbox = sandbox
        self.config = config
        self.resumed = False  # an earlier agent started it
        self._opaque = opaque
        self._entered: Interior | None = None

    @property
    def opaque(self) -> bool:
        return self._entered.opaque if self._entered else self._opaque

    @property
    def listens_anywhere(self) -> bool:
        return self.opaque

    def enter(self) -> Interior:
        if not self._entered:
            self._entered = Interior(self.container, self.sandbox, self.config, opaque=self._opaque)
        self._entered.resumed = self.resumed
        return self._entered

    def assume(self, guess: Guess, at: float) -> None:
        """The container's own command needs this guess, unless an annotation says how it ends."""
        if not self.container.settled:
            guess = guessing.of_container(guess, self.config)
            if not self.container.note(guess, at):
                self.container.abort(guessing.REFUSED, guess.refused)

    def signal(self, name: str) -> None:
        pass

    def handle(self, purpose: Purpose, handler: Handler, done: Done) -> Cancellable:
        if not (handler.exec and handler.exec.command):
            return dialling.run(self.container, self.sandbox, self.config, purpose, handler, done)
        if cause := launch.exec_error(handler.exec.command):
            done(Outcome(ok=False, output=cause, errored=True))
        else:
            command = Command(self.enter(), purpose, handler.exec.command, done)
            command.session.run()
            return command
        return FINISHED

    def exec(self, argv: Sequence[str], ready: Callback, *, stdin: bool, tty: bool) -> Channel:
        return Exec(self.enter(), argv, ready, stdin=stdin, tty=tty)

    def attach(self, ready: Callback, *, stdin: bool) -> Channel:
        return Attachment(self.enter(), ready, stdin=stdin)

    def termination_log(self) -> bytes:
        return self._entered.mounts.termination_log() if self._entered else b""

    def close(self) -> None:
        if self._entered:
            self._entered.close()
