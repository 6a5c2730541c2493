"""`$name` and every form of `${...}`."""

import re
from collections.abc import Callable

from minikubelet.shell import limits, quoting
from minikubelet.shell.arithmetic import calculate, element, key_of
from minikubelet.shell.escapes import unescape
from minikubelet.shell.expansion.pieces import Kind, Piece, as_pattern, joined
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.patterns import Glob
from minikubelet.shell.process import Steps
from minikubelet.shell.specials import lookup
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import Parameter, Word, bare
from minikubelet.shell.unwinding import Mistake
from minikubelet.shell.variables import Key

Expand = Callable[[Word, Kind], Steps[list[Piece]]]  # given the kind of its unquoted text
Value = str | list[str] | None  # a list for `$@` and `${a[@]}`; None if it is unset

_REFERENCE = re.compile(r"([A-Za-z_]\w*|\d{1,9}|[@*#?$!-])(?:\[(.+)\])?", re.ASCII)
_CHANGES: dict[str, Callable[[str], str]] = {
    "@Q": quoting.reusable,
    "@E": lambda text: unescape(text, ansi=True)[0],
    "@U": str.upper,
    "@L": str.lower,
    "@u": lambda text: text[:1].upper() + text[1:],
}


def bad_substitution(shell: Shell, text: str) -> Exception:
    shell.require_known_dialect(text)
    return Mistake(
        shell.dialect.pick(
            ash="syntax error: bad substitution",
            bash=f"{text}: bad substitution",
            dash="Bad substitution",
        )
    )


