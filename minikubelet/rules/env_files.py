"""The file behind a `fileKeyRef`. Its syntax is checked only as far as the key that is wanted."""

import re

_SKIPPED = r"[ \t]*(?:#.*)?(?:\n|\Z)"
# Until 1.34, a value is the rest of its line. Since then the file is also valid shell.
_PLAIN = re.compile(rf"{_SKIPPED}|[ \t]*(?P<name>[^=\s][^=\n]*)=(?P<value>.*)\n?")
_QUOTED = re.compile(
    rf"{_SKIPPED}|[ \t]*(?P<name>[^=\s](?:[^=\n]*[^=\s])?)="
    r"(?:'(?P<value>[^']*)'|(?=[ \t]))(?:[ \t]+(?:#.*)?)?(?:\n|\Z)"
)


def value_of(content: bytes, key: str, *, quoted: bool) -> str | None:
    """None if the key is not there. Raises ValueError."""
    text, position = content.decode(errors="replace").replace("\r\n", "\n"), 0
    while position < len(text):
        if not (line := (_QUOTED if quoted else _PLAIN).match(text, position)):
            raise ValueError
        if (line["name"] or "").strip() == key:
            return line["value"] or "" if quoted else line["value"].strip() or None
        position = line.end()
    return None
