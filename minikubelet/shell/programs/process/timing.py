"""Programs that wait."""

import math
import re
from functools import partial

from minikubelet.shell import commands, evaluator, signals
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.evaluation import loops
from minikubelet.shell.process import Process, Steps
from minikubelet.shell.programs.options import integer, leading_options, refusal
from minikubelet.shell.state import Shell

_INTERVAL = re.compile(r"(\d{1,18}\.?\d{0,18}|\.\d{1,18}|inf|infinity)([smhd]?)", re.ASCII)
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
_TIMED_OUT = 124


def is_gnu(shell: Shell) -> bool:
    """An image is taken to have coreutils and procps, unless it is known to have busybox."""
    return shell.machine.sh != "ash"


def _seconds(text: str) -> float | None:
    match = _INTERVAL.fullmatch(text.lower())
    return float(match[1]) * _UNITS[match[2]] if match else None


def sleep(shell: Shell, args: list[str]) -> Steps[int]:
    if not args:
        return shell.complain("Usage: sleep [N]...")
    total = 0.0
    for text in args:
        if (seconds := _seconds(text)) is None:
            what = "time interval" if is_gnu(shell) else "number"
            return shell.complain(f"sleep: invalid {what} '{text}'")
        total += seconds
    shell.doubted = None  # a failure after this is not for want of that file
    yield from loops.sleep(shell, total)
    return 0


def usleep(shell: Shell, args: list[str]) -> Steps[int]:
    if (count := integer(args[0]) if args else None) is None or count < 0:
        return shell.complain(f"usleep: invalid number '{''.join(args[:1])}'")
    yield from shell.process.sleep(count / 1e6)
    return 0


def timeout(shell: Shell, args: list[str]) -> Steps[int]:
    long = {"signal": "s", "kill-after": "k", "preserve-status": "p", "foreground": "f"}
    flags, words = leading_options("timeout", args, "s:k:pf", **long)
    name, grace = signals.named(flags.get("s", "TERM")), _seconds(flags.get("k", "inf"))
    if len(words) < 2 or not name or grace is None or (seconds := _seconds(words[0])) is None:
        raise refusal("timeout", args)
    if not is_gnu(shell):
        # busybox becomes the program, and leaves a watcher behind.
        watch = partial(_watch, shell.process, name, seconds, grace)
        shell.fork(watch, dict.fromkeys(shell.fds, NULL)).parent = 1
        return (yield from commands.become(shell, words[1:]))
    child = spawn(shell, words[1:])
    shell.process.forwards_to = child
    expired = yield from _watch(child, name, seconds or math.inf, grace, shell)
    status = yield from commands.await_child(shell, child, quietly=True)
    return _TIMED_OUT if expired and "p" not in flags and child.fatal_signal != "KILL" else status


def spawn(shell: Shell, argv: list[str]) -> Process:
    return shell.fork(lambda child: evaluator.live(child, commands.become(child, argv)))


def _watch(target: Process, name: str, seconds: float, grace: float, shell: Shell) -> Steps[int]:
    """Gives 1 if the time ran out."""
    process, expired = shell.process, 0
    for wait, signal in ((seconds, name), (grace, "KILL")):
        deadline = shell.session.after(wait)
        while target.status is None and shell.session.now() < deadline:
            target.waiters[process.wake] = None
            yield from process.pause(deadline)
        if target.status is None:
            target.signal(signal)
            expired = 1
    return expired
