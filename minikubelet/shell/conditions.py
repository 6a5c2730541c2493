"""The expressions of `test` and `[`, and of ash's `[[`."""

import operator
import re
from collections.abc import Callable, Sequence

from minikubelet.shell import file_tests, search
from minikubelet.shell.arithmetic import element
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.dialects import ASH, DASH
from minikubelet.shell.option_names import SET_OPTIONS
from minikubelet.shell.patterns import BadExpression, Expression, Glob
from minikubelet.shell.process import Steps
from minikubelet.shell.specials import lookup
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake

NUMERIC: dict[str, Callable[[int, int], bool]] = {
    "-eq": operator.eq, "-ne": operator.ne, "-lt": operator.lt, "-le": operator.le,
    "-gt": operator.gt, "-ge": operator.ge,
}  # fmt: skip
_TEXTUAL: dict[str, Callable[[str, str], bool]] = {
    "=": operator.eq, "==": operator.eq, "!=": operator.ne, "<": operator.lt, ">": operator.gt,
}  # fmt: skip
_BINARY = frozenset((*NUMERIC, *_TEXTUAL, *file_tests.BINARY))
_UNARY = frozenset((*file_tests.UNARY, "-n", "-z", "-t"))
_TRUE_OF_A_PROGRAM = ("-e", "-f", "-r", "-s", "-x")
_INTEGER = re.compile(r"\s*[-+]?0*\d{1,19}\s*", re.ASCII)


def test(shell: Shell, args: list[str]) -> Steps[int]:
    return _Test(shell, args).status()


def bracket(shell: Shell, args: list[str]) -> Steps[int]:
    if args[-1:] != ["]"]:
        raise Mistake(shell.dialect.pick(ash="missing ]", bash="missing `]'"), 2)
    return _Test(shell, args[:-1]).status()


def double_bracket(shell: Shell, args: list[str]) -> Steps[int]:
    """To ash it is a command, whose words have lost their quotes by now."""
    if args[-1:] != ["]]"]:
        raise Mistake("missing ]]", 2)
    return _Test(shell, args[:-1], double=True).status()


def check(shell: Shell, flag: str, operand: str) -> Steps[bool]:
    match flag:
        case "-n" | "-z":
            return bool(operand) == (flag == "-n")
        case "-t":
            return operand.isdecimal() and shell.fds.get(_integer(shell, operand), NULL).terminal
        case "-o":
            return SET_OPTIONS.get(operand) in shell.options
        case "-R":
            return "n" in shell.variables[operand].flags
        case "-v":
            return _is_set(shell, operand)
    yield from shell.prepare([operand])
    if flag in _TRUE_OF_A_PROGRAM and search.is_of_image(shell, operand):
        return True
    return file_tests.check(shell, flag, operand)


def compare(shell: Shell, left: str, sign: str, right: str) -> Steps[bool]:
    if sign in NUMERIC:
        return NUMERIC[sign](_integer(shell, left), _integer(shell, right))
    if sign in _TEXTUAL:
        return _TEXTUAL[sign](left, right)
    yield from shell.prepare([left, right])
    return file_tests.compare(shell, left, sign, right)


def _is_set(shell: Shell, reference: str) -> bool:
    if reference.endswith(("[@]", "[*]")):
        return bool(lookup(shell, reference[:-3]).elements)
    name, key = element(shell, reference)
    variable = lookup(shell, name)
    return variable.text is not None if key is None else key in variable.elements


def _integer(shell: Shell, text: str) -> int:
    if len(text) < 64 and _INTEGER.fullmatch(text) and abs(number := int(text)) < 2**63:
        return number
    ash = "out of range" if text.lstrip("-").isdecimal() else "bad number"
    raise Mistake(
        shell.dialect.pick(
            ash=f"{text}: {ash}" if text else "bad number",
            bash=f"{text}: integer expression expected",
            dash=f"Illegal number: {text}",
        ),
        2,
    )


class _Test:
    def __init__(self, shell: Shell, words: Sequence[str], *, double: bool = False) -> None:
        self._shell = shell
        self._given = words
        self._words = list(reversed(words))
        self._double = double
        self._or, self._and = ("||", "&&") if double else ("-o", "-a")
        self._unary = _UNARY | {"-v", "-R"} if shell.bash else _UNARY
        self._binary = _BINARY - {"=="} if shell.dialect is DASH else _BINARY
        self._binary |= {"=~"} if double else set()

    def status(self) -> Steps[int]:
        words, negated = self._words, False
        # With up to four words, their number decides what each is.
        while 1 < len(words) <= 4 and words[-1] == "!" and not self._is_comparison(len(words) == 3):
            negated = bool(words.pop()) != negated
        value = bool(words) and (yield from self._any())
        if words:
            raise self._leftover()
        return int(value == negated)

    def _is_comparison(self, possible: bool) -> bool:
        return possible and self._words[-2] in self._binary

    def _any(self) -> Steps[bool]:
        value = yield from self._all()
        while self._take(self._or):
            value |= yield from self._all()
        return value

    def _all(self) -> Steps[bool]:
        value = yield from self._primary()
        while self._take(self._and):
            value &= yield from self._primary()
        return value

    def _primary(self) -> Steps[bool]:
        words, shell = self._words, self._shell
        if not words:
            if len(self._given) == 2 and shell.bash:
                raise Mistake(f"{self._given[0]}: unary operator expected", 2)
            raise Mistake("argument expected", 2)
        if self._is_comparison(len(words) > 2):
            return (yield from self._compare(words.pop(), words.pop(), words.pop()))
        word = words.pop()
        joined = (
            shell.bash and len(self._given) == 3 == len(words) + 1 and words[-1] in ("-a", "-o")
        )
        if not words or joined:
            return bool(word)
        if word == "!":
            return not (yield from self._primary())
        if word == "(":
            value = yield from self._any()
            if not self._take(")"):
                raise Mistake("`)' expected" if shell.bash else "closing paren expected", 2)
            return value
        if word in self._unary or (shell.bash and word == "-o"):
            return (yield from check(shell, word, words.pop()))
        return bool(word)

    def _take(self, word: str) -> bool:
        if found := self._words[-1:] == [word]:
            self._words.pop()
        return found

    def _compare(self, left: str, sign: str, right: str) -> Steps[bool]:
        if sign == "=~":
            try:
                expression = Expression(right, extended=True)
            except BadExpression:
                return False
            self._shell.session.spend(expression.steps(left))
            return expression.search(left)
        if self._double and sign in ("=", "==", "!="):
            return Glob(right).matches(left) != (sign == "!=")
        return (yield from compare(self._shell, left, sign, right))

    def _leftover(self) -> Mistake:
        given, rest, dialect = self._given, self._words, self._shell.dialect
        if self._shell.bash:
            given = given[1:] if given[0] == "!" and len(given) <= 4 else given
            causes = {
                2: f"{given[0]}: unary operator expected",
                3: f"{given[1]}: binary operator expected",
            }
            return Mistake(causes.get(len(given), "too many arguments"), 2)
        if len(rest) == 1 and rest[0] in self._binary:
            return Mistake(f"{rest[0]}: argument expected", 2)
        if dialect is ASH:
            return Mistake(f"{rest[-1]}: unknown operand", 2)
        return Mistake(f"{given[-len(rest) - 1]}: unexpected operator", 2)
