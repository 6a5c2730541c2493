"""Lists, branches and loops."""

from collections.abc import Callable

from minikubelet.shell import assignments, syntax
from minikubelet.shell.evaluation.loops import Loop
from minikubelet.shell.evaluation.tracing import trace
from minikubelet.shell.expansion.words import Expander
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.patterns import Glob
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import Node
from minikubelet.shell.unwinding import LoopJump, Mistake

Evaluate = Callable[[Shell, Node], Steps[int]]


def last_command(node: Node) -> Node | None:
    """The simple command or subshell after which there would be nothing more to do."""
    match node:
        case syntax.Block((*_, last)) | syntax.AndOr((*_, (_, last))):
            return last_command(last)
        case syntax.Redirected(body=syntax.Subshell() as subshell):
            return subshell
    return node if isinstance(node, syntax.Simple | syntax.Subshell) else None


def _tested(evaluate: Evaluate, shell: Shell, node: Node) -> Steps[int]:
    tested, shell.tested = shell.tested, True
    try:
        return (yield from evaluate(shell, node))
    finally:
        shell.tested = tested


def negated(evaluate: Evaluate, shell: Shell, node: syntax.Negated) -> Steps[int]:
    return int(not (yield from _tested(evaluate, shell, node.body)))


def and_or(evaluate: Evaluate, shell: Shell, node: syntax.AndOr) -> Steps[int]:
    for index, (operator, command) in enumerate(node.links, 1):
        if not operator or (operator == "||") == bool(shell.status):
            last = index == len(node.links)
            yield from evaluate(shell, command) if last else _tested(evaluate, shell, command)
    return shell.status


def block(evaluate: Evaluate, shell: Shell, node: syntax.Block) -> Steps[int]:
    status = 0
    for command in node.commands:
        status = yield from evaluate(shell, command)
    return status


def if_(evaluate: Evaluate, shell: Shell, node: syntax.If) -> Steps[int]:
    for condition, body in node.branches:
        if not (yield from _tested(evaluate, shell, condition)):
            return (yield from evaluate(shell, body))
    return (yield from evaluate(shell, node.otherwise))


def while_(evaluate: Evaluate, shell: Shell, node: syntax.While) -> Steps[int]:
    status, loop = 0, Loop(shell, endless=node.endless)

    def one_round() -> Steps[bool]:
        if bool((yield from _tested(evaluate, shell, node.condition))) != node.until:
            shell.status = status
            return False
        if node.step:  # the clauses of `for ((;;))` leave `$?` alone
            shell.status = status
        if loop.rounds and shell.process.guessed:
            raise Unsupported(f"a loop that only {shell.session.unknown} can end")
        return (yield from _body(evaluate, shell, node.body))

    with loop:
        while (yield from _round(shell, one_round())):
            status = shell.status
            if node.step:
                yield from evaluate(shell, node.step)
            yield from loop.end_round()
    return shell.status


def for_(evaluate: Evaluate, expander: Expander, shell: Shell, node: syntax.For) -> Steps[int]:
    values = yield from expander.fields(node.words)
    for value in values:
        if shell.bash:
            trace(shell, node.head)
        try:
            assignments.store(shell, assignments.checked(shell, node.name), value)
        except Mistake as mistake:
            if not shell.bash:
                raise
            return shell.error(str(mistake), labelled=False)
        if not (yield from _round(shell, _body(evaluate, shell, node.body))):
            break
    return shell.status if values else 0


def _body(evaluate: Evaluate, shell: Shell, body: Node) -> Steps[bool]:
    yield from evaluate(shell, body)
    return True


def _round(shell: Shell, steps: Steps[bool]) -> Steps[bool]:
    """Whether the loop goes on after these steps, in which `break` and `continue` work."""
    loops, shell.loops = shell.loops, shell.loops + 1
    try:
        goes_on = yield from steps
    except LoopJump as jump:
        if jump.levels > 1:
            raise LoopJump(jump.levels - 1, jump.resume) from None
        shell.status, goes_on = 0, jump.resume
    finally:
        shell.loops = loops
    yield from shell.pace()
    return goes_on


def case(evaluate: Evaluate, expander: Expander, shell: Shell, node: syntax.Case) -> Steps[int]:
    if shell.bash:
        trace(shell, node.head)
    subject = yield from expander.text(node.subject)
    status, falls_through = 0, False
    for words, body, ending in node.items:
        if falls_through or (yield from _matches(shell, expander, subject, words)):
            status, falls_through = (yield from evaluate(shell, body)), ending == ";&"
            if ending not in (";&", ";;&"):
                break
    return status


def _matches(
    shell: Shell, expander: Expander, subject: str, words: tuple[syntax.Word, ...]
) -> Steps[bool]:
    extended, fold = "extglob" in shell.options, "nocasematch" in shell.options
    for word in words:
        shell.session.spend(1)
        if Glob((yield from expander.pattern(word)), extended=extended, fold=fold).matches(subject):
            return True
    return False
