"""What spares the work of a long loop: dozing, and cutting a replay short."""

from functools import partial

from minikubelet.shell.descriptors import NULL, Sink
from minikubelet.shell.dozing import Dozer
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell

_REPLAYED_ROUNDS = 100  # of a loop that nothing leaves


class Loop:
    """One run of a `while` or an `until`."""

    __slots__ = ("_dozer", "_endless", "_shell", "rounds")

    def __init__(self, shell: Shell, *, endless: bool) -> None:
        watcher = shell.session.watcher
        self._shell, self._endless = shell, endless
        self._dozer = watcher if isinstance(watcher, Dozer) else None
        self.rounds = 0

    def __enter__(self) -> "Loop":
        return self

    def __exit__(self, *error: object) -> None:
        if self._dozer and self.rounds:
            self._dozer.rouse()

    def end_round(self) -> Steps[None]:
        shell, timeline = self._shell, self._shell.session.pacer.timeline
        self.rounds += 1
        is_long = self._endless and self.rounds >= _REPLAYED_ROUNDS
        if is_long and timeline and timeline.behind and timeline.lone:
            yield from shell.process.sleep_until(timeline.live.now())
        if self._dozer:
            self._dozer.round_ended(shell.process, self, partial(_state, shell))


def sleep(shell: Shell, seconds: float) -> Steps[None]:
    watcher = shell.session.watcher
    if isinstance(watcher, Dozer):
        return watcher.sleep(shell.process, seconds)
    return shell.process.sleep(seconds)


def _state(shell: Shell) -> object:
    """A file or a pipe has a position, which a snapshot does not show."""
    plain = all(each is NULL or isinstance(each, Sink) for each in shell.fds.values())
    return (shell.status, shell.snapshot()) if plain else None
