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
    operator: str = ""  # also "length" for ${#a}, "keys" for ${!a[@]} and "names" for ${!a@}
    operand: Word = ()
    second: Word | None = None  # the length after `:`, or the replacement after `/`
    subscript: Word | None = None
    indirect: bool = False  # ${!name}


class BadSubstitution(Struct, frozen=True):
    """An error only if it is reached."""

    text: str
    quoted: bool = False


class Substitution(Struct, frozen=True):
    body: Node
    quoted: bool


class ProcessSubstitution(Struct, frozen=True):
    body: Node
    reads: bool  # `>(body)`
    quoted: bool = True


class Arithmetic(Struct, frozen=True):
    expression: Word
    quoted: bool


Part = Text | Parameter | BadSubstitution | Substitution | ProcessSubstitution | Arithmetic
Word = tuple[Part, ...]


def bare(word: Word) -> str | None:
    """The text of a word without quotes or expansions."""
    if len(word) == 1 and isinstance(part := word[0], Text) and not part.quoted:
        return part.text
    return None


class Redirect(Struct):
    descriptor: int
    operator: str  # "<<" for any inline text, which is then the target
    target: Word  # of a here-document, set when its line has ended
    text: str = ""  # the target, as written
    variable: str = ""  # `{name}>file` takes a free descriptor, and stores its number


class Assignment(Struct, frozen=True):
    """`name=value`, `name[subscript]+=value` or `name=(items)`."""

    name: str
    subscript: Word | None
    append: bool
    value: Word
    text: str
    items: tuple[tuple[Word | None, Word], ...] | None = None  # each with its [key], if any


class Simple(Struct, frozen=True):
    assignments: tuple[Assignment, ...]
    words: tuple[Word | Assignment, ...]  # `export` and its kin take assignments
    redirects: tuple[Redirect, ...]
    line: int = 0
    text: str = ""


class Redirected(Struct, frozen=True):
    body: Node
    redirects: tuple[Redirect, ...]
    line: int = 0


class Pipeline(Struct, frozen=True):
    stages: tuple[Node, ...]


class Negated(Struct, frozen=True):
    body: Node


class Timed(Struct, frozen=True):
    body: Node
    portable: bool  # `time -p`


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
    line: int
    head: str  # as written


class Case(Struct, frozen=True):
    subject: Word
    items: tuple[tuple[tuple[Word, ...], Node, str], ...]  # patterns, body and `;;`, `;&` or `;;&`
    line: int
    head: str


class Function(Struct, frozen=True):
    name: str
    body: Node
    text: str  # of the body


class Check(Struct, frozen=True):
    """`-f file` or `a == b`, inside `[[ ]]`."""

    operator: str
    operands: tuple[Word, ...]


class Logic(Struct, frozen=True):
    """`!`, `&&` or `||`, inside `[[ ]]`."""

    operator: str
    operands: tuple[Check | Logic, ...]


class Conditional(Struct, frozen=True):
    """bash's `[[ test ]]`. To ash, `[[` is a command like `[`."""

    test: Check | Logic
    line: int
    text: str


class Calculation(Struct, frozen=True):
    """`(( expression ))`."""

    expression: Word
    line: int
    text: str


class Refused(Struct, frozen=True):
    """Syntax that is not interpreted, or past a limit. What comes before it still runs."""

    reason: str


Node = (
    Simple
    | Redirected
    | Pipeline
    | Negated
    | Timed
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


class Malformed(Struct, frozen=True):
    """A syntax error."""

    messages: tuple[str, ...]
    line: int


class Line(Struct, frozen=True):
    """What a shell reads whole before it runs any of it."""

    command: Node
    without_extglob: Malformed | None = None  # what it is unless `shopt -s extglob` came before


class Script(Struct, frozen=True):
    lines: tuple[Line, ...]
    error: Malformed | None = None  # after those lines
    unfinished: bool = False  # more text might change its end
