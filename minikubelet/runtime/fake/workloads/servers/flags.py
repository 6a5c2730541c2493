"""The flags of a Go program."""

from collections.abc import Mapping, Sequence


def parse(args: Sequence[str], defaults: Mapping[str, str]) -> dict[str, str] | None:
    """None for a flag that is not modelled, an operand, or a value of the wrong kind."""
    flags, rest = dict(defaults), list(reversed(args))
    while rest:
        word = rest.pop()
        name, equals, value = word.lstrip("-").partition("=")
        if not word.startswith("-") or name not in defaults:
            return None
        is_switch = defaults[name] in ("true", "false")
        if not equals:
            if not (is_switch or rest):
                return None
            value = "true" if is_switch else rest.pop()
        if is_switch and value not in ("true", "false"):
            return None
        if is_number(defaults[name]) and not is_number(value):
            return None
        flags[name] = value
    return flags


def is_number(text: str) -> bool:
    return len(text) < 10 and text.removeprefix("-").isdecimal()
