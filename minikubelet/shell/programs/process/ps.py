"""`ps`, as busybox or procps lays it out."""

import posixpath
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from minikubelet.shell import commands
from minikubelet.shell.process_table import Task
from minikubelet.shell.procfs import state_of
from minikubelet.shell.programs.files import accounts
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.programs.process.finding import everyone
from minikubelet.shell.programs.process.timing import is_gnu
from minikubelet.shell.state import Shell


class _Column(NamedTuple):
    header: str
    width: int  # negative for one that is aligned to the left
    value: Callable[[Shell, Task], object]


def _user(shell: Shell, task: Task) -> object:
    return accounts.label(shell, accounts.USERS, task.uid) or task.uid


def _age(shell: Shell, task: Task) -> int:
    clock = shell.session.clock
    return int(shell.session.date() - clock.date(task.started_at))


def _began(shell: Shell, task: Task) -> str:
    return time.strftime("%H:%M", time.gmtime(shell.session.clock.date(task.started_at)))


def _state(shell: Shell, task: Task) -> str:
    return state_of(task, shell.session)


def _labelled(shell: Shell, task: Task) -> str:
    """busybox shows the name too, where the command line does not start with it."""
    same = posixpath.basename(task.argv[0] if task.argv else "").startswith(task.name)
    return task.command if same else f"{{{task.name}}} {task.command}"


def _fixed(header: str, width: int, value: str) -> _Column:
    return _Column(header, width, lambda shell, task: value)


_BUSYBOX = {
    "pid": _Column("PID", 5, lambda shell, task: task.pid),
    "ppid": _Column("PPID", 5, lambda shell, task: task.parent_pid),
    "pgid": _Column("PGID", 5, lambda shell, task: task.group),
    "user": _Column("USER", -8, _user),
    "comm": _Column("COMMAND", -16, lambda shell, task: task.name),
    "args": _Column("COMMAND", -2048, _labelled),
    "stat": _Column("STAT", -4, _state),
    "etime": _Column("ELAPSED", -7, lambda *of: "{:2}:{:02}".format(*divmod(_age(*of), 60))),
    "time": _fixed("TIME", 5, "0:00"),
    "tty": _fixed("TT", -6, "?"),
    "vsz": _fixed("VSZ", 4, "4404"),
    "rss": _fixed("RSS", 4, "1024"),
}
_PROCPS = _BUSYBOX | {
    "pid": _BUSYBOX["pid"]._replace(width=7),
    "ppid": _BUSYBOX["ppid"]._replace(width=7),
    "uid": _Column("UID", 5, lambda shell, task: task.uid),
    "args": _Column("COMMAND", -27, lambda shell, task: task.command),
    "command": _Column("COMMAND", -27, lambda shell, task: task.command),
    "cmd": _Column("CMD", -27, lambda shell, task: task.command),
    "comm": _BUSYBOX["comm"]._replace(width=-15),
    "state": _Column("S", 1, _state),
    "etime": _Column("ELAPSED", 11, lambda *of: "{:02}:{:02}".format(*divmod(_age(*of), 60))),
    "etimes": _Column("ELAPSED", 7, _age),
    "stime": _Column("STIME", -5, _began),
    "time": _fixed("TIME", 8, "00:00:00"),
    "bsdtime": _fixed("TIME", 6, "0:00"),
    "tty": _fixed("TTY", -8, "?"),
    "c": _fixed("C", 2, "0"),
    "%cpu": _fixed("%CPU", 4, "0.0"),
    "%mem": _fixed("%MEM", 4, "0.0"),
    "vsz": _fixed("VSZ", 6, "4404"),
    "rss": _fixed("RSS", 5, "1024"),
}
_FULL = "user=UID,pid,ppid,c,stime,tty,time,cmd"
_BSD, _BSD_USER = "pid,tty,stat,bsdtime,args", "user,pid,%cpu,%mem,vsz,rss,tty,stat,stime=START"


def ps(shell: Shell, args: list[str]) -> int:
    gnu = is_gnu(shell)
    if gnu and args and args[0].removeprefix("-").startswith(("a", "x", "ux", "ww")):
        args = [f"-B{args[0].removeprefix('-').replace('u', 'U')}", *args[1:]]
    known = "ABUaefwxHo:p:C:" if gnu else "AaTZdeflwo:"
    if not gnu and "-p" in args:
        return shell.complain("ps: invalid option -- 'p'")
    found, _ = listed_options("ps", args, known, **({"no-headers": "H"} if gnu else {}))
    flags = dict(found)
    formats = [value for flag, value in found if flag == "o"] or [_default(flags, gnu=gnu)]
    columns = []
    for word in ",".join(formats).replace(" ", ",").split(","):
        name, renamed, header = word.partition("=")
        if not (column := (_PROCPS if gnu else _BUSYBOX).get(name)):
            raise refusal("ps", args)
        columns.append(column._replace(header=header) if renamed else column)
    tasks = [each for each in everyone(shell) if _is_chosen(each, flags)]
    if any(each.header for each in columns) and "H" not in flags:
        titles = columns if gnu else [each._replace(width=-abs(each.width)) for each in columns]
        shell.write(_line(titles, [each.header for each in columns]))
    for task in tasks:
        shell.write(_line(columns, [each.value(shell, task) for each in columns]))
    chooses = flags.keys() & {"p", "C"}
    if shell.session.table.namespace.opaque and not (chooses and tasks):
        return commands.unknown(shell, ["ps"])
    return int(not tasks)


def _default(flags: dict[str, str], *, gnu: bool) -> str:
    if not gnu:
        return "pid,user,time,args"
    if "B" in flags:
        return f"{_BSD_USER},bsdtime,args" if "U" in flags else _BSD
    return _FULL if "f" in flags else "pid,tty,time,comm=CMD"


def _is_chosen(task: Task, flags: dict[str, str]) -> bool:
    if "p" in flags:
        return str(task.pid) in flags["p"].replace(",", " ").split()
    return "C" not in flags or task.name in flags["C"].split(",")


def _line(columns: Sequence[_Column], values: Sequence[object]) -> str:
    cells = (
        str(value).rjust(each.width) if each.width > 0 else str(value).ljust(-each.width)
        for each, value in zip(columns, values, strict=True)
    )
    return " ".join(cells).rstrip() + "\n"
