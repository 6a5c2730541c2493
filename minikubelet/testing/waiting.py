"""What a wait can wait for."""

import time
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")
State = str | Mapping[str, Any] | Callable[[dict[str, Any]], object] | None
PATIENCE = 60.0
DELETED = "Deleted"


def eventually(check: Callable[[], T], timeout: float = PATIENCE) -> T:
    """Call `check` until it returns something true, and return that.

    An AssertionError from `check` means "not yet", and the last one is the cause of the failure.
    """
    __tracebackhide__ = True
    deadline, pause = time.monotonic() + timeout, 0.02
    while True:
        cause = None
        try:
            if result := check():
                return result
        except AssertionError as error:
            cause = error
        if time.monotonic() > deadline:
            last = cause or f"last result: {result!r}"
            raise AssertionError(f"still not true after {timeout:g} s: {last}") from cause
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)


def holds(state: State, thing: dict[str, Any]) -> bool:
    """Whether an object that exists is in `state`."""
    if state is None:
        return True
    if isinstance(state, str):
        condition, _, value = state.partition("=")
        wanted = {"conditions": [{"type": condition, "status": value or "True"}]}
        status = thing.get("status", {})
        return status.get("phase") == state or _contains(status, wanted)
    if isinstance(state, Mapping):
        return _contains(thing, state)
    try:
        return bool(state(thing))
    except LookupError:  # the field that it reads is not there yet
        return False


def _contains(whole: object, part: object) -> bool:
    if isinstance(part, Mapping):
        return isinstance(whole, dict) and all(_contains(whole.get(k), v) for k, v in part.items())
    if isinstance(part, list):
        return isinstance(whole, list) and all(any(_contains(w, p) for w in whole) for p in part)
    return whole == part
