"""Programs that read files or their input."""

import re
from collections.abc import Iterator

from minikubelet.shell.descriptors import NULL, Descriptor, FileReader
from minikubelet.shell.escapes import decode, encode
from minikubelet.shell.files import IS_FOLDER, File, FileError
from minikubelet.shell.programs.options import integer, options, refusal
from minikubelet.shell.scheduler import Steps
from minikubelet.shell.state import Shell

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


class Sources:
    """The files that a program was given, or else its input. One that is missing is reported."""

    def __init__(
        self, shell: Shell, names: list[str], complaint: str, *, on_folder: str | None = None
    ) -> None:
        """`on_folder` is the complaint about a folder, or "" to read one as an empty file."""
        self._shell = shell
        self._names = names or ["-"]
        self._complaint, self._on_folder = complaint, on_folder
        self.failed = False

    def __iter__(self) -> Iterator[tuple[str, Descriptor]]:
        for name in self._names:
            try:
                yield name, self._shell.reader(name)
            except FileError as error:
                special = self._on_folder if str(error) == IS_FOLDER else None
                if special == "":
                    yield name, NULL
                    continue
                self.failed = True
                if complaint := special or self._complaint:
                    self._shell.complain(f"{complaint.format(name)}: {error}")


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
    flags, names = options("cat", args, "un")
    sources = Sources(shell, names, "cat: can't open '{}'", on_folder="cat: read error")
    number = 0
    for _, source in sources:
        if "n" not in flags:
            yield from _copy(shell, source, [])
            continue
        while line := (yield from shell.read(source, line=True)):
            number += 1
            shell.write(f"{number:6}\t" + line.removesuffix("\n") + "\n")
            yield from shell.pace()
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


def _line_options(name: str, args: list[str], known: str) -> tuple[dict[str, str], list[str], int]:
    spelled = [re.sub(r"^-(?=\d+$)", "-n", args[0]), *args[1:]] if args else []
    flags, names = options(name, spelled, known)
    count = integer(flags.get("c", flags.get("n", "10")))
    if count is None or count < 0 or (len(names) > 1 and flags.keys() & {"f", "F"}):
        raise refusal(name, args)
    return flags, names, count


def _headed(shell: Shell, sources: Sources, *, shown: bool) -> Iterator[Descriptor]:
    for index, (name, source) in enumerate(sources):
        if shown:
            shell.write("\n" * bool(index) + f"==> {name} <==\n")
        yield source


def head(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names, count = _line_options("head", args, "n:c:q")
    sources = Sources(shell, names, "head: {}")
    for source in _headed(shell, sources, shown=len(names) > 1 and "q" not in flags):
        left = count
        while left and (line := (yield from shell.read(source, line=True))):
            data = encode(line)[: left if "c" in flags else None]
            shell.write(decode(data))
            left -= len(data) if "c" in flags else 1
            yield from shell.pace()
    return int(sources.failed)


def _ending(shell: Shell, text: str, flags: dict[str, str], count: int) -> str:
    def start(length: int) -> int:
        from_top = flags.get("c", flags.get("n", "")).startswith("+")
        return max(0, count - 1 if from_top else length - count)

    if "c" in flags:
        return decode((data := encode(text))[start(len(data)) :])
    lines = _LINE.findall(text)
    shell.session.spend(len(lines) // 32)
    return "".join(lines[start(len(lines)) :])


def tail(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names, count = _line_options("tail", args, "n:c:qfF")
    follows, session = "f" in flags or "F" in flags, shell.session
    sources = Sources(shell, names, "tail: can't open '{}'")
    if "F" in flags and names and not shell.find(names[0]):
        shell.complain(f"tail: can't open '{names[0]}': No such file or directory")
        while not shell.find(names[0]):
            yield from shell.process.sleep_until(session.clock.after(session.now(), 1))
            yield from shell.prepare(names)
    opened = False
    for source in _headed(shell, sources, shown=len(names) > 1 and "q" not in flags):
        opened = True
        text = yield from (shell.read(source, blind=True) if follows else shell.read_all(source))
        shell.write(_ending(shell, text, flags, count))
        while follows:
            session.timely = True
            yield from shell.pace()
            if text := (yield from shell.read(source, blind=True)):
                shell.write(text)
                continue
            yield from _await_growth(shell, source)
    return int(sources.failed) if opened else shell.complain("tail: no files")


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
    sources = Sources(shell, names, "wc: {}")
    for _, source in sources:
        text = yield from shell.read_all(source)
        counts = {"l": text.count("\n"), "w": len(text.split()), "c": len(encode(text))}
        shell.write(" ".join([str(counts[next(iter(flags))]), *names]) + "\n")
    return int(sources.failed)
