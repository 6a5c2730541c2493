"""A place in a script's text, and the wording of a syntax error there."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from minikubelet.shell import limits
from minikubelet.shell.dialects import BASH, Dialect
from minikubelet.shell.syntax import Malformed

_BLANKS = re.compile(r"(?:[ \t]|\\\n)*+(?:#.*)?")
_TOKEN = re.compile(r";;|&&|\|\||<<|>>|[<>]&|[;&|<>()\n]|[^ \t\n;&|<>()]+|\Z")
_BASH_TOKEN = re.compile(rf";;&|;&|\|&|<<<|{_TOKEN.pattern}")
KEYWORDS = frozenset((
    "!", "{", "}", "case", "do", "done", "elif", "else", "esac", "fi", "for", "if", "in", "then",
    "until", "while",
))  # fmt: skip


class BadSyntax(Exception):
    def __init__(self, error: Malformed, *, at_end: bool) -> None:
        self.error = error
        self.at_end = at_end


class Cursor:
    def __init__(self, text: str, dialect: Dialect, line: int, depth: int = 0) -> None:
        self.text = text
        self.dialect = dialect
        self.bash = dialect is BASH
        self.at = 0
        self.depth = depth
        self._counted = 0, line  # a place, and its line
        self._retreats = 0

    @property
    def line(self) -> int:
        at, line = self._counted
        line += self.text.count("\n", at, self.at) - self.text.count("\n", self.at, at)
        self._counted = self.at, line
        return line

    @property
    def next(self) -> str:
        return self.text[self.at : self.at + 1]

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def take(self, text: str) -> bool:
        if found := self.text.startswith(text, self.at):
            self.at += len(text)
        return found

    def token(self) -> str:
        """The operator or word after any blanks and comment, not taken. Empty at the end."""
        self.match(_BLANKS)
        match = (_BASH_TOKEN if self.bash else _TOKEN).match(self.text, self.at)
        assert match
        return match[0]

    def accept(self, token: str) -> bool:
        return self.token() == token and self.take(token)

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(token)

    def retreat(self, to: int) -> None:
        """Read it again as something else. Nested retreats would take exponential time."""
        self._retreats += 1
        limits.within(self._retreats, limits.AMBIGUITIES, "ambiguous brackets in a script")
        self.at = to

    @contextmanager
    def nested(self) -> Iterator[None]:
        self.depth += 1
        try:
            limits.within(self.depth, limits.NESTING, "levels of nesting")
            yield
        finally:
            self.depth -= 1

    def unexpected(self, wanted: str = "") -> BadSyntax:
        token = self.token()
        if self.bash and not token:
            if wanted == ")":
                return self.unclosed(")")
            ending = not self.text.endswith("\n")
            error = Malformed(("syntax error: unexpected end of file",), self.line + ending)
            return BadSyntax(error, at_end=True)
        if self.bash:
            start = self.text.rfind("\n", 0, self.at) + 1
            line = self.text[start:].partition("\n")[0]
            near = "newline" if token == "\n" else token
            return self.error(f"syntax error near unexpected token `{near}'", f"`{line}'")
        kind = {"": "end of file", "\n": "newline"}.get(token, "word")
        if token.startswith(("<", ">")):
            kind = "redirection"
        elif token in KEYWORDS or token.startswith((";", "&", "|", "(", ")")):
            kind = f'"{token}"'
        hint = f' (expecting "{wanted}")' if wanted else ""
        return self.wrong(f"unexpected {kind}{hint}", dash=f"{kind} unexpected{hint}")

    def unclosed(self, closer: str) -> BadSyntax:
        """The text ends inside quotes or brackets."""
        if self.bash:
            message = f"unexpected EOF while looking for matching `{closer}'"
            return BadSyntax(Malformed((message,), self.line), at_end=True)
        self.at = len(self.text)
        lacks = {"}": "missing '}'", ")": "missing '))'", "`": "EOF in backquote substitution"}
        return self.wrong(lacks.get(closer, "unterminated quoted string"))

    def wrong(self, what: str, *, dash: str = "") -> BadSyntax:
        message = self.dialect.pick(
            ash=f"syntax error: {what}",
            bash=f"syntax error: {what}",
            dash=f"Syntax error: {dash or what[0].upper() + what[1:]}",
        )
        return self.error(message)

    def error(self, *messages: str) -> BadSyntax:
        return BadSyntax(Malformed(messages, self.line), at_end=self.at == len(self.text))
