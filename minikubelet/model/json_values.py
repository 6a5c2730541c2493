"""Reads a stream of JSON documents. JSON is not quite YAML: it escapes an emoji in two halves."""

import json
import math
import re
from collections.abc import Callable
from typing import Any

from minikubelet.model import yaml_scalars

_SPACE = re.compile(r"\s*")
_ESCAPES = re.compile(r"\\(?:\\|u[dD][89abAB]..\\u[dD][c-fC-F]..|(?P<half>u[dD][89a-fA-F]..))")


def documents(text: str, *, typed: bool, repeated: Callable[[str], None] | None) -> list[Any]:
    """Unless `typed`, a scalar stays the text that was typed. Raises ValueError."""
    repeats: list[str] = []

    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                repeats.append(f"{key!r} is repeated")
            found[key] = value if typed else _as_text(value)
        return found

    decoder = json.JSONDecoder(
        parse_int=None if typed else str,
        parse_float=_number if typed else str,
        parse_constant=str,
        object_pairs_hook=mapping if repeated or not typed else None,
    )
    # Half a pair is no character, and could not be encoded again. Go replaces it too.
    text = _ESCAPES.sub(lambda escape: "\ufffd" if escape["half"] else escape[0], text)
    found, position = [], 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        document, position = decoder.raw_decode(text, space.end())
        found.append(document)
    if repeated:  # only now is it known to be JSON
        for each in repeats:
            repeated(each)
    return found


def _number(text: str) -> yaml_scalars.Scalar:
    return yaml_scalars.as_value(number) if math.isfinite(number := float(text)) else text


def _as_text(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    return str(value).lower() if isinstance(value, bool) else value
