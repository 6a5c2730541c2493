"""Programs that read files or their input."""

import re
from collections.abc import Iterator

from minikubelet.runtime.fake.shell import patterns
from minikubelet.runtime.fake.shell.descriptors import NULL, Descriptor, FileReader
from minikubelet.runtime.fake.shell.escapes import encode
from minikubelet.runtime.fake.shell.files import File, FileError
from minikubelet.runtime.fake.shell.programs.options import integer, options, refusal
from minikubelet.runtime.fake.shell.scheduler import Steps
from minikubelet.runtime.fake.shell.state import Shell

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


class _Sources:
    """The files that a program was given, or else its input. One that is missing is reported."""

    def __init__(self, shell: Shell, names: list[str], complaint: str) -> None:
        self._shell = shell
        self._names = names or ["-"]
        self._complaint = complaint
        self.failed = False

    def __iter__(self) -> Iterator[tuple[str, Descriptor]]:
        for name in self._names:
            try:
                yield name, self._shell.reader(name)
            except FileError as error:
                self.failed = True
                if self._complaint:
                    self._shell.complain(f"{self._complaint.format(name)}: {error}")


def _copy(shell: Shell, source: Descriptor, sinks: list[Descriptor]) -> Steps[None]:
    """What is not known is passed on as such."""
    while text := (yield from shell.read(source, blind=True)):
        shell.write(text)
        for sink in sinks:
            sink.write(text)
        yield from shell.pace()
        if isinstance(source, FileReader):
            break
    if source.unknown:
        shell.guess(shell.session.unknown or "cat")
        for sink in (shell.fds.get(1, NULL), *sinks):
            sink.taint()


def cat(shell: Shell, args: list[str]) -> Steps[int]:
    sources = _Sources(shell, options("cat", args, "u")[1], "cat: can't open '{}'")
    for _, source in sources:
        yield from _copy(shell, source, [])
    return int(sources.failed)


def tee(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("tee", args, "a")
    sinks = []
    for name in names:
        try:
            sinks.append(shell.writer(name, append="a" in flags))
        except FileError as error:
            shell.complain(f"tee: {name}: {error}")
    yield from _copy(shell, shell.fds.get(0, NULL), sinks)
    return int(len(sinks) < len(names))


def grep(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("grep", args, "qvicnsxwEFe:")
    if "e" not in flags and not names:
        raise refusal("grep", args)
    pattern = flags["e"] if "e" in flags else names.pop(0)
    if "\n" in pattern or ("w" in flags and not re.fullmatch(r"\w[\w ]*\w|\w", pattern)):
        raise refusal("grep", args)
    pattern = re.escape(pattern) if "F" in flags else pattern
    expression = patterns.Expression(
        rf"\b{pattern}\b" if "w" in flags else pattern,
        extended="E" in flags or "F" in flags,
        ignore_case="i" in flags,
    )
    sources = _Sources(shell, names, "" if "s" in flags else "grep: {}")
    found = False
    for name, source in sources:
        label = f"{name}:" if len(names) > 1 else ""
        found |= yield from _search(shell, source, expression, flags, label)
        if found and "q" in flags:
            return 0
    return 2 if sources.failed else int(not found)


def _search(
    shell: Shell,
    source: Descriptor,
    expression: patterns.Expression,
    flags: dict[str, str],
    label: str,
) -> Steps[bool]:
    count = number = 0
    while line := (yield from shell.read(source, line=True)):
        line, number = line.removesuffix("\n"), number + 1
        shell.session.spend(expression.steps(line))
        if expression.search(line, whole="x" in flags) != ("v" in flags):
            count += 1
            if "q" in flags:
                return True
            if "c" not in flags:
                shell.write(f"{label}{number}:{line}\n" if "n" in flags else f"{label}{line}\n")
        yield from shell.pace()
    if "c" in flags:
        shell.write(f"{label}{count}\n")
    return count > 0


def _line_options(name: str, args: list[str], known: str) -> tuple[dict[str, str], list[str], int]:
    spelled = [re.sub(r"^-(?=\d+$)", "-n", args[0]), *args[1:]] if args else []
    flags, names = options(name, spelled, known)
    count = integer(flags.get("n", "10"))
    if count is None or count < 0 or len(names) > 1:
        raise refusal(name, args)
    return flags, names, count


def head(shell: Shell, args: list[str]) -> Steps[int]:
    _, names, count = _line_options("head", args, "n:")
    sources = _Sources(shell, names, "head: {}")
    for _, source in sources:
        while count and (line := (yield from shell.read(source, line=True))):
            shell.write(line)
            count -= 1
            yield from shell.pace()
    return int(sources.failed)


def tail(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names, count = _line_options("tail", args, "n:fF")
    follows, session = "f" in flags or "F" in flags, shell.session
    sources = _Sources(shell, names, "tail: can't open '{}'")
    if "F" in flags and names and not shell.find(names[0]):
        shell.complain(f"tail: can't open '{names[0]}': No such file or directory")
        while not shell.find(names[0]):
            yield from shell.process.sleep_until(session.clock.after(session.now(), 1))
            yield from shell.prepare(names)
    for _, source in sources:
        text = yield from (shell.read(source, blind=True) if follows else shell.read_all(source))
        lines = _LINE.findall(text)
        session.spend(len(lines) // 32)
        start = count - 1 if flags.get("n", "").startswith("+") else len(lines) - count
        shell.write("".join(lines[max(0, start) :]))
        while follows:
            session.timely = True
            yield from shell.pace()
            if text := (yield from shell.read(source, blind=True)):
                shell.write(text)
                continue
            yield from _await_growth(shell, source)
    return shell.complain("tail: no files") if sources.failed else 0


def _await_growth(shell: Shell, source: Descriptor) -> Steps[None]:
    file, wake = source.file if isinstance(source, FileReader) else File(), shell.process.wake
    file.followers += (wake,)
    try:
        yield
    finally:
        file.followers = tuple(each for each in file.followers if each != wake)


def wc(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("wc", args, "lwc")
    if len(flags) != 1 or len(names) > 1:
        raise refusal("wc", args)
    sources = _Sources(shell, names, "wc: {}")
    for _, source in sources:
        text = yield from shell.read_all(source)
        counts = {"l": text.count("\n"), "w": len(text.split()), "c": len(encode(text))}
        shell.write(" ".join([str(counts[next(iter(flags))]), *names]) + "\n")
    return int(sources.failed)
