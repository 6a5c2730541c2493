"""Programs that make files of a given size."""

from minikubelet.shell import limits
from minikubelet.shell.descriptors import ALL, NULL, Descriptor, FileReader, FileWriter
from minikubelet.shell.devices import Endless
from minikubelet.shell.files import FileError
from minikubelet.shell.files.calls import Handle
from minikubelet.shell.files.content import Piece, Run
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.operands import each
from minikubelet.shell.programs.options import byte_count, options, refusal
from minikubelet.shell.state import Shell

_SIZES = ("bs", "count", "seek", "skip")
_WORDS = {
    "conv": {"fsync", "fdatasync", "notrunc", "noerror"},
    "iflag": {"fullblock", "direct"},
    "oflag": {"direct", "dsync", "sync", "append"},
    "status": {"none", "noxfer", "progress"},
}


class _Output(Descriptor):
    """Writes a file from an offset, and counts what arrives even if the volume fills."""

    def __init__(self, sink: Descriptor, offset: int | None) -> None:
        self._sink, self._offset = sink, offset
        self.count = 0

    def taint(self) -> None:
        self._sink.taint()

    def put(self, piece: Piece) -> int:
        if self._offset is None or not isinstance(self._sink, FileWriter):
            self.count += (written := self._sink.put(piece))
            return written
        handle = self._sink.handle
        try:
            handle.write_at(self._offset + self.count, piece)
        finally:
            self.count = min(self.count + len(piece), handle.file.size - self._offset)
        return len(piece)


def _settings(args: list[str]) -> tuple[dict[str, str], dict[str, int], set[str]]:
    """The paths, the sizes, and the words of the other operands."""
    paths, sizes, words = {}, {}, set()
    for key, _, value in (word.partition("=") for word in args):
        if key in ("if", "of"):
            paths[key] = value
        elif key in _SIZES and (size := byte_count(value)) is not None and (size or key != "bs"):
            sizes[key] = size
        elif _WORDS.get(key, set()).issuperset(value.split(",")):
            words.update(value.split(","))
        else:
            raise refusal("dd", args)
    return paths, sizes, words


def dd(shell: Shell, args: list[str]) -> Steps[int]:
    paths, sizes, words = _settings(args)
    block = sizes.get("bs", 512)
    start = block * sizes.get("seek", 0)
    yield from shell.prepare(paths.values())
    try:
        source = shell.reader(name := paths.get("if", "-"))
        sink = shell.writer(name := paths.get("of", "/dev/stdout"), append=True)
    except FileError as error:
        return shell.complain(f"dd: can't open '{name}': {error}")
    if "of" in paths and "notrunc" not in words and isinstance(sink, FileWriter):
        sink.handle.truncate(start)
    output = _Output(sink, start if "of" in paths and "append" not in words else None)
    if isinstance(source, FileReader):
        source.offset = min(source.file.size, source.offset + block * sizes.get("skip", 0))
    else:
        yield from streams.copy(shell, source, [NULL], block * sizes.get("skip", 0))
    if sizes.get("count") != 0:  # only as much of its buffer counts as one read fills
        shell.machine.occupy(shell.process, min(block, _most_at_once(source)))
    status = 0
    try:
        yield from streams.copy(shell, source, [output], block * sizes.get("count", ALL))
    except FileError as error:
        status = shell.complain(
            f"dd: error writing '{paths.get('of', 'standard output')}': {error}"
        )
    if "none" not in words:
        whole, part = output.count // block, int(output.count % block > 0)
        read = f"{whole + 1}+0" if status else f"{whole}+{part}"
        shell.write(f"{read} records in\n{whole}+{part * (not status)} records out\n", 2)
    return status


def _most_at_once(source: Descriptor) -> int:
    if isinstance(source, FileReader):
        return source.file.size - source.offset
    return ALL if isinstance(source, Endless) else limits.PIPE


def _open(shell: Shell, name: str) -> Handle | None:
    sink = shell.writer(name, append=True)
    return sink.handle if isinstance(sink, FileWriter) else None


def truncate(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("truncate", args, "cs:", size="s")
    if (size := byte_count(flags.get("s", ""))) is None:
        raise refusal("truncate", args)

    def act(name: str) -> None:
        if ("c" not in flags or shell.find(name)) and (handle := _open(shell, name)):
            handle.truncate(size)

    return each(shell, names, "truncate: {}: open", act)


def fallocate(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("fallocate", args, "l:", length="l")
    if (size := byte_count(flags.get("l", ""))) is None:
        raise refusal("fallocate", args)

    def act(name: str) -> None:
        if (handle := _open(shell, name)) and (before := handle.file.size) < size:
            try:
                handle.append(Run(b"\0", size - before))
            except FileError:
                handle.truncate(before)
                raise

    return each(shell, names, "fallocate: fallocate '{}'", act)
