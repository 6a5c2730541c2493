"""`>`, `>>`, `<`, `2>&1` and their kin."""

import re
from collections.abc import Iterable
from itertools import count

from minikubelet.shell import limits
from minikubelet.shell.descriptors import NULL, Descriptor, FileReader
from minikubelet.shell.dialects import DASH
from minikubelet.shell.expansion.words import Expander
from minikubelet.shell.fifos import BothEnds, Fifo
from minikubelet.shell.files import MISSING, File, FileError
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import integer
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import Redirect
from minikubelet.shell.unwinding import Fatal, Mistake

_SOCKET = re.compile("/dev/(tcp|udp)/([^/]*)/(.*)")


class Redirections:
    """The descriptors that one command has changed, which `undo` brings back."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._variables = shell.variables  # others mean that `exec` has replaced the shell
        self._displaced: dict[int, Descriptor | None] = {}

    def apply(self, expander: Expander, redirects: Iterable[Redirect]) -> Steps[int]:
        """A failure is reported, and has a status."""
        shell = self._shell
        ends, failure = len(shell.ends), 2 if shell.dialect is DASH else 1
        try:
            for each in redirects:
                yield from self._redirect(each, (yield from _target(shell, expander, each)))
        except Mistake as mistake:
            return shell.error(str(mistake), failure, labelled=False)
        except Fatal as error:  # of an expansion, which here fails only its command
            return error.status if shell.bash else failure
        finally:
            if shell.ends:  # its descriptors hold them now
                shell.close_ends(ends)
        return 0

    def before(self, number: int) -> Descriptor:
        return self._displaced.get(number, self._shell.fds.get(number)) or NULL

    def change(self, number: int, descriptor: Descriptor | None) -> None:
        """None closes it."""
        if number not in self._displaced:
            self._displaced[number] = displaced = self._shell.fds.get(number)
            (displaced or NULL).hold(1)
        limits.within(len(self._shell.fds), limits.DESCRIPTORS, "open files")
        self._set({number: descriptor})

    def keep(self) -> None:
        """As `exec` does."""
        self._release()

    def undo(self) -> None:
        if self._displaced and self._shell.variables is self._variables:
            self._set(self._displaced)
        self._release()

    def _release(self) -> None:
        while self._displaced:
            (self._displaced.popitem()[1] or NULL).hold(-1)

    def _set(self, changes: dict[int, Descriptor | None]) -> None:
        fds = {**self._shell.fds, **changes}
        self._shell.use({number: each for number, each in fds.items() if each})

    def _redirect(self, redirect: Redirect, target: str) -> Steps[None]:
        shell, number, operator = self._shell, redirect.descriptor, redirect.operator
        copies = operator.endswith("&") and (target == "-" or integer(target) is not None)
        if operator == "<<":
            descriptor: Descriptor | None = FileReader(File(target))
        elif copies:
            if target != "-" and int(target) not in shell.fds:
                raise Mistake(f"{target}: Bad file descriptor")
            descriptor = None if target == "-" else shell.fds[int(target)]
        else:
            descriptor = yield from _open(shell, operator, target)
        if redirect.variable:
            self._name(redirect.variable, descriptor)
            return
        self.change(number, descriptor)
        if "&" in operator and not copies:
            self.change(2, descriptor)

    def _name(self, variable: str, descriptor: Descriptor | None) -> None:
        """`{name}>file` outlives its command."""
        shell = self._shell
        if descriptor:
            limits.within(len(shell.fds), limits.DESCRIPTORS, "open files")
            shell.assign(variable, str(next(each for each in count(10) if each not in shell.fds)))
        if (number := integer(shell.get(variable) or "")) is None:
            raise Mistake(f"{variable}: ambiguous redirect")
        self._set({number: descriptor})


def _target(shell: Shell, expander: Expander, redirect: Redirect) -> Steps[str]:
    if redirect.operator == "<<" or not shell.bash:
        return (yield from expander.text(redirect.target))
    fields = yield from expander.fields([redirect.target])
    if len(fields) != 1:
        raise Mistake(f"{redirect.text}: ambiguous redirect")
    return fields[0]


def _open(shell: Shell, operator: str, name: str) -> Steps[Descriptor]:
    if operator.endswith("&") and shell.dialect is DASH:
        raise shell.fatal("Syntax error: Bad fd number")
    path, reads = "./-" if name == "-" else name, operator in ("<", "<&")
    yield from shell.prepare([path])
    try:
        if (socket := _SOCKET.fullmatch(name)) and (shell.bash or shell.presumed):
            from minikubelet.shell.network import devices

            return (yield from devices.open_socket(shell, socket[1].upper(), socket[2], socket[3]))
        if isinstance(fifo := shell.files.view.walk(shell.path(path)).entry, Fifo):
            return (yield from _open_fifo(shell, fifo, path, operator))
        if reads:
            return shell.reader(path)
        if operator == "<>" and isinstance(shell.find(path), File):
            raise Unsupported("a file that is open both to read and to write")
        if operator == ">" and "C" in shell.options and isinstance(shell.find(path), File):
            raise FileError("cannot overwrite existing file" if shell.bash else "File exists")
        return shell.writer(path, append=operator.endswith(">>"))
    except FileError as error:
        raise Mistake(_failure(shell, name, str(error), reads=reads)) from None


def _open_fifo(shell: Shell, fifo: Fifo, path: str, operator: str) -> Steps[Descriptor]:
    """Waits until somebody has opened the other end."""
    if operator == "<>":
        return BothEnds(shell.reader(path), shell.writer(path, append=True))
    reads = operator.startswith("<")
    end = shell.reader(path) if reads else shell.writer(path, append=True)
    while fifo.lacks_partner(shell.process.wake, reads=reads):
        if shell.process.pending:
            raise FileError("Interrupted system call")
        yield
    return end


def _failure(shell: Shell, name: str, cause: str, *, reads: bool) -> str:
    verb = "open" if reads else "create"
    ash = dash = cause
    if cause in (MISSING, "Not a directory"):
        ash = "no such file" if reads else "nonexistent directory"
        dash = "No such file" if reads else "Directory nonexistent"
    return shell.dialect.pick(
        ash=f"can't {verb} {name}: {ash}",
        bash=f"{name}: {cause}",
        dash=f"cannot {verb} {name}: {dash}",
    )
