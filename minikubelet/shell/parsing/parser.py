"""The grammar of lists, pipelines and compound commands.

A general parser such as tree-sitter's cannot serve: what is an error depends on the dialect, and a
script with an error must fail as it really does, after its earlier lines have run.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from minikubelet.shell import limits, syntax
from minikubelet.shell.dialects import DASH, Dialect
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.parsing.conditionals import Conditionals
from minikubelet.shell.parsing.cursor import BadSyntax
from minikubelet.shell.parsing.simple import SimpleReader
from minikubelet.shell.syntax import Block, Line, Node, Redirect, Refused, Script, Text, Word

_CLOSERS = frozenset((
    "", ")", "}", ";;", ";&", ";;&", "do", "done", "elif", "else", "esac", "fi", "then",
))  # fmt: skip
_BRACKETS = re.compile(r"[ \t]*\([ \t]*\)")
_LEAVES_A_LOOP = re.compile(r"\b(?:break|exit|return|exec|kill)\b")
_ERRORS_TOO = Redirect(2, ">&", (Text("1", False),))


def parse(text: str, dialect: Dialect, first_line: int = 1) -> Script:
    """Never raises: a syntax error ends the script, and so does a `Refused` past a limit."""
    if len(text) > limits.SCRIPT:
        return Script((Line(Refused(f"the limit of {limits.SCRIPT:,} characters in a script")),))
    return (_short if len(text) < 4096 else _long)(text, dialect, first_line)


def _parse(text: str, dialect: Dialect, first_line: int) -> Script:
    return _Parser(text, dialect, first_line).script()


# Apart, so that the texts of `eval` do not push out the libraries that many pods share.
_short, _long = lru_cache(maxsize=256)(_parse), lru_cache(maxsize=32)(_parse)


def _block(commands: list[Node]) -> Node:
    return commands[0] if len(commands) == 1 else Block(tuple(commands))


class _Parser(SimpleReader):
    def script(self) -> Script:
        lines = []
        try:
            self.skip_lines()
            while self.token():
                self.without_extglob = None
                command = _block(self._sequence())
                if self.token() not in ("", "\n"):
                    raise self.unexpected()
                self.take("\n")
                self.read_documents()
                lines.append(Line(command, self.without_extglob))
                self.skip_lines()
        except BadSyntax as bad:
            return Script(tuple(lines), bad.error, bad.at_end)
        except Unsupported as refusal:
            lines.append(Line(Refused(str(refusal))))
        return Script(tuple(lines), None, self.unfinished or self.text.endswith("\\\n"))

    def substituted(self) -> Node:
        outer, self._awaited = self._awaited, []
        body = self._list(optional=True)
        self.expect(")")
        self._awaited = outer + self._awaited
        return body

    def backquoted(self, text: str) -> Node:
        script = _Parser(text, self.dialect, self.line, self.depth).script()
        if script.error and self.bash:  # which would find out only as it ran it
            return Refused(f"a syntax error in {limits.excerpt(text)}")
        if script.error:
            raise BadSyntax(script.error, at_end=False)
        return _block([line.command for line in script.lines])

    def _sequence(self) -> list[Node]:
        """The commands up to the end of the line, or of what holds them."""
        commands = []
        while True:
            command, separator = self._and_or(), self.token()
            commands.append(syntax.Background(command) if separator == "&" else command)
            if separator not in (";", "&"):
                return commands
            self.at += 1
            if (token := self.token()) == "\n" or token in _CLOSERS:
                return commands

    def _list(self, *, optional: bool = False) -> Node:
        commands: list[Node] = []
        self.skip_lines()
        while self.token() not in _CLOSERS:
            commands += self._sequence()
            if self.token() != "\n":
                break
            self.skip_lines()
        if not commands and not optional and self.token():
            raise self.unexpected()
        return _block(commands)

    def _through(self, closer: str) -> Node:
        body = self._list()
        self.expect(closer)
        return body

    def _and_or(self) -> Node:
        links = [("", self._pipeline())]
        while (operator := self.token()) in ("&&", "||"):
            self.take(operator)
            self.skip_lines()
            links.append((operator, self._pipeline()))
        return syntax.AndOr(tuple(links)) if len(links) > 1 else links[0][1]

    def _pipeline(self) -> Node:
        if self.accept("!"):
            with self.nested():
                return syntax.Negated(self._pipeline())
        if self.bash and self.accept("time"):
            portable = self.accept("-p")
            with self.nested():
                return syntax.Timed(self._pipeline(), portable)
        stages = [self._command()]
        while (bar := self.token()) in ("|", "|&"):
            if bar == "|&":
                stages[-1] = _with_errors(stages[-1])
            self.take(bar)
            self.skip_lines()
            stages.append(self._command())
        return syntax.Pipeline(tuple(stages)) if len(stages) > 1 else stages[0]

    def _command(self) -> Node:
        if compound := self._compound():
            return compound
        if (token := self.token()) in _CLOSERS or token in ("in", "!"):
            raise self.unexpected()
        if self.dialect is not DASH and self.accept("function"):
            name = self.token()
            self.required_word()
            self.match(_BRACKETS)
            return self._function(name)
        command = self.simple()
        if command.text != token or command.assignments or not self.accept("("):
            return command
        self.expect(")")
        if not self.bash and not token.isidentifier():
            raise self.wrong("bad function name")
        return self._function(token)

    def _function(self, name: str) -> Node:
        self.skip_lines()
        start = self.at
        with self.nested():
            body = self._compound() if self.bash else self._command()
        if not body:
            raise self.unexpected()
        return syntax.Function(name, body, self.text[start : self.at].strip())

    def _compound(self) -> Node | None:
        token = self.token()
        if not (read := _COMPOUNDS.get(token) or (self.bash and _BASH_COMPOUNDS.get(token))):
            return None
        self.take(token)
        with self.nested():
            node = read(self)
        redirects, line = [], self.line
        while self.token() and (redirect := self.redirect()):
            redirects.append(redirect)
        return syntax.Redirected(node, tuple(redirects), line) if redirects else node

    def group(self) -> Node:
        body = self._through("}")
        # ash and dash take `{ (a); } > f` for `(a) > f`.
        unwrapped = isinstance(body, syntax.Subshell) and not self.bash
        return body if unwrapped or isinstance(body, Block) else Block((body,))

    def subshell(self) -> Node:
        start = self.at = self.at - 1
        line = self.line
        if self.bash and (expression := self.calculation()) is not None:
            return syntax.Calculation(expression, line, self.text[start : self.at])
        self.take("(")
        return syntax.Subshell(self._through(")"))

    def conditional(self) -> Node:
        start, line = self.at - 2, self.line
        test = Conditionals(self, self.skip_lines).through("]]")
        return syntax.Conditional(test, line, self.text[start : self.at])

    def if_(self) -> Node:
        branches = [(self._through("then"), self._list())]
        while self.accept("elif"):
            branches.append((self._through("then"), self._list()))
        otherwise = self._list() if self.accept("else") else Block(())
        self.expect("fi")
        return syntax.If(tuple(branches), otherwise)

    def while_(self, *, until: bool = False) -> Node:
        condition, start = self._through("do"), self.at
        body = self._through("done")
        always = isinstance(condition, syntax.Simple) and condition.text in ("true", ":")
        endless = always and not until and not _LEAVES_A_LOOP.search(self.text, start, self.at)
        return syntax.While(condition, body, until, endless)

    def for_(self) -> Node:
        name, start, line = self.token(), self.at, self.line
        if self.bash and self.take("(("):
            return self._counted_for()
        if not self.bash and not name.isidentifier():
            raise self.wrong("bad for loop variable")
        self.required_word()
        self.skip_lines()
        words: list[Word] = [(syntax.Parameter("@", True),)]
        head = f'for {name} in "$@"'
        if self.accept("in"):
            words = []
            while self.token() not in ("", ";", "\n"):
                words.append(self.required_word())
            head = f"for {self.text[start : self.at].strip()}"
        return syntax.For(name, tuple(words), self._loop_body(), line, head)

    def _counted_for(self) -> Node:
        line, clauses = self.line, []
        for closer in ";;)":
            self.token()
            start = self.at
            last = closer == ")"
            word = self.bracketed("()", quoted=True) if last else self.parts(";", quoted=True)
            text = f"(({self.text[start : self.at - last].strip()}))"
            if not self.take(closer):
                raise self.wrong("arithmetic expression required")
            clauses.append(syntax.Calculation(word or (Text("1", True),), line, text))
        first, test, step = clauses
        # Negated, so that `set -e` lets a clause that comes to 0 pass.
        loop = syntax.While(test, self._loop_body(), step=syntax.Negated(step))
        return Block((syntax.Negated(first), loop))

    def _loop_body(self) -> Node:
        self.accept(";")
        self.skip_lines()
        if self.bash and self.accept("{"):
            return self.group()
        self.expect("do")
        return self._through("done")

    def case(self) -> Node:
        start, line = self.at, self.line
        subject = self.required_word()
        head = f"case{self.text[start : self.at]} in"
        self.skip_lines()
        self.expect("in")
        self.skip_lines()
        items = []
        while not self.accept("esac"):
            self.accept("(")
            patterns = [self._pattern()]
            while self.accept("|"):
                patterns.append(self._pattern())
            self.expect(")")
            body = self._list(optional=True)
            if (ending := self.token()) not in (";&", ";;&", "esac"):
                ending = ";;"
            if ending != "esac":
                self.expect(ending)
            items.append((tuple(patterns), body, ending))
            self.skip_lines()
        return syntax.Case(subject, tuple(items), line, head)

    def _pattern(self) -> Word:
        if not self.token():
            raise self.unexpected(")" * (not self.bash))
        return self.required_word()

    def select(self) -> Node:
        self.for_()
        return Refused("`select`")

    def coprocess(self) -> Node:
        raise Unsupported("`coproc`")


def _with_errors(stage: Node) -> Node:
    """`|&` is `2>&1 |`, after the stage's own redirections."""
    if isinstance(stage, syntax.Simple | syntax.Redirected):
        return replace(stage, redirects=(*stage.redirects, _ERRORS_TOO))
    return syntax.Redirected(stage, (_ERRORS_TOO,))


_COMPOUNDS: dict[str, Callable[[_Parser], Node]] = {
    "{": _Parser.group,
    "(": _Parser.subshell,
    "if": _Parser.if_,
    "while": _Parser.while_,
    "until": lambda parser: parser.while_(until=True),
    "for": _Parser.for_,
    "case": _Parser.case,
}
_BASH_COMPOUNDS: dict[str, Callable[[_Parser], Node]] = {
    "[[": _Parser.conditional,
    "select": _Parser.select,
    "coproc": _Parser.coprocess,
}
