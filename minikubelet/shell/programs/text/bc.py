"""`bc` as scripts use it: sums, comparisons and variables. The library's has only floats."""

import ast
import decimal
import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from minikubelet.shell import limits
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.limits import Unsupported, excerpt
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.state import Shell

_DIGITS = 60  # a longer number would be broken over lines
_STATEMENT = re.compile(r"(?:([a-z]+)\s*=(?!=))?([-+*/%^<>=!().\d\sa-z]{1,256})")
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")
_COMPARISONS: dict[type, Callable[[Fraction, Fraction], bool]] = {
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
    ast.Eq: operator.eq, ast.NotEq: operator.ne,
}  # fmt: skip


class _Number(NamedTuple):
    value: Fraction
    scale: int = 0

    def __str__(self) -> str:
        digits = str(abs(int(self.value * 10**self.scale))).rjust(self.scale, "0")
        point = len(digits) - self.scale
        text = "-" * (self.value < 0) + digits[:point] + "." * bool(self.scale) + digits[point:]
        return text if self.value else "0"


def _cut(value: Fraction, scale: int) -> _Number:
    whole = math.trunc(value * 10**scale)
    if max(len(str(whole)), scale) > _DIGITS:
        raise ValueError
    return _Number(Fraction(whole, 10**scale), scale)


def _arctangent(x: Decimal) -> Decimal:
    for _ in range(8):  # each halves the angle, so that the series is short
        x /= 1 + (1 + x * x).sqrt()
    return 256 * sum(((-1) ** n * x ** (2 * n + 1) / (2 * n + 1) for n in range(24)), Decimal())


_LIBRARY: dict[str, Callable[[Decimal], Decimal]] = {
    "a": _arctangent, "e": Decimal.exp, "l": Decimal.ln,
}  # fmt: skip


class _Calculator:
    """Raises ValueError, or the like, at what it does not interpret."""

    def __init__(self, *, library: bool) -> None:
        self._variables = {"scale": _Number(Fraction(20 * library))}
        self._functions = {"sqrt": Decimal.sqrt} | (_LIBRARY if library else {})

    @property
    def _scale(self) -> int:
        if not 0 <= (scale := int(self._variables["scale"].value)) <= _DIGITS:
            raise ValueError
        return scale

    def run(self, statement: str) -> str:
        match = _STATEMENT.fullmatch(statement)
        if not match or re.search(r"base|last|quit|halt|\*\*|--|\+\+", statement):
            raise ValueError
        source = _NUMBER.sub(r"'\g<0>'", match[2].strip()).replace("^", "**")
        result = self._value(ast.parse(source, mode="eval").body)
        if match[1]:
            self._variables[match[1]] = result
        return "" if match[1] else f"{result}\n"

    def _value(self, node: ast.expr) -> _Number:
        match node:
            case ast.Constant(str(text)):
                return _cut(Fraction(text), len(text.partition(".")[2]))
            case ast.Name(name):
                return self._variables.get(name, _Number(Fraction()))
            # Before a power, a minus binds otherwise than in Python.
            case ast.UnaryOp(ast.USub(), inner) if "**" not in ast.unparse(inner):
                value, scale = self._value(inner)
                return _Number(-value, scale)
            case ast.BinOp(left, sign, right):
                return self._combined(self._value(left), sign, self._value(right))
            case ast.Compare(left, [sign], [right]):
                holds = _COMPARISONS[type(sign)](self._value(left).value, self._value(right).value)
                return _Number(Fraction(holds))
            case ast.Call(ast.Name(name), [argument], []):
                given = self._value(argument)
                with decimal.localcontext(prec=2 * _DIGITS + 10, Emax=2 * _DIGITS):
                    result = Fraction(
                        round(self._functions[name](Decimal(str(given))), _DIGITS + 5)
                    )
                return _cut(result, max(self._scale, given.scale * (name == "sqrt")))
        raise ValueError

    def _combined(self, left: _Number, sign: ast.operator, right: _Number) -> _Number:
        (a, of_a), (b, of_b), scale = left, right, self._scale
        match sign:
            case ast.Add():
                return _cut(a + b, max(of_a, of_b))
            case ast.Sub():
                return _cut(a - b, max(of_a, of_b))
            case ast.Mult():
                return _cut(a * b, min(of_a + of_b, max(scale, of_a, of_b)))
            case ast.Div():
                return _cut(a / b, scale)
            case ast.Mod():
                return _cut(a - _cut(a / b, scale).value * b, max(scale + of_b, of_a))
            case ast.Pow() if not of_b and abs(b) <= 256:
                return _cut(a ** int(b), scale if b < 0 else min(of_a * int(b), max(scale, of_a)))
        raise ValueError


def bc(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("bc", args, "lq", mathlib="l", quiet="q")
    if names:
        raise refusal("bc", args)
    calculator = _Calculator(library="l" in flags)
    while line := (yield from shell.read(shell.fds.get(0, NULL), line=True)):
        limits.within(len(line), limits.PATTERN, "characters in a sum")
        for statement in filter(None, map(str.strip, line.split(";"))):
            try:
                shell.write(calculator.run(statement))
            except (ValueError, SyntaxError, KeyError, ArithmeticError):
                raise Unsupported(f"{excerpt(statement)} in bc") from None
            shell.session.spend(len(statement))
            yield from shell.pace()
    return 0
