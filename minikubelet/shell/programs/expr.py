"""`expr`."""

import operator
from collections.abc import Callable

from minikubelet.shell import limits
from minikubelet.shell.arithmetic import calculate
from minikubelet.shell.patterns import Expression
from minikubelet.shell.programs.options import integer
from minikubelet.shell.state import Shell

_COMPARISONS: dict[str, Callable[..., bool]] = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq, "==": operator.eq, "!=": operator.ne,
    ">=": operator.ge, ">": operator.gt,
}  # fmt: skip
# From the loosest binding to the tightest.
_LEVELS = (("|",), ("&",), _COMPARISONS, ("+", "-"), ("*", "/", "%"), (":",))
_RANKS = {sign: rank for rank, signs in enumerate(_LEVELS) for sign in signs}
_OPERANDS = {"length": 1, "match": 2, "index": 2, "substr": 3}


class _Invalid(Exception):
    pass


def expr(shell: Shell, args: list[str]) -> int:
    limits.within(len(args), 4 * limits.NESTING, "words in an `expr`")
    words = args[::-1]
    try:
        value = _value(shell, words, 0)
        if words:
            raise _Invalid("syntax error")
    except _Invalid as error:
        return shell.complain(f"expr: {error}", 2)
    shell.write(value + "\n")
    return int(_is_null(value))


def _is_null(value: str) -> bool:
    return not value or integer(value) == 0


def _value(shell: Shell, words: list[str], lowest: int) -> str:
    """Takes from the end of `words`, which are reversed."""
    left = _operand(shell, words)
    while words and (rank := _RANKS.get(words[-1], -1)) >= lowest:
        left = _apply(shell, left, words.pop(), _value(shell, words, rank + 1))
    return left


def _operand(shell: Shell, words: list[str]) -> str:
    if not words:
        raise _Invalid("syntax error")
    if (word := words.pop()) in _OPERANDS:
        return _function(word, *(_operand(shell, words) for _ in range(_OPERANDS[word])))
    if word != "(":
        return word
    value = _value(shell, words, 0)
    if not words or words.pop() != ")":
        raise _Invalid("syntax error")
    return value


def _apply(shell: Shell, left: str, sign: str, right: str) -> str:
    if sign == "|":
        return right if _is_null(left) else left
    if sign == "&":
        return "0" if _is_null(left) or _is_null(right) else left
    if sign == ":":
        return _function("match", left, right)
    numbers = integer(left), integer(right)
    if sign in _COMPARISONS:
        return str(int(_COMPARISONS[sign](*((left, right) if None in numbers else numbers))))
    if None in numbers:
        raise _Invalid("non-numeric argument")
    if sign in "/%" and not numbers[1]:
        raise _Invalid("division by zero")
    return str(calculate(shell, f"{numbers[0]} {sign} {numbers[1]}"))


def _function(name: str, text: str, first: str = "", second: str = "") -> str:
    if name == "match":
        found = Expression("^" + first.removeprefix("^"), extended=False).groups(text)
        return "".join(found[1:2]) if "\\(" in first else str(len("".join(found)))
    if name == "index":
        return str(min((text.index(each) + 1 for each in set(first) & set(text)), default=0))
    if name == "substr":
        start, count = integer(first) or 0, integer(second) or 0
        return text[start - 1 :][:count] if start > 0 and count > 0 else ""
    return str(len(text))
