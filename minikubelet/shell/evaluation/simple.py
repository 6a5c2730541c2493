"""A simple command: its words, redirections and assignments, and then what it names."""

from collections.abc import Callable

from minikubelet.shell import assignments, commands, syntax
from minikubelet.shell.evaluation import tracing
from minikubelet.shell.evaluation.subshells import Life, Substitutions
from minikubelet.shell.expansion.words import Expander
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Fatal
from minikubelet.shell.variables import Hidden, Variable

Invoke = Callable[[Shell, list[str], bool], Steps[int]]  # given whether nothing is to follow


def run(life: Life, invoke: Invoke, shell: Shell, node: syntax.Simple) -> Steps[int]:
    shell.line, shell.substituted = node.line, 0
    if not shell.in_trap:
        shell.command = node.text
    scope, variables = Substitutions(life, shell), shell.variables
    expander = Expander(shell, scope)
    hidden: Hidden = {}
    try:
        argv = yield from _arguments(expander, node)
        shell.process.guessed = False
        special = bool(argv) and commands.is_special(shell, argv[0])
        late = shell.bash  # it redirects after it has assigned and traced
        if not late and (failure := (yield from scope.apply(expander, node.redirects))):
            if special:
                raise Fatal(failure)
            return failure
        lasting = not argv or (special and argv[0] != "exec")
        shown = yield from _assign(shell, expander, node, None if lasting else hidden)
        if "x" in shell.options and (shown or argv or not shell.bash):
            tracing.trace(shell, " ".join(shown + tracing.words(shell, argv)), scope.before(2))
        if late and (failure := (yield from scope.apply(expander, node.redirects))):
            return failure
        if argv == ["exec"]:
            scope.keep()
        if not argv:
            return shell.substituted
        if argv[0] == "exit":
            shell.deliberate = _is_written(node)
        status = yield from invoke(shell, argv, node is shell.last)
        shell.last_word = argv[-1]
        return status
    finally:
        scope.undo()
        variables.restore(hidden)


def _is_written(node: syntax.Simple) -> bool:
    """Whether its first argument comes from no expansion."""
    return any(isinstance(each, tuple) and type(each[0]) is syntax.Text for each in node.words[1:2])


def _arguments(expander: Expander, node: syntax.Simple) -> Steps[list[str]]:
    words = [word for word in node.words if isinstance(word, tuple)]
    if len(words) == len(node.words):
        return (yield from expander.fields(words))
    argv = []
    for word in node.words:
        if isinstance(word, tuple):
            argv += yield from expander.fields([word])
        else:
            argv.append((yield from assignments.argument(expander, word)))
    return argv


def _assign(
    shell: Shell, expander: Expander, node: syntax.Simple, hidden: Hidden | None
) -> Steps[list[str]]:
    """With `hidden`, for this command alone. Gives what is still to be traced."""
    shown = []
    for each in node.assignments:
        if hidden is not None:
            shell.variables.hide(each.name, hidden)
        value = yield from assignments.perform(shell, expander, each)
        if hidden is not None:
            shell.variables.put(each.name, Variable(shell.get(each.name), "x"))
        if "x" in shell.options and shell.bash:
            tracing.trace(shell, tracing.assignment(shell, each, value))
        elif "x" in shell.options:
            shown.append(tracing.assignment(shell, each, value))
    return shown
