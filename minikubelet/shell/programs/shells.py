"""`sh`, `ash` and `bash`: with `-c`, or reading commands from their input."""

from minikubelet.shell import commands, evaluator, limits
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.files import MISSING
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.parser import parse
from minikubelet.shell.programs.builtins import set_options
from minikubelet.shell.scheduler import Interrupted, Steps
from minikubelet.shell.state import Fatal, Serving, Shell
from minikubelet.shell.syntax import Refused


def sh(shell: Shell, args: list[str]) -> Steps[int]:
    shell.bash = shell.name.endswith("bash")
    args = ["-l" if each == "--login" else each for each in args]
    operands = set_options(shell, args, letters="cils") or []
    if "c" in shell.options:
        if not operands:
            raise shell.fatal("-c requires an argument")
        shell.name, *shell.arguments = operands[1:] or [shell.name]
        return (yield from evaluator.interpret(shell, operands[0]))
    if operands and "s" not in shell.options:
        return _script_file(shell, operands)
    shell.arguments = operands
    if "i" in shell.options or shell.fds.get(0, NULL).terminal:
        return (yield from _converse(shell))
    while script := (yield from _next_command(shell)):
        yield from evaluator.interpret(shell, script)
    return shell.status


def _script_file(shell: Shell, argv: list[str]) -> int:
    """It is not interpreted. But a command line that lacks its `-c` names no file in any image."""
    name, words = argv[0], argv[0].split()
    if len(words) < 2 or "/" in words[0] or len(name) > limits.PATH or shell.find(name):
        return commands.unknown(shell, argv)
    if shell.bash:
        return shell.complain(f"{shell.name}: {name}: {MISSING}", 127)
    return shell.complain(f"{shell.name}: can't open '{name}': {MISSING}", 2)


def _converse(shell: Shell) -> Steps[int]:
    process = shell.process
    process.interactive = True
    process.traps.setdefault("TERM", "")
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
    """Lines, until they make a whole command. At a prompt, an empty line gives up on that."""
    script, interactive = "", shell.process.interactive
    while True:
        if interactive:
            home = shell.folder == shell.variables.get("HOME")
            shell.write("> " if script else f"{'~' if home else shell.folder} # ", 2)
        line = yield from shell.read(shell.fds.get(0, NULL), line=True)
        script += line
        limits.within(len(script), limits.SCRIPT, "characters in a script")
        shell.session.spend(len(script) // 16)
        yield from shell.pace()
        if not line or (interactive and line == "\n") or not _is_unfinished(script):
            return script


def _is_unfinished(script: str) -> bool:
    return script.endswith("\\\n") or any(
        isinstance(command, Refused) and command.unfinished for command in parse(script).commands
    )
