"""`$((...))`: C's operators on 64-bit integers."""

import operator
import re
from collections.abc import Callable

from minikubelet.shell import limits
from minikubelet.shell.limits import Unsupported, excerpt
from minikubelet.shell.state import Shell

_TOKEN = re.compile(r"\w+|\+\+|--|\*\*|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S", re.ASCII)
_NUMBER = re.compile(
    r"([-+]?)(?:0[xX]([0-9a-fA-F]{1,16})|0([0-7]{0,22})|([1-9]\d{0,18}))", re.ASCII
)


def _divide(left: int, right: int) -> int:
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


# From the loosest binding to the tightest.
_LEVELS: tuple[dict[str, Callable[[int, int], int]], ...] = (
    {"||": lambda left, right: bool(left or right)},
    {"&&": lambda left, right: bool(left and right)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"<<": lambda left, right: left << right % 64, ">>": lambda left, right: left >> right % 64},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": _divide, "%": lambda left, right: left - right * _divide(left, right)},
    {"**": lambda left, right: pow(left, abs(right), 2**64)},
)
_BINARY = {sign: (rank, apply) for rank, row in enumerate(_LEVELS) for sign, apply in row.items()}
_UNARY: dict[str, Callable[[int], int]] = {
    "-": operator.neg, "+": operator.pos, "!": operator.not_, "~": operator.invert,
}  # fmt: skip
_ASSIGNING = {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="}


def calculate(shell: Shell, expression: str) -> int:
    limits.within(len(expression), 4096, "characters in a sum")
    shell.session.spend(len(expression) // 16)
    return _Sum(shell, expression).value()


def _wrapped(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


class _Sum:
    """Evaluates as it parses. `live` is false on the side of `&&`, `||` or `?:` that is skipped."""

    def __init__(self, shell: Shell, expression: str) -> None:
        self._shell = shell
        self._expression = expression
        self._tokens: list[str] = ["", "", *reversed(_TOKEN.findall(expression))]
        self._depth = 0

    def value(self) -> int:
        value = self._sequence(live=True) if self._tokens[-1] else 0
        self._expect("")
        return value

    def _sequence(self, live: bool) -> int:
        value = self._assignment(live)
        while self._take(","):
            value = self._assignment(live)
        return value

    def _assignment(self, live: bool) -> int:
        self._depth += 1
        limits.within(self._depth, limits.NESTING, "levels of nesting")
        if self._tokens[-1].isidentifier() and self._tokens[-2] in _ASSIGNING:
            name, sign = self._tokens.pop(), self._tokens.pop()[:-1]
            value = self._assignment(live)
            if sign:
                value = self._apply(sign, self._variable(name), value, live)
            self._store(name, value, live)
        else:
            value = self._binary(0, live)
            if self._take("?"):
                chosen = self._sequence(live and bool(value))
                self._expect(":")
                other = self._assignment(live and not value)
                value = chosen if value else other
        self._depth -= 1
        return value

    def _binary(self, lowest: int, live: bool) -> int:
        left = self._unary(live)
        if self._tokens[-1] in ("++", "--"):  # 1--2
            self._tokens.extend(self._tokens.pop())
        while (sign := self._tokens[-1]) in _BINARY and (rank := _BINARY[sign][0]) >= lowest:
            self._tokens.pop()
            skipped = (sign == "&&" and not left) or (sign == "||" and bool(left))
            right = self._binary(rank + (sign != "**"), live and not skipped)
            left = self._apply(sign, left, right, live)
        return left

    def _unary(self, live: bool) -> int:
        signs = []
        while self._tokens[-1] in _UNARY:
            signs.append(self._tokens.pop())
        value = self._operand(live)
        for sign in reversed(signs):
            value = _wrapped(_UNARY[sign](value))
        return value

    def _operand(self, live: bool) -> int:
        token = self._tokens.pop()
        if token == "(":
            value = self._sequence(live)
            self._expect(")")
            return value
        if token in ("++", "--"):
            if not self._tokens[-1].isidentifier():
                return self._unary(live)
            name = self._tokens.pop()
            return self._store(name, self._variable(name) + int(f"{token[0]}1"), live)
        if not token.isidentifier():
            return self._number(token)
        value = self._variable(token)
        if self._tokens[-1] in ("++", "--"):
            self._store(token, value + int(f"{self._tokens.pop()[0]}1"), live)
        return value

    def _apply(self, sign: str, left: int, right: int, live: bool) -> int:
        try:
            return _wrapped(_BINARY[sign][1](left, right)) if live else 0
        except ZeroDivisionError:
            raise self._shell.fatal("divide by zero") from None

    def _variable(self, name: str) -> int:
        text = (self._shell.get(name) or "").strip() or "0"
        return (
            0 if text.isidentifier() and text not in self._shell.variables else self._number(text)
        )

    def _store(self, name: str, value: int, live: bool) -> int:
        if live:
            self._shell.assign(name, str(_wrapped(value)))
        return value

    def _number(self, text: str) -> int:
        if not (match := _NUMBER.fullmatch(text)):
            raise self._refusal()
        sign, hexadecimal, octal, decimal = match.groups()
        digits = hexadecimal or decimal or octal or "0"
        return _wrapped(int(sign + digits, 16 if hexadecimal else 10 if decimal else 8))

    def _take(self, token: str) -> bool:
        if found := self._tokens[-1] == token:
            self._tokens.pop()
        return found

    def _expect(self, token: str) -> None:
        if not self._take(token):
            raise self._refusal()

    def _refusal(self) -> Unsupported:
        return Unsupported(f"the sum {excerpt(self._expression)}")
