"""`>`, `>>`, `<`, `2>&1` and their kin."""

from collections.abc import Iterable

from minikubelet.shell.descriptors import NULL, Descriptor, FileReader
from minikubelet.shell.expansion import Expander
from minikubelet.shell.files import MISSING, File, FileError
from minikubelet.shell.scheduler import Steps
from minikubelet.shell.state import Fatal, Shell
from minikubelet.shell.syntax import Redirect


def redirect(shell: Shell, expander: Expander, redirects: Iterable[Redirect]) -> Steps[int]:
    """Gives the shell a new table of descriptors. A failure is reported, and has a status."""
    for each in redirects:
        try:
            target = yield from expander.text(each.target)
        except Fatal:
            return 1
        if each.operator != "<<":
            yield from shell.prepare([target])
        try:
            shell.fds = shell.fds | _opened(shell, each, target)
        except FileError as error:
            reads = each.operator.startswith("<")
            absent = "no such file" if reads else "nonexistent directory"
            cause = absent if str(error) == MISSING else error
            shell.complain(f"{shell.name}: can't {'open' if reads else 'create'} {target}: {cause}")
            return 1
    return 0


def _opened(shell: Shell, redirect: Redirect, target: str) -> dict[int, Descriptor]:
    number, operator = redirect.descriptor, redirect.operator
    if operator == "<<":
        return {number: FileReader(File(target))}
    if operator == "<":
        return {number: shell.reader(target)}
    if operator.endswith("&") and target == "-":
        return {number: NULL}
    if operator.endswith("&") and target.isascii() and target.isdigit():
        if int(target) not in shell.fds:
            raise FileError("Bad file descriptor")
        return {number: shell.fds[int(target)]}
    writer = shell.writer(target, append=operator.endswith(">>"))
    return {1: writer, 2: writer} if "&" in operator else {number: writer}
