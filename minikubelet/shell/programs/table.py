"""Every program that is interpreted. Any other is unknown, and succeeds at once."""

from functools import partial

from minikubelet.shell import conditions
from minikubelet.shell.programs import (
    builtins,
    printing,
    processes,
    shells,
)
from minikubelet.shell.programs.files.table import FILE_PROGRAMS
from minikubelet.shell.programs.process.table import PROCESS_PROGRAMS
from minikubelet.shell.programs.text.table import TEXT_PROGRAMS
from minikubelet.shell.state import Program

_OUTSIDE_SUBSET = (
    ".", "source", "alias", "declare", "typeset", "let", "getopts", "shopt", "mapfile",
    "readarray", "pushd", "popd", "time", "coproc",
)  # fmt: skip

PROGRAMS: dict[str, Program] = {
    **FILE_PROGRAMS,
    **PROCESS_PROGRAMS,
    **TEXT_PROGRAMS,
    ":": Program(lambda shell, args: 0, builtin=True),
    "break": Program(partial(builtins.jump, resume=False), builtin=True),
    "cd": Program(builtins.cd, builtin=True, files=True),
    "continue": Program(partial(builtins.jump, resume=True), builtin=True),
    "eval": Program(builtins.eval_, builtin=True),
    "exec": Program(builtins.exec_, builtin=True),
    "exit": Program(builtins.exit_, builtin=True),
    "export": Program(builtins.export, builtin=True),
    "local": Program(builtins.local, builtin=True),
    "read": Program(builtins.read, builtin=True),
    "readonly": Program(builtins.readonly, builtin=True),
    "return": Program(builtins.return_, builtin=True),
    "set": Program(builtins.set_, builtin=True),
    "shift": Program(builtins.shift, builtin=True),
    "trap": Program(processes.trap, builtin=True),
    "unset": Program(builtins.unset, builtin=True),
    "[": Program(conditions.bracket),
    "basename": Program(printing.basename),
    "dirname": Program(printing.dirname),
    "echo": Program(printing.echo),
    "env": Program(processes.env, forks=True),
    "expr": Program(printing.expr),
    "false": Program(lambda shell, args: 1),
    "hostname": Program(processes.hostname),
    "printenv": Program(processes.printenv),
    "printf": Program(printing.printf),
    "pwd": Program(printing.pwd),
    "seq": Program(printing.seq),
    "test": Program(conditions.decide),
    "true": Program(lambda shell, args: 0),
    **dict.fromkeys(("sh", "ash", "dash", "bash"), Program(shells.sh, forks=True)),
    **{
        name: Program(partial(builtins.outside_subset, name), builtin=True)
        for name in _OUTSIDE_SUBSET
    },
}
