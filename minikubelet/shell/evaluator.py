"""Walks a script's syntax."""

from collections.abc import Callable
from functools import partial
from typing import Any

from minikubelet.shell import commands, conditions, limits, patterns, syntax
from minikubelet.shell.arithmetic import calculate
from minikubelet.shell.descriptors import NULL, BrokenPipe, Descriptor, Pipe
from minikubelet.shell.escapes import traced
from minikubelet.shell.expansion import Expander
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.parser import assignment, parse
from minikubelet.shell.redirection import redirect
from minikubelet.shell.scheduler import Steps
from minikubelet.shell.signals import SIGNALS
from minikubelet.shell.state import Exit, Fatal, LoopJump, Return, Serving, Shell
from minikubelet.shell.syntax import Node, bare

_DECLARATIONS = ("export", "local", "readonly")
_SPECIAL = {":", "exec", "eval", "exit", "export", "set", "shift", "trap", "unset"}
_REPLAYED_ROUNDS = 100  # of a loop that nothing leaves


def evaluate(shell: Shell, node: Node) -> Steps[int]:
    limits.within(shell.depth, limits.DEPTH, "nested commands")
    shell.depth += 1
    try:
        shell.status = yield from _RULES[type(node)](shell, node)
    finally:
        shell.depth -= 1
    if type(node) in _COMMANDS:
        yield from shell.pace()
        if shell.process.pending:
            yield from run_traps(shell)
        if shell.status and not shell.tested:
            yield from _failed(shell)
    return shell.status


