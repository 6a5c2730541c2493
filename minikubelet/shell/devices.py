"""The files that the kernel makes up as they are read."""

from collections.abc import Callable
from random import Random
from uuid import UUID

from minikubelet.model.clock import Callback
from minikubelet.shell import limits
from minikubelet.shell.descriptors import ALL, NULL, Descriptor, FileReader
from minikubelet.shell.escapes import decode
from minikubelet.shell.files import NO_SPACE, File, FileError
from minikubelet.shell.files.content import Piece, Run

_GULP = 2**36  # bytes that an endless source gives at once
_PERIOD = 4099  # of random bytes in bulk: a prime, so that no two blocks are alike


class Endless(Descriptor):
    """One unit, for ever. It swallows what is written."""

    def __init__(self, unit: bytes) -> None:
        self._unit = unit

    def put(self, piece: Piece) -> int:
        return len(piece)

    def read(self, wake: Callback, *, line: bool) -> str:
        return decode(bytes(self.take(wake, limits.PIPE)))

    def take(self, wake: Callback, most: int = ALL) -> Piece:
        return Run(self._unit, min(most, _GULP))


class _Full(Endless):
    def write(self, text: str) -> None:
        raise FileError(NO_SPACE)

    def put(self, piece: Piece) -> int:
        raise FileError(NO_SPACE)


class _Noise(Endless):
    def __init__(self, random: Random) -> None:
        self._random = random

    def read(self, wake: Callback, *, line: bool) -> str:
        text = decode(self._random.randbytes(_PERIOD))
        return "".join(text.partition("\n")[:2]) if line else text

    def take(self, wake: Callback, most: int = ALL) -> Piece:
        if most <= limits.PIPE:
            return self._random.randbytes(most)
        return Run(self._random.randbytes(_PERIOD), min(most, _GULP))


def seeded(draw: Callable[[], int]) -> Random:
    """`draw` gives 15 random bits."""
    return Random(draw() << 30 | draw() << 15 | draw())


def open_device(path: str, draw: Callable[[], int]) -> Descriptor:
    match path.removeprefix("/dev/"):
        case "zero":
            return Endless(b"\0")
        case "full":
            return _Full(b"\0")
        case "random" | "urandom":
            return _Noise(seeded(draw))
        case "/proc/sys/kernel/random/uuid":
            bits = seeded(draw).getrandbits(128)
            return FileReader(File(f"{UUID(int=bits, version=4)}\n"))
    return NULL
