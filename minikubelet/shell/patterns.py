"""Glob patterns and regular expressions, at a bounded cost."""

import fnmatch
import math
import re
import warnings
from functools import lru_cache

from minikubelet.shell import limits
from minikubelet.shell.limits import Unsupported, excerpt

_CLASSES = {
    "[:alpha:]": "a-zA-Z", "[:digit:]": "0-9", "[:alnum:]": "a-zA-Z0-9", "[:upper:]": "A-Z",
    "[:lower:]": "a-z", "[:space:]": " \t\n\r\f\v", "[:blank:]": " \t", "[:xdigit:]": "0-9a-fA-F",
}  # fmt: skip
_CLASS = re.compile(r"\[:[a-z]+:\]")
_ELEMENT = re.compile(r"\[\^?\]?(?:\[:[a-z]+:\]|[^\]])*\]|\\.|.", re.DOTALL)
_LONGEST = 512
_MOST_TRIES = 2_000_000


def _ranges(pattern: str) -> str:
    limits.within(len(pattern), _LONGEST, "characters in a pattern")
    return _CLASS.sub(lambda match: _CLASSES.get(match[0], match[0]), pattern)


def literal_glob(text: str) -> str:
    return re.sub(r"[*?[]", r"[\g<0>]", text)


@lru_cache(maxsize=256)
def glob(pattern: str) -> re.Pattern[str]:
    return re.compile(fnmatch.translate(_ranges(pattern).replace("[^", "[!")))


class Expression:
    """A POSIX regular expression. Python's matcher backtracks, so the work is estimated first."""

    def __init__(self, pattern: str, *, extended: bool, ignore_case: bool = False) -> None:
        self._source = pattern
        limits.within(len(pattern), _LONGEST, "characters in a pattern")
        elements = [_translated(each, extended) for each in _ELEMENT.findall(pattern)]
        self._repeats = sum(each in ("*", "+", "{") for each in elements)
        self._choices = 2 ** elements.count("?") * (
            (1 + elements.count("|")) ** max(1, elements.count("("))
        )
        text = "".join(elements)
        if re.search(r"\)[*+{]|\(\?", "".join(each[0] for each in elements)):
            raise self._refusal()
        try:
            with warnings.catch_warnings(action="ignore"):
                self._compiled = re.compile(text, re.IGNORECASE if ignore_case else 0)
        except (re.error, OverflowError):
            raise self._refusal() from None

    def steps(self, text: str) -> int:
        """What a search may cost."""
        tries: int = math.comb(len(text) + self._repeats, self._repeats + 1) * self._choices
        if tries > _MOST_TRIES:
            raise self._refusal()
        return tries // 5000

    def search(self, text: str, *, whole: bool = False) -> bool:
        return bool(self._compiled.fullmatch(text) if whole else self._compiled.search(text))

    def parts(self, text: str) -> list[str]:
        """Each match that is not empty."""
        return [match[0] for match in self._compiled.finditer(text) if match[0]]

    def _refusal(self) -> Unsupported:
        return Unsupported(f"the regular expression {excerpt(self._source)}")


def _translated(element: str, extended: bool) -> str:
    if len(element) > 2:
        return _ranges(element.replace("\\", "\\\\"))
    if element in ("\\<", "\\>"):
        return r"\b"
    if not extended and element[-1] in "+?(){}|":
        return element[1] if len(element) == 2 else "\\" + element
    return element
