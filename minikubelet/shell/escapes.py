"""Text as a script sees it. Bytes that are not UTF-8 pass through unchanged."""

import re
from collections.abc import Iterable

_LETTERS = dict(zip("abefnrtv\\", "\a\b\x1b\f\n\r\t\v\\", strict=True))
_FORMAT = re.compile(r"\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))", re.DOTALL)
_ECHO = re.compile(r"\\(?:(0?[0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))", re.DOTALL)
_PLAIN = re.compile(r"[\w+,./:@\]^-]*", re.ASCII)
_KEYWORD = re.compile("case|do|done|elif|else|esac|fi|for|function|if|in|then|until|while")


def encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def unescape(text: str, *, echo: bool = False) -> tuple[str, bool]:
    r"""Replace backslash escapes. Also says whether `\c` cut the text short."""
    pieces, at = [], 0
    for match in (_ECHO if echo else _FORMAT).finditer(text):
        octal, hexadecimal, letter = match.groups()
        pieces.append(text[at : match.start()])
        at = match.end()
        if letter == "c":
            return "".join(pieces), True
        if letter:
            pieces.append(_LETTERS.get(letter, match[0]))
        else:
            pieces.append(decode(bytes([int(octal, 8) % 256 if octal else int(hexadecimal, 16)])))
    return "".join(pieces) + text[at:], False


def traced(assigned: Iterable[tuple[str, str]], argv: Iterable[str]) -> str:
    """A command as `set -x` shows it."""
    words = [f"{name}={_quoted(value)}" for name, value in assigned]
    words += [f"'{word}'" if _KEYWORD.fullmatch(word) else _quoted(word) for word in argv]
    return f"+ {' '.join(words)}\n"


def _quoted(word: str) -> str:
    if _PLAIN.fullmatch(word):
        return word
    pieces = re.split("('+)", word)
    if not pieces[-1]:
        pieces.pop()
    return "".join(f'"{each}"' if each.startswith("'") else f"'{each}'" for each in pieces)
