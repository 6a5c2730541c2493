"""`grep`."""

import math
import re
from collections import deque

from minikubelet.shell import patterns
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.files import File, FileError, Folder
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import below
from minikubelet.shell.programs.options import integer, listed_options, refusal
from minikubelet.shell.programs.streams import Sources
from minikubelet.shell.programs.text import simple
from minikubelet.shell.state import Shell

_MOST_CONTEXT = 100  # lines before a match
_MOST_PATTERNS = 16


def grep(shell: Shell, args: list[str]) -> Steps[int]:
    """Line by line, so that it can follow a file, and a probe's loads no library."""
    try:
        given, names = listed_options("grep", args, "qvicnsxwEFrRlhHoe:m:A:B:C:")
        flags, wanted = dict(given), [value for flag, value in given if flag == "e"]
        if not wanted and names:
            wanted = [names.pop(0)]
        search = _Search(shell, args, flags, wanted)
    except Unsupported:
        return (yield from simple.grep(shell, args))
    labelled = len(names) > 1 or "H" in flags
    if flags.keys() & {"r", "R"}:
        labelled |= any(isinstance(shell.find(name), Folder) for name in names)
        names = yield from _files_below(shell, args, names)
        if not names:
            return 1
    sources = Sources(shell, names, "" if "s" in flags else "grep: {}", on_folder="")
    found = False
    for name, source in sources:
        shown = "(standard input)" if name == "-" else name
        found |= yield from search.run(source, shown, labelled=labelled and "h" not in flags)
        if found and "q" in flags:
            return 0
    return 2 if sources.failed else int(not found)


def _files_below(shell: Shell, args: list[str], names: list[str]) -> Steps[list[str]]:
    if not names:
        raise refusal("grep", args)
    files: list[str] = []

    def failed(path: str, _: FileError) -> None:
        files.append(path)  # whoever opens it says why

    for name in names:
        found = below(shell, name, failed, follow=True)
        files.extend(path for path, entry in found if isinstance(entry, File))
        yield from shell.pace()
    return files


class _Search:
    def __init__(
        self, shell: Shell, args: list[str], flags: dict[str, str], wanted: list[str]
    ) -> None:
        def number(text: str) -> int:
            if (value := integer(text)) is None or value < 0:
                raise refusal("grep", args)
            return value

        self._shell, self._flags = shell, flags
        self._most = number(flags["m"]) if "m" in flags else math.inf
        self._after, self._before = (number(flags.get(at, flags.get("C", "0"))) for at in "AB")
        too_much = self._before > _MOST_CONTEXT or len(wanted) > _MOST_PATTERNS
        unsure = "o" in flags and (len(wanted) > 1 or flags.keys() & set("vxABC"))
        if not wanted or too_much or unsure or any("\n" in each for each in wanted):
            raise refusal("grep", args)
        if "w" in flags and not all(re.fullmatch(r"\w([\w =:,-]*\w)?", each) for each in wanted):
            raise refusal("grep", args)
        self._expressions = list(map(self._expression, wanted))

    def run(self, source: Descriptor, name: str, *, labelled: bool) -> Steps[bool]:
        shell, flags, label = self._shell, self._flags, name if labelled else ""
        earlier: deque[str] = deque(maxlen=self._before)
        count = number = last_shown = owed = 0
        while count < self._most and (line := (yield from shell.read(source, line=True))):
            line, number = line.removesuffix("\n"), number + 1
            if self._selects(line):
                count += 1
                if flags.keys() & {"q", "l"}:
                    shell.write("" if "q" in flags else f"{name}\n")
                    return True
                first = number - len(earlier)
                if (self._before or self._after) and 0 < last_shown < first - 1:
                    self._show("--")
                for at, text in enumerate(earlier, first):
                    self._show(text, label, at, "-")
                for text in self._expressions[0].parts(line) if "o" in flags else [line]:
                    self._show(text, label, number, ":")
                earlier.clear()
                last_shown, owed = number, self._after
            elif owed:
                self._show(line, label, number, "-")
                last_shown, owed = number, owed - 1
            else:
                earlier.append(line)
            yield from shell.pace()
        if "c" in flags:
            shell.write(f"{label}:{count}\n" if label else f"{count}\n")
        return count > 0

    def _expression(self, pattern: str) -> patterns.Expression:
        flags = self._flags
        pattern = re.escape(pattern) if "F" in flags else pattern
        return patterns.Expression(
            rf"\b{pattern}\b" if "w" in flags else pattern,
            extended="E" in flags or "F" in flags,
            ignore_case="i" in flags,
        )

    def _selects(self, line: str) -> bool:
        self._shell.session.spend(sum(each.steps(line) for each in self._expressions))
        found = any(each.search(line, whole="x" in self._flags) for each in self._expressions)
        return found != ("v" in self._flags)

    def _show(self, text: str, label: str = "", number: int = 0, mark: str = "") -> None:
        if "c" not in self._flags:
            heads = [label, str(number) if number and "n" in self._flags else ""]
            self._shell.write(mark.join([*filter(None, heads), text]) + "\n")
