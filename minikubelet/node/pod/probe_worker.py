"""Runs one probe of one container, for as long as its outcome may change."""

import math
from collections import Counter

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Container, Probe
from minikubelet.model.pod import Kind
from minikubelet.node.pod.context import PodContext
from minikubelet.rules.environment import expand_probe
from minikubelet.runtime.protocol import Outcome, Purpose

Tally = Counter[tuple[str, Purpose, bool]]  # runs, by container, purpose and success


class ProbeWorker:
    """`result` changes when enough outcomes in a row agree, and then the pod's worker is woken."""

    __slots__ = (
        "_anchor", "_container", "_context", "_kind", "_period", "_probe", "_published_at",
        "_purpose", "_run", "_running", "_settled_at", "_streak", "_tally", "_timer", "outlives",
        "result",
    )  # fmt: skip

    def __init__(
        self,
        context: PodContext,
        subject: tuple[Kind, Container, Purpose],
        probe: Probe,
        tally: Tally,
        result: bool | None,
    ) -> None:
        self._context, self._tally = context, tally
        self._kind, self._container, self._purpose = subject
        self._probe = expand_probe(probe, self._container)
        self.result = result
        self.outlives = False  # it goes on after its container, while the rest of the pod stops
        self._period = max(1, probe.period_seconds) / context.clock.scale
        self._anchor = 0.0
        self._published_at: float | None = None
        self._streak = 0  # successes count up, failures down
        self._timer: Cancellable | None = None
        self._run: Cancellable | None = None
        self._running = False
        self._settled_at: float | None = None

    def start(self, started_at: float, published_at: float | None) -> None:
        """`published_at` is when `result` was published, if it was."""
        self._anchor, self._published_at = started_at, published_at
        clock = self._context.clock
        delayed = clock.after(started_at, self._probe.initial_delay_seconds)
        if self._purpose == "readiness" and clock.now() >= delayed:
            self._tick()  # a kubelet asks at once, where other probes wait for their period
        else:
            self._schedule(max(clock.now(), delayed - self._period / 1000))

    def disturb(self) -> None:
        if self._settled_at is not None:
            self.catch_up()
            self._settled_at = None
            self._schedule(self._context.clock.now())

    def catch_up(self) -> None:
        """Count the runs that a settled probe has been spared."""
        if self._settled_at is not None:
            runs = int((self._context.clock.now() - self._settled_at) / self._period)
            self._settled_at += runs * self._period
            self._tally[self._container.name, self._purpose, bool(self.result)] += runs

    def stop(self) -> None:
        self.catch_up()
        self._settled_at = None
        self._cancel()

    def _cancel(self) -> None:
        for call in (self._timer, self._run):
            if call:
                call.cancel()
        self._timer = self._run = None
        self._running = False

    def _schedule(self, after: float) -> None:
        ticks = math.floor((after - self._anchor) / self._period + 1e-4) + 1
        self._timer = self._context.clock.call_at(self._anchor + ticks * self._period, self._tick)

    def _tick(self) -> None:
        context, name = self._context, self._container.name
        self._timer = None
        if not context.runs(name):
            if self.outlives:
                self._find_it_gone()
            return  # else the worker has been woken, and will stop this probe
        self._running = True
        runtime = context.node.runtime
        run = runtime.run_handler(context.uid, name, self._purpose, self._probe, self._ended)
        if self._running:
            self._run = run
            # A real program answers no sooner for a time scale.
            stretch = context.clock.scale if runtime.is_program(self._container.image) else 1
            seconds = stretch * self._probe.timeout_seconds
            self._timer = context.clock.call_later(seconds, self._timed_out)

    def _find_it_gone(self) -> None:
        if self._probe.exec is None:
            self._ended(Outcome(False, "connect: connection refused", settled=True))
        else:
            self._errored("container has exited")

    def _errored(self, cause: str) -> None:
        """An error is no result, so the container stays as it was."""
        what = f"{self._purpose.capitalize()} probe errored and resulted in unknown state"
        self._context.event(self._kind, self._container, "Warning", "Unhealthy", f"{what}: {cause}")

    def _timed_out(self) -> None:
        command = " ".join(self._probe.exec.command) if self._probe.exec else ""
        seconds = self._probe.timeout_seconds
        self._ended(Outcome(False, f'command timed out: "{command}" timed out after {seconds}s'))

    def _ended(self, outcome: Outcome) -> None:
        self._cancel()
        context, probe = self._context, self._probe
        if not context.runs(self._container.name) and not (self.outlives and probe.exec is None):
            if self.outlives:
                self._schedule(context.clock.now())
            return
        if outcome.errored:
            self._errored(outcome.output)
            return
        if self._is_overruled(outcome):
            outcome = Outcome(bool(self.result), settled=outcome.settled)
        elif not outcome.ok:
            message = f"{self._purpose.capitalize()} probe failed: {outcome.output}"
            context.event(self._kind, self._container, "Warning", "Unhealthy", message)
        self._tally[self._container.name, self._purpose, outcome.ok] += 1
        self._streak = max(0, self._streak) + 1 if outcome.ok else min(0, self._streak) - 1
        threshold = probe.success_threshold if outcome.ok else probe.failure_threshold
        if abs(self._streak) >= threshold and self.result != outcome.ok:
            self.result, self._published_at = outcome.ok, None
            context.wake()
        if self._purpose != "readiness" and self.result is False:
            return  # the container is to be killed
        if outcome.settled and self.result == outcome.ok:
            self._settled_at = context.clock.now()
        else:
            self._schedule(context.clock.now())

    def _is_overruled(self, outcome: Outcome) -> bool:
        """A replay cannot rebuild what `exec` did, so a published result that is newer stands."""
        if outcome.rebuilt_at is None or self._published_at is None or self.result is None:
            return False
        # Timestamps drop their fraction of a second. In doubt, the probe passes.
        lead = self._published_at - outcome.rebuilt_at
        return outcome.ok != self.result and lead > (-1 if self.result else 1)
