"""The builtins, and which shells have each."""

from collections.abc import Callable
from functools import partial

from minikubelet.shell import conditions
from minikubelet.shell.builtins import (
    control,
    declarations,
    folders,
    getopts,
    lookup,
    output,
    reading,
    settings,
    sourcing,
)
from minikubelet.shell.dialects import ASH, BASH, DASH
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.state import Program, Shell

Run = Callable[[Shell, list[str]], int | Steps[int]]


def _outside_subset(shell: Shell, args: list[str]) -> int:
    """A builtin that could change the shell in a way that matters later."""
    raise refusal(shell.label, args)


def _alias(shell: Shell, args: list[str]) -> int:
    """bash expands none in a script, unless it is asked to."""
    if shell.bash and args and "expand_aliases" not in shell.options and "i" not in shell.options:
        return 0
    return _outside_subset(shell, args)


_EVERYWHERE: dict[str, Run] = {
    ".": sourcing.source,
    ":": lambda shell, args: 0,
    "alias": _alias,
    "break": partial(control.jump, resume=False),
    "cd": folders.cd,
    "command": lookup.command,
    "continue": partial(control.jump, resume=True),
    "eval": sourcing.eval_,
    "exec": control.exec_,
    "exit": control.exit_,
    "export": declarations.export,
    "getopts": getopts.getopts,
    "hash": lookup.hash_,
    "local": declarations.local,
    "read": reading.read,
    "readonly": declarations.readonly,
    "return": control.return_,
    "set": settings.set_,
    "shift": control.shift,
    "trap": control.trap,
    "type": lookup.type_,
    "ulimit": settings.ulimit,
    "unset": declarations.unset,
    **dict.fromkeys(("bg", "fg", "times", "unalias"), _outside_subset),
}
_NOT_IN_DASH: dict[str, Run] = {"let": sourcing.let, "source": sourcing.source}
_ONLY_IN_BASH: dict[str, Run] = {
    "builtin": lookup.builtin,
    "caller": lookup.caller,
    "compgen": lookup.compgen,
    "dirs": folders.dirs,
    "enable": _outside_subset,
    "popd": folders.popd,
    "pushd": folders.pushd,
    "shopt": settings.shopt,
    **dict.fromkeys(("declare", "typeset"), declarations.declare),
    **dict.fromkeys(("mapfile", "readarray"), reading.mapfile),
}

BUILTINS: dict[str, Program] = {
    **{
        name: Program(run, builtin=True, dialects=dialects)
        for table, dialects in (
            (_EVERYWHERE, (ASH, BASH, DASH)),
            (_NOT_IN_DASH, (ASH, BASH)),
            (_ONLY_IN_BASH, (BASH,)),
            ({"[[": conditions.double_bracket}, (ASH,)),
        )
        for name, run in table.items()
    },
    # These are files too.
    "[": Program(conditions.bracket),
    "echo": Program(output.echo),
    "false": Program(lambda shell, args: 1),
    "printf": Program(output.printf),
    "test": Program(conditions.test),
    "true": Program(lambda shell, args: 0),
}
