"""Turns tree-sitter's tree into our syntax."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING

from minikubelet.shell import limits, syntax
from minikubelet.shell.escapes import decode, encode
from minikubelet.shell.limits import Unsupported, excerpt
from minikubelet.shell.scanner import Nested, Scanner
from minikubelet.shell.syntax import Block, Node, Redirect, Refused, Text, Word
from minikubelet.shell.trees import (
    REDIRECTS,
    SIMPLE,
    STATEMENTS,
    Stage,
    Trees,
    between,
    stages_of,
)

if TYPE_CHECKING:
    from tree_sitter import Node as Tree

_REDIRECT = re.compile(r"(\d?)(<<<|<<-?|&>>?|>>|[<>]&|>\||[<>])(.*)", re.DOTALL)
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)(\+?)=(.*)", re.ASCII | re.DOTALL)
_KEYWORDS = {"if", "then", "elif", "else", "fi", "do", "done", "esac", "{", "}", "!", "[["}
_LEAVES_A_LOOP = re.compile(r"\b(?:break|exit|return|exec|kill)\b")


def parse(script: str) -> Block:
    """Never raises: what cannot be read becomes `Refused`, at its place."""
    if len(script) > limits.SCRIPT:
        return Block((Refused(f"the limit of {limits.SCRIPT:,} characters in a script"),))
    return _parse(script)


@lru_cache(maxsize=128)
def _parse(script: str) -> Block:
    trees = Trees()

    def nested(text: str, depth: int) -> Node | None:
        reader = _Reader(trees, text, nested, depth)
        return None if reader.root.has_error else reader.script()

    try:
        return _Reader(trees, script, nested, 0).script()
    except Unsupported as refusal:
        return Block((Refused(str(refusal)),))


def assignment(word: Word) -> tuple[str, Word] | None:
    first = word[0]
    if not isinstance(first, Text) or first.quoted or not (match := _ASSIGNMENT.match(first.text)):
        return None
    earlier = (syntax.Parameter(match[1], True, "-"),) if match[2] else ()
    return match[1], (*earlier, Text(match[3], False), *word[1:])


class _Reader:
    def __init__(self, trees: Trees, text: str, nested: Nested, depth: int) -> None:
        self._source = encode(text + "\n")
        self._nested = nested
        self._depth = depth
        self.root = trees.parse(self._source)

    def script(self) -> Block:
        if not self.root.has_error:
            return self._block(self.root.children)
        trees = [
            tree
            for child in self.root.children
            for tree in (child.children if child.is_error else None) or [child]
        ]
        sound = list(takewhile(self._is_sound, trees))
        rest = decode(self._source[sound[-1].end_byte if sound else 0 :]).lstrip("; \n")
        refusal = Refused(f"the syntax of {excerpt(rest)}", unfinished=True)
        return Block((*self._block(sound).commands, refusal))

    def _is_sound(self, tree: Tree) -> bool:
        """Whether it is a whole statement: after an error, the tree also holds parts of one."""
        if tree.type not in STATEMENTS:
            return tree.type in (";", "&", "comment")
        after = self._source[tree.end_byte : tree.end_byte + 80].lstrip(b" \t")
        ends = after.startswith((b";", b"\n", b"&", b"#")) and not after.startswith(b"&&")
        return ends and not tree.has_error

    def _block(self, trees: Iterable[Tree]) -> Block:
        commands: list[Node] = []
        for tree in trees:
            if tree.type == "&":
                commands[-1] = syntax.Background(commands[-1])
            elif tree.is_named and tree.type != "comment":
                commands.append(self._statement(tree))
        return Block(tuple(commands))

    def _statement(self, tree: Tree) -> Node:
        pipelines: list[list[Stage]] = []
        for stage in stages_of(tree):
            if stage.operator.startswith("|") and stage.operator != "||":
                pipelines[-1].append(stage)
            else:
                pipelines.append([stage])
        links = tuple((stages[0].operator, self._pipeline(stages)) for stages in pipelines)
        return syntax.AndOr(links) if len(links) > 1 else links[0][1]

    def _pipeline(self, stages: Sequence[Stage]) -> Node:
        if any(stage.operator == "|&" for stage in stages):
            return Refused("the syntax of `|&`")
        commands = tuple(map(self._command, stages))
        node = syntax.Pipeline(commands) if len(commands) > 1 else commands[0]
        return syntax.Negated(node) if stages[0].negated else node

    def _command(self, stage: Stage) -> Node:
        tree = stage.tree
        self._depth += 1
        try:
            limits.within(self._depth, limits.NESTING, "levels of nesting")
            redirects, more_words = self._redirects(stage.redirects)
            if tree.type in SIMPLE and tree.children[0].type not in ("[[", "(("):
                return self._simple(tree, more_words, redirects)
            if more_words:
                raise self._refusal(tree)
            node = self._compound(tree)
            return syntax.Redirected(node, redirects) if redirects else node
        except Unsupported as refusal:
            return Refused(str(refusal))
        finally:
            self._depth -= 1

    def _simple(self, tree: Tree, more: list[Word], redirects: tuple[Redirect, ...]) -> Node:
        pieces, at = [], tree.start_byte
        for child in tree.children:
            if child.type in REDIRECTS:
                pieces.append(self._source[at : child.start_byte])
                at = child.end_byte
        pieces.append(self._source[at : tree.end_byte])
        words = self._scan(decode(b" ".join(pieces))).words() + more
        if words and syntax.bare(words[0]) in _KEYWORDS:
            raise self._refusal(tree)
        assignments = tuple(filter(None, takewhile(bool, map(assignment, words))))
        return syntax.Simple(assignments, tuple(words[len(assignments) :]), redirects)

    def _redirects(self, trees: Iterable[Tree]) -> tuple[tuple[Redirect, ...], list[Word]]:
        """Also gives the command's words that the tree took for further targets."""
        redirects, more = [], []
        for tree in trees:
            if not (match := _REDIRECT.match(self._text(tree))):
                raise self._refusal(tree)
            number, operator, rest = match.groups()
            if operator in ("<<", "<<-"):
                operator, words = "<<", [self._heredoc(tree, strip=operator == "<<-")]
            elif not (words := self._scan(rest).words()):
                raise self._refusal(tree)
            if operator == "<<<":
                operator, words[0] = "<<", (*words[0], Text("\n", True))
            redirects.append(Redirect(int(number or operator[0] != "<"), operator, words[0]))
            more += words[1:]
        return tuple(redirects), more

    def _heredoc(self, tree: Tree, *, strip: bool) -> Word:
        parts = {child.type: child for child in tree.children}
        start, end = (
            self._source.rfind(b"\n", 0, parts[kind].start_byte) + 1
            for kind in ("heredoc_body", "heredoc_end")
        )
        start = self._source.find(b"\n", len(self._source[:start].rstrip())) + 1  # blank lines
        body = decode(self._source[start:end])
        if strip:
            body = re.sub(r"(?m)^\t+", "", body)
        if set(self._text(parts["heredoc_start"])) & set("'\"\\"):
            return (Text(body, True),)
        return self._scan(body).document()

    def _group(self, tree: Tree) -> Node:
        opening, inner = tree.children[0].type, self._text(tree)[2:-2]
        if opening == "[[":
            return syntax.Conditional(tuple(self._scan(inner).words(operators=True)))
        if opening == "((":
            return syntax.Calculation(self._scan(inner).document())
        body = self._block(tree.children)
        return syntax.Subshell(body) if opening == "(" else body

    def _if(self, tree: Tree) -> Node:
        clauses = [tree, *(child for child in tree.children if child.type == "elif_clause")]
        branches = tuple(
            (
                self._block(between(clause, clause.children[0].type, "then")),
                self._block(between(clause, "then", "elif_clause", "else_clause")),
            )
            for clause in clauses
        )
        last = tree.children[-2]
        return syntax.If(branches, self._block(last.children if last.type == "else_clause" else ()))

    def _while(self, tree: Tree) -> Node:
        keyword, *condition, body = tree.children
        head = decode(self._source[tree.start_byte : body.start_byte]).replace(";", " ").split()
        endless = head in (["while", "true"], ["while", ":"])
        endless = endless and not _LEAVES_A_LOOP.search(self._text(body))
        until = keyword.type == "until"
        return syntax.While(self._block(condition), self._block(body.children), until, endless)

    def _for(self, tree: Tree) -> Node:
        keyword, name, *middle, body = tree.children
        if keyword.type != "for":
            raise self._refusal(tree)
        words: list[Word] = [(syntax.Parameter("@", True),)]
        if middle and middle[0].type == "in":
            words = self._words(tree.children_by_field_name("value"))
        return syntax.For(self._text(name), tuple(words), self._block(body.children))

    def _counted_for(self, tree: Tree) -> Node:
        marks = {child.type: child for child in tree.children}
        parts = decode(self._source[marks["(("].end_byte : marks["))"].start_byte]).split(";")
        if len(parts) != 3:
            raise self._refusal(tree)
        first, test, step = (
            syntax.Calculation(self._scan(f"({part.strip() or 1}){suffix}").document())
            for part, suffix in zip(parts, (",1", "", ",1"), strict=True)
        )
        return Block(
            (first, syntax.While(test, self._block(tree.children[-1].children), step=step))
        )

    def _case(self, tree: Tree) -> Node:
        items = []
        for item in (child for child in tree.children if child.type == "case_item"):
            if item.child_by_field_name("fallthrough"):
                raise self._refusal(item)
            values = item.children_by_field_name("value")
            text = decode(self._source[values[0].start_byte : values[-1].end_byte])
            patterns = tuple(word for value in values for word in self._words([value]))
            if len(patterns) > text.count("|") + 1:
                raise self._refusal(item)
            items.append((patterns, self._block(between(item, ")"))))
        return syntax.Case(self._words(tree.children_by_field_name("value"))[0], tuple(items))

    def _function(self, tree: Tree) -> Node:
        [name], [body] = (tree.children_by_field_name(field) for field in ("name", "body"))
        stage = Stage(body, "", negated=False)
        stage.redirects += tree.children_by_field_name("redirect")
        return syntax.Function(self._text(name), self._command(stage))

    def _words(self, trees: Sequence[Tree]) -> list[Word]:
        span = self._source[trees[0].start_byte : trees[-1].end_byte] if trees else b""
        return self._scan(decode(span)).words()

    def _scan(self, text: str) -> Scanner:
        return Scanner(text, self._nested, self._depth)

    def _text(self, tree: Tree) -> str:
        return decode(self._source[tree.start_byte : tree.end_byte])

    def _refusal(self, tree: Tree) -> Unsupported:
        return Unsupported(f"the syntax of {excerpt(self._text(tree))}")

    def _compound(self, tree: Tree) -> Node:
        readers = {
            "compound_statement": self._group,
            "subshell": self._group,
            "test_command": self._group,
            "if_statement": self._if,
            "while_statement": self._while,
            "for_statement": self._for,
            "c_style_for_statement": self._counted_for,
            "case_statement": self._case,
            "function_definition": self._function,
        }
        if tree.type not in readers:
            raise self._refusal(tree)
        return readers[tree.type](tree)
