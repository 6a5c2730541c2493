"""The advisory lock of a file."""

from minikubelet.model.clock import Callback


class Lock:
    def __init__(self) -> None:
        self._holders: dict[object, bool] = {}  # whether each has it for itself
        self._waiters: dict[Callback, None] = {}

    def take(self, holder: object, wake: Callback, *, exclusive: bool) -> bool:
        """If it cannot be had, `wake` is called when that may have changed."""
        self.release(holder)
        if self._holders and (exclusive or any(self._holders.values())):
            self._waiters[wake] = None
            return False
        self._holders[holder] = exclusive
        return True

    def release(self, holder: object) -> None:
        if self._holders.pop(holder, None) is not None:
            waiters, self._waiters = self._waiters, {}
            for wake in waiters:
                wake()
