"""What a word is made of once its expansions are done, and how that is split into fields."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache

from minikubelet.shell import limits, patterns

BLANKS = " \t\n"


class Kind(Enum):
    QUOTED = "taken as it is"
    WRITTEN = "may be a glob"
    EXPANDED = "is split, and may be a glob"
    GAP = 'lies between the fields of "$@"'


Piece = tuple[str, Kind]


def joined(pieces: Iterable[Piece]) -> str:
    return "".join(text for text, _ in pieces)


def as_pattern(pieces: Iterable[Piece]) -> str:
    return "".join(patterns.literal(text) if kind is Kind.QUOTED else text for text, kind in pieces)


def split(pieces: list[Piece], separators: str) -> list[list[Piece]]:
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
                if separator.strip(BLANKS):  # it delimits even an empty field
                    fields[-1].append(("", Kind.QUOTED))
                fields.append([(chunk, kind)] if chunk else [])
    return [field for field in fields if field]


@lru_cache(maxsize=32)
def splitter(separators: str) -> re.Pattern[str]:
    """Matches, and captures, what lies between two fields."""
    blanks = "".join(each for each in BLANKS if each in separators)
    others = re.escape("".join(sorted(set(separators) - set(blanks)))[:64])
    space = f"[{blanks}]*+" if blanks else ""
    choices = [f"[{others}]{space}"] * bool(others)
    if blanks:
        choices.append(f"[{blanks}]++" + (f"(?:{choices[0]})?" if others else ""))
    return re.compile(f"({'|'.join(choices) or '(?!)'})")
