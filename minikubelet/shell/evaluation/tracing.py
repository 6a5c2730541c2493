"""`set -x`."""

from collections.abc import Iterable

from minikubelet.shell import quoting
from minikubelet.shell.assignments import Items
from minikubelet.shell.descriptors import NULL, Descriptor
from minikubelet.shell.dialects import ASH
from minikubelet.shell.parsing.cursor import KEYWORDS
from minikubelet.shell.specials import lookup, substitute_names
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import Assignment

_QUOTED_BY_ASH = {*KEYWORDS, "function"}


def trace(shell: Shell, text: str, to: Descriptor | None = None) -> None:
    if "x" in shell.options:
        prompt = substitute_names(shell, lookup(shell, "PS4").text or "")
        deeper = prompt[:1] * (shell.trace_depth - 1) * shell.bash
        (to or shell.fds.get(2, NULL)).write(f"{deeper}{prompt}{text}\n")


def words(shell: Shell, argv: Iterable[str]) -> list[str]:
    reserved = _QUOTED_BY_ASH if shell.dialect is ASH else ()
    return [
        f"'{word}'" if word in reserved else quoting.if_needed(word, shell.dialect) for word in argv
    ]


def assignment(shell: Shell, node: Assignment, value: str | Items) -> str:
    if not isinstance(value, str):
        return node.text
    head = node.text[: node.text.index("]" if node.subscript else "=")]
    sign = "=" if not node.subscript else "]+=" if node.append else "]="
    return head + sign + (value and quoting.if_needed(value, shell.dialect))
