"""One timer for a reader that works out afresh, each time it runs, when it is next needed."""

from minikubelet.model.clock import Callback, Cancellable, Clock


class Alarm:
    __slots__ = ("_callback", "_clock", "_instant", "_timer")

    def __init__(self, clock: Clock, callback: Callback) -> None:
        self._clock, self._callback = clock, callback
        self._timer: Cancellable | None = None
        self._instant = 0.0

    def reached(self, instant: float) -> bool:
        """Whether `instant` has come. If not, the alarm rings then at the latest."""
        if self._clock.now() >= instant:
            return True
        self.set(instant)
        return False

    def set(self, instant: float) -> None:
        if self._timer is None or instant < self._instant:
            self.cancel()
            self._instant, self._timer = instant, self._clock.call_at(instant, self._ring)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _ring(self) -> None:
        self._timer = None
        self._callback()