class Expansion:
    """Of one parameter."""

    def __init__(self, shell: Shell, part: Parameter, expand: Expand) -> None:
        self._shell = shell
        self._part = part
        self._expand = expand
        self._kind = Kind.QUOTED if part.quoted else Kind.EXPANDED
        self._name = part.name
        self._key: Key | None = None
        self._spread = ""  # `@` or `*`, if it stands for a list

    def pieces(self) -> Steps[list[Piece]]:
        shell, operator = self._shell, self._part.operator
        value = yield from self._value()
        if operator.endswith(("-", "=", "?", "+")):
            return (yield from self._alternative(value))
        if operator in (":", "/", "//"):
            shell.presume_ash(f"`${{name{operator}...}}`")
        counted = operator == "length" and self._key is not None
        if value is None and "u" in shell.options and not counted:
            lack = shell.dialect.pick(ash="parameter not set", bash="unbound variable")
            raise shell.unbound(self._shown(dollar=True), lack)
        if operator == "length":
            subscripted = self._part.subscript is not None and "u" in shell.options
            if subscripted and lookup(shell, self._name).value is None:
                raise Mistake(f"{self._name}: unbound variable")
            value = str(len(self._joined(value) if not shell.bash else value or ""))
        elif operator == ":":
            value = yield from self._slice(value)
        elif operator and operator not in ("keys", "names") and value is not None:
            change = yield from self._change(operator)
            if isinstance(value, list) and shell.bash:
                shell.session.spend(len(value))
                value = list(map(change, value))
            else:
                value = change(self._joined(value))
        return self._as_pieces(value)

    def _value(self) -> Steps[Value]:
        shell, part = self._shell, self._part
        if part.subscript is not None and bare(part.subscript) in ("@", "*"):
            self._spread = bare(part.subscript) or ""
        elif part.subscript is not None:
            self._key = key_of(shell, part.name, (yield from self._text(part.subscript)))
        if part.operator == "names":
            names = (name for name in shell.variables if name.startswith(part.name))
            return [name for name in names if shell.variables[name].value is not None]
        if part.operator == "keys":
            return list(map(str, lookup(shell, part.name).order()))
        if part.indirect and "n" in shell.variables[part.name].flags:
            return shell.variables.target(part.name)
        if part.indirect:
            self._follow(self._read())
        return self._read()

    def _read(self) -> Value:
        variable = lookup(self._shell, self._name)
        if self._name in ("@", "*"):
            self._spread = self._name
        if self._spread:
            elements = variable.elements
            return [elements[key] for key in variable.order()]
        return variable.text if self._key is None else variable.elements.get(self._key)

    def _follow(self, reference: Value) -> None:
        if reference is None and self._name.isdigit():
            self._name = str(limits.WORDS + 1)  # as unset as the argument that should name it
            return
        if reference is None:
            raise Mistake(f"{self._name}: invalid indirect expansion")
        if not (match := _REFERENCE.fullmatch(text := self._joined(reference))):
            raise Mistake(f"{text}: invalid variable name")
        if match[2] in ("@", "*"):
            self._name, self._key, self._spread = match[1], None, match[2]
        else:
            (self._name, self._key), self._spread = element(self._shell, text), ""

    def _shown(self, *, dollar: bool = False) -> str:
        part = self._part
        if part.indirect:
            return f"!{part.name}"
        if self._key is not None:
            return f"{part.name}[{self._key}]"
        return "$" * (dollar and self._shell.bash and not part.name.isidentifier()) + part.name

    def _alternative(self, value: Value) -> Steps[list[Piece]]:
        shell, operator, operand = self._shell, self._part.operator, self._part.operand
        is_unset = value is None or (value == [] and shell.bash)
        absent = is_unset or (operator[0] == ":" and not self._joined(value))
        if absent == (operator[-1] == "+"):
            return self._as_pieces(value and "" if absent else value)
        if operator[-1] in "-+":
            pieces = yield from self._expand(operand, Kind.EXPANDED)
            return [("", self._kind), *pieces]
        text = yield from self._text(operand)
        if operator[-1] == "?":
            null = shell.dialect.pick(ash="not set or null", bash="null or not set")
            lack = f"parameter {null if operator == ':?' else 'not set'}"
            raise shell.unbound(self._shown(), text or lack)
        if not self._name.isidentifier():
            name = self._name
            wrong = f"${name}: cannot assign in this way"
            raise Mistake(wrong if shell.bash else f"{name}: bad variable name")
        shell.assign(self._name, text, self._key)
        return [(text, self._kind)]

    def _slice(self, value: Value) -> Steps[Value]:
        shell, part = self._shell, self._part
        start = calculate(shell, (yield from self._text(part.operand)))
        count = None
        if part.second is not None:
            count = calculate(shell, (yield from self._text(part.second)))
        if isinstance(value, list) and shell.bash:
            return self._elements(value, start, count)
        text = self._joined(value)
        start += len(text) if start < 0 else 0
        if not 0 <= start <= len(text):
            return ""
        end = len(text) if count is None else count + (len(text) if count < 0 else start)
        if end < start and shell.bash and value is not None:
            raise Mistake(f"{count}: substring expression < 0")
        return text[start : max(start, end)]

    def _elements(self, values: list[str], start: int, count: int | None) -> list[str]:
        variable = lookup(self._shell, self._name)
        if self._name in ("@", "*"):
            values = [self._shell.name, *values]
        dense = self._name in ("@", "*") or "A" in variable.flags
        indexes = list(range(len(values)) if dense else map(int, variable.order()))
        start += indexes[-1] + 1 if start < 0 and indexes else 0
        chosen = [each for index, each in zip(indexes, values, strict=True) if index >= start >= 0]
        if chosen and count is not None and count < 0:
            raise Mistake(f"{count}: substring expression < 0")
        return chosen[:count]

    def _change(self, operator: str) -> Steps[Callable[[str], str]]:
        """What the operator does to a value, or to each of a list."""
        shell = self._shell
        if operator[0] == "@":
            return self._transformation(operator)
        pattern = as_pattern((yield from self._expand(self._part.operand, Kind.WRITTEN)))
        fold = operator[0] == "/" and "nocasematch" in shell.options
        glob = Glob(pattern, extended="extglob" in shell.options, fold=fold)
        if operator[0] == "/":
            replacement = yield from self._expand(self._part.second or (), Kind.WRITTEN)
            return lambda text: self._replaced(text, glob if pattern else None, replacement)
        if operator[0] in "^,":
            return lambda text: _recased(text, operator, glob if pattern else None)
        trim = glob.without_prefix if operator[0] == "#" else glob.without_suffix
        return lambda text: (
            text if (rest := trim(text, longest=len(operator) > 1)) is None else rest
        )

    def _transformation(self, operator: str) -> Callable[[str], str]:
        if operator == "@a":
            return lambda text: lookup(self._shell, self._name).flags
        if operator not in _CHANGES:
            raise Unsupported(f"`${{{self._name}{operator}}}`")
        return _CHANGES[operator]

    def _replaced(self, text: str, glob: Glob | None, replacement: list[Piece]) -> str:
        operator = self._part.operator
        if operator == "/#":
            rest = glob.without_prefix(text, longest=True) if glob else text
            pieces = [text] if rest is None else ["", text.removesuffix(rest), rest]
        elif operator == "/%":
            rest = glob.without_suffix(text, longest=True) if glob else text
            pieces = [text] if rest is None else [rest, text.removeprefix(rest), ""]
        else:
            pieces = glob.split(text, once=operator == "/") if glob else [text]
        self._shell.session.spend(len(pieces) // 4)
        size = len(text) + len(pieces) // 2 * len(joined(replacement))
        limits.within(size, limits.TEXT, "characters in one command's words")
        pieces[1::2] = [self._replacement(replacement, found) for found in pieces[1::2]]
        return "".join(pieces)

    def _replacement(self, pieces: list[Piece], found: str) -> str:
        """An `&` that is not quoted stands for what was found."""
        if "patsub_replacement" not in self._shell.options:
            return joined(pieces)
        size = joined(pieces).count("&") * len(found)
        limits.within(size, limits.TEXT, "characters in one command's words")
        return "".join(
            text
            if kind is Kind.QUOTED
            else re.sub(r"\\([&\\])|&", lambda match: match[1] or found, text)
            for text, kind in pieces
        )

    def _text(self, word: Word) -> Steps[str]:
        return joined((yield from self._expand(word, Kind.WRITTEN)))

    def _joined(self, value: Value) -> str:
        return self._separator().join(value) if isinstance(value, list) else value or ""

    def _separator(self) -> str:
        spaced = self._spread == "@" and self._shell.bash
        return " " if spaced else self._shell.separators[:1]

    def _as_pieces(self, value: Value) -> list[Piece]:
        if not isinstance(value, list) or (self._spread == "*" and self._part.quoted):
            return [(self._joined(value), self._kind)]
        gap = self._separator(), Kind.GAP
        return [piece for each in value for piece in (gap, (each, self._kind))][1:]


def _recased(text: str, operator: str, glob: Glob | None) -> str:
    change = str.upper if operator[0] == "^" else str.lower
    end = len(text) if len(operator) > 1 else 1
    letters = {each for each in text[:end] if each.isascii() and (not glob or glob.matches(each))}
    return text[:end].translate({ord(each): change(each) for each in letters}) + text[end:]
