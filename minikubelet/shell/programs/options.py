"""A program's options."""

import getopt
import re

from minikubelet.shell.limits import Unsupported, excerpt


def options(name: str, args: list[str], known: str) -> tuple[dict[str, str], list[str]]:
    """By letter, and the operands. `known` is in getopt's form; any other stops interpretation."""
    found, operands = listed_options(name, args, known)
    if len(values := [flag for flag, value in found if value]) > len(set(values)):
        raise refusal(name, args)
    return dict(found), operands


def listed_options(
    name: str, args: list[str], known: str
) -> tuple[list[tuple[str, str]], list[str]]:
    """The same, for a program whose options may repeat."""
    if len(args) > 4096:
        raise refusal(name, args)
    try:
        found, operands = getopt.gnu_getopt(args, known)
    except getopt.GetoptError:
        raise refusal(name, args) from None
    return [(flag[1], value) for flag, value in found], operands


def integer(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,18}", text) else None


def refusal(name: str, args: list[str]) -> Unsupported:
    return Unsupported(excerpt(" ".join([name, *args[:20]])))
