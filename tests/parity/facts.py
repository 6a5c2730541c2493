"""Turns objects into flat facts, and compares those with a recording."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
VARIES = "<varies>"  # the real kubelet's own runs disagree, so anything matches
ABSENT = "<absent>"


def flatten(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Yield dotted paths; list items go by their name or type, so order is ignored."""
    if isinstance(value, dict):
        for key in sorted(value):
            yield from flatten(value[key], f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        keyed = {}
        for index, original in enumerate(value):
            item = dict(original) if isinstance(original, dict) else original
            key = isinstance(item, dict) and (item.pop("name", None) or item.pop("type", None))
            keyed[key or str(index)] = item
        yield from flatten(keyed, path)
    elif value is not None:
        yield path, value


def matches(thing: Json, wanted: Json) -> bool:
    facts = dict(flatten(thing))
    return all(facts.get(key, ABSENT) == want for key, want in wanted.items())


def differences(real: Json, seen: Json) -> Iterator[tuple[str, str, Any, Any]]:
    for title in {**real, **seen}:
        want, got = real.get(title, {}), seen.get(title, {})
        for key in sorted({*want, *got}):
            if want.get(key) != VARIES and want.get(key, ABSENT) != got.get(key, ABSENT):
                yield title, key, want.get(key, ABSENT), got.get(key, ABSENT)


def report(real: Json, seen: Json) -> list[str]:
    """Return a line for each way in which a play differs from the recording."""
    if "stuck" in seen:
        return [seen["stuck"]["why"]]
    return [
        f"step {title}: {key}: kubelet {want!r}, this node {got!r}"
        for title, key, want, got in differences(real, seen)
    ]
