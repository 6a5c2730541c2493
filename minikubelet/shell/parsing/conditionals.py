"""Reads what stands between bash's `[[` and `]]`."""

from collections.abc import Callable

from minikubelet.shell.parsing.scanner import Scanner
from minikubelet.shell.syntax import Check, Logic, Word

UNARY = frozenset(f"-{letter}" for letter in "abcdefghknoprstuvwxzGLNORS")
BINARY = frozenset((
    "=", "==", "!=", "<", ">", "-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-nt", "-ot", "-ef",
))  # fmt: skip
_ENDS = ("]]", "&&", "||", ")")

Test = Check | Logic


class Conditionals:
    def __init__(self, scanner: Scanner, skip_lines: Callable[[], None]) -> None:
        self._scanner = scanner
        self._skip_lines = skip_lines

    def through(self, closer: str) -> Test:
        with self._scanner.nested():
            test = self._joined("||", lambda: self._joined("&&", self._term))
        if not self._scanner.accept(closer):
            raise self._scanner.error("syntax error in conditional expression")
        return test

    def _joined(self, operator: str, read: Callable[[], Test]) -> Test:
        operands = [read()]
        self._skip_lines()
        while self._scanner.accept(operator):
            operands.append(read())
            self._skip_lines()
        return Logic(operator, tuple(operands)) if len(operands) > 1 else operands[0]

    def _term(self) -> Test:
        scanner = self._scanner
        self._skip_lines()
        if scanner.accept("!"):
            with scanner.nested():
                return Logic("!", (self._term(),))
        if scanner.accept("("):
            return self.through(")")
        if (operator := scanner.token()) in UNARY:
            scanner.take(operator)
            return Check(operator, (self._operand("unary"),))
        left = self._operand("unary")
        if (operator := scanner.token()) in _ENDS:
            return Check("-n", (left,))
        if operator not in BINARY and operator != "=~":
            raise scanner.error("conditional binary operator expected")
        scanner.take(operator)
        if operator == "=~" and scanner.token() != "]]":
            return Check(operator, (left, scanner.regular_expression()))
        return Check(operator, (left, self._operand("binary")))

    def _operand(self, kind: str) -> Word:
        token = self._scanner.token()
        if token != "]]" and (word := self._scanner.word(in_test=True)):
            return word
        raise self._scanner.error(f"unexpected argument `{token}' to conditional {kind} operator")
