"""Rebuilds a pod's past after a restart of the agent: all of its containers, on one clock.

Published times lack their fraction of a second, which a time scale multiplies. So an attempt that
followed another is begun at the very instant when the replay of that one lets it.
"""

from collections.abc import Callable
from functools import partial

from minikubelet.model.clock import Callback, Clock
from minikubelet.model.guess import Guess
from minikubelet.model.pod import Kind
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import Housing
from minikubelet.shell import limits
from minikubelet.shell.timeline import Timeline

_PRECISION = 1.0  # of a published time
_SKIPPED = Guess(
    "script",
    f"replaying the pod after a restart of the agent took more than {limits.REPLAY:,} steps",
    outcome="its scripts go on from where they had got to",
)

# Starts a workload on the timeline. Calls back when that has run its postStart hook.
Begin = Callable[[Callback], None]


class _Turn:
    """One attempt of one container."""

    def __init__(self, container: Housing, config: ContainerConfig, begin: Begin) -> None:
        self.container, self.config, self.begin = container, config, begin
        self.start = container.record.started_at
        self.begun = False
        self.ended: Callback
        self.after_start: list[_Turn] = []
        self.after_end: list[_Turn] = []


class Replay:
    def __init__(self, live: Clock, start: float, caught_up: Callback) -> None:
        self.timeline = Timeline(live, start - _PRECISION, self._finish)
        self._caught_up = caught_up
        self._turns: list[_Turn] = []
        self._waiting: list[Callback] = []

    def enrol(self, container: Housing, config: ContainerConfig, begin: Begin) -> None:
        """In the order in which containers start, and the attempts of each from the oldest."""
        turn = _Turn(container, config, begin)
        if (followers := self._place_of(turn)) is not None:
            followers.append(turn)
        # Whatever it follows cannot have held it up for longer than this.
        latest = turn.start if followers is None else turn.start + _PRECISION
        self.timeline.call_at(latest, partial(self._begin, turn))
        self._turns.append(turn)
        turn.ended = partial(self._release, turn.after_end)
        container.watch(turn.ended)

    def then(self, callback: Callback) -> None:
        """Call back once it has caught up."""
        self._waiting.append(callback)

    def _place_of(self, turn: _Turn) -> list[_Turn] | None:
        if not self._turns:
            return None
        last = self._turns[-1]
        if last.config.spec.name == turn.config.spec.name or last.config.kind is Kind.INIT:
            return last.after_end
        first = next(each for each in self._turns if each.config.spec.name == last.config.spec.name)
        return first.after_start if first.start <= turn.start else None

    def _release(self, turns: list[_Turn]) -> None:
        now = self.timeline.now()
        for turn in turns:
            at_once = now > turn.start - _PRECISION  # or else a pull or a backoff came between
            self.timeline.call_at(now if at_once else turn.start, partial(self._begin, turn))
        turns.clear()

    def _begin(self, turn: _Turn) -> None:
        if turn.begun:
            return
        turn.begun, container = True, turn.container
        if ended := container.record.exit:
            finished = max(ended.finished_at, turn.start)
            end = min(finished, self.timeline.now() + finished - turn.start) + _PRECISION
            self.timeline.call_at(end, container.caught_up)
        turn.begin(partial(self._release, turn.after_start))

    def _finish(self) -> None:
        turns, self._turns = self._turns, []
        waiting, self._waiting = self._waiting, []
        self._caught_up()
        for turn in turns:
            turn.container.unwatch(turn.ended)
            if turn.container.record.exit:
                turn.container.caught_up()
                continue
            if self.timeline.skipped:
                turn.container.note(_SKIPPED, refusable=False)
            self._begin(turn)
        for callback in waiting:
            callback()
