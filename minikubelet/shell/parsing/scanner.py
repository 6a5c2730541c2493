"""Reads a word as its quoted and expanded parts."""

import re
from abc import ABC, abstractmethod
from functools import cache
from itertools import groupby

from minikubelet.shell.dialects import DASH
from minikubelet.shell.escapes import unescape
from minikubelet.shell.parsing.cursor import BadSyntax, Cursor
from minikubelet.shell.syntax import (
    Arithmetic,
    BadSubstitution,
    Malformed,
    Node,
    Parameter,
    Part,
    ProcessSubstitution,
    Substitution,
    Text,
    Word,
    bare,
)

_DELIMITERS = " \t\n;&|<>()"
_NAME = re.compile(r"[A-Za-z_]\w*|[0-9@*#?$!-]", re.ASCII)
_BRACED = re.compile(r"([#!]?)([A-Za-z_]\w*|\d{1,9}|[@*#?$!](?!\w)|-(?![\w$]))", re.ASCII)
_POSIX_OPERATORS = r":?[-=?+]|##?|%%?|(?=\})"
_OPERATORS = {
    "dash": re.compile(_POSIX_OPERATORS),
    "ash": re.compile(rf"{_POSIX_OPERATORS}|:|//?"),
    "bash": re.compile(rf"{_POSIX_OPERATORS}|:(?!\}})|/[/#%]?|\^\^?|,,?|@[A-Za-z](?=\}})"),
}
_NAMES = re.compile(r"[@*](?=\})")
_BACKTICKS = re.compile(r"((?:[^`\\]|\\.)*+)`", re.DOTALL)
_ANSI = re.compile(r"((?:[^'\\]|\\.)*+)'", re.DOTALL)
_SINGLE = re.compile(r"([^']*+)'")


@cache
def _plain(stops: str) -> re.Pattern[str]:
    return re.compile(rf"[^{re.escape(stops)}\\'\"`$]+|.", re.DOTALL)


