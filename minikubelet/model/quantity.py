"""Kubernetes quantities. An *amount* is millicores for CPU, and whole units for all else."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

CPU = "cpu"
MEMORY = "memory"
PODS = "pods"
STORAGE = "ephemeral-storage"

Amounts = dict[str, int]

_BINARY = {"Ki": 2**10, "Mi": 2**20, "Gi": 2**30, "Ti": 2**40, "Pi": 2**50, "Ei": 2**60}
_DECIMAL = {"n": -9, "u": -6, "m": -3, "": 0, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
_FORM = re.compile(
    r"([+-]?(?:\d{1,400}\.?\d{0,400}|\.\d{1,400}))(?:[eE]([+-]?\d+)|([KMGTPE]i|[numkMGTPE]?))",
    re.ASCII,
)
LARGEST = 2**63 - 1
_WIDEST_EXPONENT = 500  # keeps "1e999999999" from being computed


@lru_cache(maxsize=4096)
def parse(text: str) -> Fraction:
    match = _FORM.fullmatch(text)
    if not match:
        raise ValueError(f"{text!r} is not a quantity such as 2, 500m, 1.5Gi or 10G")
    number, exponent, suffix = match.groups()
    if suffix in _BINARY:
        return Fraction(number) * _BINARY[suffix]
    power = int(exponent) if exponent else _DECIMAL[suffix]
    return Fraction(number) * Fraction(10) ** max(-_WIDEST_EXPONENT, min(power, _WIDEST_EXPONENT))


@lru_cache(maxsize=4096)
def amount(resource: str, text: str) -> int:
    """Rounded up and capped at 64 bits, as the scheduler counts."""
    return min(math.ceil(parse(text) * (1000 if resource == CPU else 1)), LARGEST)


def amounts(quantities: Mapping[str, str]) -> Amounts:
    return {resource: amount(resource, text) for resource, text in quantities.items()}


def format_cpu(millicores: int) -> str:
    return f"{millicores}m" if millicores % 1000 else format_count(millicores // 1000)


def format_count(count: int) -> str:
    for suffix, power in reversed(_DECIMAL.items()):
        if count and power > 0 and count % 10**power == 0:
            return f"{count // 10**power}{suffix}"
    return str(count)


def format_bytes(count: int) -> str:
    for suffix, unit in reversed(_BINARY.items()):
        if count and count % unit == 0:
            return f"{count // unit}{suffix}"
    return str(count)
