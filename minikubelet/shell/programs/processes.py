"""A process's surroundings: its host, its environment and its traps."""

from minikubelet.shell import commands, signals
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.scheduler import Steps
from minikubelet.shell.state import Shell


def hostname(shell: Shell, args: list[str]) -> int:
    machine = shell.machine
    answers = {
        "": machine.hostname,
        "-s": machine.hostname.partition(".")[0],
        "-f": machine.full_name,
        "-d": machine.full_name.partition(".")[2],
        "-i": " ".join(machine.addresses) or None,
    }
    if (answer := answers.get(" ".join(args))) is None:
        return commands.unknown(shell, ["hostname", *args])
    shell.write(answer and answer + "\n")
    return 0


def env(shell: Shell, args: list[str]) -> Steps[int]:
    while args[:1] in (["-i"], ["-"]) or (args[:1] == ["-u"] and len(args) > 1):
        if args.pop(0) == "-u":
            shell.exported.discard(args.pop(0))
        else:
            shell.exported.clear()
    while args and "=" in args[0] and not args[0].startswith("-"):
        name, _, value = args.pop(0).partition("=")
        shell.assign(name, value)
        shell.exported.add(name)
    if args and args[0].startswith("-"):
        raise refusal("env", args)
    if args:
        return (yield from commands.become(shell, args))
    return printenv(shell, [])


def printenv(shell: Shell, args: list[str]) -> int:
    variables = shell.environment()
    if not args:
        shell.write("".join(f"{name}={value}\n" for name, value in variables.items()))
    for name in filter(variables.__contains__, args):
        shell.write(variables[name] + "\n")
    return int(not all(name in variables for name in args))


def _signal_name(text: str) -> str | None:
    return "ERR" if text.upper() == "ERR" else signals.named(text)


def trap(shell: Shell, args: list[str]) -> int:
    words = args[1:] if args[:1] == ["--"] else args
    if len(words) == 1:
        words = ["-", *words]
    names = [name for name in map(_signal_name, words[1:]) if name]
    if not names or len(names) < len(words) - 1:
        raise refusal("trap", args)
    for name in names:
        shell.store(shell.process.traps, name, None if words[0] == "-" else words[0])
    return 0
