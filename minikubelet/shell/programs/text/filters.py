"""Programs that pass on their input as it comes, or count it. Bulk goes through them whole."""

import re
from collections.abc import Iterator

from minikubelet.shell import limits
from minikubelet.shell.descriptors import ALL, NULL, Descriptor, FileReader
from minikubelet.shell.escapes import encode
from minikubelet.shell.files import MISSING, File, FileError
from minikubelet.shell.files.content import Content, Piece, Run
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.options import byte_count, options, refusal
from minikubelet.shell.programs.streams import Sources
from minikubelet.shell.state import Shell


def _output(shell: Shell) -> Descriptor:
    return shell.fds.get(1, NULL)


def cat(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("cat", args, "un")
    sources = Sources(shell, names, "cat: can't open '{}'", on_folder="cat: read error")
    number = 0
    for _, source in sources:
        if "n" not in flags:
            yield from streams.copy(shell, source, [_output(shell)])
            continue
        while line := (yield from shell.read(source, line=True)):
            number += 1
            shell.write(f"{number:6}\t" + line.removesuffix("\n") + "\n")
            yield from shell.pace()
    return int(sources.failed)


def tee(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("tee", args, "ai", append="a")
    sinks = []
    for name in names:
        try:
            sinks.append(shell.writer(name, append="a" in flags))
        except FileError as error:
            shell.complain(f"tee: {name}: {error}")
    yield from streams.copy(shell, shell.fds.get(0, NULL), [_output(shell), *sinks])
    return int(len(sinks) < len(names))


def yes(shell: Shell, args: list[str]) -> Steps[int]:
    line = encode(" ".join(args or ["y"]) + "\n")
    while True:
        yield from streams.put(shell, _output(shell), Run(line, len(line) * 2**32))


def _line_options(name: str, args: list[str], known: str) -> tuple[dict[str, str], list[str], int]:
    spelled = [re.sub(r"^-(?=\d+$)", "-n", args[0]), *args[1:]] if args else []
    flags, names = options(name, spelled, known, lines="n", bytes="c")
    count = byte_count(_amount(flags).lstrip("+-"))
    if count is None or (len(names) > 1 and flags.keys() & {"f", "F"}):
        raise refusal(name, args)
    return flags, names, count


def _amount(flags: dict[str, str]) -> str:
    return flags.get("c", flags.get("n", "10"))


def _headed(shell: Shell, sources: Sources, *, shown: bool) -> Iterator[Descriptor]:
    for index, (name, source) in enumerate(sources):
        if shown:
            shell.write("\n" * bool(index) + f"==> {name} <==\n")
        yield source


def _pass_first(
    shell: Shell, source: Descriptor, sink: Descriptor, count: int, *, lines: bool
) -> Steps[None]:
    while count:
        piece: Piece
        if lines:
            piece = encode((yield from shell.read(source, line=True)))
        else:
            piece = yield from streams.take(shell, source, count)
        if not piece:
            return
        count -= 1 if lines else len(piece)
        yield from streams.put(shell, sink, piece)


def _gather(
    shell: Shell, source: Descriptor, most: int = ALL, *, blind: bool = False
) -> Steps[tuple[Content, int]]:
    """All that is left of the source, and the offset at which that begins.

    `most` bounds the bytes that the real program would keep.
    """
    if isinstance(source, FileReader) and (blind or not source.unknown):
        start, source.offset = source.offset, source.file.size
        return source.file.content, start
    content, line = Content(), 0
    while piece := (yield from streams.take(shell, source, blind=blind)):
        if isinstance(piece, Run) and b"\n" not in piece.unit:  # a line is kept whole
            line += len(piece)
            shell.machine.occupy(shell.process, min(line, most))
        content.append(piece)
        yield from shell.pace()
    return content, 0


def _start_of_last(content: Content, count: int, *, lines: bool) -> int:
    if not lines or not count:
        return max(0, len(content) - count)
    end = len(content) - 1
    for piece in content.backwards(end):
        end -= len(piece)
        if isinstance(piece, Run) and piece.unit and b"\n" not in piece.unit:
            continue
        data = bytes(piece[-limits.INPUT :])
        if len(parts := data.rsplit(b"\n", count)) > count:
            return end + len(piece) - len(data) + len(parts[0]) + 1
        limits.within(len(piece), limits.INPUT, "bytes in the lines that are kept")
        count -= len(parts) - 1
    return 0


def _write_between(shell: Shell, content: Content, start: int, stop: int = ALL) -> Steps[None]:
    for piece in tuple(content.between(start, stop)):
        yield from streams.put(shell, _output(shell), piece)


def head(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names, count = _line_options("head", args, "n:c:q")
    sources, lines = Sources(shell, names, "head: {}"), "c" not in flags
    for source in _headed(shell, sources, shown=len(names) > 1 and "q" not in flags):
        if _amount(flags).startswith("-"):
            content, start = yield from _gather(shell, source)
            stop = _start_of_last(content, count, lines=lines)
            yield from _write_between(shell, content, start, stop)
        else:
            yield from _pass_first(shell, source, _output(shell), count, lines=lines)
    return int(sources.failed)


def tail(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names, count = _line_options("tail", args, "n:c:qfF")
    follows, lines, session = "f" in flags or "F" in flags, "c" not in flags, shell.session
    sources = Sources(shell, names, "tail: can't open '{}'")
    if "F" in flags and names and not shell.find(names[0]):
        shell.complain(f"tail: can't open '{names[0]}': {MISSING}")
        while not shell.find(names[0]):
            yield from shell.process.sleep_until(session.clock.after(session.now(), 1))
            yield from shell.prepare(names)
    opened = False
    for source in _headed(shell, sources, shown=len(names) > 1 and "q" not in flags):
        opened = True
        if _amount(flags).startswith("+"):
            yield from _pass_first(shell, source, NULL, max(0, count - 1), lines=lines)
            yield from streams.copy(shell, source, [_output(shell)])
        else:
            content, start = yield from _gather(
                shell, source, ALL if lines else count, blind=follows
            )
            start = max(start, _start_of_last(content, count, lines=lines))
            yield from _write_between(shell, content, start)
        if follows:
            yield from _follow(shell, source)
    return int(sources.failed) if opened else shell.complain("tail: no files")


def _follow(shell: Shell, source: Descriptor) -> Steps[None]:
    file, wake = source.file if isinstance(source, FileReader) else File(), shell.process.wake
    shell.session.timely = True
    file.followers += (wake,)
    try:
        while True:
            if piece := (yield from streams.take(shell, source, blind=True)):
                yield from streams.put(shell, _output(shell), piece)
            else:
                yield
    finally:
        file.followers = tuple(each for each in file.followers if each != wake)


def _counts(shell: Shell, source: Descriptor, wanted: str) -> Steps[list[int]]:
    counts, in_word = dict.fromkeys("lwmc", 0), False
    while piece := (yield from streams.take(shell, source, limits.PIPE if "w" in wanted else ALL)):
        counts["c"] += len(piece)
        counts["m"] = counts["c"]
        counts["l"] += piece.count(b"\n") if "l" in wanted else 0
        if "w" in wanted:
            data = bytes(piece)
            counts["w"] += len(data.split()) - (in_word and not data[:1].isspace())
            in_word = not data[-1:].isspace()
            shell.session.spend(len(data) // 1024)
        yield from shell.pace()
    return [counts[letter] for letter in wanted]


def wc(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("wc", args, "lwmc", lines="l", words="w", bytes="c")
    wanted = "".join(letter for letter in "lwmc" if letter in (flags or "lwc"))
    sources, rows = Sources(shell, names, "wc: {}"), []

    def show(counts: list[int], name: str) -> None:
        width = 1 if len(wanted) == 1 and len(names) < 2 else 9
        shell.write(" ".join([*(f"{n:{width}}" for n in counts), *[name] * bool(names)]) + "\n")

    for name, source in sources:
        rows.append((yield from _counts(shell, source, wanted)))
        show(rows[-1], name)
    if len(names) > 1:
        show([sum(row[at] for row in rows) for at in range(len(wanted))], "total")
    return int(sources.failed)
