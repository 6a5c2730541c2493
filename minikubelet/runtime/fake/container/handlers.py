"""Probes and lifecycle hooks: what an annotation says, or else what the workload does."""

from functools import partial

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Handler
from minikubelet.runtime.fake import start_errors
from minikubelet.runtime.fake.annotations import PREFIX
from minikubelet.runtime.fake.behaviour import PLAIN, Behaviour
from minikubelet.runtime.fake.container.container import FakeContainer
from minikubelet.runtime.fake.container.states import Running
from minikubelet.runtime.protocol import Outcome, Purpose
from minikubelet.runtime.workload import FINISHED, PASSED, Done

NOT_RUNNING = Outcome(ok=False, output="container is not running")


class _Pending:
    """A handler that may take time, and fails if its container exits first."""

    def __init__(self, container: FakeContainer, done: Done) -> None:
        self._work: Cancellable = FINISHED
        self._container = container
        self._done: Done | None = done
        container.watch(self._abort)

    def wait_for(self, work: Cancellable) -> None:
        if self._done:
            self._work = work

    def finish(self, outcome: Outcome) -> None:
        done, self._work = self._done, FINISHED
        self.cancel()
        if done:
            done(outcome)

    def cancel(self) -> None:
        self._done = None
        self._container.unwatch(self._abort)
        self._work.cancel()

    def _abort(self) -> None:
        self._work.cancel()
        self.finish(Outcome(ok=False, output="the container exited"))


def run(container: FakeContainer, purpose: Purpose, handler: Handler, done: Done) -> Cancellable:
    if not (is_probe := purpose not in ("postStart", "preStop")):
        container.sandbox.hurry()
        if container.record.exit:
            done(NOT_RUNNING)
            return FINISHED
    state, pending = container.state, _Pending(container, done)
    if isinstance(state, Running) and (outcome := _scripted(container, state.behaviour, purpose)):
        pending.finish(outcome)
    elif handler.sleep:
        finish = partial(pending.finish, Outcome(ok=True))
        pending.wait_for(container.sandbox.host.clock.call_later(handler.sleep.seconds, finish))
    elif isinstance(state, Running) and not (is_probe and container.sandbox.replay):
        pending.wait_for(state.workload.handle(purpose, handler, pending.finish))
    else:
        pending.finish(_before_resuming(container, handler))
    return pending


def _scripted(container: FakeContainer, behaviour: Behaviour, purpose: Purpose) -> Outcome | None:
    if behaviour is PLAIN:
        return None
    verdict = behaviour.verdicts.get(purpose)
    if verdict is False:
        return Outcome(ok=False, output=f"{PREFIX}{purpose} is set to fail", settled=True)
    if purpose == "readiness" and container.sandbox.host.clock.now() < container.ready_at:
        return Outcome(ok=False, output=f"{PREFIX}ready-after has not passed", settled=True)
    return PASSED if verdict else None


def _before_resuming(container: FakeContainer, handler: Handler) -> Outcome:
    if (
        handler.exec
        and handler.exec.command
        and (cause := start_errors.exec_error(handler.exec.command))
    ):
        return Outcome(ok=False, output=cause, errored=True)
    return Outcome(ok=True, rebuilt_at=container.record.started_at)
