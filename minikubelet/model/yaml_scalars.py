"""What a scalar means to Go's YAML library, and so to kubectl.

That is neither YAML 1.1 nor 1.2: `y` is true and `0644` is octal, but `12:30` and dates are text.
"""

import base64
import math
import re

Scalar = str | int | float | bool | None

_WORDS = {
    spelling: value
    for value, words in ((True, "y yes on true"), (False, "n no off false"), (None, "~ null"))
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
} | {"": None}
_FLAGS = re.ASCII | re.IGNORECASE
_INTEGER = re.compile(r"[-+]?(0b[01]+|(?P<octal>0o?[0-7]+)|0x[\da-f]+|0|[1-9]\d{0,19})", _FLAGS)
_FRACTION = re.compile(r"[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?", _FLAGS)
_SEPARATOR = re.compile(r"(?<=\d)_(?=\d)", _FLAGS)
_SIGN_INSIDE = re.compile(r"^0b([-+])")  # Go reads `0b-1` as `-0b1`
_TAG = "tag:yaml.org,2002:"
_TYPES = {"bool": (bool,), "int": (int,), "float": (int, float), "null": (type(None),)}


def unquoted(text: str) -> Scalar:
    if text in _WORDS:
        return _WORDS[text]
    if text.startswith("."):
        digits = _SEPARATOR.sub("", text)
    else:
        digits = text if text.startswith("_") else text.replace("_", "")
    digits = _SIGN_INSIDE.sub(r"\g<1>0b", digits)
    if found := _INTEGER.fullmatch(digits):
        whole = int(digits, 8 if found["octal"] else 0)
        if -(1 << 63) <= whole < 1 << 64:
            return whole
    if _FRACTION.fullmatch(digits) and math.isfinite(number := float(digits)):
        return number
    return text


def tagged(tag: str, text: str) -> Scalar:
    """An unknown tag is ignored. Raises ValueError."""
    name = tag.removeprefix(_TAG) if tag.startswith(_TAG) else ""
    problem = ValueError(f"{text!r:.60} is not a !!{name}")
    if name == "binary":
        try:
            return base64.b64decode(text.replace("\n", ""), validate=True).decode(errors="replace")
        except ValueError:
            raise problem from None
    if name not in _TYPES:
        return text
    if type(value := unquoted(text)) not in _TYPES[name]:
        raise problem
    return value


def as_value(scalar: Scalar) -> Scalar:
    """kubectl passes a document through JSON, where `1.0` becomes `1`."""
    whole = isinstance(scalar, float) and scalar.is_integer() and abs(scalar) < 1 << 63
    return int(scalar) if whole and scalar is not None else scalar


def as_key(scalar: Scalar) -> str:
    if isinstance(scalar, float) and float(short := f"{scalar:g}") == scalar:
        return short
    return scalar if isinstance(scalar, str) else str(scalar).lower()
