"""A program's options."""

import getopt
import re

from minikubelet.shell.limits import Unsupported, excerpt


class BadOptions(Unsupported):
    """A program was given what its real counterpart may take, and it does not."""

    def __init__(self, name: str, args: list[str]) -> None:
        super().__init__(excerpt(" ".join([name, *args[:20]])))


def options(
    name: str, args: list[str], known: str, /, **long: str
) -> tuple[dict[str, str], list[str]]:
    """By letter, and the operands. `known` is in getopt's form; any other stops interpretation.

    `long` gives the letter of each long option.
    """
    found, operands = listed_options(name, args, known, **long)
    if len(values := [flag for flag, value in found if value]) > len(set(values)):
        raise refusal(name, args)
    return dict(found), operands


def listed_options(
    name: str, args: list[str], known: str, /, **long: str
) -> tuple[list[tuple[str, str]], list[str]]:
    """The same, for a program whose options may repeat."""
    if len(args) > 4096:
        raise refusal(name, args)
    words = [word + "=" * (f"{letter}:" in known) for word, letter in long.items()]
    try:
        found, operands = getopt.gnu_getopt(args, known, words)
    except getopt.GetoptError:
        raise refusal(name, args) from None
    return [(long.get(flag[2:], flag[1]), value) for flag, value in found], operands


def leading_options(
    name: str, args: list[str], known: str, /, **long: str
) -> tuple[dict[str, str], list[str]]:
    """The same, for a program whose first operand ends its options."""
    found, operands = listed_options(name, args, f"+{known}", **long)
    return dict(found), operands


def integer(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,18}", text) else None


def refusal(name: str, args: list[str]) -> Unsupported:
    return BadOptions(name, args)


def byte_count(text: str) -> int | None:
    """From `512`, `4k`, `1M`, `1MB` or `1MiB`."""
    if not (match := re.fullmatch("([0-9]{1,18})(?:([cwb])|([kmgt])(b|ib)?)?", text.lower())):
        return None
    number, small, large, ending = match.groups()
    if not large:
        return int(number) * {"w": 2, "b": 512}.get(small, 1)
    return int(int(number) * (1000 if ending == "b" else 1024) ** ("kmgt".index(large) + 1))
