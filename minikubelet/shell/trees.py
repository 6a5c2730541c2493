"""tree-sitter's trees: getting one at a bounded cost, and finding the way through it."""

from __future__ import annotations

from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING

from minikubelet.shell import limits
from minikubelet.shell.limits import Unsupported

if TYPE_CHECKING:
    from tree_sitter import Node as Tree
    from tree_sitter import Parser

SIMPLE = {
    "command", "variable_assignment", "variable_assignments", "declaration_command",
    "unset_command", "test_command", "redirected_statement",
}  # fmt: skip
_CHAINS = {"list", "pipeline", "negated_command"}
STATEMENTS = SIMPLE | _CHAINS | {
    "compound_statement", "subshell", "if_statement", "while_statement", "for_statement",
    "c_style_for_statement", "case_statement", "function_definition",
}  # fmt: skip
REDIRECTS = {"file_redirect", "heredoc_redirect", "herestring_redirect"}

_CHUNK = 128
_READS = 40_000  # of a chunk, for one script
_PARSE_COST = 40  # in reads


@cache
def _parser() -> Parser:
    import tree_sitter
    import tree_sitter_bash

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_bash.language()))


class Trees:
    """Parses one script, and its substitutions again.

    On some malformed text tree-sitter takes quadratic time: when it reads ahead again and again,
    and when a long pipeline ends in an error. Both are cut short.
    """

    def __init__(self) -> None:
        self._reads = 0

    def parse(self, source: bytes) -> Tree:
        def read(offset: int, _: object) -> bytes:
            self._reads += 1
            return source[offset : offset + _CHUNK] if self._reads < _READS else b""

        limits.within(source.count(b"|"), limits.BARS, "`|` characters in a script")
        self._reads += _PARSE_COST + len(source) // 8
        root = _parser().parse(read).root_node
        if self._reads >= _READS:
            raise Unsupported("a script that is too intricate to parse")
        return root


class Stage:
    """A command in a list or a pipeline, with the operator before it."""

    def __init__(self, tree: Tree, operator: str, negated: bool) -> None:
        self.tree = tree
        self.operator = operator
        self.negated = negated
        own = tree.children if tree.type in SIMPLE else ()
        self.redirects = [child for child in own if child.type in REDIRECTS]


def stages_of(tree: Tree) -> list[Stage]:
    """In the order of the text, because the tree groups them wrongly around `!` and redirection."""
    stages: list[Stage] = []
    operator, negated, stack = "", False, [tree]
    while stack:
        tree = stack.pop()
        if tree.type in ("&&", "||", "|", "|&"):
            operator = tree.type
        elif tree.type == "!":
            negated = not negated
        elif tree.type in _CHAINS or (
            tree.type == "redirected_statement" and tree.children[0].type not in REDIRECTS
        ):
            stack.extend(reversed(tree.children))
        elif tree.type in REDIRECTS:
            stages[-1].redirects.append(tree)
            if tree.type == "heredoc_redirect":  # the rest of its line hangs on it
                stack.extend(reversed(_after_heredoc(tree)))
        elif tree.type != "comment":
            stages.append(Stage(tree, operator, negated))
            negated = False
    return stages


def _after_heredoc(tree: Tree) -> list[Tree]:
    own = ("file_descriptor", "<<", "<<-", "heredoc_start", "heredoc_body", "heredoc_end")
    return [child for child in tree.children if child.type not in own]


def between(tree: Tree, first: str, *last: str) -> list[Tree]:
    """The children after the first of one type, and before the next of some others."""
    children = tree.children
    start = next(index for index, child in enumerate(children) if child.type == first)
    return list(takewhile(lambda child: child.type not in last, children[start + 1 :]))
