"""Walks a script's syntax, and sees to traps, `set -e` and errors on the way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from minikubelet.shell import commands, limits, syntax
from minikubelet.shell.arithmetic import BadSum
from minikubelet.shell.descriptors import BrokenPipe
from minikubelet.shell.dialects import BASH
from minikubelet.shell.evaluation import checks, flow, simple, subshells, timing
from minikubelet.shell.expansion.words import Expander
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.parsing.parser import parse
from minikubelet.shell.process import Steps
from minikubelet.shell.signals import SIGNALS
from minikubelet.shell.state import Call, Defined, Shell
from minikubelet.shell.syntax import Node
from minikubelet.shell.unwinding import Abandoned, Exit, Fatal, LoopJump, Mistake, Return, Serving
from minikubelet.shell.variables import Hidden

Rule = Callable[[Shell, Any], Steps[int]]


def evaluate(shell: Shell, node: Node) -> Steps[int]:
    limits.within(shell.depth, limits.DEPTH, "nested commands")
    shell.depth += 1
    try:
        shell.status = yield from _RULES[type(node)](shell, node)
    except Mistake as mistake:
        status = shell.error(str(mistake), mistake.status, labelled=False)
        goes_on = shell.bash and ("e" not in shell.options or isinstance(mistake, BadSum))
        raise (Abandoned if goes_on else Fatal)(status) from None
    finally:
        shell.depth -= 1
    if type(node) in _COMMANDS:
        if type(node) is not syntax.Pipeline:
            shell.statuses = [shell.status]
        if shell.feeds:
            yield from shell.give_way()
        yield from shell.pace()
        if shell.process.pending:
            yield from run_traps(shell)
        if shell.status:
            yield from conclude(shell, shell.status)
    return shell.status


def interpret(
    shell: Shell, text: str, first_line: int = 1, origin: str = "", *, final: bool = False
) -> Steps[int]:
    """Line by line. `origin` is how bash's syntax errors name a text that is no file.

    The last command of a `final` text may replace the shell.
    """
    shell.session.spend(len(text) // 64)
    script, status = parse(text, shell.dialect, first_line), 0
    if final and script.lines and not script.error:
        shell.last = flow.last_command(script.lines[-1].command)
    for line in script.lines:
        if line.without_extglob and "extglob" not in shell.options:
            return _malformed(shell, line.without_extglob, origin)
        try:
            status = 0 if "n" in shell.options else (yield from evaluate(shell, line.command))
        except Abandoned as error:
            status = shell.status = error.status
    if script.error and shell.presumed and not parse(text, BASH, first_line).error:
        shell.require_known_dialect(text.split("\n")[: script.error.line - first_line + 1][-1])
    return _malformed(shell, script.error, origin) if script.error else status


def _malformed(shell: Shell, error: syntax.Malformed, origin: str) -> int:
    shell.line = error.line
    if not shell.bash:
        raise shell.fatal(error.messages[0])
    place = ": ".join(filter(None, (shell.source or shell.name, origin, f"line {error.line}")))
    shell.complain("\n".join(f"{place}: {each}" for each in error.messages))
    if not shell.label and not shell.in_trap:  # `eval` and `source` only fail
        raise Fatal(2)
    return 2


def contain(shell: Shell, steps: Steps[int]) -> Steps[int]:
    """The status with which `steps` end the shell, whichever way they do."""
    try:
        return (yield from steps)
    except Exit as end:
        return end.status
    except BrokenPipe:
        shell.process.traps.clear()
        return 128 + SIGNALS["PIPE"]
    except Serving:
        shell.process.serving = shell.process.guessed = True
    except LoopJump:
        pass
    except RecursionError:
        raise Unsupported("the limit of nested commands and expansions") from None
    return 0


def leave(shell: Shell, status: int) -> Steps[int]:
    """Run the EXIT trap, which changes the status only by an `exit` of its own."""

    def trap(script: str) -> Steps[int]:
        shell.status, shell.tested, shell.trapped = status, False, status
        yield from interpret(shell, script, origin="exit trap")
        return status

    script = shell.process.traps.pop("EXIT", "")
    return (yield from contain(shell, trap(script))) if script else status


def live(shell: Shell, steps: Steps[int]) -> Steps[int]:
    """The whole life of a process."""
    return (yield from leave(shell, (yield from contain(shell, steps))))


def run_traps(shell: Shell) -> Steps[None]:
    while shell.process.pending and not shell.in_trap:
        yield from run_trap(shell, shell.process.pending.pop(0))


def run_trap(shell: Shell, name: str) -> Steps[None]:
    if shell.in_trap or not (script := shell.process.traps.get(name)):
        return
    outer = shell.status, shell.statuses, shell.tested, shell.trapped
    shell.in_trap, shell.tested, shell.trapped = True, False, shell.status
    try:
        yield from interpret(shell, script, shell.line if name == "ERR" else 1, origin="trap")
    finally:
        shell.in_trap = False
        shell.status, shell.statuses, shell.tested, shell.trapped = outer


def execute(shell: Shell, argv: list[str], *, last: bool = False) -> Steps[int]:
    """Run a builtin or a program, in a process of its own if it needs one."""
    found = yield from commands.find(shell, argv)
    if not found.forks:
        return (yield from commands.run(shell, found, argv))
    if last and not any(shell.process.traps.values()):
        return (yield from commands.replace(shell, found, argv))
    child = shell.fork(lambda child: live(child, commands.replace(child, found, argv)))
    return (yield from commands.await_child(shell, child))


@contextmanager
def called(shell: Shell, name: str, source: str, arguments: list[str] | None) -> Iterator[None]:
    """Around a function or a sourced file."""
    variables, outer = shell.variables, (shell.calls, shell.label, shell.line)
    given = shell.arguments
    shell.calls += (Call(name, source, shell.line),)
    shell.arguments = given if arguments is None else arguments
    try:
        yield
    finally:
        if shell.variables is variables:  # unless `exec` has replaced the shell
            if (options := shell.calls[-1].options) is not None:
                shell.options = options
            shell.calls, shell.label, shell.line = outer
            shell.arguments = shell.arguments if arguments is None else given


def conclude(shell: Shell, status: int) -> Steps[int]:
    """A failure that nobody tests runs the ERR trap, and ends the shell under `set -e`."""
    shell.status = status
    if status and not shell.tested:
        yield from run_trap(shell, "ERR")
        if "e" in shell.options:
            raise Exit(status)
    return status


def _life(node: Node, shell: Shell) -> Steps[int]:
    shell.last = flow.last_command(node)
    return live(shell, evaluate(shell, node))


def _invoke(shell: Shell, argv: list[str], last: bool) -> Steps[int]:
    if defined := shell.functions.get(argv[0]):
        return _call(shell, defined, argv)
    return execute(shell, argv, last=last)


def _call(shell: Shell, defined: Defined, argv: list[str]) -> Steps[int]:
    variables, traps, loops = shell.variables, shell.process.traps, shell.loops
    hidden: Hidden = {}
    variables.frames.append(hidden)
    private = ("RETURN",) * ("T" not in shell.options) + ("ERR",) * ("E" not in shell.options)
    outer_traps = {name: traps.pop(name) for name in private if name in traps}
    shell.loops = 0
    try:
        with called(shell, argv[0], defined.source, argv[1:]):
            try:
                yield from evaluate(shell, defined.function.body)
            except Return as end:
                shell.status = end.status
            yield from run_trap(shell, "RETURN")
            return shell.status
    finally:
        shell.loops = loops
        traps.update(outer_traps | traps)
        variables.restore(variables.frames.pop())


def _define(shell: Shell, node: syntax.Function) -> Steps[int]:
    limits.within(len(shell.functions), limits.FUNCTIONS, "functions")
    source = shell.source or ("environment" if "c" in shell.options else "main")
    shell.functions[node.name] = Defined(node, source)
    yield from shell.pace()
    return 0


def _redirected(shell: Shell, node: syntax.Redirected) -> Steps[int]:
    scope, shell.line = subshells.Substitutions(_life, shell), node.line
    try:
        status = yield from scope.apply(Expander(shell, scope), node.redirects)
        if not isinstance(node.body, syntax.Subshell):
            if not status:
                return (yield from evaluate(shell, node.body))
        elif not status:  # the redirections are the child's, so traps run without them
            status = yield from subshells.subshell(_life, shell, node.body)
        elif not shell.bash:
            status = 2
    finally:
        scope.undo()
    yield from run_traps(shell)
    return (yield from conclude(shell, status))


def _expanding(rule: Callable[[Expander, Shell, Any], Steps[int]]) -> Rule:
    """For a compound command that has words of its own."""

    def run(shell: Shell, node: Any) -> Steps[int]:
        scope, shell.line = subshells.Substitutions(_life, shell), node.line
        try:
            return (yield from rule(Expander(shell, scope), shell, node))
        finally:
            scope.undo()

    return run


def _refused(shell: Shell, node: syntax.Refused) -> Steps[int]:
    raise Unsupported(node.reason)


_RULES: dict[type, Rule] = {
    syntax.Simple: partial(simple.run, _life, _invoke),
    syntax.Redirected: _redirected,
    syntax.Pipeline: partial(subshells.pipeline, _life, evaluate),
    syntax.Background: partial(subshells.background, _life),
    syntax.Subshell: partial(subshells.subshell, _life),
    syntax.Negated: partial(flow.negated, evaluate),
    syntax.Timed: lambda shell, node: timing.timed(
        shell, evaluate(shell, node.body), node.portable
    ),
    syntax.AndOr: partial(flow.and_or, evaluate),
    syntax.Block: partial(flow.block, evaluate),
    syntax.If: partial(flow.if_, evaluate),
    syntax.While: partial(flow.while_, evaluate),
    syntax.For: _expanding(partial(flow.for_, evaluate)),
    syntax.Case: _expanding(partial(flow.case, evaluate)),
    syntax.Function: _define,
    syntax.Conditional: _expanding(checks.conditional),
    syntax.Calculation: _expanding(checks.calculation),
    syntax.Refused: _refused,
}
# After each of these, traps run and `set -e` looks at the status.
_COMMANDS = {
    syntax.Simple,
    syntax.Pipeline,
    syntax.Subshell,
    syntax.Conditional,
    syntax.Calculation,
}
