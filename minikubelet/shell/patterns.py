"""Glob patterns and regular expressions, over bytes as in the C locale. RE2 takes linear time."""

import re
from functools import lru_cache
from typing import Any

from minikubelet.shell import limits
from minikubelet.shell.escapes import decode, encode
from minikubelet.shell.limits import Unsupported, excerpt

_SET = r"\[[!^]?+\]?+(?:\[:[a-z]+:\]|\\.|[^\]])*+\]"
_GLOB_ELEMENT = re.compile(rf"{_SET}|\\.|[?*+@!]\(|.", re.DOTALL)
_SET_MEMBER = re.compile(r"\[:[a-z]+:\]|\\.|.", re.DOTALL)
_ELEMENT = re.compile(r"\[\^?+\]?+(?:\[:[a-z]+:\]|[^\]])*+\]|\\.|.", re.DOTALL)
_SPECIAL = re.compile(r"[*?[\\(]")
_REPEATS = {"?(": ")?", "*(": ")*", "+(": ")+", "@(": ")"}
_CUTS = 256  # characters in a text that is tried at every place


class BadExpression(Unsupported):
    """No C library would take this regular expression."""


@lru_cache(maxsize=256)
def _compiled(source: str, *, longest: bool, fold: bool) -> Any:
    import re2  # type: ignore[import-untyped]

    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.longest_match, options.case_sensitive = longest, not fold
    options.dot_nl, options.log_errors, options.max_mem = True, False, 2**18
    try:
        return re2.compile(encode(source), options)
    except re2.error as error:
        unbalanced = re.search("missing|unexpected|trailing|class range", str(error))
        kind = BadExpression if unbalanced else Unsupported
        raise kind(f"the regular expression {excerpt(source)}") from None


def literal(text: str) -> str:
    """As a pattern, or a regular expression, that matches only itself."""
    return re.sub(r"[][*?+@!(){}|^$.\\]", r"\\\g<0>", text)


def _character(text: str) -> str:
    return f"\\{text}" if text.isascii() and not text.isalnum() and text.isprintable() else text


class Glob:
    def __init__(self, pattern: str, *, extended: bool = False, fold: bool = False) -> None:
        self._pattern, self._fold = pattern, fold
        self._is_literal = not fold and not _SPECIAL.search(pattern)
        if not self._is_literal:
            limits.within(len(pattern), limits.PATTERN, "characters in a pattern")
        self._extended = extended

    def matches(self, text: str) -> bool:
        if self._is_literal or self._pattern == "*":
            return self._pattern in (text, "*")
        before, *negation = _translated(self._pattern, self._extended)
        if not negation:
            return self._whole(before, text)
        limits.within(len(text), _CUTS, "characters in a text that `!(...)` is matched with")
        unwanted, after = negation
        cuts = range(len(text) + 1)
        starts = [cut for cut in cuts if self._whole(before, text[:cut])]
        ends = [cut for cut in cuts if self._whole(after, text[cut:])]
        return any(
            not self._whole(unwanted, text[start:end])
            for start in starts
            for end in ends
            if start <= end
        )

    def without_prefix(self, text: str, *, longest: bool) -> str | None:
        """None if it has none."""
        if self._is_literal:
            return text[len(self._pattern) :] if text.startswith(self._pattern) else None
        data, regex = encode(text), self._regex("{}", longest=longest)
        end = None
        while end != 0 and (match := regex.match(data, 0, len(data) if end is None else end - 1)):
            end = match.end()
            if longest:
                break
        return None if end is None else decode(data[end:])

    def without_suffix(self, text: str, *, longest: bool) -> str | None:
        if self._is_literal:
            return text.removesuffix(self._pattern) if text.endswith(self._pattern) else None
        form = "(.*?)(?:{})" if longest else "(.*)(?:{})"
        match = self._regex(form, longest=False).fullmatch(encode(text))
        return decode(match[1]) if match else None

    def split(self, text: str, *, once: bool) -> list[str]:
        """What lies between the longest matches, and each match, by turns."""
        if self._is_literal:
            return re.split(f"({re.escape(self._pattern)})", text, maxsplit=int(once))
        data, at, pieces = encode(text), 0, []
        for match in self._regex("{}", longest=True).finditer(data):
            if match[0] or not data or match.start() < len(data):
                pieces += [data[at : match.start()], match[0]]
                at = match.end()
                limits.within(len(pieces), limits.WORDS, "replacements")
                if once:
                    break
        return [decode(each) for each in (*pieces, data[at:])]

    def _whole(self, source: str, text: str) -> bool:
        return bool(_compiled(source, longest=False, fold=self._fold).fullmatch(encode(text)))

    def _regex(self, form: str, *, longest: bool) -> Any:
        source, *negation = _translated(self._pattern, self._extended)
        if negation:
            raise Unsupported(f"the pattern {excerpt(self._pattern)}")
        return _compiled(form.format(source), longest=longest, fold=self._fold)


