"""Who hears from a session."""

from typing import Protocol

from minikubelet.model.guess import Guess
from minikubelet.shell.process import Process


class Owner(Protocol):
    """Whoever started a session."""

    def ended(self, status: int) -> None:
        """The first process has exited. Others may go on."""

    def stopped(self, reason: str) -> None:
        """Interpretation stopped. Every process is gone, unless the first is interactive."""

    def guessed(self, guess: Guess) -> None:
        """To refuse it, close the session."""

    def faulted(self, error: Exception) -> None:
        """The interpreter has met a bug of its own. The session is closed after this."""

    def slowed(self) -> None:
        """The session has spent its burst of steps. Said once."""


class Watcher(Protocol):
    def resuming(self, process: Process) -> None: ...

    def paused(self) -> None:
        """The session's turn is over."""


class Nobody:
    """The owner of a session that is over."""

    def ended(self, status: int) -> None: ...

    def stopped(self, reason: str) -> None: ...

    def guessed(self, guess: Guess) -> None: ...

    def faulted(self, error: Exception) -> None: ...

    def slowed(self) -> None: ...
