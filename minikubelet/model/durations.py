"""Lengths of time, as users write them."""

import re

import durationpy

_NUMBER = r"(?:\d{1,18}(?:\.\d{0,18})?|\.\d{1,18})"
_SECONDS = re.compile(_NUMBER, re.ASCII)
_GO_DURATION = re.compile(rf"(?:{_NUMBER}(?:ns|us|µs|ms|s|m|h)){{1,8}}", re.ASCII)


def duration(text: str) -> float:
    """Go's syntax, or plain seconds."""
    if _SECONDS.fullmatch(text):
        return float(text)
    if not _GO_DURATION.fullmatch(text):
        raise ValueError(text)
    return float(durationpy.from_str(text).total_seconds())
