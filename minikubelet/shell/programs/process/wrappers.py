"""Programs that only run another."""

from minikubelet.shell import commands
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import leading_options, refusal
from minikubelet.shell.programs.process.timing import spawn
from minikubelet.shell.state import Shell


def _command(name: str, args: list[str], known: str = "") -> list[str]:
    if not (argv := leading_options(name, args, known)[1]):
        raise refusal(name, args)
    return argv


def plain(name: str, known: str, shell: Shell, args: list[str]) -> Steps[int]:
    """Its `known` options change nothing that is simulated."""
    return commands.become(shell, _command(name, args, known))


def nohup(shell: Shell, args: list[str]) -> Steps[int]:
    shell.process.traps["HUP"] = ""
    return commands.become(shell, _command("nohup", args))


def setsid(shell: Shell, args: list[str]) -> Steps[int]:
    shell.process.group = shell.process.pid
    return commands.become(shell, _command("setsid", args))


def init(name: str, shell: Shell, args: list[str]) -> Steps[int]:
    """tini and dumb-init, which spare a program the rules of PID 1."""
    child = shell.process.forwards_to = spawn(shell, _command(name, args, "cgsvw"))
    return (yield from commands.await_child(shell, child, quietly=True))
