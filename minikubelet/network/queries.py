"""Questions that wait: for a watch to list, and a moment more before they first fail."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.connections import Failure
from minikubelet.network.cluster import Cluster, NotYet, Reading
from minikubelet.network.topics import Interest

T = TypeVar("T")

# Works out an answer and hands it over, now or later. What it gives back abandons that work.
Work = Callable[[Reading, Callable[[T | Failure], None]], Callback | None]

# Our containers start, and so ask, sooner than real ones: before the controllers have reacted.
_PATIENCE, _LEAST_PATIENCE = 0.5, 0.2  # simulated seconds, and those of the wall


class Question(Generic[T]):
    """A `Query`."""

    def __init__(
        self,
        cluster: Cluster,
        work: Work[T],
        ready: Callback,
        *,
        patient: bool = False,
        told: Callable[[T | Failure, Reading], None] | None = None,
    ) -> None:
        self.result: T | Failure | None = None
        self.stale = False
        self.settled = True
        self._cluster, self._clock, self._work = cluster, cluster.clock, work
        self._ready, self._told = ready, told
        self._patient, self._waited = patient, False
        self._interest: Interest | None = Interest(cluster.topics, self._changed)
        self._abandon: Callback | None = None
        self._retry: Cancellable | None = None
        self._deadline: Cancellable | None = None
        self._ask()

    def cancel(self) -> None:
        self._stop_waiting()
        if self._abandon:
            self._abandon()
        if self._interest:
            self._interest.clear()
        self._interest = self._abandon = None

    def _ask(self) -> None:
        assert self._interest
        self._interest.clear()
        if self._abandon:
            self._abandon()
        reading = Reading(self._cluster)
        try:
            self._abandon = self._work(reading, partial(self._answer, reading))
        except NotYet:
            self._interest.follow(reading.topics)

    def _answer(self, reading: Reading, result: T | Failure) -> None:
        assert self._interest
        self._interest.follow(reading.topics)
        may_pass = reading.between_calls or (self._patient and reading.lags)
        if isinstance(result, Failure) and may_pass and not self._waited:
            if not self._deadline:
                wait = max(_PATIENCE / self._clock.scale, _LEAST_PATIENCE)
                self._deadline = self._clock.call_at(self._clock.now() + wait, self._lose_patience)
            return
        self._stop_waiting()
        if self._told:
            self._told(result, reading)
        self.result, self.settled = result, reading.settled
        self._ready()

    def _changed(self) -> None:
        if self.result is not None:
            self.stale = True
            self._ready()
        else:  # not from inside the change, which may be half made
            self._retry = self._clock.call_soon(self._ask)

    def _lose_patience(self) -> None:
        self._waited = True
        self._stop_waiting()
        self._ask()

    def _stop_waiting(self) -> None:
        for timer in (self._retry, self._deadline):
            if timer:
                timer.cancel()
        self._retry = self._deadline = None
