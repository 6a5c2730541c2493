"""The keys that script a container, and how their values are read."""

import difflib
import math
from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct

from minikubelet.model.connections import NETWORK_ANNOTATION
from minikubelet.model.durations import duration
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import CPU, MEMORY, STORAGE, amount

PREFIX = "minikubelet/"

_DURATIONS = "a duration such as 30s, 1m30s or 45, or a range such as 20s..40s"


class Span(Struct, frozen=True, gc=False):
    """Seconds, to be drawn evenly from a range."""

    low: float
    high: float


Value = Span | tuple[int, ...] | bool | int | str
Settings = Mapping[str, Value]


def _span(text: str) -> Span:
    if text.lower() in ("forever", "never"):
        return Span(math.inf, math.inf)
    low, dots, high = text.partition("..")
    span = Span(duration(low.strip()), duration((high if dots else low).strip()))
    if span.low > span.high:
        raise ValueError(text)
    return span


def _exit_codes(text: str) -> tuple[int, ...]:
    codes = tuple(int(part) for part in text.split(","))
    if not all(0 <= code <= 255 for code in codes):
        raise ValueError(text)
    return codes


def _verdict(text: str) -> bool:
    return bool(("fail", "pass").index(text.lower()))


def _usage(resource: str, text: str) -> int:
    if (used := amount(resource, text)) < 0:
        raise ValueError(text)
    return used


def _text(text: str) -> str:
    if not text:
        raise ValueError(text)
    return text


# Each key's reader, and the forms that it accepts.
KEYS: dict[str, tuple[Callable[[str], Value], str]] = {
    "run-for": (_span, f"forever, {_DURATIONS}"),
    "exit-code": (_exit_codes, "a number from 0 to 255, or a list such as 1,1,0"),
    "pull-time": (_span, f"forever, {_DURATIONS}"),
    "pull-error": (_text, "a message such as: not found"),
    "ready-after": (_span, f"never, {_DURATIONS}"),
    "stop-time": (_span, f"never, {_DURATIONS}"),
    "readiness": (_verdict, "fail or pass"),
    "liveness": (_verdict, "fail or pass"),
    "startup": (_verdict, "fail or pass"),
    "cpu-usage": (partial(_usage, CPU), "a quantity such as 300m or 2"),
    "memory-usage": (partial(_usage, MEMORY), "a quantity such as 512Mi or 2Gi"),
    "disk-usage": (partial(_usage, STORAGE), "a quantity such as 512Mi or 2Gi"),
    "log": (str, "any text"),
}


def read_value(key: str, text: str) -> Value:
    """Raises ValueError with what the user should write instead."""
    if key not in KEYS:
        close = difflib.get_close_matches(key, KEYS, n=1)
        hint = f"did you mean {close[0]}?" if close else f"the keys are {', '.join(KEYS)}"
        raise ValueError(f"unknown key; {hint}")
    read, forms = KEYS[key]
    try:
        return read(text if key == "log" else text.strip())
    except (ValueError, OverflowError):
        raise ValueError(f"cannot read {text[:60]!r}; expected {forms}") from None


def read_span(text: str) -> Span:
    try:
        return _span(text.strip())
    except (ValueError, OverflowError):
        raise ValueError(f"cannot read {text[:60]!r}; expected never, {_DURATIONS}") from None


def read_annotations(pod: Pod) -> tuple[dict[str, dict[str, Value]], list[str]]:
    """Settings by container name ("" for all app containers), and a message for each bad one."""
    settings: dict[str, dict[str, Value]] = {}
    problems = []
    for annotation, text in pod.metadata.annotations.items():
        if not annotation.startswith(PREFIX):
            continue
        if annotation == NETWORK_ANNOTATION:
            if text.strip().lower() != "assume":
                problems.append(f"{annotation}: cannot read {text[:60]!r}; expected assume")
            continue
        key, _, name = annotation.removeprefix(PREFIX).partition(".")
        try:
            value = read_value(key, text)
        except ValueError as error:
            problems.append(f"{annotation}: {error}")
            continue
        if name and not pod.spec.container(name):
            names = ", ".join(container.name for _, container in pod.spec.all_containers())
            problems.append(f"{annotation}: the pod has no container {name!r}, only {names}")
        else:
            settings.setdefault(name, {})[key] = value
    return settings, problems
