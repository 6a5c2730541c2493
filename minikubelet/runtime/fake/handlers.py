"""Probes and lifecycle hooks."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Handler
from minikubelet.runtime.fake import fates
from minikubelet.runtime.fake.annotations import PREFIX
from minikubelet.runtime.fake.behaviour import PLAIN
from minikubelet.runtime.fake.container import FakeContainer
from minikubelet.runtime.fake.interior import Interior
from minikubelet.runtime.protocol import Outcome, Purpose
from minikubelet.shell.descriptors import NULL, Sink
from minikubelet.shell.escapes import encode

Done = Callable[[Outcome], None]

_OUTPUT = 10 * 1024  # as much as the kubelet keeps

PASSED = Outcome(ok=True, settled=True)
NOT_RUNNING = Outcome(ok=False, output="container is not running")


class Finished:
    """Stands for work that was done before its caller could cancel it."""

    def cancel(self) -> None:
        pass


FINISHED = Finished()


class _Pending:
    """A handler that takes time, and fails if its container exits first."""

    def __init__(self, container: FakeContainer, done: Done) -> None:
        self.work: Cancellable = FINISHED
        self._container = container
        self._done: Done | None = done
        container.dependants += (self._abort,)

    def finish(self, outcome: Outcome) -> None:
        done, self.work = self._done, FINISHED
        self.cancel()
        if done:
            done(outcome)

    def cancel(self) -> None:
        self._done = None
        self._container.release(self._abort)
        self.work.cancel()

    def _abort(self) -> None:
        self.work.cancel()
        self.finish(Outcome(ok=False, output="the container exited"))


class _Command:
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
        replaying = bool(self._interior.container.sandbox.replays)
        settled = not (session.timely or files.volatile or session.processes or replaying)
        if settled:
            for store, key in files.looked:
                store.watched.add(key)
        output = encode(self._output).decode(errors="replace")
        self._finish(Outcome(ok, output, settled, self._rebuilt_at()))

    def _rebuilt_at(self) -> float | None:
        interior, looked = self._interior, self.session.files.looked
        if not interior.container.resumed or not looked:
            return None
        changes = [store.history.get(key, interior.started_at) for store, key in looked]
        return None if None in changes else max(filter(None, changes), default=None)


def run(container: FakeContainer, purpose: Purpose, handler: Handler, done: Done) -> Cancellable:
    outcome = _scripted(container, purpose) or _health(container, handler)
    if not outcome and handler.sleep:
        pending, clock = _Pending(container, done), container.sandbox.host.clock
        finish = partial(pending.finish, Outcome(ok=True))
        pending.work = clock.call_later(handler.sleep.seconds, finish)
        return pending
    if not outcome and handler.exec and handler.exec.command:
        if cause := fates.exec_error(handler.exec.command):
            done(Outcome(ok=False, output=cause, errored=True))
            return FINISHED
        if interior := container.enter():
            pending = _Pending(container, done)
            pending.work = command = _Command(interior, handler.exec.command, pending.finish)
            command.session.run()
            return pending
        outcome = Outcome(ok=True, rebuilt_at=container.record.started_at)
    done(outcome or PASSED)
    return FINISHED


def _health(container: FakeContainer, handler: Handler) -> Outcome | None:
    fate, clock = container.fate, container.sandbox.host.clock
    if not fate or fate.healthy_for == math.inf or not handler.http_get:
        return None
    if handler.http_get.path != "/healthz":
        return None
    if clock.now() < clock.after(container.record.started_at, fate.healthy_for):
        return Outcome(ok=True)
    return Outcome(ok=False, output="HTTP probe failed with statuscode: 500", settled=True)


def _scripted(container: FakeContainer, purpose: Purpose) -> Outcome | None:
    if container.behaviour is PLAIN:
        return None
    verdict = container.behaviour.verdicts.get(purpose)
    if verdict is False:
        return Outcome(ok=False, output=f"{PREFIX}{purpose} is set to fail", settled=True)
    if purpose == "readiness" and container.sandbox.host.clock.now() < container.ready_at:
        return Outcome(ok=False, output=f"{PREFIX}ready-after has not passed", settled=True)
    return PASSED if verdict else None