@lru_cache(maxsize=256)
def _translated(pattern: str, extended: bool) -> tuple[str, ...]:
    """A regular expression; or three, for what stands before, in and after one `!(...)`."""
    sections, closers = [""], list[str]()
    for element in _GLOB_ELEMENT.findall(pattern):
        if extended and element == "!(":
            if closers or len(sections) > 1:
                raise Unsupported(f"the pattern {excerpt(pattern)}")
            sections.append("")
            closers.append("")
        elif extended and element in _REPEATS:
            sections[-1] += "(?:"
            closers.append(_REPEATS[element])
        elif closers and element == ")":
            sections[-1] += (closer := closers.pop())
            sections += [] if closer else [""]
        else:
            sections[-1] += "|" if closers and element == "|" else _glob_element(element)
    return _translated(pattern, extended=False) if closers else tuple(sections)


def _glob_element(element: str) -> str:
    if len(element) > 2:
        negated = element[1] in "!^"
        members = _SET_MEMBER.findall(element[1 + negated : -1])
        inside = (
            each if len(each) > 2 or each == "-" else _character(each[-1]) for each in members
        )
        return f"[{'^' * negated}{''.join(inside)}]"
    if len(element) == 2 and element[0] == "\\":
        return _character(element[1])
    return "".join({"*": ".*?", "?": "."}.get(each) or _character(each) for each in element)


class Expression:
    """A POSIX regular expression."""

    def __init__(self, pattern: str, *, extended: bool, ignore_case: bool = False) -> None:
        limits.within(len(pattern), limits.PATTERN, "characters in a pattern")
        elements = [_posix_element(each, extended) for each in _ELEMENT.findall(pattern)]
        source = "".join(elements)
        if any(re.fullmatch(r"\\[1-9]", each) for each in elements):
            raise Unsupported(f"the regular expression {excerpt(pattern)}")
        if "(?" in "".join(each[0] for each in elements):  # Perl's, which RE2 would take
            raise BadExpression(f"the regular expression {excerpt(pattern)}")
        self._compiled = _compiled(source, longest=True, fold=ignore_case)

    def steps(self, text: str) -> int:
        """What a search may cost."""
        return len(text) // 256

    def search(self, text: str, *, whole: bool = False) -> bool:
        return bool((self._compiled.fullmatch if whole else self._compiled.search)(encode(text)))

    def groups(self, text: str) -> list[str]:
        """The first match and its groups. Empty if there is none."""
        match = self._compiled.search(encode(text))
        return [decode(each or b"") for each in (match[0], *match.groups())] if match else []

    def parts(self, text: str) -> list[str]:
        """Each match that is not empty."""
        return [decode(match[0]) for match in self._compiled.finditer(encode(text)) if match[0]]


def _posix_element(element: str, extended: bool) -> str:
    if len(element) > 2:
        return element.replace("\\", "\\\\")
    if element in ("\\<", "\\>"):
        return r"\b"
    if not extended and element[-1] in "+?(){}|":
        return element[1] if len(element) == 2 else "\\" + element
    if len(element) == 2 and element[1] not in "wWsSbB123456789":
        return _character(element[1])  # so `\d` is a `d`
    return element