class Scanner(Cursor, ABC):
    without_extglob: Malformed | None = None  # since the line began

    @abstractmethod
    def substituted(self) -> Node:
        """The commands after `$(`, and the `)`."""

    @abstractmethod
    def backquoted(self, text: str) -> Node: ...

    def word(self, *, in_test: bool = False) -> Word:
        """Empty if none begins here."""
        parts: list[Part] = []
        while True:
            parts += self.parts(_DELIMITERS, quoted=False)
            if self.dialect is not DASH and self.text.startswith(("<(", ">("), self.at):
                reads = self.next == ">"
                self.at += 2
                parts.append(ProcessSubstitution(self.substituted(), reads))
            elif self.bash and self.next == "(" and _opens_a_group(parts):
                if not in_test:
                    self.without_extglob = self.without_extglob or self.unexpected().error
                parts += self._group()
            else:
                return _merged(parts)

    def regular_expression(self) -> Word:
        """After `=~`, where brackets and bars are part of the word."""
        parts: list[Part] = []
        while True:
            parts += self.parts(_DELIMITERS.replace("|", ""), quoted=False)
            if self.next != "(":
                return _merged(parts)
            parts += self._group()

    def bracketed(self, brackets: str, *, quoted: bool) -> Word:
        """Up to the bracket that matches the one just taken, which is taken too."""
        parts: list[Part] = []
        level = 1
        while True:
            parts += self.parts(brackets, quoted=quoted)
            if not (bracket := self.next):
                raise self.unclosed(brackets[1])
            self.at += 1
            level += 1 if bracket == brackets[0] else -1
            if not level:
                return _merged(parts)
            parts.append(Text(bracket, quoted))

    def calculation(self) -> Word | None:
        """`((...))`, unless the brackets turn out to be those of subshells."""
        start = self.at
        if not self.take("(("):
            return None
        expression = self.bracketed("()", quoted=True)
        if self.take(")"):
            return expression
        if not self.bash:
            raise self.wrong("missing '))'")
        self.retreat(start)
        return None

    def parts(self, stops: str, *, quoted: bool) -> Word:
        """Without `stops`, all of the text, as the body of a here-document."""
        parts: list[Part] = []
        while (character := self.next) and character not in stops:
            if character not in "\\$`'\"":
                parts.append(self._literal(stops, quoted))
            else:
                with self.nested():
                    parts += self._special(stops, quoted)
        return _merged(parts)

    def _literal(self, stops: str, quoted: bool) -> Text:
        plain = self.match(_plain(stops))
        assert plain
        return Text(plain[0], quoted)

    def _group(self) -> Word:
        self.at += 1
        return Text("(", False), *self.bracketed("()", quoted=False), Text(")", False)

    def _special(self, stops: str, quoted: bool) -> Word:
        if self.take("\\"):
            return self._escaped(stops, quoted)
        if self.take("$"):
            return self._dollar(quoted)
        if self.take("`"):
            escaped = r'\\([$`\\"])' if quoted else r"\\([$`\\])"
            text = re.sub(escaped, r"\1", self._quoted(_BACKTICKS, "`"))
            return (Substitution(self.backquoted(text), quoted),)
        if not quoted and self.take("'"):
            return (Text(self._quoted(_SINGLE, "'"), True),)
        if stops and self.take('"'):
            start, inner = self.at, self.parts('"', quoted=True)
            if not self.take('"'):
                self.at = start
                raise self.unclosed('"')
            return inner or (Text("", True),)
        return (self._literal(stops, quoted),)

    def _quoted(self, pattern: re.Pattern[str], closer: str) -> str:
        if not (match := self.match(pattern)):
            raise self.unclosed(closer)
        return match[1]

    def _escaped(self, stops: str, quoted: bool) -> Word:
        character = self.next
        if not character or (quoted and character not in "$`\\\n" + (stops and stops + '"')):
            return (Text("\\", True),)
        self.at += 1
        return () if character == "\n" else (Text(character, True),)

    def _dollar(self, quoted: bool) -> Word:
        if name := self.match(_NAME):
            return (Parameter(name[0], quoted),)
        if self.take("{"):
            return (self._braced(quoted),)
        if (expression := self.calculation()) is not None:
            return (Arithmetic(expression, quoted),)
        if self.take("("):
            return (Substitution(self.substituted(), quoted),)
        if self.bash and self.take("["):
            return (Arithmetic(self.bracketed("[]", quoted=True), quoted),)
        if not quoted and self.dialect is not DASH and self.take("'"):
            return (Text(unescape(self._quoted(_ANSI, "'"), ansi=True)[0], True),)
        return () if self.bash and not quoted and self.next == '"' else (Text("$", quoted),)

    def _braced(self, quoted: bool) -> Part:
        start = self.at - 2
        if not (parameter := self._parameter(quoted)):
            self.parts("}", quoted=quoted)
        if not self.take("}"):
            raise self.unclosed("}")
        return parameter or BadSubstitution(self.text[start : self.at])

    def _parameter(self, quoted: bool) -> Parameter | None:
        if not (head := self.match(_BRACED)) or (head[1] == "!" and not self.bash):
            return None
        mark, name = head.groups()
        subscript = None
        if self.bash and name.isidentifier() and self.take("["):
            subscript = self.bracketed("[]", quoted=False)
        if mark == "!" and subscript is None and (every := self.match(_NAMES)):
            return Parameter(name, quoted, "names", subscript=(Text(every[0], False),))
        if not (found := self.match(_OPERATORS[self.dialect])):
            return None
        operator = found[0]
        if mark == "#":
            return None if operator else Parameter(name, quoted, "length", subscript=subscript)
        if mark and subscript and bare(subscript) in ("@", "*") and not operator:
            return Parameter(name, quoted, "keys", subscript=subscript)
        operand, second = self._operands(operator, quoted)
        return Parameter(name, quoted, operator, operand, second, subscript, indirect=bool(mark))

    def _operands(self, operator: str, quoted: bool) -> tuple[Word, Word | None]:
        if operator == ":":
            offset = self.parts(":}", quoted=True)
            return offset, self.parts("}", quoted=True) if self.take(":") else None
        if operator.startswith("/"):
            slash = (Text("/", True),) if operator == "//" and self.take("/") else ()
            pattern = (*slash, *self.parts("/}", quoted=False))
            return pattern, self.parts("}", quoted=False) if self.take("/") else ()
        return self.parts("}", quoted=quoted and operator.endswith(("-", "=", "?", "+"))), None

    def required_word(self, *, in_test: bool = False) -> Word:
        self.token()
        if word := self.word(in_test=in_test):
            return word
        raise self.missing_word()

    def missing_word(self) -> BadSyntax:
        if self.bash and not self.next:
            return self.error("syntax error near unexpected token `newline'")
        return self.unexpected()


def _opens_a_group(parts: list[Part]) -> bool:
    """Whether a `(` after these begins one of extglob's groups."""
    return bool(parts) and (bare((parts[-1],)) or "").endswith(("?", "*", "+", "@", "!"))


def _merged(parts: list[Part]) -> Word:
    if len(parts) < 2:
        return tuple(parts)
    merged: list[Part] = []
    for quoted, run in groupby(parts, lambda part: part.quoted if isinstance(part, Text) else None):
        if quoted is None:
            merged.extend(run)
        else:
            merged.append(
                Text("".join(part.text for part in run if isinstance(part, Text)), quoted)
            )
    return tuple(merged)
