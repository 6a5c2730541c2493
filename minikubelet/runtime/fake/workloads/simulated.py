"""What all simulated workloads share: exec, attach and exec handlers are interpreted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.container import Handler
from minikubelet.model.guess import Guess
from minikubelet.model.image import repository
from minikubelet.runtime.fake.dialling import handlers as dialling
from minikubelet.runtime.fake.inside import guessing, volumes
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.workloads import fates
from minikubelet.runtime.protocol import ContainerConfig, Purpose
from minikubelet.runtime.streams import Channel
from minikubelet.runtime.workload import Done, Housing
from minikubelet.shell.process_table import StandIn

if TYPE_CHECKING:
    from minikubelet.runtime.fake.inside.interior import Interior


class Simulated(ABC):
    """A `Workload`, but for `start`. Its interior is built when something looks, and only
    then is the interpreter imported."""

    __slots__ = ("_closed", "_entered", "_opaque", "config", "container", "resumed", "sandbox")

    def __init__(
        self, container: Housing, sandbox: Sandbox, config: ContainerConfig, *, opaque: bool
    ) -> None:
        self.container = container
        self.sandbox = sandbox
        self.config = config
        self.resumed = False  # an earlier agent started it
        self._opaque = opaque
        if opaque:
            volumes.obscure(sandbox, config.mounts)
        self._closed = False
        self._entered: Interior | None = None

    @property
    def opaque(self) -> bool:
        return self._entered.opaque if self._entered else self._opaque

    @property
    def listens_anywhere(self) -> bool:
        return self.opaque

    def enter(self) -> Interior:
        if not self._entered:
            from minikubelet.runtime.fake.inside.interior import Interior

            self._entered = Interior(self.container, self.sandbox, self.config, opaque=self._opaque)
            if argv := self.command():
                StandIn(self._entered.table, self.container.record.started_at, argv)
        self._entered.resumed = self.resumed
        return self._entered

    def command(self) -> Sequence[str]:
        """What `ps` shows for it, unless the interpreter runs it."""
        image = repository(self.config.spec.image).rpartition("/")[2]
        return fates.command_line(self.config) or (image, *self.config.args)

    def resume(self) -> None:
        assert self.sandbox.replay
        self.resumed = True
        self.sandbox.replay.enrol(self.container, self.config, self._begin)

    @abstractmethod
    def start(self) -> None: ...

    def replay(self) -> None:
        """Start again, at the instant when it once did."""
        self.start()

    def _begin(self, started: Callback) -> None:
        if not self._closed:
            self.replay()
        hook = self.config.spec.lifecycle.post_start
        if self._closed or not (hook and hook.exec):
            started()
        else:
            self.handle("postStart", hook, lambda outcome: started())

    def assume(self, guess: Guess, at: float) -> None:
        """The container's own command needs this guess, unless an annotation says how it ends."""
        if not self.container.settled:
            guess = guessing.of_container(guess, self.config)
            if not self.container.note(guess, at):
                self.container.abort(guessing.REFUSED, guess.refused)

    def signal(self, name: str) -> None:  # noqa: B027
        """A final fate answers by itself."""

    def handle(self, purpose: Purpose, handler: Handler, done: Done) -> Cancellable:
        if not (handler.exec and handler.exec.command):
            return dialling.run(self.container, self.sandbox, self.config, purpose, handler, done)
        from minikubelet.runtime.fake.inside.handlers import Command

        command = Command(self.enter(), purpose, handler.exec.command, done)
        command.session.run()
        return command

    def exec(self, argv: Sequence[str], ready: Callback, *, stdin: bool, tty: bool) -> Channel:
        from minikubelet.runtime.fake.inside.channels import Exec

        return Exec(self.enter(), argv, ready, stdin=stdin, tty=tty)

    def attach(self, ready: Callback, *, stdin: bool) -> Channel:
        from minikubelet.runtime.fake.inside.channels import Attachment

        return Attachment(self.enter(), ready, stdin=stdin)

    def termination_log(self) -> bytes:
        return self._entered.mounts.termination_log() if self._entered else b""

    def close(self) -> None:
        self._closed = True
        if self._entered:
            self._entered.close()
