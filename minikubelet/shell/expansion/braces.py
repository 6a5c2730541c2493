"""bash's `{a,b}` and `{1..9..2}`."""

import re
from collections.abc import Sequence

from minikubelet.shell import limits
from minikubelet.shell.syntax import Part, Text, Word

_OPEN, _COMMA, _CLOSE = (Text(mark, False) for mark in "{,}")
_RANGE = re.compile(
    r"(?:([-+]?\d{1,18})\.\.([-+]?\d{1,18})|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.[-+]?(\d{1,18}))?",
    re.ASCII,
)


def variants(word: Word) -> Sequence[Word]:
    if not any(not part.quoted and "{" in part.text for part in word if isinstance(part, Text)):
        return (word,)
    parts: list[Part] = []
    for part in word:
        if isinstance(part, Text) and not part.quoted:
            parts += [Text(each, False) for each in re.split("([{,}])", part.text) if each]
        else:
            parts.append(part)
    limits.within(parts.count(_OPEN), limits.BRACES, "braces in a word")
    return [each for each in _expanded(tuple(parts)) if each]


def _expanded(word: Word) -> list[Word]:
    for start in (index for index, part in enumerate(word) if part == _OPEN):
        end, choices = _choices(word, start)
        if choices:
            tails = _expanded(word[end:])
            count = len(choices) * len(tails)
            limits.within(count, limits.WORDS, "words in a command")
            limits.within(count * len(word), limits.TEXT, "characters in one command's words")
            return [word[:start] + choice + tail for choice in choices for tail in tails]
    return [word]


def _choices(word: Word, start: int) -> tuple[int, list[Word]]:
    """Where the braces that open at `start` end, and what they stand for, if anything."""
    level, cuts = 0, [start]
    for index in range(start, len(word)):
        level += (word[index] == _OPEN) - (word[index] == _CLOSE)
        if level == 1 and word[index] == _COMMA:
            cuts.append(index)
        if level:
            continue
        if len(cuts) == 1:
            return index + 1, _sequence(word[start + 1 : index])
        choices: list[Word] = []
        for left, right in zip(cuts, [*cuts[1:], index], strict=True):
            choices += _expanded(word[left + 1 : right])
            limits.within(len(choices), limits.WORDS, "words in a command")
        return index + 1, choices
    return start, []


def _sequence(inside: Word) -> list[Word]:
    if len(inside) != 1 or not isinstance(part := inside[0], Text) or part.quoted:
        return []
    if not (match := _RANGE.fullmatch(part.text)):
        return []
    first, last = map(int, match.group(1, 2)) if match[1] else map(ord, match.group(3, 4))
    direction = 1 if first <= last else -1
    values = range(first, last + direction, direction * (int(match[5] or 1) or 1))
    limits.within(len(values), limits.WORDS, "words in a command")
    if not match[1]:
        return [(Text(chr(value), True),) for value in values]
    padded = any(re.match(r"-?0\d", each) for each in match.group(1, 2))
    width = max(map(len, match.group(1, 2))) if padded else 0
    return [(Text(str(value).zfill(width), False),) for value in values]
