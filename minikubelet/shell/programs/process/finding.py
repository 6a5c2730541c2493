"""Programs that find processes by name: pidof, killall, pgrep and pkill."""

import posixpath

from minikubelet.shell import commands, signals
from minikubelet.shell.patterns import Expression
from minikubelet.shell.process_table import Task
from minikubelet.shell.programs.files import accounts
from minikubelet.shell.programs.options import integer, options, refusal
from minikubelet.shell.programs.process.jobs import NOT_PERMITTED, send, signal_option
from minikubelet.shell.programs.process.timing import is_gnu
from minikubelet.shell.state import Shell


def everyone(shell: Shell) -> list[Task]:
    """By PID."""
    running = shell.session.table.namespace.running
    shell.session.timely = True
    shell.session.spend(len(running) // 4)
    return [running[pid] for pid in sorted(running)]


def _none_found(shell: Shell, program: str, complaint: str = "") -> int:
    if shell.session.table.namespace.opaque:
        return commands.unknown(shell, [program])
    return shell.complain(complaint) if complaint else 1


def _called(shell: Shell, name: str) -> list[Task]:
    def names(task: Task) -> tuple[str, ...]:
        return task.name, posixpath.basename(task.argv[0]) if task.argv else ""

    base = posixpath.basename(name)
    return [each for each in everyone(shell) if base in names(each) and each is not shell.process]


def pidof(shell: Shell, args: list[str]) -> int:
    flags, names = options("pidof", args, "sxo:")
    omitted = shell.process.parent if flags.get("o") == "%PPID" else integer(flags.get("o", ""))
    pids = []
    for name in names:
        found = [str(each.pid) for each in reversed(_called(shell, name)) if each.pid != omitted]
        pids += found[: 1 if "s" in flags else None]
    if not pids:
        return _none_found(shell, "pidof")
    shell.write(" ".join(pids) + "\n")
    return 0


def killall(shell: Shell, args: list[str]) -> int:
    signal, names = signal_option([each for each in args if each != "-q"])
    if not signal or not names or names[0].startswith("-"):
        raise refusal("killall", args)
    failures = 0
    for name in names:
        if not (targets := _called(shell, name)):
            gone = f"{name}: no process found"
            gone = gone if is_gnu(shell) else f"killall: {name}: no process killed"
            failures += _none_found(shell, "killall", "" if "-q" in args else gone)
        for target in targets:
            if not send(shell, target, signal):
                failures += shell.complain(f"killall: can't kill pid {target.pid}: {NOT_PERMITTED}")
    return failures


def pgrep(shell: Shell, args: list[str]) -> int:
    flags, found = _select(shell, "pgrep", args)
    if "c" in flags:
        shell.write(f"{len(found)}\n")
    elif found:
        whole = "a" in flags or ("f" in flags and not is_gnu(shell))
        lines = [
            f"{each.pid} {each.command if whole else each.name}"
            if flags.keys() & {"a", "l"}
            else str(each.pid)
            for each in found
        ]
        shell.write(flags.get("d", "\n").join(lines) + "\n")
    return 0 if found else _none_found(shell, "pgrep")


def pkill(shell: Shell, args: list[str]) -> int:
    signal, words = ("TERM", args) if args[:1] in (["-n"], ["-s"]) else signal_option(args)
    flags, found = _select(shell, "pkill", words)
    if not (signal := signals.named(flags["S"]) if "S" in flags else signal):
        raise refusal("pkill", args)
    if not found:
        return _none_found(shell, "pkill")
    return int(not sum(send(shell, each, signal) for each in found) and is_gnu(shell))


def _select(shell: Shell, program: str, args: list[str]) -> tuple[dict[str, str], list[Task]]:
    long = {"full": "f", "exact": "x", "count": "c", "signal": "S", "parent": "P"}
    flags, words = options(program, args, "aceflnovxd:P:S:u:U:", **long)
    if len(words) > 1 or not (words or flags.keys() & set("PuU")):
        raise refusal(program, args)
    expression = Expression("".join(words), extended=True)
    user = flags.get("u") or flags.get("U")
    uid = accounts.number_of(shell, accounts.USERS, user) if user else None

    def fits(task: Task) -> bool:
        texts = [task.command] if "f" in flags else [task.name]
        if "f" not in flags and not is_gnu(shell):
            texts += task.argv[:1]
        shell.session.spend(sum(map(expression.steps, texts)))
        return (
            any(expression.search(text, whole="x" in flags) for text in texts)
            and ("P" not in flags or str(task.parent_pid) in flags["P"].split(","))
            and (not user or task.uid == uid)
        )

    others = [each for each in everyone(shell) if each is not shell.process]
    found = [each for each in others if fits(each) != ("v" in flags)]
    return flags, found[-1:] if "n" in flags else found[:1] if "o" in flags else found
