"""Values written so that a shell can read them back, each as its shell does it."""

import re

from minikubelet.shell.dialects import BASH, Dialect
from minikubelet.shell.escapes import encode
from minikubelet.shell.variables import Variable

_ASH_PLAIN = re.compile(r"[\w+,./:@\]^-]*", re.ASCII)
_BASH_SPECIAL = re.compile(r"[][ \t\n'\"\\|&;()<>!{}*?^$`]|^[~#]|(?<=[=:])~")
_UNPRINTABLE = re.compile(r"[^ -~]")
_LETTERS = dict(zip("\a\b\x1b\f\n\r\t\v\\'", "abEfnrtv\\'", strict=True))


def single(text: str, dialect: Dialect = BASH) -> str:
    if dialect is BASH:
        return "\\'" if text == "'" else "'" + text.replace("'", "'\\''") + "'"
    pieces = re.split("('+)", text)
    if not pieces[-1] and text:
        pieces.pop()
    return "".join(f'"{each}"' if each.startswith("'") else f"'{each}'" for each in pieces)


def if_needed(text: str, dialect: Dialect) -> str:
    """As `set -x` shows a word."""
    if dialect is not BASH:
        plain = dialect is not Dialect.ASH or _ASH_PLAIN.fullmatch(text)
        return text if plain else single(text, dialect)
    return single(text) if not text or _BASH_SPECIAL.search(text) else _ansi(text) or text


def if_unprintable(text: str) -> str:
    return _ansi(text) or text


def reusable(text: str) -> str:
    """`${name@Q}`."""
    return _ansi(text) or single(text)


def backslashed(text: str) -> str:
    """`printf %q`."""
    escaped = re.sub(rf"{_BASH_SPECIAL.pattern}|,", r"\\\g<0>", text)
    return _ansi(text) or escaped or "''"


def double(text: str) -> str:
    return _ansi(text) or '"' + re.sub(r'["$`\\]', r"\\\g<0>", text) + '"'


def listed(variable: Variable) -> str:
    """A value as `declare -p` shows it."""
    if isinstance(variable.value, str):
        return double(variable.value)
    items = [
        f"[{double(str(key)) if _BASH_SPECIAL.search(str(key)) else key}]"
        f"={double(variable.elements[key])}"
        for key in variable.order()
    ]
    return f"({' '.join(items)}{' ' if items and 'A' in variable.flags else ''})"


def declaration(name: str, variable: Variable) -> str:
    value = "" if variable.value is None else f"={listed(variable)}"
    return f"declare -{variable.flags or '-'} {name}{value}"


def _ansi(text: str) -> str | None:
    """`$'...'`, if the text has a character that needs it."""
    if not _UNPRINTABLE.search(text):
        return None
    inside = (
        f"\\{_LETTERS[chr(byte)]}"
        if chr(byte) in _LETTERS
        else (chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}")
        for byte in encode(text)
    )
    return f"$'{''.join(inside)}'"
