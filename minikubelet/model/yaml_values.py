"""Builds values from the events of libyaml, the parser that kubectl's was ported from.

No library's own loader gives kubectl's values. Those for YAML 1.2 read the mode `0644` as 644 and
refuse loose indentation; those for 1.1 read `12:30` as 750, and most refuse a reused anchor.
"""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec
import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from minikubelet.model import yaml_scalars

DEEPEST = 200
_ALIASED = 2 << 20  # characters that aliases may add, or four times the file if that is more
_MERGE = "tag:yaml.org,2002:merge"


class Flaw(ValueError):
    def __init__(self, event: Any, problem: object) -> None:
        super().__init__(f"line {event.start_mark.line + 1}: {problem}")


class Builder:
    """Unless `typed`, a scalar stays the text that was typed. Raises Flaw or a YAMLError."""

    def __init__(self, text: str, *, typed: bool, repeated: Callable[[str], None] | None) -> None:
        self._next: Callable[[], Any] = yaml.CSafeLoader(text).get_event
        self._typed, self._repeated = typed, repeated
        self._room = max(_ALIASED, 4 * len(text))
        self._anchors: dict[str, tuple[Any, int] | None] = {}  # with its size; None until it ends
        self._end: Any = None  # the event that ended the last collection
        # A dump says the same few words a million times, so each is resolved and kept once.
        self._values: dict[str, Any] = {} if typed else {"~": None, "null": None}
        self._keys: dict[str, str] = {}

    def documents(self) -> Iterator[Any]:
        while event := self._next():
            if isinstance(event, yaml.DocumentStartEvent):
                self._anchors.clear()
                yield self._node(self._next(), 0)

    def _node(self, event: Any, depth: int) -> Any:
        if not event.anchor:
            return self._content(event, depth)
        if type(event) is AliasEvent:
            return self._alias(event)
        room, self._anchors[event.anchor] = self._room, None
        value = self._content(event, depth)
        last: Any = event if type(event) is ScalarEvent else self._end
        size = last.end_mark.index - event.start_mark.index + room - self._room
        if self._anchors[event.anchor] is None:  # else it was defined again, inside itself
            self._anchors[event.anchor] = value, size
        return value

    def _content(self, event: Any, depth: int) -> Any:
        if type(event) is ScalarEvent:
            return self._scalar(event)
        if depth > DEEPEST:
            raise Flaw(event, "it is nested too deeply")
        if type(event) is MappingStartEvent:
            return self._mapping(depth + 1)
        items = []
        while type(event := self._next()) is not SequenceEndEvent:
            items.append(self._node(event, depth + 1))
        self._end = event
        return items

    def _alias(self, event: Any) -> Any:
        if not (anchored := self._anchors.get(event.anchor)):
            raise Flaw(event, f"the alias *{event.anchor} follows no whole &{event.anchor}")
        value, size = anchored
        self._room -= size
        if self._room < 0:
            raise Flaw(event, "its aliases make it too large")
        return msgspec.to_builtins(value)  # a copy

    def _scalar(self, event: Any) -> Any:
        text = event.value
        if event.tag:
            value = _tagged(event)
            return yaml_scalars.as_value(value) if self._typed or value is None else text
        if event.style:
            return text
        if text not in self._values:
            resolved = yaml_scalars.unquoted(text) if self._typed else text
            self._values[text] = yaml_scalars.as_value(resolved)
        return self._values[text]

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: set[str] = set()
        while type(event := self._next()) is not MappingEndEvent:
            key = self._key(event, depth)
            if key == "<<" and _merges(event):
                merged |= self._merge(event, self._node(self._next(), depth), mapping)
                continue
            if self._repeated and key in mapping:
                if key not in merged:
                    self._repeated(str(Flaw(event, f"{key!r} is repeated")))
                merged.discard(key)
            mapping[key] = self._node(self._next(), depth)
        self._end = event
        return mapping

    def _key(self, event: Any, depth: int) -> str:
        plain = type(event) is ScalarEvent and not (event.anchor or event.style or event.tag)
        if plain and (known := self._keys.get(event.value)):
            return known
        if type(event) in (ScalarEvent, AliasEvent):
            value = self._node(event, depth)
            if isinstance(value, str | int | float):
                # Not `value`, which has lost the difference between 1e6 and 1000000.
                exact = yaml_scalars.unquoted(event.value) if plain and self._typed else value
                key = yaml_scalars.as_key(exact)
                return self._keys.setdefault(event.value, key) if plain else key
        raise Flaw(event, "a key must be text or a number")

    def _merge(self, event: Any, source: Any, mapping: dict[str, Any]) -> set[str]:
        """Returns the new keys. In kubectl, unlike YAML, a merge also replaces earlier ones."""
        found: dict[str, Any] = {}
        for each in reversed(source) if isinstance(source, list) else [source]:
            if not isinstance(each, dict):
                raise Flaw(event, "`<<` takes a mapping, or a list of them")
            found |= each
        new = found.keys() - mapping.keys()
        mapping |= found if self._typed else found | mapping
        return new


def _merges(event: Any) -> bool:
    return type(event) is ScalarEvent and (event.implicit[0] or event.tag == _MERGE)


def _tagged(event: Any) -> yaml_scalars.Scalar:
    try:
        return yaml_scalars.tagged(event.tag, event.value)
    except ValueError as error:
        raise Flaw(event, error) from error
