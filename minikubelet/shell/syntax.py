"""A parsed script."""

from __future__ import annotations

from msgspec import Struct


class Text(Struct, frozen=True):
    text: str
    quoted: bool


class Parameter(Struct, frozen=True):
    """`$name`, or `${name OPERATOR operand}`."""

    name: str
    quoted: bool
    operator: str = ""  # "length" for ${#name}
    operand: Word = ()


class Substitution(Struct, frozen=True):
    body: Node
    quoted: bool


class Arithmetic(Struct, frozen=True):
    expression: Word
    quoted: bool


Part = Text | Parameter | Substitution | Arithmetic
Word = tuple[Part, ...]


def bare(word: Word) -> str | None:
    """The text of a word without quotes or expansions."""
    if len(word) == 1 and isinstance(part := word[0], Text) and not part.quoted:
        return part.text
    return None


class Redirect(Struct, frozen=True):
    descriptor: int
    operator: str  # "<<" for any inline text, which is then the target
    target: Word


class Simple(Struct, frozen=True):
    assignments: tuple[tuple[str, Word], ...]
    words: tuple[Word, ...]
    redirects: tuple[Redirect, ...]


class Redirected(Struct, frozen=True):
    body: Node
    redirects: tuple[Redirect, ...]


class Pipeline(Struct, frozen=True):
    stages: tuple[Node, ...]


class Negated(Struct, frozen=True):
    body: Node


class AndOr(Struct, frozen=True):
    links: tuple[tuple[str, Node], ...]  # each with the operator before it; "" for the first


class Block(Struct, frozen=True):
    commands: tuple[Node, ...]


class Background(Struct, frozen=True):
    body: Node


class Subshell(Struct, frozen=True):
    body: Node


class If(Struct, frozen=True):
    branches: tuple[tuple[Node, Node], ...]  # condition and body
    otherwise: Node


class While(Struct, frozen=True):
    condition: Node
    body: Node
    until: bool = False
    endless: bool = False  # nothing in its text leaves it
    step: Node | None = None  # the third part of `for ((;;))`


class For(Struct, frozen=True):
    name: str
    words: tuple[Word, ...]
    body: Node


class Case(Struct, frozen=True):
    subject: Word
    items: tuple[tuple[tuple[Word, ...], Node], ...]  # patterns and body


class Function(Struct, frozen=True):
    name: str
    body: Node


class Conditional(Struct, frozen=True):
    """`[[ words ]]`."""

    words: tuple[Word, ...]


class Calculation(Struct, frozen=True):
    """`(( expression ))`."""

    expression: Word


class Refused(Struct, frozen=True):
    """Syntax outside the subset. What comes before it still runs."""

    reason: str
    unfinished: bool = False  # more lines might mend it


Node = (
    Simple
    | Redirected
    | Pipeline
    | Negated
    | AndOr
    | Block
    | Background
    | Subshell
    | If
    | While
    | For
    | Case
    | Function
    | Conditional
    | Calculation
    | Refused
)
