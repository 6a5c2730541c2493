"""The forms that settings take. Each reader raises ValueError with what it expected."""

import difflib
import math
import re
from collections.abc import Callable, Collection
from ipaddress import ip_address

from minikubelet.model import durations, quantity
from minikubelet.model.node import Taint

EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")
SIGNALS = (
    "memory.available",
    "allocatableMemory.available",
    "nodefs.available",
    "nodefs.inodesFree",
    "imagefs.available",
    "imagefs.inodesFree",
    "containerfs.available",
    "containerfs.inodesFree",
    "pid.available",
)
LONGEST_NAME = 63  # a node's name is also the value of a label

_DNS_NAME = re.compile(r"[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*")
_LABEL_PART = re.compile(r"[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?", re.ASCII)
_HUGE_PAGES = re.compile(r"hugepages-[1-9][0-9]*([KMG]i|[kMG])?")
_LABEL_RULE = "up to 63 letters, digits, '-', '_' and '.', with a letter or digit at each end"
_OWN_FLAGS = {quantity.CPU: "--cpu", quantity.MEMORY: "--memory", quantity.PODS: "--max-pods"}


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"-?[0-9]{1,30}", text) and least <= int(text) <= most):
            raise ValueError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        for choice in choices:
            if choice.lower() == text.lower():
                return choice
        raise ValueError(f"{text!r} is not one of {', '.join(filter(None, choices))}")

    return read


def boolean(text: str) -> bool:
    yes, no = ("true", "yes", "on", "1"), ("false", "no", "off", "0", "")
    return one_of(yes + no)(text) in yes


def factor(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ValueError(f"{text!r} is not a number above zero, such as 10 or 0.5")


def duration(text: str) -> float:
    try:
        return durations.duration(text)
    except (ValueError, OverflowError):
        raise ValueError(f"{text!r} is not a duration such as 90s or 1m30s") from None


def address(text: str) -> str:
    try:
        return text and str(ip_address(text))
    except ValueError:
        raise ValueError(f"{text!r} is not an IP address") from None


def addresses(text: str) -> tuple[str, ...]:
    """At most one of each family, by commas."""
    found = tuple(address(each.strip()) for each in text.split(",") if each.strip())
    if len({":" in each for each in found}) < len(found):
        raise ValueError(f"{text!r} has two addresses of one family")
    return found


def name(text: str) -> str:
    if len(text) > LONGEST_NAME or not _DNS_NAME.fullmatch(text):
        raise ValueError(
            f"{text!r} is not a valid name: up to {LONGEST_NAME} lower-case letters, digits, "
            "'-' and '.', with a letter or digit at each end"
        )
    return text


def label_key(text: str) -> str:
    prefix, slash, last = text.rpartition("/")
    bad_prefix = slash and (len(prefix) > 253 or not _DNS_NAME.fullmatch(prefix))
    if bad_prefix or not _LABEL_PART.fullmatch(last):
        raise ValueError(f"{text!r} is not a valid key: an optional domain/, then {_LABEL_RULE}")
    return text


def label_value(text: str) -> str:
    if text and not _LABEL_PART.fullmatch(text):
        raise ValueError(f"{text!r} is not a valid value: {_LABEL_RULE}")
    return text


def label(text: str) -> tuple[str, str]:
    key, value = _pair(text, "=", "KEY=VALUE")
    return label_key(key), label_value(value)


def mark(text: str) -> tuple[str, str]:
    """A label or an annotation, whose value may be any text."""
    key, value = _pair(text, "=", "KEY=VALUE")
    return label_key(key), value


def taint(text: str) -> Taint:
    rest, effect = _pair(text, ":", "KEY=VALUE:EFFECT or KEY:EFFECT")
    key, _, value = rest.partition("=")
    return Taint(label_key(key), one_of(EFFECTS)(effect), label_value(value))


def size_of(resource: str) -> Callable[[str], str]:
    """Reads a quantity of `resource`, and spells it as the API server would."""

    def read(text: str) -> str:
        exact = quantity.parse(text)
        if exact < 0:
            raise ValueError(f"{text!r} is negative")
        count = quantity.amount(resource, text)
        if count == quantity.LARGEST:
            raise ValueError(f"{text!r} is more than Kubernetes can count")
        if resource == quantity.CPU:
            return quantity.format_cpu(count)
        if exact.denominator != 1 and not text.endswith("i"):
            hint = " (m is a thousandth; did you mean Mi?)" if text.endswith("m") else ""
            raise ValueError(f"{text!r} is not a whole amount{hint}")
        return (quantity.format_bytes if text.endswith("i") else quantity.format_count)(count)

    return read


def resource(text: str) -> tuple[str, str]:
    key, size = _pair(text, "=", "NAME=QUANTITY")
    if key in _OWN_FLAGS:
        raise ValueError(f"{key} is set with {_OWN_FLAGS[key]}")
    if not ("/" in key or key == quantity.STORAGE or _HUGE_PAGES.fullmatch(key)):
        raise ValueError(
            f"no pod can ask for {key!r}; use a name with a domain such as example.com/{key}, "
            f"{quantity.STORAGE} or huge pages such as hugepages-2Mi"
        )
    return label_key(key), size_of(key)(size)


def feature_gate(text: str) -> tuple[str, bool]:
    gate, on = _pair(text, "=", "GATE=true or GATE=false")
    return gate, one_of(("true", "false"))(on) == "true"


def threshold(text: str) -> tuple[str, str]:
    key, limit = _pair(text, "<", "SIGNAL<QUANTITY, such as memory.available<100Mi")
    if limit.endswith("%"):
        if not (re.fullmatch(r"[0-9]+(\.[0-9]*)?%", limit) and float(limit[:-1]) <= 100):
            raise ValueError(f"{limit!r} is not a percentage from 0% to 100%")
    elif quantity.parse(limit) < 0:
        raise ValueError(f"{limit!r} is negative")
    return _signal(key), limit


def grace_period(text: str) -> tuple[str, float]:
    key, period = _pair(text, "=", "SIGNAL=DURATION, such as memory.available=1m30s")
    return _signal(key), duration(period)


def _signal(text: str) -> str:
    if text not in SIGNALS:
        close = difflib.get_close_matches(text, SIGNALS, n=1, cutoff=0)
        raise ValueError(f"{text!r} is not an eviction signal; did you mean {close[0]}?")
    return text


def _pair(text: str, joint: str, form: str) -> tuple[str, str]:
    left, found, right = text.partition(joint)
    if not found:
        raise ValueError(f"{text!r} is not in the form {form}")
    return left.strip(), right.strip()
