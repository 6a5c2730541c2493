"""Lets a loop that only waits cost nothing, until what it waits for can have changed.

    until nslookup db; do sleep 1; done

A round is *steady* if it slept once, changed nothing, and looked only at things that report a
change. After two steady rounds that are alike, all later ones would be too, so the next `sleep`
sets no alarm. Once it is roused, the output of the rounds that were left out is written with their
times, and the sleep ends when it would have in the round that is under way.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from minikubelet.shell.process import Process, Steps
from minikubelet.shell.scheduler import Session

Stream = Literal["stdout", "stderr"]

_MOST_WRITES = 32  # in one round
_KEPT_LINES = 4096  # more than a log holds


class Output(Protocol):
    """A container's log."""

    @property
    def followed(self) -> bool:
        """Somebody sees each line as it comes."""

    def print_at(self, instant: float, stream: Stream, text: str) -> None: ...


class _Write(NamedTuple):
    tick: int  # from the beginning of its round
    stream: Stream
    text: str


class _Pattern(NamedTuple):
    """A steady round. Its times are in the clock's ticks."""

    length: int
    woke: int
    writes: tuple[_Write, ...]
    state: object  # of the shell, at its end


class _Round:
    __slots__ = ("began", "last_pid", "loop", "looper", "wakings", "writes")

    def __init__(self, looper: Process, loop: object, began: int) -> None:
        self.looper, self.loop, self.began = looper, loop, began
        self.last_pid = looper.table.namespace.last_pid  # a later process is the round's own
        self.wakings: list[int] = []
        self.writes: list[_Write] = []

    def has(self, process: Process) -> bool:
        return process is self.looper or process.pid > self.last_pid


class Dozer:
    """The `Watcher` of a container's own session."""

    def __init__(self, session: Session, output: Output) -> None:
        self._session, self._output = session, output
        self._round: _Round | None = None
        self._pattern: _Pattern | None = None  # of the round before
        self._repeats = False  # so was the one before that
        self._sleeper: Process | None = None
        self._dozed_at = 0
        self._wakes_at = 0.0

    def round_ended(self, looper: Process, loop: object, state: Callable[[], object]) -> None:
        """`state` gives None if the shell may have changed in a way that it cannot show."""
        session, ended, pattern = self._session, self._round, None
        if ended and ended.looper is looper and ended.loop is loop and self._is_steady(ended):
            length = self._tick() - ended.began
            pattern = _Pattern(length, ended.wakings[0], tuple(ended.writes), state())
        self._repeats = bool(pattern and pattern.state is not None and pattern == self._pattern)
        self._pattern, self._round = pattern, _Round(looper, loop, self._tick())
        session.timely = session.files.volatile = False

    def sleep(self, process: Process, seconds: float) -> Steps[None]:
        wakes_at = self._session.after(seconds)
        if self._may_doze() and not self._sleeper:
            self._sleeper, self._dozed_at, self._wakes_at = process, self._tick(), wakes_at
            yield
            wakes_at = self._wakes_at
        yield from process.sleep_until(wakes_at)
        if self._round and len(self._round.wakings) < 2:
            self._round.wakings.append(self._tick() - self._round.began)

    def wrote(self, stream: Stream, text: str) -> None:
        """To the log, by anybody."""
        if self._round and self._session.current and len(self._round.writes) < _MOST_WRITES:
            self._round.writes.append(_Write(self._tick() - self._round.began, stream, text))
        else:
            self.rouse()

    def rouse(self) -> None:
        """What the loop looks at may have changed, or somebody is about to look at the loop."""
        sleeper, pattern = self._sleeper, self._pattern
        self._sleeper = self._pattern = self._round = None
        self._repeats = False
        if sleeper and pattern:
            self._make_up(pattern)
            sleeper.wake()

    def resuming(self, process: Process) -> None:
        if not (under_way := self._round):
            return
        # In the instant when the doze begins, the round may go on to a `wait`.
        disturbs = self._sleeper and (process is self._sleeper or self._tick() > self._dozed_at)
        if disturbs or process.pending or not under_way.has(process):
            self.rouse()

    def paused(self) -> None:
        if self._sleeper and self._round and any(map(self._round.has, self._session.alarms)):
            self.rouse()  # such as a `timeout`, which would take the doze for a long sleep
        files = self._session.files
        if self._round and not files.volatile:
            for store, key in files.looked:
                store.watched[key] = None
        files.looked.clear()

    def _tick(self) -> int:
        return self._session.clock.ticks(self._session.now())

    def _is_steady(self, ended: _Round) -> bool:
        session = self._session
        if len(ended.wakings) != 1 or session.timely or session.files.volatile:
            return False
        return all(each.pid <= ended.last_pid for each in session.processes)

    def _may_doze(self) -> bool:
        under_way, pattern = self._round, self._pattern
        if not (self._repeats and under_way and pattern and pattern.length):
            return False
        strays = under_way.wakings or self._session.timely or self._session.files.volatile
        return not strays and not (pattern.writes and self._output.followed)

    def _make_up(self, pattern: _Pattern) -> None:
        clock, now = self._session.clock, self._tick()
        first = clock.ticks(self._wakes_at)
        rounds = max(0, (now - first) // pattern.length + 1)
        self._wakes_at = clock.instant(first + rounds * pattern.length)
        # From one waking to the next: the end of a round, and then the beginning of another.
        writes = sorted(pattern.writes, key=lambda each: each.tick < pattern.woke)
        lines = sum(each.text.count("\n") for each in writes)
        kept = _KEPT_LINES // max(1, lines) + 1 if writes else 0
        for number in range(max(0, rounds - kept), rounds):
            for tick, stream, text in writes:
                delay = tick - pattern.woke + pattern.length * (tick < pattern.woke)
                at = min(first + number * pattern.length + delay, now)
                self._output.print_at(clock.instant(at), stream, text)
