"""`read` and `mapfile`."""

import math
import re

from minikubelet.shell import assignments, hoarding, limits
from minikubelet.shell.builtins.flags import flags
from minikubelet.shell.descriptors import NULL, Descriptor
from minikubelet.shell.expansion.pieces import BLANKS, splitter
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import integer
from minikubelet.shell.signals import SIGNALS
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake

_SECONDS = re.compile(r"\d{0,9}\.?\d{1,9}", re.ASCII)
# While a line is split, an escaped character hides among those of a private plane.
_HIDDEN = 0x100000
_REVEALED = {_HIDDEN + code: code for code in range(128)}


class _Input:
    def __init__(self, shell: Shell, given: dict[str, str]) -> None:
        self._shell = shell
        self._source = _source(shell, given)
        self.delimiter = (given["d"][:1] or "\0") if "d" in given else "\n"
        self.deadline = math.inf
        self.cut_short = 0  # the status, if time or a signal ended the wait

    def record(self, most: int = limits.TEXT, *, delimited: bool = True) -> Steps[str]:
        """With its delimiter, unless the input ended first."""
        text = ""
        while len(text) < most and (more := (yield from self._more())):
            end = min((delimited and more.find(self.delimiter) + 1) or len(more), most - len(text))
            self._source.unread(more[end:])
            text += more[:end]
            if delimited and text.endswith(self.delimiter):
                break
        if len(text) >= limits.TEXT and self.delimiter == "\n":
            yield from self._shell.weigh_rest(self._source, len(text), hoarding.as_line)
        limits.within(len(text) + 1, limits.TEXT, "characters in a line")
        return text

    def _more(self) -> Steps[str]:
        shell, process = self._shell, self._shell.process
        while (text := self._source.read(process.wake, line=True)) is None or self._source.unknown:
            if self._source.unknown:
                raise Unsupported("the output of a program that is not interpreted")
            if shell.session.now() >= self.deadline:
                self.cut_short = 128 + SIGNALS["ALRM"] if shell.bash else 1
            elif process.pending and not shell.in_trap:
                self.cut_short = 128 + SIGNALS[process.pending[0]] if shell.bash else 1
            if self.cut_short:
                return ""
            yield from process.pause(self.deadline)
        shell.session.spend(len(text) // 1024)
        return text


def read(shell: Shell, args: list[str]) -> Steps[int]:
    known = shell.dialect.pick(ash="d:n:p:rst:u:", bash="a:d:ei:n:N:p:rst:u:", dash="p:r")
    given, names = flags(shell, args, known)
    for name in names:
        assignments.checked(shell, name)
    if not names and shell.dialect.pick(ash=False, bash=False, dash=True):
        raise Mistake("arg count")
    source = _Input(shell, given)
    if "t" in given:
        if not _SECONDS.fullmatch(given["t"]):
            raise Mistake(f"{given['t']}: invalid timeout specification")
        source.deadline, shell.session.timely = shell.session.after(float(given["t"])), True
    if "p" in given and shell.fds.get(0, NULL).terminal:
        shell.write(given["p"], 2)
    text, whole = yield from _line(source, given)
    separators = "" if "N" in given else shell.separators
    if "a" in given:
        items = [(None, each) for each in _fields(text, separators, limits.ELEMENTS + 1)]
        assignments.store_items(shell, assignments.checked(shell, given["a"]), items)
    else:
        values = _fields(text, separators if names else "", len(names) or 1)
        for index, name in enumerate(names or ["REPLY"]):
            assignments.store_at(shell, name, values[index] if index < len(values) else "")
    return source.cut_short or int(not whole)


def mapfile(shell: Shell, args: list[str]) -> Steps[int]:
    given, names = flags(shell, args, "d:n:O:s:tu:")
    name = assignments.checked(shell, names[0] if names else "MAPFILE")
    source, skipped = _Input(shell, given), _count(given, "s", 0)
    most, lines = _count(given, "n", 0) or math.inf, list[str]()
    while len(lines) < most + skipped and (line := (yield from source.record())):
        lines.append(line.removesuffix(source.delimiter if "t" in given else "").rstrip("\0"))
        limits.within(len(lines), limits.ELEMENTS, "elements in an array")
    numbered = enumerate(lines[skipped:], _count(given, "O", 0))
    items = [(str(index), line) for index, line in numbered]
    assignments.store_items(shell, name, items, append="O" in given)
    return 0


def _count(given: dict[str, str], letter: str, default: int) -> int:
    number = integer(given[letter]) if letter in given else default
    if number is None or number < 0:
        raise Mistake(f"{given[letter]}: invalid number")
    return number


def _source(shell: Shell, given: dict[str, str]) -> Descriptor:
    if (number := _count(given, "u", 0)) and number not in shell.fds:
        raise Mistake(f"{number}: invalid file descriptor: Bad file descriptor", 1)
    return shell.fds.get(number, NULL)


def _line(source: _Input, given: dict[str, str]) -> Steps[tuple[str, bool]]:
    """Without its delimiter and its escapes. Also says whether it was read to its end."""
    exact = "N" in given
    most, text = _count(given, "N" if exact else "n", limits.TEXT), ""
    while True:
        text += (more := (yield from source.record(most - len(text), delimited=not exact)))
        ended = not exact and more.endswith(source.delimiter)
        escapes = len(text) - 1 - len(text[:-1].rstrip("\\"))
        if "r" in given or not ended or escapes % 2 == 0:
            break
    whole = ended or len(text) == most
    text = (text[:-1] if ended else text).replace("\0", "")
    if "r" not in given:
        text = re.sub(r"\\(?:\n|\Z|([\0-\x7f]))?", _hidden, text)
    return text, whole


def _hidden(escape: re.Match[str]) -> str:
    return chr(_HIDDEN + ord(escape[1])) if escape[1] else ""


def _fields(text: str, separators: str, most: int) -> list[str]:
    """The last takes the rest."""
    text = text.strip("".join(each for each in BLANKS if each in separators))
    pieces = splitter(separators).split(text, most)
    if not pieces[-1]:  # a separator at the end begins no field
        pieces = pieces[:-2]
    last = 2 * (most - 1)
    fields = [*pieces[:last:2], *(["".join(pieces[last:])] if pieces[last:] else [])]
    return [each.translate(_REVEALED) for each in fields]
