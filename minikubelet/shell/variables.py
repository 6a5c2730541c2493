"""A shell's variables: scalars and arrays, their attributes, and what running functions hide."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from minikubelet.shell import limits
from minikubelet.shell.escapes import encode

Key = int | str
Hidden = dict[str, "Variable | None"]

NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_REFERENCES = 8  # followed from one name


class Variable(Struct, frozen=True, gc=False):
    """Never changed, so that a subshell shares what it does not assign."""

    value: str | Mapping[Key, str] | None = None  # None if it is only declared
    flags: str = ""  # the letters of `declare`

    @property
    def text(self) -> str | None:
        """An array stands for its first element."""
        if self.value is None or isinstance(self.value, str):
            return self.value
        return self.value.get("0" if "A" in self.flags else 0)

    @property
    def elements(self) -> Mapping[Key, str]:
        """A scalar is an array of one."""
        return {0: self.value} if isinstance(self.value, str) else self.value or {}

    @property
    def is_array(self) -> bool:
        return "a" in self.flags or "A" in self.flags

    def with_element(self, key: Key | None, text: str) -> Variable:
        """Without a key, the first."""
        first = "0" if "A" in self.flags else 0
        return self.holding({**self.elements, first if key is None else key: self.cased(text)})

    def holding(self, elements: Mapping[Key, str]) -> Variable:
        limits.within(len(elements), limits.ELEMENTS, "elements in an array")
        return Variable(elements, self.flags).flagged("" if self.is_array else "a")

    def order(self) -> list[Key]:
        if "A" in self.flags:
            newest_first = reversed(list(self.elements))
            return sorted(newest_first, key=_bucket)
        return sorted(self.elements)

    def cased(self, text: str) -> str:
        return text.upper() if "u" in self.flags else text.lower() if "l" in self.flags else text

    def flagged(self, on: str = "", off: str = "") -> Variable:
        kept = (each for each in "aAilnrtux" if each in self.flags + on and each not in off)
        return replace(self, flags="".join(kept))


UNSET = Variable()


def array(texts: list[str]) -> Variable:
    return Variable(dict(enumerate(texts)), "a")


class Variables:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self._table = {name: Variable(text, "x") for name, text in environment.items()}
        self.frames: list[Hidden] = []  # what each running function has hidden
        self._size = 0  # of what the script has stored

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._table))

    def __getitem__(self, name: str) -> Variable:
        return self._table.get(name, UNSET)

    def copy(self) -> Variables:
        other = copy.copy(self)
        other._table, other.frames = dict(self._table), [dict(each) for each in self.frames]  # noqa: SLF001
        return other

    def snapshot(self) -> Mapping[str, Variable]:
        return dict(self._table)

    def environment(self) -> dict[str, str]:
        return {
            name: each.value
            for name, each in self._table.items()
            if "x" in each.flags and isinstance(each.value, str)
        }

    def target(self, name: str) -> str:
        """Where `declare -n` leads from this name."""
        for _ in range(_REFERENCES):
            variable = self._table.get(name)
            if not variable or "n" not in variable.flags or not variable.text:
                return name
            name = variable.text
        raise limits.Unsupported(f"the circular name reference {name}")

    def put(self, name: str, variable: Variable) -> None:
        size = self._size + _weight(name, variable) - _weight(name, self[name])
        limits.within(size, limits.VARIABLES, "characters in variables")
        self._size = size
        if variable is UNSET:
            self._table.pop(name, None)
        else:
            self._table[name] = variable

    def hide(self, name: str, hidden: Hidden) -> bool:
        """Keep the variable for `restore`. False if it was kept already."""
        if name in hidden:
            return False
        hidden[name] = self._table.get(name)
        self._size += _weight(name, self[name]) + 64
        return True

    def restore(self, hidden: Hidden) -> None:
        for name, variable in hidden.items():
            self._size -= _weight(name, self._table.pop(name, UNSET)) + 64
            if variable:
                self._table[name] = variable

    def reveal_global(self, name: str) -> None:
        """Swap a variable with the global that a function hides, if one does. Twice undoes it."""
        if frame := next((each for each in self.frames if name in each), None):
            outer, frame[name] = frame[name], self._table.pop(name, None)
            if outer:
                self._table[name] = outer


def _weight(name: str, variable: Variable) -> int:
    if variable is UNSET:
        return 0
    if isinstance(value := variable.value or "", str):
        return len(name) + len(value) + 64
    keys = sum(map(len, map(str, value))) if "A" in variable.flags else 0
    return len(name) + 64 + keys + sum(map(len, value.values())) + 32 * len(value)


def _bucket(key: Key) -> int:
    """bash lists an associative array in the order of its table, which hashes by FNV-1."""
    number = 2166136261
    for byte in encode(str(key)):
        number = (number * 16777619 % 2**32) ^ byte
    return number % 1024
