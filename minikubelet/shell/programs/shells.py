"""`sh`, `ash`, `dash` and `bash`: with `-c`, with a file, or reading commands from their input."""

from minikubelet.shell import commands, evaluator, limits
from minikubelet.shell.builtins.settings import set_options
from minikubelet.shell.builtins.sourcing import read_script
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.dialects import ASH, DASH, Dialect
from minikubelet.shell.files import MISSING, FileError
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.option_names import BASH_DEFAULTS
from minikubelet.shell.parsing.parser import parse
from minikubelet.shell.process import Interrupted, Steps
from minikubelet.shell.programs.options import integer
from minikubelet.shell.search import DEFAULT_PATH, may_exist
from minikubelet.shell.state import Call, Shell
from minikubelet.shell.unwinding import Fatal, Mistake, Serving
from minikubelet.shell.variables import Variable

_WITHOUT_EFFECT = ("--login", "--noprofile", "--norc", "--posix")


def sh(shell: Shell, args: list[str]) -> Steps[int]:
    _start(shell)
    while args and args[0] in _WITHOUT_EFFECT:
        del args[0]
    try:
        operands = set_options(shell, args, letters="cils") or []
    except Mistake as mistake:
        raise shell.fatal(str(mistake), 2) from None
    if "c" in shell.options:
        if not operands:
            raise shell.fatal("-c requires an argument", 2)
        shell.name, *shell.arguments = operands[1:] or [shell.name]
        first_line, final = int(shell.dialect is not ASH), shell.dialect is not DASH
        return (yield from evaluator.interpret(shell, operands[0], first_line, "-c", final=final))
    if operands and "s" not in shell.options:
        return (yield from _script_file(shell, operands))
    shell.arguments = operands
    shell.options |= {"s"}
    if "i" in shell.options or shell.fds.get(0, NULL).terminal:
        return (yield from _converse(shell))
    line = 1
    while script := (yield from _next_command(shell)):
        yield from evaluator.interpret(shell, script, line)
        line += script.count("\n")
    return shell.status


def _start(shell: Shell) -> None:
    name = shell.name.rpartition("/")[2]
    if name != "sh":
        shell.dialect = Dialect(name)
    shell.presumed = name == "sh" and not shell.machine.sh
    shell.options = BASH_DEFAULTS if shell.bash else frozenset()
    shell.variables.put("IFS", Variable(" \t\n"))
    shell.export("PWD", shell.folder)
    if shell.get("PATH") is None:
        shell.variables.put("PATH", Variable(DEFAULT_PATH))
    if shell.dialect is not DASH:
        shell.export("SHLVL", str((integer(shell.get("SHLVL") or "") or 0) + 1))


def _script_file(shell: Shell, argv: list[str]) -> Steps[int]:
    name = argv[0]
    try:
        script = yield from read_script(shell, name)
    except FileError as error:
        # A command line that lacks its `-c` names no file in any image.
        if str(error) == MISSING and may_exist(shell, name):
            return commands.unknown(shell, argv)
        if shell.bash:
            status = 127 if str(error) == MISSING else 126
            return shell.complain(f"{shell.name}: {name}: {error}", status)
        dash = f"cannot open {name}: {str(error).removesuffix(' or directory')}"
        return shell.error(dash if shell.dialect is DASH else f"can't open '{name}': {error}")
    if script is None:
        return commands.unknown(shell, argv)
    shell.name, *shell.arguments = argv
    shell.calls = (Call("main", name, 0),)
    shell.label = name if shell.dialect is ASH else ""
    return (yield from evaluator.interpret(shell, script))


def _converse(shell: Shell) -> Steps[int]:
    process = shell.process
    process.interactive = True
    process.traps.setdefault("TERM", "")
    shell.options |= {"i"}
    while True:
        try:
            if not (script := (yield from _next_command(shell))):
                shell.write("\n", 2)
                return shell.status
            yield from evaluator.interpret(shell, script)
        except Interrupted:
            shell.status = 130
        except Fatal as error:
            shell.status = error.status
        except Serving:
            shell.status = 0
        except Unsupported as refusal:
            shell.status = shell.complain(f"minikubelet: interpretation stopped at {refusal}")
            yield from shell.pace()
            if shell.fds.get(0, NULL).unknown:
                raise


def _next_command(shell: Shell) -> Steps[str]:
    """Lines, until they make a whole command."""
    script, interactive = "", shell.process.interactive
    while True:
        if interactive:
            home = shell.folder == shell.get("HOME")
            shell.write("> " if script else f"{'~' if home else shell.folder} # ", 2)
        line = yield from shell.read(shell.fds.get(0, NULL), line=True)
        script += line
        limits.within(len(script), limits.SCRIPT, "characters in a script")
        shell.session.spend(len(script) // 64)
        yield from shell.pace()
        if not line or not parse(script, shell.dialect).unfinished:
            return script
