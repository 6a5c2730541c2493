"""The command of an exec probe or hook."""

from collections.abc import Sequence
from functools import partial

from minikubelet.model.guess import Guess
from minikubelet.runtime.fake.inside import guessing
from minikubelet.runtime.fake.inside.interior import Interior, plain
from minikubelet.runtime.protocol import Outcome, Purpose
from minikubelet.runtime.workload import Done
from minikubelet.shell.budget import HOPELESS, URGENT
from minikubelet.shell.descriptors import NULL, Sink
from minikubelet.shell.escapes import encode

_OUTPUT = 10 * 1024  # as much as the kubelet keeps


class Command:
    """An exec handler. It passes, as a guess, wherever the real result cannot be known."""

    def __init__(
        self,
        interior: Interior,
        purpose: Purpose,
        argv: Sequence[str],
        finish: Done,
    ) -> None:
        self._interior = interior
        self._purpose: Purpose = purpose
        self._finish = finish
        self._output = ""
        sink = Sink(self._gather)
        priority = HOPELESS if purpose in interior.overrun else URGENT
        body = partial(plain, self._refused)
        self.session = interior.start(self, argv, {0: NULL, 1: sink, 2: sink}, body, priority)
        self.session.patient = False  # its time limit is running

    def cancel(self) -> None:
        if self.session.pacer.busy:
            self._interior.overrun |= {self._purpose}
        self.session.close()

    def ended(self, status: int) -> None:
        session = self.session
        if not status or session.unknown:
            self._conclude(ok=True)
        elif self._interior.opaque and (path := session.files.missed):
            cause = f"{path} is missing, but a program that is not interpreted may have made it"
            self._presume(Guess("file", cause, outcome="it passes"))
        else:
            self._conclude(ok=False)

    def stopped(self, reason: str) -> None:
        self._presume(guessing.cut_short(reason, "it passes"))

    def guessed(self, guess: Guess) -> None:
        self._note(guess)

    def faulted(self, error: Exception) -> None:
        self._interior.container.faulted(error)
        self._finish(Outcome(ok=False, output=f"minikubelet: {guessing.fault(error)}"))

    def slowed(self) -> None:
        pass

    def _refused(self, cause: str) -> None:
        self.session.close()
        self._finish(Outcome(ok=False, output=cause, errored=True))

    def _presume(self, guess: Guess) -> None:
        if self._note(guess):
            self._conclude(ok=True)

    def _note(self, guess: Guess) -> bool:
        """Fails the handler if the guess is refused."""
        guess = guessing.of_handler(guess, self._interior.config, self._purpose)
        if self._interior.container.note(guess):
            return True
        self.session.close()
        self._output = f"minikubelet: {guess.refused}"
        self._conclude(ok=False)
        return False

    def _gather(self, text: str) -> None:
        self._output += text[: _OUTPUT - len(self._output)]

    def _conclude(self, *, ok: bool) -> None:
        session, files = self.session, self.session.files
        self._interior.overrun -= {self._purpose}
        settled = not (session.timely or session.waited or files.volatile or session.processes)
        if settled:
            for store, key in files.looked:
                store.watched[key] = None
        output = encode(self._output).decode(errors="replace")
        self._finish(Outcome(ok, output, settled, self._rebuilt_at()))

    def _rebuilt_at(self) -> float | None:
        interior, looked = self._interior, self.session.files.looked
        if not interior.resumed or not looked:
            return None
        changes = [store.history.get(key, interior.started_at) for store, key in looked]
        return None if None in changes else max(filter(None, changes), default=None)
