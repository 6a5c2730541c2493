"""The builtins that act on a shell's jobs, or on any process."""

from minikubelet.shell import commands, signals
from minikubelet.shell.process import Process, Steps
from minikubelet.shell.process_table import Task
from minikubelet.shell.programs.options import integer, leading_options, refusal
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Serving

NO_PROCESS, NOT_PERMITTED = "No such process", "Operation not permitted"
_NOBODY = "you need to specify whom to kill"
_STRANGER = 127  # the status of a process that is no child


def send(shell: Shell, target: Task, name: str) -> bool:
    """False if it is another user's. The name EXIT only asks."""
    user = shell.files.user
    if user.uid != target.uid and "KILL" not in user.capabilities:
        return False
    if name != "EXIT":
        target.signal(name)
    return True


def signal_option(args: list[str]) -> tuple[str | None, list[str]]:
    """The signal that `-9`, `-KILL` or `-s KILL` names, and the other arguments."""
    if args[:1] in (["-s"], ["-n"], ["--signal"]) and len(args) > 1:
        return signals.named(args[1]), args[2:]
    if args and args[0].startswith("-") and (name := signals.named(args[0][1:])):
        return name, args[1:]
    return "TERM", args


def kill(shell: Shell, args: list[str]) -> int:
    if args[:1] == ["-l"] and len(args) > 1:
        return max([_translate(shell, word) for word in args[1:]])
    if not args or args[0] in ("-l", "-L"):
        if args:
            raise refusal("kill", args)
        usage = "kill: usage: kill [-s sigspec | -n signum | -sigspec] pid | jobspec ..."
        return shell.complain(usage, 2) if shell.bash else _fail(shell, "", _NOBODY)
    name, words = signal_option(args)
    if name is None or (words is args and args[0].startswith("-") and args[0] != "--"):
        word = args[1] if name is None else args[0][1:]
        return _fail(shell, f"{word}: invalid signal specification", f"bad signal name '{word}'")
    if not (targets := [word for word in words if word != "--"]):
        return kill(shell, [])
    shell.session.timely = True
    failures = sum(_kill(shell, word, name) for word in targets)
    return min(failures, 1) if shell.bash else failures


def _fail(shell: Shell, bash: str, ash: str) -> int:
    return shell.complain(f"{shell.name}: kill: {bash}" if shell.bash else f"{shell.name}: {ash}")


def _translate(shell: Shell, word: str) -> int:
    number = integer(word)
    if not (name := signals.named(word if number is None else str(number % 128))):
        return _fail(shell, f"{word}: invalid signal specification", f"unknown signal '{word}'")
    shell.write(f"{signals.SIGNALS[name] if number is None else name}\n")
    return 0


def _kill(shell: Shell, word: str, name: str) -> int:
    job, namespace = _job(shell, word), shell.session.table.namespace
    if (pid := job.pid if job else integer(word)) is None:
        return _fail(shell, f"{word}: no such job", f"invalid number '{word}'")
    targets = _addressed(shell, pid)
    if job and job.guessed and not targets:  # a real one might still run
        shell.process.guessed = True
        job.serving = job.serving and name == "EXIT"
        return 0
    if not targets and not job and namespace.opaque:
        return commands.unknown(shell, ["kill"])
    if sum(send(shell, each, name) for each in targets):
        return 0
    cause = NOT_PERMITTED if targets else NO_PROCESS
    return _fail(shell, f"({pid}) - {cause}", f"can't kill pid {pid}: {cause}")


def _addressed(shell: Shell, pid: int) -> list[Task]:
    running, own = shell.session.table.namespace.running, shell.process
    if pid > 0:
        return [running[pid]] if pid in running else []
    if pid == -1:
        return [each for each in running.values() if each.pid != 1 and each is not own]
    return [each for each in running.values() if each.group == (-pid or own.group)]


def _job(shell: Shell, word: str) -> Process | None:
    if not word.startswith("%"):
        return shell.jobs.get(integer(word) or 0)
    known = list(shell.jobs.values())
    if word in ("%%", "%+", "%", "%-"):
        return next(iter(known[::-1][word == "%-" :]), None)
    return next((each for each in known if f"%{each.job_number}" == word), None)


def wait(shell: Shell, args: list[str]) -> Steps[int]:
    flags, words = leading_options("wait", args, "n")
    named = [_job(shell, word) for word in words]
    chosen = [each for each in named if each] if words else _listed(shell)
    running = [each for each in chosen if each.status is None]
    first = "n" in flags
    while pending := [each for each in chosen if each.status is None]:
        if first and len(pending) < len(chosen):
            break
        if shell.process.pending and not shell.in_trap:
            return 128 + signals.SIGNALS[shell.process.pending[0]]
        for job in pending:
            job.waiters[shell.process.wake] = None
        yield
    ended = [each for each in chosen if each.status is not None]
    if first:
        ended = sorted(ended, key=lambda each: (each.serving, each.ended_at))[:1]
    for job in ended:
        if job.serving and not shell.in_trap:
            raise Serving
        if words and job in running and not shell.bash:
            commands.announce(shell, job)
        job.job_number, shell.process.guessed = 0, job.guessed
    if not (words or first):
        return 0
    last = next(iter(ended), None) if first else named[-1]
    return (last.status or 0) if last else _STRANGER


def _listed(shell: Shell) -> list[Process]:
    """Those that have not been waited for."""
    return [each for each in shell.jobs.values() if each.job_number]


def jobs(shell: Shell, args: list[str]) -> int:
    flags, words = leading_options("jobs", args, "lpr")
    if words:
        raise refusal("jobs", args)
    listed = [each for each in _listed(shell) if each.status is None or each.serving]
    numbered = list(enumerate(listed, 1 - len(listed)))
    for index, job in numbered if shell.bash else reversed(numbered):
        mark = {0: "+", -1: "-"}.get(index, " ")
        state = f"{job.pid} Running" if "l" in flags else "Running"
        line = f"[{job.job_number}]{mark}  {state:<23}"
        line += f" {job.command} &" if shell.bash else "    "
        shell.write(f"{job.pid if 'p' in flags else line}\n")
    return 0


def disown(shell: Shell, args: list[str]) -> int:
    flags, words = leading_options("disown", args, "ah")
    chosen = _listed(shell) if "a" in flags else [_job(shell, word) for word in words or ["%%"]]
    for job in filter(None, chosen if "h" not in flags else ()):
        del shell.jobs[job.pid]
    return int(None in chosen)
