"""Time, signals and other programs."""

import re
import time

from minikubelet.shell import commands, evaluator
from minikubelet.shell.programs.options import integer, options, refusal
from minikubelet.shell.scheduler import SIGNALS, Process, Steps
from minikubelet.shell.state import Serving, Shell

_INTERVAL = re.compile(r"(\d{1,18}\.?\d{0,18}|\.\d{1,18}|inf|infinity)([smhd]?)", re.ASCII)
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
_NAMES = {str(number): name for name, number in SIGNALS.items()}
# What ash says when a job dies while it waits for that job.
_DEATHS = {"HUP": "Hangup", "KILL": "Killed", "TERM": "Terminated"}
_DATE_FORMAT = re.compile(r"%(.?)", re.DOTALL)


def _seconds(text: str) -> float | None:
    match = _INTERVAL.fullmatch(text.lower())
    return float(match[1]) * _UNITS[match[2]] if match else None


def sleep(shell: Shell, args: list[str]) -> Steps[int]:
    if not args:
        return shell.complain("Usage: sleep [N]...")
    total = 0.0
    for text in args:
        if (seconds := _seconds(text)) is None:
            return shell.complain(f"sleep: invalid number '{text}'")
        total += seconds
    shell.doubted = None  # a failure after this is not for want of that file
    yield from shell.process.sleep_until(shell.session.clock.after(shell.session.now(), total))
    return 0


def date(shell: Shell, args: list[str]) -> int:
    """The clock runs at the scripts' own speed, so that a loop which watches it ends on time."""
    iso = {"-I": "+%F", "-Iseconds": "+%FT%T+00:00", "-Is": "+%FT%T+00:00"}
    flags, operands = options("date", [iso.get(each, each) for each in args], "uR")
    default = "+%a, %d %b %Y %T +0000" if "R" in flags else "+%a %b %e %T UTC %Y"
    form, *extra = operands or [default]
    if extra or not form.startswith("+"):
        raise refusal("date", args)
    shell.session.timely = True
    now = shell.session.date()
    own = {"s": str(int(now)), "Z": "UTC", "z": "+0000", "N": f"{int(now % 1 * 1e9):09}"}

    def field(match: re.Match[str]) -> str:
        if match[1] in own:
            return own[match[1]]
        if not match[1] or match[1] not in "aAbBcdDeFHIjmMnprRStTuwyY%":
            raise refusal("date", args)
        return time.strftime(match[0], time.gmtime(now))

    shell.write(_DATE_FORMAT.sub(field, form[1:256]) + "\n")
    return 0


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


def wrapper(shell: Shell, args: list[str]) -> Steps[int]:
    """`busybox` and `nohup` run their arguments."""
    if not args or args[0].startswith("-"):
        raise refusal("a wrapper of", args)
    return commands.become(shell, args)


def timeout(shell: Shell, args: list[str]) -> Steps[int]:
    if len(args) < 2 or (seconds := _seconds(args[0])) is None:
        raise refusal("timeout", args)
    session = shell.session
    child = shell.fork(lambda child: evaluator.live(child, commands.become(child, args[1:])))
    deadline = session.clock.after(session.now(), seconds)

    def watch(watcher: Shell) -> Steps[int]:
        yield from watcher.process.sleep_until(deadline)
        child.signal("TERM")
        return 0

    watcher = shell.fork(watch)
    status = yield from shell.process.join(child)
    watcher.signal("KILL")
    shell.process.guessed = child.guessed
    # busybox reports the signal; where there is bash, it is the GNU program.
    return 124 if child.fatal_signal and watcher.status is not None and shell.bash else status


def _signal_name(text: str) -> str | None:
    name = _NAMES.get(text, text.upper().removeprefix("SIG"))
    return name if name in SIGNALS or name == "ERR" else None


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


def _job(shell: Shell, word: str) -> Process | None:
    if word.startswith("%"):
        jobs, number = list(shell.jobs.values()), integer(word[1:]) or 0
        return jobs[number - 1] if 0 < len(jobs) >= number >= 0 else None
    return shell.jobs.get(integer(word) or 0)


def kill(shell: Shell, args: list[str]) -> int:
    words, name = list(args), "TERM"
    if words and words[0].startswith("-") and words[0] != "--":
        flag = words.pop(0)
        name = _signal_name(words.pop(0) if flag == "-s" and words else flag[1:]) or "ERR"
    targets = [word for word in words if word != "--"]
    if name == "ERR" or not targets:
        raise refusal("kill", args)
    shell.session.timely = True
    return max([_kill(shell, word, name) for word in targets])


def _kill(shell: Shell, word: str, name: str) -> int:
    """The name EXIT stands for signal 0, which only asks whether the process is there."""
    pid, job = integer(word), _job(shell, word)
    if pid is not None and pid <= 0:
        targets = shell.session.processes
    elif job and job.status is not None and job.guessed:  # a real one might still run
        shell.process.guessed = True
        job.serving = job.serving and name == "EXIT"
        return 0
    elif pid == 1:
        if name != "EXIT":
            shell.machine.signal_init(name)
        return 0
    elif target := shell.session.table.running.get(job.pid if job else pid or 0):
        targets = [target]
    elif shell.machine.opaque and not job:
        return commands.unknown(shell, ["kill"])
    else:
        return shell.complain(f"{shell.name}: can't kill pid {word}: No such process")
    for target in targets if name != "EXIT" else ():
        target.signal(name)
    return 0


def wait(shell: Shell, args: list[str]) -> Steps[int]:
    if args and args[0].startswith("-"):
        raise refusal("wait", args)
    process, status = shell.process, 0
    for job in [_job(shell, word) for word in args] or list(shell.jobs.values()):
        announces = bool(args and job and job.status is None and not shell.bash)
        while job and job.status is None:
            if process.pending and not shell.in_trap:
                return 128 + SIGNALS[process.pending[0]]
            job.waiters.add(process.wake)
            yield
        if announces and job and job.fatal_signal in _DEATHS:
            shell.complain(_DEATHS[job.fatal_signal])
        if job and job.serving and not shell.in_trap:
            raise Serving
        process.guessed = bool(job and job.guessed)
        status = (job.status or 0) if job else 127
    return status if args else 0
