"""Running one program, known or not."""

from collections.abc import Generator
from contextlib import suppress

from minikubelet.shell.descriptors import NULL
from minikubelet.shell.files import FileError
from minikubelet.shell.scheduler import Process, Steps
from minikubelet.shell.signals import DEATHS
from minikubelet.shell.state import Exit, Program, Serving, Shell

PROGRAM_FOLDERS = ("", "/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin", "/busybox")


def lookup(shell: Shell, name: str) -> Program | None:
    folder, slash, base = name.rpartition("/")
    program = shell.machine.programs.get(base)
    if not slash or not program:
        return program
    if folder and (name.startswith("/") or shell.machine.knows_folder):
        folder = shell.path(folder)
    return None if program.builtin or not folder or folder not in PROGRAM_FOLDERS else program


def run(shell: Shell, program: Program | None, argv: list[str]) -> Steps[int]:
    """In this process."""
    program = program or shell.machine.stand_in(argv)
    if program is None:
        return unknown(shell, argv)
    if program.files:
        yield from shell.prepare([".", *argv[1:]])
    try:
        result = program.run(shell, argv[1:])
        return (yield from result) if isinstance(result, Generator) else result
    except FileError as error:  # its output is on a volume that is full
        with suppress(FileError):
            shell.complain(f"{argv[0]}: write error: {error}")
        return 1


def become(shell: Shell, argv: list[str]) -> Steps[int]:
    """Replace the shell with a program, as `exec` does. Ends by raising Exit."""
    shell.reset(argv[0])
    shell.process.argv = tuple(argv)
    program = lookup(shell, argv[0])
    raise Exit((yield from run(shell, None if program and program.builtin else program, argv)))


def unknown(shell: Shell, argv: list[str]) -> int:
    """It succeeds at once, and nobody knows what it wrote."""
    serves = shell.machine.is_server(argv)  # which the catalogue says, so it is no guess
    shell.obscure(argv[0]) if serves else shell.guess(argv[0])
    for number in (1, 2):
        shell.fds.get(number, NULL).taint()
    if serves:
        raise Serving
    return 0


def announce(shell: Shell, child: Process) -> None:
    """What a shell says of a child that a signal has ended."""
    if death := DEATHS.get(child.fatal_signal or ""):
        shell.complain(death)


def await_child(shell: Shell, child: Process) -> Steps[int]:
    status = yield from shell.process.join(child)
    shell.process.guessed = child.guessed
    if child.serving:
        raise Serving
    return status
