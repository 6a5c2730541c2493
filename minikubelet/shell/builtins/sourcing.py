"""`eval`, `source` and `let`: builtins that interpret a text."""

import posixpath

from minikubelet.shell import evaluator, limits, search
from minikubelet.shell.arithmetic import calculate
from minikubelet.shell.descriptors import FileReader
from minikubelet.shell.dialects import DASH
from minikubelet.shell.files import MISSING, FileError
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake, Return


def eval_(shell: Shell, args: list[str]) -> Steps[int]:
    line, words = shell.line, args[1:] if shell.bash and args[:1] == ["--"] else args
    return evaluator.interpret(shell, " ".join(words), 1 if shell.dialect is DASH else line, "eval")


def let(shell: Shell, args: list[str]) -> int:
    if not args:
        raise Mistake("expression expected")
    return int(not [calculate(shell, each) for each in args][-1])


def source(shell: Shell, args: list[str]) -> Steps[int]:
    if not args:
        raise Mistake("filename argument required", 2)
    name = yield from _on_path(shell, args[0])
    try:
        script = yield from read_script(shell, name)
    except FileError as error:
        if str(error) != MISSING or not search.may_exist(shell, name):
            raise _unreadable(shell, name, str(error)) from None
        script = None
    if script is None:
        raise Unsupported(f"{name}, which only a real container would have")
    with evaluator.called(
        shell, "source", name, None if shell.dialect is DASH else args[1:] or None
    ):
        shell.label, tested = name, shell.tested
        shell.tested &= shell.bash  # to the others, nobody tests what happens inside the file
        try:
            return (yield from evaluator.interpret(shell, script))
        except Return as end:
            return end.status
        finally:
            shell.tested = tested


def read_script(shell: Shell, name: str) -> Steps[str | None]:
    """None if a program that is not interpreted wrote it."""
    if len(name) > limits.PATH - len(shell.folder):
        raise FileError(MISSING)
    yield from shell.prepare([name])
    if not name.startswith(("/dev/", "/proc/")) and not shell.find(name):
        raise FileError(shell.files.place(shell.path(name)).error)
    reader = shell.reader(name)
    if isinstance(reader, FileReader) and reader.unknown:
        return None
    return (yield from shell.read_all(reader))


def _on_path(shell: Shell, name: str) -> Steps[str]:
    if "/" in name:
        return name
    for folder in search.path_folders(shell):
        if (yield from search.is_there(shell, path := posixpath.join(folder, name))):
            return path
    # bash goes on to the working directory, and so does the ash that Alpine builds.
    if shell.dialect is DASH or (not shell.bash and shell.machine.has_program("apk") is False):
        raise Mistake(f"{name}: not found")
    return name


def _unreadable(shell: Shell, name: str, cause: str) -> Mistake:
    text = shell.dialect.pick(
        ash=f"can't open '{name}': {cause}",
        bash=f"{name}: {cause}",
        dash=f"cannot open {name}: {cause.removesuffix(' or directory')}",
    )
    return Mistake(text, labelled=False)
