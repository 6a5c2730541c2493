"""A pod's own copies of the objects that it refers to, as a real node keeps them on its disk."""

from collections.abc import Iterable

from minikubelet.model.objects import Fetched, ObjectRef
from minikubelet.node.pod.context import PodContext
from minikubelet.rules.environment import Objects

# Wall seconds between requests for a missing object.
_FIRST_RETRY, _LONGEST_RETRY = 0.5, 5.0
_NOTHING: Objects = {}


class Fetching(Exception):
    """A request is under way or due, and its end wakes the worker."""


class Copies:
    """Objects are read in rounds, each no older than its start, so a pod sees earlier edits."""

    __slots__ = ("_context", "_next_round", "_pause", "_round", "held")

    def __init__(self, context: PodContext) -> None:
        self._context = context
        self.held = _NOTHING  # replaced whole, so a reader can tell a change by identity
        self._round: float | None = None
        self._next_round = 0.0
        self._pause = _FIRST_RETRY

    def fetch(self, refs: Iterable[ObjectRef]) -> Objects:
        """Raises Fetching."""
        context, found, complete = self._context, {}, True
        for ref in set(refs):
            if self._round is None:
                self._round = context.clock.now()
            if fetched := context.node.link.get(ref, self._round, context.wake):
                found[ref] = fetched
            else:
                complete = False
        if not complete:
            raise Fetching
        return found

    def keep(self, ref: ObjectRef, fetched: Fetched) -> None:
        if self.held.get(ref) is not fetched:
            self.held = {**self.held, ref: fetched}

    def may_retry(self) -> bool:
        return self._round is not None or self._context.alarm.reached(self._next_round)

    def retry_later(self) -> None:
        now = self._context.clock.now()
        if self._next_round <= now:
            self._next_round = now + self._pause
            self._pause = min(2 * self._pause, _LONGEST_RETRY)
        self._context.alarm.set(self._next_round)

    def end_round(self) -> None:
        self._round = None
