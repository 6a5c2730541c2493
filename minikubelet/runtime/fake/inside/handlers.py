"""The command of an exec probe or hook."""

from collections.abc import Sequence

from minikubelet.runtime.fake.inside.interior import Interior
from minikubelet.runtime.protocol import Outcome
from minikubelet.runtime.workload import Done
from minikubelet.shell.descriptors import NULL, Sink
from minikubelet.shell.escapes import encode

_OUTPUT = 10 * 1024  # as much as the kubelet keeps


class Command:
    """An exec handler. It passes wherever the real result cannot be known."""

    def __init__(self, interior: Interior, argv: Sequence[str], finish: Done) -> None:
        self._interior = interior
        self._finish = finish
        self._output = ""
        sink = Sink(self._gather)
        self.session = interior.start(self, argv, {0: NULL, 1: sink, 2: sink})
        self.session.patient = False  # its time limit is running

    def cancel(self) -> None:
        self.session.close()

    def ended(self, status: int) -> None:
        session = self.session
        presumed = self._interior.opaque and session.files.missed
        self._conclude(ok=not status or bool(session.unknown or presumed))

    def stopped(self, reason: str) -> None:
        self._conclude(ok=True)

    def guessed(self, program: str) -> None:
        pass

    def slowed(self) -> None:
        pass

    def _gather(self, text: str) -> None:
        self._output += text[: _OUTPUT - len(self._output)]

    def _conclude(self, *, ok: bool) -> None:
        session, files = self.session, self.session.files
        replaying = bool(self._interior.sandbox.replays)
        settled = not (session.timely or files.volatile or session.processes or replaying)
        if settled:
            for store, key in files.looked:
                store.watched.add(key)
        output = encode(self._output).decode(errors="replace")
        self._finish(Outcome(ok, output, settled, self._rebuilt_at()))

    def _rebuilt_at(self) -> float | None:
        interior, looked = self._interior, self.session.files.looked
        if not interior.resumed or not looked:
            return None
        changes = [store.history.get(key, interior.started_at) for store, key in looked]
        return None if None in changes else max(filter(None, changes), default=None)
