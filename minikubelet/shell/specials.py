"""The parameters that a shell keeps by itself."""

import re
from collections.abc import Callable

from minikubelet.shell import limits
from minikubelet.shell.dialects import ASH
from minikubelet.shell.state import Shell
from minikubelet.shell.variables import UNSET, Variable, array

_NAMED = re.compile(r"\$(?:(\w{1,256})|\{(\w{1,256})\})", re.ASCII)
_VERSION = ["5", "2", "15", "1", "release", "x86_64-pc-linux-gnu"]

Special = Callable[[Shell], object]  # gives None if it is unset, and a list for an array


def lookup(shell: Shell, name: str) -> Variable:
    """Any parameter: a variable, an argument or one of the shell's own."""
    variable = shell.variables[target := shell.variables.target(name)]
    if variable is not UNSET:
        if "x" in variable.flags:
            shell.require_variable(target)
        return variable
    if name in ("@", "*"):
        return array(shell.arguments)
    if name.isascii() and name.isdigit():
        if len(name) > 9 or int(name) > len(shell.arguments):
            return UNSET
        return Variable(shell.arguments[int(name) - 1] if int(name) else shell.name)
    table = _BASH if shell.bash else _ASH if shell.dialect is ASH else _POSIX
    value = table[name](shell) if name in table else None
    if value is None:
        if name.isidentifier() and name not in table:
            shell.require_variable(target)
        return UNSET
    return array(list(map(str, value))) if isinstance(value, list) else Variable(str(value))


def substitute_names(shell: Shell, text: str) -> str:
    """Only `$name` and `${name}`, in a text that the parser has not seen."""
    limits.within(len(text), limits.PATTERN, "characters in a subscript or a prompt")
    return _NAMED.sub(lambda match: (lookup(shell, match[1] or match[2]).text or "")[:1024], text)


def _timely(read: Special) -> Special:
    def special(shell: Shell) -> object:
        shell.session.timely = True
        return read(shell)

    return special


def _flags(shell: Shell) -> str:
    order = shell.dialect.pick(ash="EuaCvxcsnife", bash="aefhinuvxBCETcs", dash="uaCvxsife")
    return "".join(each for each in order if each in shell.options)


def _functions(shell: Shell) -> list[str] | None:
    return [call.name for call in reversed(shell.calls)] if shell.variables.frames else None


_POSIX: dict[str, Special] = {
    "?": lambda shell: shell.status,
    "#": lambda shell: len(shell.arguments),
    "$": lambda shell: shell.pid,
    "!": lambda shell: shell.last_job or None,
    "-": _flags,
    "OPTIND": lambda shell: 1,
    "PPID": lambda shell: shell.parent_pid,
    "PS4": lambda shell: "+ ",
}
_ASH: dict[str, Special] = _POSIX | {
    "EPOCHREALTIME": _timely(lambda shell: f"{shell.session.date():.6f}"),
    "EPOCHSECONDS": _timely(lambda shell: int(shell.session.date())),
    "FUNCNAME": lambda shell: (_functions(shell) or [""])[0],
    "LINENO": lambda shell: shell.line,
    "RANDOM": _timely(lambda shell: shell.machine.random()),
}
_BASH: dict[str, Special] = _ASH | {
    "_": lambda shell: shell.last_word,
    "BASH": lambda shell: "/bin/bash",
    "BASHPID": lambda shell: shell.process.pid,
    "BASH_COMMAND": lambda shell: shell.command,
    "BASH_LINENO": lambda shell: [call.line for call in reversed(shell.calls)],
    "BASH_SOURCE": lambda shell: [call.source for call in reversed(shell.calls)],
    "BASH_SUBSHELL": lambda shell: shell.subshells,
    "BASH_VERSINFO": lambda shell: _VERSION,
    "BASH_VERSION": lambda shell: "{}.{}.{}({})-{}".format(*_VERSION),
    "EUID": lambda shell: shell.files.user.uid,
    "FUNCNAME": _functions,
    "HOSTNAME": lambda shell: shell.machine.hostname,
    "HOSTTYPE": lambda shell: "x86_64",
    "OSTYPE": lambda shell: "linux-gnu",
    "PIPESTATUS": lambda shell: shell.statuses,
    "SECONDS": _timely(lambda shell: int(shell.session.date() - shell.started_at + 1e-6)),
    "SRANDOM": _timely(lambda shell: shell.machine.random() << 15 | shell.machine.random()),
    "UID": lambda shell: shell.files.user.uid,
}
