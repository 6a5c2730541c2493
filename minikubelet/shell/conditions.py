"""The expressions of `test`, `[` and `[[`."""

import operator
import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from minikubelet.shell import file_tests, patterns
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.escapes import traced
from minikubelet.shell.expansion import Expander
from minikubelet.shell.limits import Unsupported, excerpt
from minikubelet.shell.scheduler import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import Word, bare

_NUMERIC: dict[str, Callable[[int, int], bool]] = {
    "-eq": operator.eq, "-ne": operator.ne, "-lt": operator.lt, "-le": operator.le,
    "-gt": operator.gt, "-ge": operator.ge,
}  # fmt: skip
_TEXTUAL: dict[str, Callable[[str, str], bool]] = {
    "=": operator.eq, "==": operator.eq, "!=": operator.ne, "<": operator.lt, ">": operator.gt,
}  # fmt: skip
_BINARY = {*_NUMERIC, *_TEXTUAL, *file_tests.BINARY, "=~"}
_UNARY = {*file_tests.UNARY, "-n", "-z", "-t"}
_INTEGER = re.compile(r"\s*[-+]?\d{1,18}\s*", re.ASCII)


class _Malformed(Exception):
    pass


def decide_double(shell: Shell, expander: Expander, written: Sequence[Word]) -> Steps[int]:
    """`[[`, whose words are not split, and have patterns on the right of `==`, `!=` and `=~`."""
    words, shown, before = [], [], None
    for word in written:
        if before in ("=", "==", "!=", "=~"):
            escape = re.escape if before == "=~" else patterns.literal_glob
            text, pattern = yield from expander.text_and_pattern(word, escape)
        else:
            text = pattern = yield from expander.text(word)
        words.append(pattern)
        shown.append(text)
        before = bare(word)
    if "x" in shell.options:
        shell.fds.get(2, NULL).write(traced((), ["[[", *shown, "]]"]))
    if "=~" in words and "(" in words[words.index("=~") :]:
        raise Unsupported("a group after `=~`")
    return (yield from decide(shell, words, double=True))


def bracket(shell: Shell, args: list[str]) -> int | Steps[int]:
    if args[-1:] != ["]"]:
        return shell.complain(f"{shell.name}: missing ]", 2)
    return decide(shell, args[:-1])


def decide(shell: Shell, words: Sequence[str], *, double: bool = False) -> Steps[int]:
    yield from shell.prepare(word for flag, word in pairwise(words) if flag in file_tests.UNARY)
    try:
        return int(not _Test(shell, words, double).value())
    except _Malformed as error:
        return shell.complain(f"{shell.name}: {error}", 2)


class _Test:
    def __init__(self, shell: Shell, words: Sequence[str], double: bool) -> None:
        self._shell = shell
        self._words = list(reversed(words))
        self._double = double

    def value(self) -> bool:
        value = bool(self._words) and self._any(live=True)
        if self._words:
            raise _Malformed(f"{self._words[-1]}: unknown operand")
        return value

    def _any(self, live: bool) -> bool:
        value = self._all(live)
        while self._take("||" if self._double else "-o"):
            value |= self._all(live and not (value and self._double))
        return value

    def _all(self, live: bool) -> bool:
        value = self._primary(live)
        while self._take("&&" if self._double else "-a"):
            value &= self._primary(live and (value or not self._double))
        return value

    def _primary(self, live: bool) -> bool:
        words = self._words
        if not words:
            raise _Malformed("argument expected")
        if len(words) > 2 and words[-2] in _BINARY:
            left, sign, right = words.pop(), words.pop(), words.pop()
            return live and self._compare(left, sign, right)
        word = words.pop()
        if not words:
            return bool(word)
        if word == "!":
            return not self._primary(live)
        if word == "(":
            value = self._any(live)
            if not self._take(")"):
                raise _Malformed("closing paren expected")
            return value
        if word in _UNARY:
            operand = words.pop()
            return live and self._check(word, operand)
        if re.fullmatch(r"-[vN]", word):
            raise Unsupported(f"the test {excerpt(f'{word} {words[-1]}')}")
        return bool(word)

    def _take(self, word: str) -> bool:
        if found := self._words[-1:] == [word]:
            self._words.pop()
        return found

    def _compare(self, left: str, sign: str, right: str) -> bool:
        if sign in _NUMERIC:
            return _NUMERIC[sign](self._integer(left), self._integer(right))
        if sign in file_tests.BINARY:
            return file_tests.compare(self._shell, left, sign, right)
        if sign == "=~":
            expression = patterns.Expression(right, extended=True)
            self._shell.session.spend(expression.steps(left))
            return expression.search(left)
        if self._double and sign not in "<>":
            return bool(patterns.glob(right).match(left)) != (sign == "!=")
        return _TEXTUAL[sign](left, right)

    def _integer(self, text: str) -> int:
        if _INTEGER.fullmatch(text):
            return int(text)
        if self._double and self._shell.bash:  # where it is a sum
            if text:
                raise Unsupported(f"the sum {excerpt(text)}")
            return 0
        raise _Malformed(f"{text}: bad number" if text else "bad number")

    def _check(self, flag: str, operand: str) -> bool:
        shell = self._shell
        if flag in ("-n", "-z"):
            return bool(operand) == (flag == "-n")
        if flag == "-t":
            return shell.fds.get(self._integer(operand), NULL).terminal
        return file_tests.check(shell, flag, operand)
