"""`flock`."""

from minikubelet.shell.descriptors import OpenFile
from minikubelet.shell.files import FileError
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import run_child
from minikubelet.shell.programs.options import integer, leading_options, refusal
from minikubelet.shell.state import Shell

_LONG = {"shared": "s", "exclusive": "x", "unlock": "u", "nonblock": "n"}


def flock(shell: Shell, args: list[str]) -> Steps[int]:
    flags, operands = leading_options("flock", args, "sxun", **_LONG)
    name, *argv = operands or [""]
    if argv[:1] == ["-c"]:
        argv = ["sh", *argv]
    try:
        if not argv:
            opened = shell.fds.get(-1 if (number := integer(name)) is None else number)
        else:
            opened = shell.reader(name) if shell.find(name) else shell.writer(name, append=True)
    except FileError:  # which a folder gives too, though it can be locked
        opened = None
    if not isinstance(opened, OpenFile):
        raise refusal("flock", args)
    shell.session.timely = True  # a lock tells nobody but its waiters of a change
    shell.use({**shell.fds, max(shell.fds, default=2) + 1: opened})  # its command inherits it
    if "u" in flags:
        opened.lock.release(opened)
    while "u" not in flags and not opened.lock.take(
        opened, shell.process.wake, exclusive="s" not in flags
    ):
        if "n" in flags:
            return 1
        yield
    return (yield from run_child(shell, argv)) if argv else 0
