"""Programs that show a process's surroundings, or run another in changed ones."""

from minikubelet.shell import commands, evaluator, search
from minikubelet.shell.builtins.lookup import locate
from minikubelet.shell.evaluation.timing import timed
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.state import Shell
from minikubelet.shell.variables import UNSET, Variables


def hostname(shell: Shell, args: list[str]) -> int:
    machine = shell.machine
    answers = {
        "": machine.hostname,
        **dict.fromkeys(("-s", "--short"), machine.hostname.partition(".")[0]),
        **dict.fromkeys(("-f", "--fqdn", "--long"), machine.full_name),
        **dict.fromkeys(("-d", "--domain"), machine.full_name.partition(".")[2]),
        **dict.fromkeys(("-i", "--ip-address"), " ".join(machine.addresses) or None),
    }
    if (answer := answers.get(" ".join(args))) is None:
        return commands.unknown(shell, ["hostname", *args])
    shell.write(answer and answer + "\n")
    return 0


def env(shell: Shell, args: list[str]) -> Steps[int]:
    if args and args[0].startswith("-S"):  # as on a `#!` line
        args[:1] = args[0][2:].split()
    while args[:1] in (["-i"], ["-"], ["--"]) or (args[:1] == ["-u"] and len(args) > 1):
        if (flag := args.pop(0)) == "-u":
            shell.variables.put(args.pop(0), UNSET)
        elif flag != "--":
            shell.variables = Variables({})
    while args and "=" in args[0] and not args[0].startswith("-"):
        shell.export(*args.pop(0).split("=", 1))
    if args and args[0].startswith("-"):
        raise refusal("env", args)
    if args:
        return (yield from commands.become(shell, args))
    return printenv(shell, [])


def printenv(shell: Shell, args: list[str]) -> int:
    variables = shell.environment()
    for name in args:
        shell.require_variable(name)
    if not args:
        shell.require_environment()
        shell.write("".join(f"{name}={value}\n" for name, value in variables.items()))
    for name in filter(variables.__contains__, args):
        shell.write(variables[name] + "\n")
    return int(not all(name in variables for name in args))


def which(shell: Shell, args: list[str]) -> Steps[int]:
    status = 0
    for name in options("which", args, "a")[1]:
        path = locate(shell, (yield from search.on_path(shell, name)))
        shell.write(path and path + "\n")
        status |= not path
    return status if args else 1


def time(shell: Shell, args: list[str]) -> Steps[int]:
    """busybox's. To bash, it is a keyword."""
    argv = args[1:] if (portable := args[:1] == ["-p"]) else args
    if not argv or argv[0].startswith("-"):
        raise refusal("time", args)
    child = shell.fork(lambda child: evaluator.live(child, commands.become(child, argv, "time")))
    return timed(shell, commands.await_child(shell, child), portable)
