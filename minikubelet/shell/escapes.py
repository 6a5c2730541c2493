"""Text as a script sees it. Bytes that are not UTF-8 pass through unchanged."""

import re

_LETTERS = dict(zip("abeEfnrtv\\", "\a\b\x1b\x1b\f\n\r\t\v\\", strict=True))
_FORMAT = re.compile(r"\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))", re.DOTALL)
_ECHO = re.compile(r"\\(?:(0?[0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))", re.DOTALL)


def encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def unescape(text: str, *, echo: bool = False, ansi: bool = False) -> tuple[str, bool]:
    r"""Replace backslash escapes, of `$'...'` if `ansi`. Also says if `\c` cut the text short."""
    pieces, at = [], 0
    for match in (_ECHO if echo else _FORMAT).finditer(text):
        octal, hexadecimal, letter = match.groups()
        pieces.append(encode(text[at : match.start()]))
        at = match.end()
        if letter == "c" and not ansi:
            return decode(b"".join(pieces)), True
        if not letter:
            pieces.append(bytes([int(octal, 8) % 256 if octal else int(hexadecimal, 16)]))
        elif (letter == '"' and not echo) or (letter in "'?" and ansi):
            pieces.append(encode(letter))
        else:
            pieces.append(encode(_LETTERS.get(letter, match[0])))
    return decode(b"".join(pieces) + encode(text[at:])), False
