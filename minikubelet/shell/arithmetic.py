"""`$((...))`: C's operators on 64-bit integers."""

import operator
import re
import string
from collections.abc import Callable

from minikubelet.shell import limits
from minikubelet.shell.dialects import DASH
from minikubelet.shell.specials import lookup, substitute_names
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake
from minikubelet.shell.variables import NAME, Key

_TOKEN = re.compile(
    r"\d[\w#@]*|\w+(?:\[(?:[^][]|\[[^][]*\])*+\])?|\+\+|--|\*\*|&&|\|\|"
    r"|(?:<<|>>|[-+*/%&|^<>=!])=?|\S",
    re.ASCII,
)
_DECIMAL = re.compile(r"-?[1-9]\d{0,17}|0", re.ASCII)
_BASE = re.compile(r"0[xX]|(\d{1,2})#|0|")
_DIGITS = string.digits + string.ascii_lowercase + string.ascii_uppercase + "@_"


class BadSum(Mistake):
    """The one mistake of an expansion that does not end bash under `set -e`."""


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
    {"**": lambda left, right: pow(left, right, 2**64)},
)
_BINARY = {sign: (rank, apply) for rank, row in enumerate(_LEVELS) for sign, apply in row.items()}
_UNARY: dict[str, Callable[[int], int]] = {
    "-": operator.neg, "+": operator.pos, "!": operator.not_, "~": operator.invert,
}  # fmt: skip
_ASSIGNING = {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="}


def calculate(shell: Shell, expression: str, depth: int = 0) -> int:
    if _DECIMAL.fullmatch(expression):
        return int(expression)
    limits.within(len(expression), limits.PATTERN, "characters in a sum")
    shell.session.spend(1 + len(expression) // 16)
    limits.within(-shell.session.fuel if depth else 0, limits.BURST, "steps in a sum")
    return _Sum(shell, expression, depth).value()


def key_of(shell: Shell, name: str, subscript: str, depth: int = 0) -> Key:
    """The element of an array that an expanded subscript stands for."""
    variable = lookup(shell, name)
    if "A" in variable.flags:
        key: Key = subscript
    elif (key := calculate(shell, subscript, depth)) < 0:
        key += max(map(int, variable.elements), default=-1) + 1
    if key == "" or (isinstance(key, int) and key < 0):
        raise Mistake(f"{name}[{subscript}]: bad array subscript", labelled=False)
    return key


def element(shell: Shell, reference: str, depth: int = 0) -> tuple[str, Key | None]:
    """What `name` or `name[subscript]` means where it was not expanded, as in `unset 'a[$i]'`."""
    name, bracket, subscript = reference.partition("[")
    if not bracket:
        return name, None
    subscript = substitute_names(shell, subscript[:-1])
    if len(subscript) > 1 and subscript[0] == subscript[-1] in "'\"":
        subscript = subscript[1:-1]
    return name, key_of(shell, name, subscript, depth)


def _wrapped(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


class _Sum:
    """Evaluates as it parses. `live` is false on the side of `&&`, `||` or `?:` that is skipped."""

    def __init__(self, shell: Shell, expression: str, depth: int) -> None:
        self._shell = shell
        self._expression = expression
        self._tokens: list[str] = ["", "", *reversed(_TOKEN.findall(expression))]
        self._depth = depth
        self._last = ""

    def value(self) -> int:
        value = self._sequence(live=True) if self._tokens[-1] else 0
        if token := self._tokens[-1]:
            known = token[0].isalnum() or token in "():"
            cause = " in expression" if known else ": invalid arithmetic operator"
            raise self._mistake(f"syntax error{cause}", token)
        return value

    def _sequence(self, live: bool) -> int:
        value = self._assignment(live)
        while self._take(","):
            value = self._assignment(live)
        return value

    def _assignment(self, live: bool) -> int:
        self._depth += 1
        limits.within(self._depth, limits.NESTING, "levels of nesting")
        if self._tokens[-2] in _ASSIGNING and NAME.match(self._tokens[-1]):
            place, sign = self._place(self._pop(), live), self._pop()[:-1]
            before = self._read(place) if sign else 0
            value = self._assignment(live)
            value = self._store(place, self._apply(sign, before, value, live) if sign else value)
        else:
            value = self._binary(0, live)
            if self._take("?"):
                chosen = self._sequence(live and bool(value))
                self._expect(":", "`:' expected for conditional expression")
                other = self._assignment(live and not value)
                value = chosen if value else other
        self._depth -= 1
        return value

    def _binary(self, lowest: int, live: bool) -> int:
        left = self._unary(live)
        if self._tokens[-1] in ("++", "--"):  # 1--2
            self._tokens.extend(self._tokens.pop())
        while (sign := self._tokens[-1]) in _BINARY and (rank := _BINARY[sign][0]) >= lowest:
            self._pop()
            skipped = (sign == "&&" and not left) or (sign == "||" and bool(left))
            right = self._binary(rank + (sign != "**"), live and not skipped)
            left = self._apply(sign, left, right, live)
        return left

    def _unary(self, live: bool) -> int:
        signs = []
        while self._tokens[-1] in _UNARY:
            signs.append(self._pop())
        value = self._operand(live)
        for sign in reversed(signs):
            value = _wrapped(_UNARY[sign](value))
        return value

    def _operand(self, live: bool) -> int:
        token, counts = self._pop(), self._shell.dialect is not DASH
        if token == "(":
            value = self._sequence(live)
            self._expect(")", "missing `)'")
            return value
        if token in ("++", "--"):
            if not counts or not NAME.match(self._tokens[-1]):
                return self._unary(live)
            place = self._place(self._pop(), live)
            return self._store(place, self._read(place) + int(f"{token[0]}1"))
        if not NAME.match(token):
            return self._number(token)
        value = self._read(place := self._place(token, live))
        if counts and self._tokens[-1] in ("++", "--"):
            self._store(place, value + int(f"{self._pop()[0]}1"))
        return value

    def _apply(self, sign: str, left: int, right: int, live: bool) -> int:
        if not live:
            return 0
        if sign in ("/", "%") and not right:
            raise self._mistake("division by 0", self._last, ash="divide by zero")
        if sign == "**" and (right < 0 or self._shell.dialect is DASH):
            raise self._mistake("exponent less than 0", self._last, ash="exponent less than 0")
        return _wrapped(_BINARY[sign][1](left, right))

    def _place(self, token: str, live: bool) -> tuple[str, Key | None] | None:
        if "[" in token and not self._shell.bash:
            raise self._mistake("syntax error", token)
        return element(self._shell, token, self._depth) if live else None

    def _read(self, place: tuple[str, Key | None] | None) -> int:
        if not place:
            return 0
        shell, (name, key) = self._shell, place
        variable = lookup(shell, name)
        text = variable.text if key is None else variable.elements.get(key)
        if variable.value is None and shell.bash and "u" in shell.options:
            raise shell.unbound(name, "unbound variable")
        if (
            text
            and shell.dialect is DASH
            and not re.fullmatch(r"\s*[-+]?(0[0-7]*|0[xX]\w+|[1-9]\d*)\s*", text)
        ):
            raise Mistake(f"Illegal number: {text}")
        return calculate(shell, text or "0", self._depth)

    def _store(self, place: tuple[str, Key | None] | None, value: int) -> int:
        if place:
            self._shell.assign(place[0], str(_wrapped(value)), place[1])
        return _wrapped(value)

    def _number(self, token: str) -> int:
        if not (token.isascii() and token[:1].isdigit()):
            raise self._mistake("syntax error: operand expected", token or self._last)
        prefix = _BASE.match(token)
        assert prefix
        base = int(prefix[1] or {"": 10, "0": 8}.get(prefix[0], 16))
        digits, value = token[prefix.end() :], 0
        if prefix[1] and not (digits and 2 <= base <= 64 and self._shell.dialect is not DASH):
            raise self._mistake("invalid integer constant", token)
        for digit in map(_DIGITS.find, digits.lower() if base <= 36 else digits):
            if not 0 <= digit < base:
                raise self._mistake("value too great for base", token)
            value = _wrapped(value * base + digit)
        return value

    def _pop(self) -> str:
        if token := self._tokens[-1]:
            self._last = self._tokens.pop()
        return token

    def _take(self, token: str) -> bool:
        return self._tokens[-1] == token and bool(self._pop())

    def _expect(self, token: str, lack: str) -> None:
        if not self._take(token):
            raise self._mistake(lack, self._tokens[-1] or self._last)

    def _mistake(self, cause: str, token: str, ash: str = "arithmetic syntax error") -> Mistake:
        text = self._expression.lstrip()
        divides = cause == "division by 0"
        message = self._shell.dialect.pick(
            ash=ash,
            bash=f'{text}: {cause} (error token is "{text[text.rfind(token) :]}")',
            dash=f"arithmetic expression: {'division by zero' if divides else 'expecting primary'}"
            f': "{self._expression}"',
        )
        return BadSum(message)
