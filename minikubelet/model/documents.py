"""Reading the YAML and JSON files that users write. Whatever is wrong with one is a UserError."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import yaml

from minikubelet.model import json_values, yaml_values
from minikubelet.model.errors import UserError

LARGEST = 16 << 20
_HARD_TO_SEE = {
    "\xa0": "has a no-break space",
    r"^ *\t": "is indented with a tab",
    "^```": "is a Markdown fence",
}

Repeated = Callable[[str], None]


def refuse(message: str) -> NoReturn:
    raise UserError(message)


def read_file(path: Path, what: str, largest: int = LARGEST) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise UserError(f"cannot read {what} {path}: {error.strerror}") from error
    except ValueError as error:
        raise UserError(f"cannot read {what} {str(path)!r}: {error}") from error
    if len(content) > largest:
        raise UserError(f"{what} {path} is larger than {largest >> 20} MiB")
    return content


def read_documents(
    path: Path, what: str, *, largest: int = LARGEST, repeated: Repeated | None = None
) -> list[Any]:
    """The documents in a file, as kubectl reads them. See `parse`."""
    return parse(read_file(path, what, largest), f"{what} {path}", repeated=repeated)


def read_settings(path: Path, what: str) -> Any:
    """The one document in a file of our own, or None. All but `null` is text, so that `no`,
    `1.10` and `010` stay what was typed."""
    origin = f"{what} {path}"
    return only(parse(read_file(path, what), origin, typed=False, repeated=refuse), origin)


def only(documents: list[Any], origin: str) -> Any:
    if len(documents) > 1:
        raise UserError(f"{origin} holds {len(documents)} YAML documents, not one")
    return documents[0] if documents else None


def parse(
    content: bytes, origin: str, *, typed: bool = True, repeated: Repeated | None = None
) -> list[Any]:
    """Empty documents are left out. Of a repeated key the last counts, and `repeated` is told."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeError as error:
        raise UserError(f"{origin} is not UTF-8 text: {error}") from error
    tell = repeated and (lambda problem: repeated(f"{origin}, {problem}"))
    try:
        return [each for each in _documents(text, typed=typed, repeated=tell) if each]
    except yaml_values.Flaw as error:
        raise UserError(f"{origin}, {error}") from error
    except json.JSONDecodeError as error:
        raise UserError(f"{origin}, line {error.lineno}: {error.msg}{_hint(text)}") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{origin}{line}: {error.problem}{_hint(text)}") from error
    except yaml.reader.ReaderError as error:
        raise UserError(f"{origin} has a control character, at byte {error.position}") from error
    except UnicodeError as error:  # from the escapes in a tag
        raise UserError(f"{origin} is not UTF-8 text: {error}") from error
    except RecursionError as error:
        raise UserError(f"{origin} is nested too deeply") from error


def _documents(text: str, *, typed: bool, repeated: Repeated | None) -> list[Any]:
    not_json = None
    if re.match(r"\s*\{", text):
        try:
            return json_values.documents(text, typed=typed, repeated=repeated)
        except ValueError as error:  # it may yet be YAML
            not_json = error
    if typed and not text.endswith("\n"):
        text += "\n"  # as kubectl does, which a block of text at the end shows
    try:
        return list(yaml_values.Builder(text, typed=typed, repeated=repeated).documents())
    except yaml.MarkedYAMLError:
        if isinstance(not_json, json.JSONDecodeError) and re.match(r'\s*\{\s*"', text):
            raise not_json from None
        raise


def _hint(text: str) -> str:
    for pattern, flaw in _HARD_TO_SEE.items():
        if found := re.search(pattern, text, re.MULTILINE):
            number = text.count("\n", 0, found.start()) + 1
            return f" (line {number} {flaw})"
    return ""
