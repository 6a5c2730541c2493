"""`xargs`. Bashkit makes the command lines, and they run here."""

from minikubelet.shell.descriptors import NULL, Sink
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import run_child
from minikubelet.shell.programs.options import listed_options
from minikubelet.shell.programs.text.calls import Call, perform
from minikubelet.shell.programs.text.simple import spelled
from minikubelet.shell.state import Shell

_OPTIONS = "0rtn:I:d:L:P:"
_LONG = {"no-run-if-empty": "r", "null": "0", "max-args": "n"}
_START = "\x1eminikubelet"  # stands before each command


def xargs(shell: Shell, args: list[str]) -> Steps[int]:
    given, command = listed_options("xargs", args, f"+{_OPTIONS}", **_LONG)
    argv = spelled("xargs", [each for each in given if each[0] not in "tP"], _OPTIONS)
    parts: list[str] = []
    call = Call([*argv, "printf", r"%s\0", _START, *(command or ["echo"])], [])
    status = yield from perform(shell, call, Sink(parts.append))
    for line in "".join(parts).split(f"{_START}\0")[1:]:
        words = line.split("\0")[:-1]
        if ("t", "") in given:
            shell.complain(" ".join(words))
        code = yield from run_child(shell, words, {0: NULL})
        if code in (126, 127):
            return code
        if code == 255:
            return shell.complain(f"xargs: {words[0]}: exited with status 255; aborting", 124)
        status = 123 if code else status
    return status
