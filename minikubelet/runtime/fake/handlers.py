"""Probes and lifecycle hooks."""

from collections.abc import Callable

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Handler
from minikubelet.runtime.fake.annotations import PREFIX
from minikubelet.runtime.fake.behaviour import PLAIN
from minikubelet.runtime.fake.container import FakeContainer
from minikubelet.runtime.protocol import Outcome, Purpose

Done = Callable[[Outcome], None]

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
        done = self._done
        self.cancel()
        if done:
            done(outcome)

    def cancel(self) -> None:
        self._done = None
        container = self._container
        container.dependants = tuple(each for each in container.dependants if each != self._abort)
        self.work.cancel()

    def _abort(self) -> None:
        self.finish(NOT_RUNNING)


def run(container: FakeContainer, purpose: Purpose, handler: Handler, done: Done) -> Cancellable:
    outcome = _scripted(container, purpose)
    if outcome or not handler.sleep:
        done(outcome or PASSED)
        return FINISHED
    pending = _Pending(container, done)
    clock = container.sandbox.host.clock
    pending.work = clock.call_later(handler.sleep.seconds, lambda: pending.finish(Outcome(ok=True)))
    return pending


def _scripted(container: FakeContainer, purpose: Purpose) -> Outcome | None:
    if container.behaviour is PLAIN:
        return None
    verdict = container.behaviour.verdicts.get(purpose)
    if verdict is False:
        return Outcome(ok=False, output=f"{PREFIX}{purpose} is set to fail", settled=True)
    if purpose == "readiness" and container.sandbox.host.clock.now() < container.ready_at:
        return Outcome(ok=False, output=f"{PREFIX}ready-after has not passed", settled=True)
    return PASSED if verdict else None
