"""The three shells that images have."""

from enum import StrEnum
from typing import TypeVar

T = TypeVar("T")


class Dialect(StrEnum):
    ASH = "ash"  # busybox's
    DASH = "dash"
    BASH = "bash"

    def pick(self, *, ash: T, bash: T, dash: T | None = None) -> T:
        """dash is as ash, unless it is named."""
        if self is Dialect.BASH:
            return bash
        return dash if self is Dialect.DASH and dash is not None else ash


ASH, DASH, BASH = Dialect
