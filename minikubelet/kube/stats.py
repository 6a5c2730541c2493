"""Counts of API traffic, and a log of its failures that an outage cannot flood."""

import math
import time
from collections import Counter
from dataclasses import dataclass, field

import structlog

from minikubelet.kube.errors import ApiError

_QUIET_PERIOD = 10.0

log = structlog.get_logger()


def _zeros(*labels: str) -> Counter[str]:
    return Counter(dict.fromkeys(labels, 0))


@dataclass
class Stats:
    """Every series exists from the start, so that a rate sees its first step."""

    writes: Counter[str] = field(default_factory=lambda: _zeros("ok", "gone", "refused", "error"))
    leases: Counter[str] = field(default_factory=lambda: _zeros("ok", "late", "error"))
    watch_restarts: Counter[str] = field(
        default_factory=lambda: _zeros("nodes", "pods", "services")
    )
    events_dropped: int = 0


class FailureLog:
    """A refusal is particular to its object and always shown; the rest, now and then."""

    def __init__(self, message: str) -> None:
        self._message = message
        self._quiet_until = -math.inf

    def note(self, error: ApiError, **subject: str) -> None:
        if not error.refused:
            if time.monotonic() < self._quiet_until:
                return
            self._quiet_until = time.monotonic() + _QUIET_PERIOD
        log.warning(self._message, cause=error.message, **subject)
