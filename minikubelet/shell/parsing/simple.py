"""Reads a simple command: assignments, words, redirections and here-documents."""

import re
from abc import ABC

from minikubelet.shell.dialects import ASH, Dialect
from minikubelet.shell.parsing.cursor import BadSyntax
from minikubelet.shell.parsing.scanner import Scanner
from minikubelet.shell.syntax import (
    Assignment,
    BadSubstitution,
    Parameter,
    Part,
    Redirect,
    Simple,
    Text,
    Word,
    bare,
)

_REDIRECTS = {
    "dash": re.compile(r"(\d?)(<<-?|>>|[<>]&|>\||<>|[<>])"),
    "ash": re.compile(r"(\d{0,4})(<<-?|(?<!\d)&>>?|>>|[<>]&|>\||<>|[<>](?!\())"),
    "bash": re.compile(
        r"(\d{0,4}|\{[A-Za-z_]\w*\}(?!&))(<<[-<]?|(?<!\d)&>>?|>>|[<>]&|>\||<>|[<>](?!\())"
    ),
}
_NAME = re.compile(r"[A-Za-z_]\w*+(?==)", re.ASCII)
_BASH_NAME = re.compile(r"[A-Za-z_]\w*+(?=\+?=|\[.{0,256}?\]\+?=)", re.ASCII)
_KEYED = re.compile(r"\[(?=.{0,256}?\]=)")
_DECLARATIONS = ("export", "local", "readonly", "declare", "typeset")


def _with_homes(value: Word) -> Word:
    """In an assignment, a `~` after a colon is expanded too, as in `PATH=$PATH:~/bin`."""
    parts: list[Part] = []
    for part in value:
        first, *rest = re.split("(?<=:)~(?=/)", bare((part,)) or "")
        parts.append(Text(first, False) if rest else part)
        parts += [each for text in rest for each in (Parameter("HOME", True), Text(text, False))]
    return tuple(parts)


class SimpleReader(Scanner, ABC):
    def __init__(self, text: str, dialect: Dialect, line: int, depth: int = 0) -> None:
        super().__init__(text, dialect, line, depth)
        self.unfinished = False  # a here-document ran to the end of the text
        self._awaited: list[tuple[Redirect, bool]] = []  # each with whether it was `<<-`

    def simple(self) -> Simple:
        start = end = self.at
        line = self.line
        assignments: list[Assignment] = []
        words: list[Word | Assignment] = []
        redirects: list[Redirect] = []
        name = None
        while token := self.token():
            if redirect := self.redirect():
                redirects.append(redirect)
            elif (not words or name in _DECLARATIONS) and (assignment := self._assignment()):
                (words or assignments).append(assignment)
            elif word := self.word() or self._connective(name, words, token):
                name = name if words else bare(word)
                words.append(word)
            else:
                break
            end = self.at
        if end == start:
            raise self.unexpected()
        text = self.text[start:end]
        return Simple(tuple(assignments), tuple(words), tuple(redirects), line, text)

    def redirect(self) -> Redirect | None:
        if not (match := self.match(_REDIRECTS[self.dialect])):
            return None
        source, operator = match.groups()
        self.token()
        start = self.at
        target = self.required_word()
        number = int(source) if source.isdigit() else int(operator[0] != "<")
        variable = source[1:-1] if "{" in source else ""
        redirect = Redirect(number, operator, target, self.text[start : self.at], variable)
        if operator == "<<<":
            redirect.operator, redirect.target = "<<", (*target, Text("\n", True))
        elif operator.startswith("<<"):
            redirect.operator = "<<"
            self._awaited.append((redirect, operator == "<<-"))
        return redirect

    def skip_lines(self) -> None:
        while self.accept("\n"):
            self.read_documents()

    def read_documents(self) -> None:
        """Those that the line just ended has announced."""
        awaited, self._awaited = self._awaited, []
        for redirect, strip in awaited:
            delimiter = re.sub(r"['\"\\]", "", redirect.text)
            tabs, line = "\t*" if strip else "", self.line
            end = re.compile(rf"(?m)^{tabs}{re.escape(delimiter)}$\n?").search(self.text, self.at)
            body = self.text[self.at : end.start() if end else None]
            self.at = end.end() if end else len(self.text)
            self.unfinished = not end
            if strip:
                body = re.sub(r"(?m)^\t+", "", body)
            if self.bash and body and not body.endswith("\n"):
                body += "\n"
            literal = delimiter != redirect.text
            redirect.target = (Text(body, True),) if literal else self._document(body, line)

    def _document(self, body: str, line: int) -> Word:
        try:
            return type(self)(body, self.dialect, line, self.depth).parts("", quoted=True)
        except BadSyntax as bad:
            if not self.bash:
                raise BadSyntax(bad.error, at_end=False) from None
            return (BadSubstitution(body),)

    def _connective(self, name: str | None, words: list[Word | Assignment], token: str) -> Word:
        """ash's `[[` takes `&&` and `||` as words, up to its `]]`."""
        if name != "[[" or self.dialect is not ASH or (Text("]]", False),) in words:
            return ()
        return (Text(token, True),) if token in ("&&", "||") and self.take(token) else ()

    def _assignment(self) -> Assignment | None:
        start = self.at
        if not (name := self.match(_BASH_NAME if self.bash else _NAME)):
            return None
        subscript = self.bracketed("[]", quoted=False) if self.take("[") else None
        append = self.take("+")
        if not self.take("="):
            self.retreat(start)
            return None
        if not (self.bash and self.take("(")):
            value = _with_homes(self.word())
            return Assignment(name[0], subscript, append, value, self.text[start : self.at])
        items = []
        self.skip_lines()
        while not self.accept(")"):
            if not self.next:
                raise self.unclosed(")")
            items.append(self._item())
            self.skip_lines()
        return Assignment(name[0], subscript, append, (), self.text[start : self.at], tuple(items))

    def _item(self) -> tuple[Word | None, Word]:
        start = self.at
        if self.match(_KEYED):
            key = self.bracketed("[]", quoted=False)
            if self.take("="):
                return key, self.word()
            self.retreat(start)
        return None, self.required_word()