def interpret(shell: Shell, script: str) -> Steps[int]:
    shell.session.spend(len(script) // 8)
    return (yield from evaluate(shell, parse(script)))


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
    return 0


def leave(shell: Shell, status: int) -> Steps[int]:
    """Run the EXIT trap, which changes the status only by an `exit` of its own."""

    def trap(script: str) -> Steps[int]:
        shell.status, shell.tested = status, False
        yield from interpret(shell, script)
        return status

    script = shell.process.traps.pop("EXIT", "")
    return (yield from contain(shell, trap(script))) if script else status


def live(shell: Shell, steps: Steps[int]) -> Steps[int]:
    """The whole life of a process."""
    return (yield from leave(shell, (yield from contain(shell, steps))))


def run_traps(shell: Shell) -> Steps[None]:
    if shell.in_trap:
        return
    status, tested = shell.status, shell.tested
    shell.in_trap, shell.tested = True, False
    try:
        while shell.process.pending:
            yield from interpret(shell, shell.process.traps.get(shell.process.pending.pop(0), ""))
    finally:
        shell.in_trap, shell.tested = False, tested
    shell.status = status


def execute(shell: Shell, argv: list[str]) -> Steps[int]:
    """Run a program, in a process of its own if it needs one."""
    program = commands.lookup(shell, argv[0])
    if program and program.forks:
        child = shell.fork(lambda child: live(child, commands.become(child, argv)))
        return (yield from commands.await_child(shell, child))
    return (yield from commands.run(shell, program, argv))


def _failed(shell: Shell) -> Steps[None]:
    if shell.process.traps.get("ERR") and not shell.in_trap and not shell.locals:
        shell.process.pending.append("ERR")
        yield from run_traps(shell)
    if "e" in shell.options:
        raise Exit(shell.status)


def _subshell_of(node: Node) -> Callable[[Shell], Steps[int]]:
    return lambda child: live(child, evaluate(child, node))


def _capture(shell: Shell, node: Node) -> Steps[str]:
    def body(child: Shell) -> Steps[int]:
        child.options -= {"e"}
        match node:
            case syntax.Block((syntax.Simple((), (), (syntax.Redirect(0, "<"),) as source),)):
                cat = syntax.Simple((), ((syntax.Text("cat", True),),), source)  # $(<file)
                return _subshell_of(cat)(child)
        return _subshell_of(node)(child)

    pipe = Pipe()
    pipe.reader.hold(1)
    try:
        child = shell.fork(body, {1: pipe.writer})
        text = yield from shell.read_all(pipe.reader)
    finally:
        pipe.reader.hold(-1)
    shell.substituted = yield from shell.process.join(child)
    return text


def _simple(shell: Shell, node: syntax.Simple) -> Steps[int]:
    expander = Expander(shell, _capture)
    shell.substituted = 0
    argv = yield from _arguments(expander, node)
    shell.process.guessed = False
    fds, exported = shell.fds, shell.exported
    hidden: dict[str, str | None] = {}
    try:
        if node.redirects and (failure := (yield from redirect(shell, expander, node.redirects))):
            if argv and argv[0] in _SPECIAL and not shell.bash:
                raise Fatal(failure)
            return failure
        for name, word in node.assignments:
            value = yield from expander.text(word)
            if argv:
                hidden.setdefault(name, shell.variables.get(name))
                shell.exported = shell.exported | {name}
            shell.assign(name, value)
        if "x" in shell.options:
            shown = [(name, shell.variables[name]) for name, _ in node.assignments]
            fds.get(2, NULL).write(traced(shown, argv))
        if argv == ["exec"]:
            fds = shell.fds
        if argv[:1] == ["exit"]:
            shell.deliberate = len(node.words) > 1 and isinstance(node.words[1][0], syntax.Text)
        if not argv:
            return shell.substituted
        if argv[0] in shell.functions:
            return (yield from _call(shell, argv))
        return (yield from execute(shell, argv))
    finally:
        shell.fds = fds
        if hidden:
            shell.exported = exported
            shell.restore(hidden)


def _arguments(expander: Expander, node: syntax.Simple) -> Steps[list[str]]:
    if not node.words or bare(node.words[0]) not in _DECLARATIONS:
        return (yield from expander.fields(node.words))
    argv = []
    for word in node.words:
        if named := assignment(word):
            argv.append(f"{named[0]}={(yield from expander.text(named[1]))}")
        else:
            argv += yield from expander.fields([word])
    return argv


def _call(shell: Shell, argv: list[str]) -> Steps[int]:
    outer = shell.arguments, shell.loops
    shell.arguments, shell.loops = argv[1:], 0
    hidden: dict[str, str | None] = {}
    shell.locals.append(hidden)
    try:
        return (yield from evaluate(shell, shell.functions[argv[0]]))
    except Return as end:
        return end.status
    finally:
        shell.arguments, shell.loops = outer
        shell.locals = shell.locals[:-1]
        shell.restore(hidden)


def _redirected(shell: Shell, node: syntax.Redirected) -> Steps[int]:
    fds = shell.fds
    try:
        failure = yield from redirect(shell, Expander(shell, _capture), node.redirects)
        if not failure:
            return (yield from evaluate(shell, node.body))
    finally:
        shell.fds = fds
    shell.status = failure
    if not shell.tested:
        yield from _failed(shell)
    return failure


def _pipeline(shell: Shell, node: syntax.Pipeline) -> Steps[int]:
    children = []
    source: Descriptor | None = None
    for index, stage in enumerate(node.stages, 1):
        pipe = Pipe()
        fds = {0: source} if source else {}
        if index < len(node.stages):
            fds[1] = pipe.writer
        children.append(shell.fork(partial(_stage, stage, source), fds))
        source = pipe.reader
    statuses = []
    for child in children:
        statuses.append((yield from commands.await_child(shell, child)))  # noqa: PERF401
    if "pipefail" in shell.options:
        return next(filter(None, reversed(statuses)), 0)
    return statuses[-1]


def _stage(node: Node, source: Descriptor | None, shell: Shell) -> Steps[int]:
    status = yield from _subshell_of(node)(shell)
    # An unknown program is taken to read all of its input.
    while source and shell.process.guessed and (yield from shell.read(source, blind=True)):
        yield from shell.pace()
    return status


def _tested(shell: Shell, node: Node) -> Steps[int]:
    tested, shell.tested = shell.tested, True
    try:
        return (yield from evaluate(shell, node))
    finally:
        shell.tested = tested


def _negated(shell: Shell, node: syntax.Negated) -> Steps[int]:
    return int(not (yield from _tested(shell, node.body)))


def _and_or(shell: Shell, node: syntax.AndOr) -> Steps[int]:
    for index, (operator, command) in enumerate(node.links, 1):
        if not operator or (operator == "||") == bool(shell.status):
            yield from (_tested if index < len(node.links) else evaluate)(shell, command)
    return shell.status


def _block(shell: Shell, node: syntax.Block) -> Steps[int]:
    status = 0
    for command in node.commands:
        status = yield from evaluate(shell, command)
    return status


def _background(shell: Shell, node: syntax.Background) -> Steps[int]:
    tested, shell.tested = shell.tested, False
    child = shell.fork(_subshell_of(node.body), {0: NULL})
    shell.tested = tested
    child.background = True
    child.job_number = 1 + max((job.job_number for job in shell.jobs.values()), default=0)
    child.traps |= {"INT": "", "QUIT": ""}
    if len(shell.jobs) >= limits.PROCESSES:
        del shell.jobs[next(pid for pid, job in shell.jobs.items() if job.status is not None)]
    shell.jobs[child.pid], shell.last_job = child, str(child.pid)
    shell.process.wake()  # the child starts first, and sets its traps before any `kill`
    yield
    return 0


def _subshell(shell: Shell, node: syntax.Subshell) -> Steps[int]:
    return (yield from commands.await_child(shell, shell.fork(_subshell_of(node.body))))


def _if(shell: Shell, node: syntax.If) -> Steps[int]:
    for condition, body in node.branches:
        if not (yield from _tested(shell, condition)):
            return (yield from evaluate(shell, body))
    return (yield from evaluate(shell, node.otherwise))


def _round(shell: Shell, body: Node) -> Steps[bool]:
    """Run a loop's body once. False after `break`."""
    shell.loops += 1
    try:
        yield from evaluate(shell, body)
    except LoopJump as jump:
        shell.status = 0
        if jump.levels > 1:
            raise LoopJump(jump.levels - 1, jump.resume) from None
        return jump.resume
    finally:
        shell.loops -= 1
    yield from shell.pace()
    return True


def _while(shell: Shell, node: syntax.While) -> Steps[int]:
    status = rounds = 0
    while bool((yield from _tested(shell, node.condition))) == node.until:
        if rounds and shell.process.guessed:
            raise Unsupported(f"a loop that only {shell.session.unknown} can end")
        if not (yield from _round(shell, node.body)):
            return 0
        status, rounds = shell.status, rounds + 1
        if node.step:
            yield from evaluate(shell, node.step)
        if node.endless and rounds >= _REPLAYED_ROUNDS:
            yield from shell.process.skip_replay()
    return status


def _for(shell: Shell, node: syntax.For) -> Steps[int]:
    values = yield from Expander(shell, _capture).fields(node.words)
    for value in values:
        shell.assign(node.name, value)
        if not (yield from _round(shell, node.body)):
            break
    return shell.status if values else 0


def _case(shell: Shell, node: syntax.Case) -> Steps[int]:
    expander = Expander(shell, _capture)
    subject = yield from expander.text(node.subject)
    for words, body in node.items:
        for word in words:
            shell.session.spend(1)
            if patterns.glob((yield from expander.pattern(word))).match(subject):
                return (yield from evaluate(shell, body))
    return 0


def _function(shell: Shell, node: syntax.Function) -> Steps[int]:
    limits.within(len(shell.functions), limits.FUNCTIONS, "functions")
    shell.functions[node.name] = node.body
    yield from shell.pace()
    return 0


def _conditional(shell: Shell, node: syntax.Conditional) -> Steps[int]:
    shell.process.guessed = False
    return conditions.decide_double(shell, Expander(shell, _capture), node.words)


def _calculation(shell: Shell, node: syntax.Calculation) -> Steps[int]:
    shell.process.guessed = False
    return int(not calculate(shell, (yield from Expander(shell, _capture).text(node.expression))))


def _refused(shell: Shell, node: syntax.Refused) -> Steps[int]:
    raise Unsupported(node.reason)


_RULES: dict[type, Callable[[Shell, Any], Steps[int]]] = {
    syntax.Simple: _simple,
    syntax.Redirected: _redirected,
    syntax.Pipeline: _pipeline,
    syntax.Negated: _negated,
    syntax.AndOr: _and_or,
    syntax.Block: _block,
    syntax.Background: _background,
    syntax.Subshell: _subshell,
    syntax.If: _if,
    syntax.While: _while,
    syntax.For: _for,
    syntax.Case: _case,
    syntax.Function: _function,
    syntax.Conditional: _conditional,
    syntax.Calculation: _calculation,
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
