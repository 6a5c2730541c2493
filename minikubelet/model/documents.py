"""Reading the YAML files that users write."""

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


class _TextLoader(Composer, yaml.CSafeLoader):
    """Leaves scalars as text, so that `no`, `1.10` and `010` stay what was typed.

    libyaml's parser takes tabs where kubectl does. Its composer would crash on deep nesting.
    """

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


_TextLoader.add_implicit_resolver("tag:yaml.org,2002:null", re.compile(r"(~|null)$"), "~n")
_TextLoader.add_implicit_resolver("tag:yaml.org,2002:merge", re.compile(r"<<$"), "<")


class _TypedLoader(_TextLoader):
    """For manifests, which tell numbers from text as kubectl does. Dates stay text."""

    yaml_implicit_resolvers: dict[Any, Any] = {  # noqa: RUF012
        first: [(tag, form) for tag, form in resolvers if not tag.endswith(("timestamp", "value"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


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
    loader = _TypedLoader if typed else _TextLoader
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
