"""Commands that run in a copy of the shell: pipelines, jobs, `( )` and substitutions."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from minikubelet.shell import commands, limits, syntax
from minikubelet.shell.descriptors import NULL, Descriptor, Pipe
from minikubelet.shell.evaluation.flow import Evaluate
from minikubelet.shell.evaluation.redirection import Redirections
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import Node
from minikubelet.shell.unwinding import Fatal

Life = Callable[[Node, Shell], Steps[int]]  # all that a subshell does, given its body

_CAT = ((syntax.Text("cat", True),),)


class Substitutions(Redirections):
    """Those of one command. The pipes of `<(...)` are among the descriptors that it changes."""

    def __init__(self, life: Life, shell: Shell) -> None:
        super().__init__(shell)
        self._life = life
        self._pipes: list[int] = []

    def keep(self) -> None:
        """All but the pipes' own numbers."""
        if self._pipes:
            self._set(dict.fromkeys(self._pipes))
        super().keep()

    def capture(self, body: Node) -> Steps[str]:
        shell, pipe, reads_a_file = self._shell, Pipe(), False
        match body:
            case syntax.Simple((), (), (syntax.Redirect(0, "<"),)) if shell.bash:  # $(<file)
                body, reads_a_file = replace(body, words=_CAT), True
        pipe.reader.hold(1)
        try:
            child = shell.fork(partial(self._substituted, body), {1: pipe.writer})
            text = yield from shell.read_all(pipe.reader)
        finally:
            pipe.reader.hold(-1)
        shell.substituted = yield from shell.process.join(child)
        if shell.bash:
            shell.status = shell.substituted
        if reads_a_file and shell.status and "e" in shell.options:
            raise Fatal(shell.status)
        return text

    def connect(self, part: syntax.ProcessSubstitution) -> str:
        shell, pipe = self._shell, Pipe()
        theirs: dict[int, Descriptor] = {0: pipe.reader} if part.reads else {1: pipe.writer}
        child = shell.fork(
            partial(self._nested if shell.bash else self._substituted, part.body), theirs
        )
        shell.last_job = str(child.pid)
        shell.feeds |= part.reads
        number = max(set(range(limits.DESCRIPTORS)) - shell.fds.keys(), default=0)
        self.change(number, pipe.writer if part.reads else pipe.reader)
        self._pipes.append(number)
        return f"/dev/fd/{number}"

    def _substituted(self, body: Node, child: Shell) -> Steps[int]:
        if child.dialect.pick(ash=True, bash="inherit_errexit" not in child.options, dash=False):
            child.options -= {"e"}
        child.tested &= child.bash
        return self._nested(body, child)

    def _nested(self, body: Node, child: Shell) -> Steps[int]:
        child.trace_depth += 1
        return self._life(body, child)


def pipeline(life: Life, evaluate: Evaluate, shell: Shell, node: syntax.Pipeline) -> Steps[int]:
    children, own = [], []
    source: Descriptor | None = None
    for index, stage in enumerate(node.stages, 1):
        pipe = Pipe()
        fds = {0: source} if source else {}
        if index < len(node.stages):
            fds[1] = pipe.writer
        if index == len(node.stages) and "lastpipe" in shell.options:
            own = [(yield from _in_place(evaluate, shell, stage, source))]
        else:
            children.append(shell.fork(partial(_stage, life, stage, source), fds))
        source = pipe.reader
    statuses = []
    for child in children:
        quietly = child is not children[-1]
        statuses.append((yield from commands.await_child(shell, child, quietly=quietly)))
    shell.statuses = statuses = statuses + own
    if "pipefail" in shell.options:
        return next(filter(None, reversed(statuses)), 0)
    return statuses[-1]


def _in_place(
    evaluate: Evaluate, shell: Shell, node: Node, source: Descriptor | None
) -> Steps[int]:
    scope = Redirections(shell)
    try:
        scope.change(0, source)
        return (yield from evaluate(shell, node))
    finally:
        scope.undo()


def _stage(life: Life, node: Node, source: Descriptor | None, shell: Shell) -> Steps[int]:
    if isinstance(node, syntax.Simple):  # only the pipeline as a whole counts as failing
        shell.process.traps.pop("ERR", None)
    status = yield from life(node, shell)
    # An unknown program is taken to read all of its input.
    while source and shell.process.guessed and (yield from shell.read(source, blind=True)):
        yield from shell.pace()
    return status


def background(life: Life, shell: Shell, node: syntax.Background) -> Steps[int]:
    tested, shell.tested = shell.tested, shell.tested and shell.bash
    child = shell.fork(partial(life, node.body), {0: NULL})
    shell.tested = tested
    child.background = True
    child.job_number = 1 + max((job.job_number for job in shell.jobs.values()), default=0)
    child.traps |= {"INT": "", "QUIT": ""}
    if len(shell.jobs) >= limits.PROCESSES:
        del shell.jobs[next(pid for pid, job in shell.jobs.items() if job.status is not None)]
    shell.jobs[child.pid], shell.last_job = child, str(child.pid)
    yield from shell.give_way()  # the child sets its traps before any `kill`
    return 0


def subshell(life: Life, shell: Shell, node: syntax.Subshell) -> Steps[int]:
    process = shell.process
    if node is shell.last and process.pid != shell.pid and not any(process.traps.values()):
        shell.jobs = {}
        return life(node.body, shell)  # so that `$!` is the process that sets the traps
    return commands.await_child(shell, shell.fork(partial(life, node.body)))
