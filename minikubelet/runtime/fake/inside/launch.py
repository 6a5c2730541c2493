"""How a container's command, or an exec's, becomes a process."""

from collections.abc import Callable

from minikubelet.runtime.fake.start_errors import refusal
from minikubelet.shell import commands
from minikubelet.shell.process import Steps
from minikubelet.shell.search import NO_INTERPRETER
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Exit


def launch(shell: Shell, argv: list[str], refused: Callable[[str], None]) -> Steps[int]:
    """Become the program, as runc does. `refused` hears why runc would not, at once."""
    session = shell.session
    patient, session.patient = session.patient, False
    found = yield from commands.program_for(shell, argv)
    session.patient = patient
    # These two pass runc's own checks, and then the kernel turns them down.
    if found.error == NO_INTERPRETER:
        raise Exit(shell.complain(f"exec {found.path}: no such file or directory"))
    if found.script and not found.interpreter:
        raise Exit(shell.complain(f"exec {found.path}: exec format error"))
    if found.error:
        refused(refusal(argv[0], found.error))
        raise Exit(commands.status_of(found))
    return (yield from commands.replace(shell, found, argv))


def after_entrypoint(shell: Shell, argv: list[str]) -> Steps[int]:
    """Arguments that an image's own entrypoint is taken to run, if they can be run."""
    found = yield from commands.program_for(shell, argv)
    if found.error:
        return commands.unknown(shell, argv)
    return (yield from commands.replace(shell, found, argv))
