"""Reading the YAML files that users write."""

import contextlib
import math
import re
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import Composer

from minikubelet.model.errors import UserError

_LARGEST = 16 << 20
_HARD_TO_SEE = {
    rb"\xc2\xa0": "has a no-break space",
    rb"^ *\t": "is indented with a tab",
    rb"^```": "is a Markdown fence",
}
# What Go's YAML library, and so kubectl, does not take for text.
_WORDS = {
    spelling: value
    for value, words in ((True, "y yes on true"), (False, "n no off false"), (None, "~ null"))
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
} | {"": None}
_NUMBER = re.compile(
    r"[-+]?(0b[01]+|0o[0-7]+|0x[\da-f]+|(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?)", re.ASCII | re.IGNORECASE
)


class _Loader(Composer, yaml.CSafeLoader):
    """libyaml's parser takes tabs where kubectl does. Its composer would crash on deep nesting."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def __init__(self, content: bytes) -> None:
        yaml.CSafeLoader.__init__(self, content)
        Composer.__init__(self)

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(None, None, f"{key.value!r} is repeated", key.start_mark)
            seen.add(str(key.value))
        return node


_Loader.add_implicit_resolver("tag:yaml.org,2002:merge", re.compile(r"<<$"), "<")


class _TextLoader(_Loader):
    """Leaves scalars as text, so that `no`, `1.10` and `010` stay what was typed."""


_TextLoader.add_implicit_resolver("tag:yaml.org,2002:null", re.compile(r"(~|null)$"), "~n")


class ManifestLoader(_Loader):
    """Reads as kubectl does: dates, `12:30` and `=` are text, and so is every key. But a
    repeated key is refused, where kubectl would drop the first without a word."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        pairs = super().construct_mapping(node, deep).items()
        return {key if isinstance(key, str) else str(key).lower(): value for key, value in pairs}


def _unquoted(text: str) -> object:
    if text in _WORDS:
        return _WORDS[text]
    digits = text if text.startswith("_") else text.replace("_", "")
    if not _NUMBER.fullmatch(digits):
        return text
    with contextlib.suppress(ValueError):
        return int(digits, 8 if re.fullmatch(r"[-+]?0[0-7]+", digits) else 0)
    if not math.isfinite(number := float(digits)):
        return text
    return int(number) if number.is_integer() else number


ManifestLoader.add_implicit_resolver("!unquoted", re.compile(""), None)
ManifestLoader.add_constructor("!unquoted", lambda _, node: _unquoted(str(node.value)))
ManifestLoader.add_constructor("tag:yaml.org,2002:merge", lambda *_: "<<")  # as a value


def read_file(path: Path, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST + 1)
    except OSError as error:
        raise UserError(f"cannot read {what} {path}: {error.strerror}") from error
    if len(content) > _LARGEST:
        raise UserError(f"{what} {path} is larger than {_LARGEST >> 20} MiB")
    return content


def read_yaml(path: Path, what: str, *, typed: bool = False) -> Any:
    """The one document in a YAML or JSON file, or None. Untyped, all but `null` is text."""
    loader = ManifestLoader if typed else _TextLoader
    content = read_file(path, what)
    try:
        documents = [each for each in yaml.load_all(content, loader) if each]
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{what} {path}{line}: {error.problem}{_hint(content)}") from error
    except yaml.reader.ReaderError as error:
        raise UserError(f"{what} {path} is not UTF-8 text, at byte {error.position}") from error
    except RecursionError as error:
        raise UserError(f"{what} {path} is nested too deeply") from error
    if len(documents) > 1:
        raise UserError(f"{what} {path} holds {len(documents)} YAML documents, not one")
    return documents[0] if documents else None


def _hint(content: bytes) -> str:
    for number, line in enumerate(content.splitlines(), 1):
        for pattern, flaw in _HARD_TO_SEE.items():
            if re.search(pattern, line):
                return f" (line {number} {flaw})"
    return ""


def without_nulls(value: Any) -> Any:
    """To Go, a key that is null or blank is one that was left out."""
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return [without_nulls(each) for each in value] if isinstance(value, list) else value
