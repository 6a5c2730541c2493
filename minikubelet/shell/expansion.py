"""Words become fields: parameters, substitutions, sums, splitting, braces and globs."""

import posixpath
import re
from collections.abc import Callable, Iterable
from enum import Enum

from minikubelet.shell import limits, patterns
from minikubelet.shell.arithmetic import calculate
from minikubelet.shell.files import READ, Folder
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.scheduler import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import (
    Arithmetic,
    Node,
    Parameter,
    Substitution,
    Text,
    Word,
)


class Kind(Enum):
    QUOTED = "taken as it is"
    WRITTEN = "may be a glob"
    EXPANDED = "is split, and may be a glob"
    GAP = 'lies between the fields of "$@"'


Piece = tuple[str, Kind]

_GLOB = re.compile(r"[*?]|\[.+\]")
_BRACES = re.compile(
    r"\{(?:(-?[1-9]\d{0,8}|0)\.\.(-?\d{1,9})|([^{},]*,[^{}]*)|([^{}]*\.\.[^{}]*))\}"
)
_PLAIN_LIST = re.compile(r"[\w \t\n./:,=-]*", re.ASCII)
_PLAIN = re.compile(r"[^*?[{~]+|\[")


class Expander:
    def __init__(self, shell: Shell, capture: Callable[[Shell, Node], Steps[str]]) -> None:
        self._shell = shell
        self._capture = capture
        self._size = 0

    def fields(self, words: Iterable[Word]) -> Steps[list[str]]:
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
            for variant in self._braces(word) if self._shell.bash else (word,):
                pieces = yield from self._pieces(variant)
                if self._is_plain_list(pieces):
                    fields += pieces[0][0].split()
                    continue
                for field in self._split(pieces):
                    fields += (yield from self._glob(field)) or ["".join(text for text, _ in field)]
            limits.within(len(fields), limits.WORDS, "words in a command")
        self._shell.session.spend(len(fields) // 8)
        return fields

    def text(self, word: Word) -> Steps[str]:
        """As one field, neither split nor matched against files."""
        return "".join(text for text, _ in (yield from self._pieces(word)))

    def pattern(self, word: Word) -> Steps[str]:
        return _pattern((yield from self._pieces(word)), patterns.literal_glob)

    def text_and_pattern(self, word: Word, escape: Callable[[str], str]) -> Steps[tuple[str, str]]:
        pieces = yield from self._pieces(word)
        return "".join(text for text, _ in pieces), _pattern(pieces, escape)

    def _pieces(self, word: Word, unquoted: Kind = Kind.WRITTEN) -> Steps[list[Piece]]:
        pieces: list[Piece] = []
        for part in word:
            kind = Kind.QUOTED if part.quoted else Kind.EXPANDED
            match part:
                case Text(text, quoted):
                    if not quoted and not pieces and (text == "~" or text.startswith("~/")):
                        text = self._shell.variables.get("HOME", "~") + text[1:]
                    new = [(text, kind if quoted else unquoted)]
                case Parameter():
                    new = yield from self._parameter(part, kind)
                case Substitution(body):
                    new = [((yield from self._capture(self._shell, body)).rstrip("\n"), kind)]
                case Arithmetic(expression):
                    new = [(str(calculate(self._shell, (yield from self.text(expression)))), kind)]
            pieces += new
            size = sum(len(text) + 1 for text, _ in new)
            self._size += size
            self._shell.session.spend(size // 256)
            limits.within(self._size, limits.TEXT, "characters in one command's words")
        self._shell.session.spend(len(word) // 2)
        return pieces

    def _parameter(self, part: Parameter, kind: Kind) -> Steps[list[Piece]]:
        shell, name, operator = self._shell, part.name, part.operator
        if not operator and (name == "@" or (name == "*" and not part.quoted)):
            return [piece for each in shell.arguments for piece in ((" ", Kind.GAP), (each, kind))][
                1:
            ]
        value = shell.get(name)
        if operator and operator[-1] in "-=?+":
            return (yield from self._alternative(part, value, kind))
        if value is None and "u" in shell.options:
            raise self._unset(name, "parameter not set")
        value = value or ""
        if operator == "length":
            value = str(len(value))
        elif operator:
            value = self._trimmed(value, operator, (yield from self.pattern(part.operand)))
        return [(value, kind)]

    def _alternative(self, part: Parameter, value: str | None, kind: Kind) -> Steps[list[Piece]]:
        absent = value is None or (not value and part.operator[0] == ":")
        action = part.operator[-1]
        if absent == (action == "+"):
            return [("" if absent else value or "", kind)]
        if action in "-+":
            return [("", kind), *(yield from self._pieces(part.operand, Kind.EXPANDED))]
        text = yield from self.text(part.operand)
        if action == "?":
            lack = "parameter not set or null" if part.operator == ":?" else "parameter not set"
            raise self._unset(part.name, text or lack)
        self._shell.assign(part.name, text)
        return [(text, kind)]

    def _unset(self, name: str, message: str) -> Exception:
        if name.isupper() and self._shell.machine.may_define():
            return Unsupported(f"${name}, which only the real image would set")
        return self._shell.fatal(f"{name}: {message}")

    def _trimmed(self, value: str, operator: str, pattern: str) -> str:
        limits.within(len(value), 2048, "characters in a value that is trimmed")
        self._shell.session.spend(len(value) ** 2 // 2048)
        matches, cuts = patterns.glob(pattern).match, range(len(value) + 1)
        for cut in cuts if operator in ("#", "%%") else reversed(cuts):
            head, tail = value[:cut], value[cut:]
            if matches(head if operator[0] == "#" else tail):
                return tail if operator[0] == "#" else head
        return value

    def _is_plain_list(self, pieces: list[Piece]) -> bool:
        """As in `$(seq 99999)`, which is then split in one call."""
        if len(pieces) != 1 or pieces[0][1] is not Kind.EXPANDED:
            return False
        usual = self._shell.variables.get("IFS") == " \t\n"
        return usual and bool(_PLAIN_LIST.fullmatch(pieces[0][0]))

    def _split(self, pieces: list[Piece]) -> list[list[Piece]]:
        separators = self._shell.variables.get("IFS", " \t\n")
        fields: list[list[Piece]] = [[]]
        for text, kind in pieces:
            if kind is Kind.GAP:
                fields.append([])
            elif kind is not Kind.EXPANDED:
                fields[-1].append((text, kind))
            else:
                first, *rest = splitter(separators).split(text, limits.WORDS)
                fields[-1] += [(first, kind)] if first else []
                for separator, chunk in zip(rest[::2], rest[1::2], strict=True):
                    if separator.strip(" \t\n"):  # it delimits even an empty field
                        fields[-1].append(("", Kind.QUOTED))
                    fields.append([(chunk, kind)] if chunk else [])
        return [field for field in fields if field]

    def _braces(self, word: Word) -> list[Word]:
        done: list[Word] = []
        stack = [word]
        while stack:
            variants = _brace_variants(word := stack.pop())
            stack += reversed(variants)
            done += [] if variants else [word]
            limits.within(len(done) + len(stack), limits.WORDS, "words in a command")
        return done

    def _glob(self, field: list[Piece]) -> Steps[list[str]]:
        shell = self._shell
        if not any(kind is not Kind.QUOTED and _is_glob(text) for text, kind in field):
            return []
        if "f" in shell.options or len(pattern := _pattern(field, patterns.literal_glob)) > 256:
            return []
        found = ["/" if pattern.startswith("/") else ""]
        for part in pattern.lstrip("/").split("/"):
            yield from shell.prepare(found)
            found = [path for folder in found for path in self._matches(folder, part)]
            limits.within(len(found), limits.ENTRIES, "files that match a pattern")
        yield from shell.pace()
        return found

    def _matches(self, folder: str, pattern: str) -> list[str]:
        shell = self._shell
        if not isinstance(shell.find(folder or "."), Folder):
            return []
        if pattern in ("", ".", ".."):
            return [posixpath.join(folder, pattern)]
        if not shell.files.may(shell.path(folder), READ):
            return []
        names = shell.files.names(shell.path(folder))
        shell.session.spend(2 + len(names) // 16)
        return [
            posixpath.join(folder, name)
            for name in filter(patterns.glob(pattern).match, names)
            if pattern.startswith(".") or not name.startswith(".")
        ]


def splitter(separators: str) -> re.Pattern[str]:
    """Matches, and captures, what lies between two fields."""
    blanks = "".join(each for each in " \t\n" if each in separators)
    others = re.escape("".join(sorted(set(separators) - set(blanks)))[:64])
    space = f"[{blanks}]*+" if blanks else ""
    choices = [f"[{others}]{space}"] * bool(others)
    if blanks:
        choices.append(f"[{blanks}]++" + (f"(?:{choices[0]})?" if others else ""))
    return re.compile(f"({'|'.join(choices) or '(?!)'})")


def _is_glob(text: str) -> bool:
    return len(text) <= 256 and bool(_GLOB.search(text))


def _pattern(pieces: Iterable[Piece], escape: Callable[[str], str]) -> str:
    return "".join(escape(text) if kind is Kind.QUOTED else text for text, kind in pieces)


def _brace_variants(word: Word) -> list[Word]:
    """bash's first `{a,b}` or `{1..3}`, spelled out. Empty if there is none."""
    for index, part in enumerate(word):
        if (
            isinstance(part, Text)
            and not part.quoted
            and (match := _BRACES.search(part.text[:256]))
        ):
            if match[4]:
                raise Unsupported(f"the syntax of {limits.excerpt(match[0])}")
            if match[3]:
                choices = match[3].split(",")
            else:
                first, last = int(match[1]), int(match[2])
                limits.within(abs(last - first), limits.WORDS, "words in a command")
                step = 1 if first <= last else -1
                choices = list(map(str, range(first, last + step, step)))
            head, tail = part.text[: match.start()], part.text[match.end() :]
            limits.within(len(choices) * len(head + tail), limits.TEXT, "characters in a command")
            return [
                (*word[:index], Text(head + choice + tail, False), *word[index + 1 :])
                for choice in choices
            ]
    return []
