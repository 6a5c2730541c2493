"""Moving bytes, in bulk where they come in bulk."""

from collections.abc import Iterator, Sequence

from minikubelet.shell import limits
from minikubelet.shell.descriptors import ALL, NULL, Descriptor, FileReader
from minikubelet.shell.files import IS_FOLDER, FileError
from minikubelet.shell.files.content import Piece
from minikubelet.shell.hoarding import Growth
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell

_BYTES_IN_A_STEP = 4096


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


def take(shell: Shell, source: Descriptor, most: int = ALL, *, blind: bool = False) -> Steps[Piece]:
    """Empty at the end. Only a `blind` reader takes what an unknown program wrote."""
    while True:
        piece = source.take(shell.process.wake, most)
        if source.unknown and not blind:
            raise Unsupported("the output of a program that is not interpreted")
        if piece is not None:
            shell.session.spend(1 + (len(piece) // _BYTES_IN_A_STEP if type(piece) is bytes else 4))
            return piece
        yield


def put(shell: Shell, sink: Descriptor, piece: Piece) -> Steps[None]:
    while piece:
        written = sink.put(piece)
        if written < len(piece) or isinstance(piece, bytes):  # it was spelled out
            shell.session.spend(written // 1024)
        piece = piece[written:]
        yield from shell.pace()


def copy(
    shell: Shell, source: Descriptor, sinks: Sequence[Descriptor], most: int = ALL
) -> Steps[int]:
    """Gives the number of bytes. What is not known is passed on as such."""
    if isinstance(source, FileReader):  # which may be growing by this very copy
        most = min(most, source.file.size - source.offset)
    left = most
    while left > 0 and (piece := (yield from take(shell, source, left, blind=True))):
        left -= len(piece)
        for sink in sinks:
            yield from put(shell, sink, piece)
    if source.unknown:
        shell.guess(shell.session.unknown or "cat")
        for sink in sinks:
            sink.taint()
    return most - left


def gather(
    shell: Shell, source: Descriptor, most: int = ALL, growth: Growth | None = None
) -> Steps[bytes | None]:
    """All that is left. None if it is not known. `growth` is that of the real program."""
    data = bytearray()
    while len(data) < most:
        piece = yield from take(shell, source, min(limits.PIPE, most - len(data)), blind=True)
        if not piece:
            break
        if growth and len(data) + len(piece) > limits.INPUT:
            yield from shell.weigh_rest(source, len(data), growth)
        limits.within(len(data) + len(piece), limits.INPUT, "bytes that a program reads whole")
        data += bytes(piece)
        yield from shell.pace()
    return None if source.unknown else bytes(data)
