"""A command's words become its arguments."""

import re
from collections.abc import Iterable
from typing import Protocol

from minikubelet.shell import limits
from minikubelet.shell.arithmetic import calculate
from minikubelet.shell.expansion import braces, pathnames
from minikubelet.shell.expansion.parameters import Expansion, bad_substitution
from minikubelet.shell.expansion.pieces import BLANKS, Kind, Piece, as_pattern, joined, split
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import (
    Arithmetic,
    BadSubstitution,
    Node,
    Parameter,
    Part,
    ProcessSubstitution,
    Substitution,
    Text,
    Word,
)

_PLAIN_LIST = re.compile(r"[\w \t\n./:,=-]*", re.ASCII)
_PLAIN = re.compile(r"[^*?[{~(]+|\[\[?")


class Subshells(Protocol):
    def capture(self, body: Node) -> Steps[str]:
        """What `$(body)` writes."""

    def connect(self, part: ProcessSubstitution) -> str:
        """The path of a pipe from or to its body."""


class Expander:
    """For one command."""

    def __init__(self, shell: Shell, subshells: Subshells) -> None:
        self._shell = shell
        self._subshells = subshells
        self._size = 0

    def fields(self, words: Iterable[Word]) -> Steps[list[str]]:
        shell = self._shell
        fields: list[str] = []
        for word in words:
            part = word[0]
            if (
                len(word) == 1
                and type(part) is Text
                and (part.quoted or _PLAIN.fullmatch(part.text))
            ):
                fields.append(part.text)
                continue
            for variant in braces.variants(word) if "B" in shell.options else (word,):
                fields += yield from self._split((yield from self.pieces(variant)))
                limits.within(len(fields), limits.WORDS, "words in a command")
        shell.session.spend(len(fields) // 8)
        return fields

    def text(self, word: Word) -> Steps[str]:
        """As one field, neither split nor matched against files."""
        return joined((yield from self.pieces(word)))

    def pattern(self, word: Word) -> Steps[str]:
        return as_pattern((yield from self.pieces(word)))

    def pieces(self, word: Word, unquoted: Kind = Kind.WRITTEN) -> Steps[list[Piece]]:
        pieces: list[Piece] = []
        for part in word:
            if type(part) is not Text:
                new = yield from self._expanded(part)
            elif part.quoted:
                new = [(part.text, Kind.QUOTED)]
            elif not pieces and (part.text.startswith("~/") or word == (Text("~", False),)):
                new = [(self._shell.get("HOME") or "~", Kind.QUOTED), (part.text[1:], unquoted)]
            else:
                new = [(part.text, unquoted)]
            pieces += new
            size = sum(len(text) + 1 for text, _ in new)
            self._size += size
            self._shell.session.spend(size // 256 + len(new) // 16)
            limits.within(self._size, limits.TEXT, "characters in one command's words")
        self._shell.session.spend(len(word) // 2)
        return pieces

    def _expanded(self, part: Part) -> Steps[list[Piece]]:
        shell = self._shell
        match part:
            case Parameter():
                return (yield from Expansion(shell, part, self.pieces).pieces())
            case Substitution(body):
                output = yield from self._subshells.capture(body)
                text = output.replace("\0", "").rstrip("\n")
            case ProcessSubstitution():
                text = self._subshells.connect(part)
            case Arithmetic(expression):
                text = str(calculate(shell, (yield from self.text(expression))))
            case BadSubstitution() | Text():
                raise bad_substitution(shell, part.text)
        return [(text, Kind.QUOTED if part.quoted else Kind.EXPANDED)]

    def _split(self, pieces: list[Piece]) -> Steps[list[str]]:
        separators = self._shell.separators
        if len(pieces) == 1:
            text, kind = pieces[0]
            if kind is Kind.QUOTED:
                return [text]
            if kind is Kind.EXPANDED and separators == BLANKS and _PLAIN_LIST.fullmatch(text):
                return text.split()  # as in `$(seq 99999)`
        fields = []
        for field in split(pieces, separators):
            if pathnames.is_pattern(self._shell, field):
                fields += yield from pathnames.expand(self._shell, field)
            else:
                fields.append(joined(field))
        return fields
