"""Splits a command's text into words, and words into quoted and expanded parts.

tree-sitter finds the commands. It is made for editors, and inside one it misreads `$1a`,
"$ b", two backtick pairs in a row and more, all without an error; so words are read from the text.
"""

import re
from collections.abc import Callable
from itertools import groupby

from minikubelet.shell import limits
from minikubelet.shell.escapes import unescape
from minikubelet.shell.limits import Unsupported, excerpt
from minikubelet.shell.syntax import (
    Arithmetic,
    Node,
    Parameter,
    Part,
    Substitution,
    Text,
    Word,
)

# Parses a nested script at a depth. None if the text is not a whole script.
Nested = Callable[[str, int], Node | None]

_BLANKS = re.compile(r"(?:[ \t]|\\\n)*")
_PLAIN = re.compile(r"[^\s;&|<>()\\'\"`$}]+|.", re.DOTALL)
_NAME = re.compile(r"[A-Za-z_]\w*|[0-9@*#?$!-]", re.ASCII)
_BRACED = re.compile(r"(#?)([A-Za-z_]\w*|\d{1,4}|[@*#?$!-])(:?[-=?+]|##?|%%?|(?=\}))", re.ASCII)
_BACKTICKS = re.compile(r"`((?:[^`\\]|\\.)*)`", re.DOTALL)
_ANSI = re.compile(r"'((?:[^'\\]|\\.)*)'", re.DOTALL)
_OPERATOR = re.compile(r"&&|\|\||[()<>]")
_DELIMITERS = " \t\n;&|<>()"


class Scanner:
    def __init__(self, text: str, nested: Nested, depth: int) -> None:
        self._text = text
        self._at = 0
        self._nested = nested
        self._depth = depth

    def words(self, *, operators: bool = False) -> list[Word]:
        """With `operators`, those of `[[ ]]` are words too."""
        words: list[Word] = []
        while self._match(_BLANKS) and self._at < len(self._text):
            if operators and self._take("\n"):
                continue
            if operators and (operator := self._match(_OPERATOR)):
                words.append((Text(operator[0], False),))
            elif word := self._parts(_DELIMITERS, quoted=False):
                words.append(word)
            else:
                raise self._refusal(0)
        return words

    def document(self) -> Word:
        """All of the text, as the body of a here-document."""
        return self._parts("", quoted=True)

    def _parts(self, stops: str, *, quoted: bool) -> Word:
        self._depth += 1
        limits.within(self._depth, limits.NESTING, "levels of nesting")
        parts: list[Part] = []
        while self._at < len(self._text) and self._text[self._at] not in stops:
            parts.extend(self._part(stops, quoted))
        self._depth -= 1
        return _merged(parts)

    def _part(self, stops: str, quoted: bool) -> Word:
        start = self._at
        if self._take("\\"):
            return self._escaped(stops, quoted)
        if self._take("$"):
            return self._dollar(quoted)
        if backticks := self._match(_BACKTICKS):
            escaped = r'\\([$`\\"])' if quoted else r"\\([$`\\])"
            if body := self._nested(re.sub(escaped, r"\1", backticks[1]), self._depth):
                return (Substitution(body, quoted),)
            raise self._refusal(start)
        if not quoted and self._take("'"):
            text, quote, _ = self._text[self._at :].partition("'")
            self._at += len(text)
            self._expect("'", start)
            return (Text(text, bool(quote)),)
        if stops and self._take('"'):
            inner = self._parts('"', quoted=True)
            self._expect('"', start)
            return inner or (Text("", True),)
        plain = self._match(_PLAIN)
        assert plain
        return (Text(plain[0], quoted),)

    def _escaped(self, stops: str, quoted: bool) -> Word:
        character = self._text[self._at : self._at + 1]
        if not character or (quoted and character not in "$`\\\n" + stops):
            return (Text("\\", True),)
        self._at += 1
        return () if character == "\n" else (Text(character, True),)

    def _dollar(self, quoted: bool) -> Word:
        start = self._at - 1
        if self._take("(("):
            return (Arithmetic(self._sum(start), quoted),)
        if self._take("("):
            return (Substitution(self._command(start), quoted),)
        if self._take("{"):
            return (self._braced(start, quoted),)
        if name := self._match(_NAME):
            return (Parameter(name[0], quoted),)
        if not quoted and (ansi := self._match(_ANSI)):
            return (Text(unescape(ansi[1].replace("\\'", "'"))[0], True),)
        return (Text("$", quoted),)

    def _braced(self, start: int, quoted: bool) -> Parameter:
        head = self._match(_BRACED)
        if not head or (head[1] and head[3]):
            raise self._refusal(start)
        is_pattern = head[3].startswith(("#", "%"))
        operand = self._parts("}", quoted=quoted and not is_pattern)
        self._expect("}", start)
        return Parameter(head[2], quoted, "length" if head[1] else head[3], operand)

    def _sum(self, start: int) -> Word:
        begin, depth = self._at, 2
        while depth and self._at < len(self._text):
            depth += {"(": 1, ")": -1}.get(self._text[self._at], 0)
            self._at += 1
        if depth or not self._text.endswith("))", begin, self._at):
            raise self._refusal(start)
        return Scanner(self._text[begin : self._at - 2], self._nested, self._depth).document()

    def _command(self, start: int) -> Node:
        """It ends at the first parenthesis that has a whole script before it."""
        end = self._at - 1
        while (end := self._text.find(")", end + 1)) >= 0:
            if body := self._nested(self._text[self._at : end], self._depth):
                self._at = end + 1
                return body
        raise self._refusal(start)

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self._at):
            self._at = match.end()
        return match

    def _take(self, text: str) -> bool:
        if found := self._text.startswith(text, self._at):
            self._at += len(text)
        return found

    def _expect(self, text: str, start: int) -> None:
        if not self._take(text):
            raise self._refusal(start)

    def _refusal(self, start: int) -> Unsupported:
        return Unsupported(f"the syntax of {excerpt(self._text[start:])}")


def _merged(parts: list[Part]) -> Word:
    merged: list[Part] = []
    for quoted, run in groupby(parts, lambda part: part.quoted if isinstance(part, Text) else None):
        if quoted is None:
            merged.extend(run)
        else:
            merged.append(
                Text("".join(part.text for part in run if isinstance(part, Text)), quoted)
            )
    return tuple(merged)
