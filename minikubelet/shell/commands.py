"""Running one builtin, program or script file, known or not."""

from collections.abc import Generator
from contextlib import suppress

from minikubelet.shell import search
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.dialects import ASH, DASH
from minikubelet.shell.files import DENIED, IS_FOLDER, MISSING, FileError
from minikubelet.shell.process import Process, Steps
from minikubelet.shell.quoting import if_unprintable
from minikubelet.shell.search import Found
from minikubelet.shell.signals import DEATHS
from minikubelet.shell.state import Program, Shell
from minikubelet.shell.unwinding import Exit, Fatal, Mistake, Serving

# An error in one of these ends a script, but for bash.
_SPECIAL = frozenset((
    ".", ":", "break", "continue", "eval", "exec", "exit", "export", "local", "readonly", "return",
    "set", "shift", "source", "trap", "unset",
))  # fmt: skip
# They complain as the programs of the same name do.
_UNLABELLED_BY_ASH = frozenset(("[", "[[", "echo", "kill", "printf", "test"))


def is_special(shell: Shell, name: str) -> bool:
    return not shell.bash and name in _SPECIAL


def find(shell: Shell, argv: list[str]) -> Steps[Found]:
    if builtin := search.builtin(shell, argv[0]):
        if DASH not in builtin.dialects:
            shell.presume_ash(f"`{argv[0]}`")
        return Found(program=builtin)
    found = yield from program_for(shell, argv)
    if found.error and argv[0] in shell.machine.programs:  # as another shell's builtin
        shell.require_known_dialect(argv[0])
    return found


def program_for(shell: Shell, argv: list[str]) -> Steps[Found]:
    """No builtin. A profile may play one that is not interpreted, is lacking, or dials."""
    found = yield from search.on_path(shell, argv[0])
    is_known = found.script or (found.program and not found.program.playable)
    if not is_known and (played := shell.machine.stand_in(argv)):
        return Found(found.path, played)
    return found


def run(shell: Shell, found: Found, argv: list[str]) -> Steps[int]:
    """In this process, which goes on afterwards."""
    if found.error:
        return shell.error(_refusal(shell, found, argv[0]), status_of(found), labelled=False)
    if found.program is None:
        return unknown(shell, argv)
    if found.path:
        return (yield from _call(shell, found.program, argv))
    name, outer, variables = argv[0], shell.label, shell.variables
    shell.label = "" if shell.dialect is ASH and name in _UNLABELLED_BY_ASH else name
    try:
        return (yield from _call(shell, found.program, argv))
    except Mistake as mistake:
        status = shell.error(str(mistake), mistake.status, labelled=mistake.labelled)
        if is_special(shell, name):
            raise Fatal(status) from None
        return status
    finally:
        if shell.variables is variables:  # unless `exec` has replaced the shell
            shell.label = outer


def become(shell: Shell, argv: list[str], by: str = "") -> Steps[int]:
    """Replace this process with a program, as a wrapper does, which `by` names. Raises Exit."""
    found = yield from program_for(shell, argv)
    if found.error:
        by, cause = by or shell.name.rpartition("/")[2], errno_of(found)
        name = argv[0].replace("\r", "\\r")
        message = f"{by}: can't execute '{argv[0]}'" if shell.dialect is ASH else f"{by}: '{name}'"
        raise Exit(shell.complain(f"{message}: {cause}", status_of(found)))
    return (yield from replace(shell, found, argv))


def replace(shell: Shell, found: Found, argv: list[str]) -> Steps[int]:
    """The same, with a program that is known to be able to run."""
    if found.script:
        # A shell reads a file without a `#!` line by itself.
        interpreter = found.interpreter or (("/bin/bash",) if shell.bash else ("/bin/sh",))
        shell.process.script = found.path
        return (yield from become(shell, [*interpreter, found.path, *argv[1:]]))
    shell.reset(argv[0])
    shell.process.argv = tuple(argv)
    program = found.program
    try:
        raise Exit((yield from _call(shell, program, argv)) if program else unknown(shell, argv))
    except Mistake as mistake:
        raise Exit(shell.complain(f"{argv[0]}: {mistake}", mistake.status or 2)) from None


def unknown(shell: Shell, argv: list[str]) -> int:
    """It succeeds at once, and nobody knows what it wrote."""
    serves = shell.machine.is_server(argv)  # which the catalogue says, so it is no guess
    (shell.obscure if serves else shell.guess)(argv[0])
    for number in (1, 2):
        shell.fds.get(number, NULL).taint()
    if serves:
        raise Serving
    return 0


def announce(shell: Shell, child: Process) -> None:
    """What a shell says of a child that a signal has ended."""
    if death := DEATHS.get(child.fatal_signal or ""):
        shell.complain(death)


def await_child(shell: Shell, child: Process, *, quietly: bool = False) -> Steps[int]:
    status = yield from shell.process.join(child)
    if not quietly:
        announce(shell, child)
    shell.process.guessed = child.guessed
    if child.serving:
        raise Serving
    return status


def status_of(found: Found) -> int:
    return 126 if found.error in (DENIED, IS_FOLDER) else 127


def errno_of(found: Found) -> str:
    return DENIED if status_of(found) == 126 else MISSING


def _call(shell: Shell, program: Program, argv: list[str]) -> Steps[int]:
    if program.files:
        yield from shell.prepare([".", *argv[1:]])
    ends = len(shell.ends)
    try:
        result = program.run(shell, argv[1:])
        return (yield from result) if isinstance(result, Generator) else result
    except FileError as error:  # its output is on a volume that is full
        with suppress(FileError):
            if search.builtin(shell, argv[0]):
                return shell.error(f"write error: {error}", 1)
            shell.complain(f"{argv[0]}: write error: {error}")
        return 1
    finally:
        if shell.ends:
            shell.close_ends(ends)


def _refusal(shell: Shell, found: Found, name: str) -> str:
    if not shell.bash:  # to which an empty name is that of a folder on PATH
        return f"{name}: {DENIED if status_of(found) == 126 or not name else 'not found'}"
    if found.error == MISSING and "/" not in name:
        return f"{if_unprintable(name)}: command not found"
    return f"{found.path}: {found.error}"
