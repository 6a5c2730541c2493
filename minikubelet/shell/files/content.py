"""What a file holds. Bulk, such as what `dd` copies from /dev/zero, is counted and not kept."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from minikubelet.shell import limits
from minikubelet.shell.limits import Unsupported

BLOCK = 4096
_JOINED = 8192  # bytes, up to which short writes share a piece
_OVERHEAD = 128  # bytes that a run costs, besides its unit


@dataclass(frozen=True, slots=True)
class Run:
    """One unit, repeated. Without a unit, it stands for bytes that were dropped."""

    unit: bytes
    length: int
    phase: int = 0  # where in the unit it begins
    hole: bool = False  # it takes no room on a disk

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, part: slice) -> Run:
        start, stop, _ = part.indices(self.length)
        phase = (self.phase + start) % (len(self.unit) or 1)
        return replace(self, length=max(0, stop - start), phase=phase)

    def __bytes__(self) -> bytes:
        if not self.unit:
            raise Unsupported(f"the start of a file that grew past {limits.FILE:,} bytes")
        end = self.phase + self.length
        return (self.unit * (end // len(self.unit) + 1))[self.phase : end]

    def count(self, byte: bytes) -> int:
        whole, rest = divmod(self.length, len(self.unit) or self.length + 1)
        return whole * self.unit.count(byte) + bytes(self[:rest]).count(byte)


Piece = bytes | Run


def hole(length: int) -> Run:
    return Run(b"\0", length, hole=True)


def blocks(size: int) -> int:
    """Rounded up to whole blocks, in bytes."""
    return -(-size // BLOCK) * BLOCK


class Content:
    __slots__ = ("_ends", "_holes", "_pieces", "held")

    def __init__(self, data: bytes = b"") -> None:
        """`data` is shared, not copied."""
        self._pieces: list[Piece] = [data] if data else []
        self._ends = [len(data)] if data else []
        self._holes = 0
        self.held = len(data)  # bytes of the agent's memory

    def __len__(self) -> int:
        return self._ends[-1] if self._ends else 0

    def __bytes__(self) -> bytes:
        limits.within(len(self), limits.INPUT, "bytes in a file that is read whole")
        return b"".join(map(bytes, self._pieces))

    @property
    def allocated(self) -> int:
        return blocks(len(self) - self._holes)

    def at(self, offset: int) -> tuple[Piece, int]:
        """The piece that holds this byte, and where in it. Empty past the end."""
        index = bisect_right(self._ends, offset)
        if index == len(self._pieces):
            return b"", 0
        return self._pieces[index], offset - (self._ends[index - 1] if index else 0)

    def between(self, start: int, stop: int) -> Iterator[Piece]:
        while start < min(stop, len(self)):
            piece, inside = self.at(start)
            yield (part := piece[inside : inside + stop - start])
            start += len(part)

    def is_copy_of(self, other: Content) -> bool:
        """Without spelling out bulk, so equal bytes that were written otherwise do not count."""
        is_whole = all(isinstance(piece, bytes) or piece.unit for piece in self._pieces)
        return is_whole and self._pieces == other._pieces

    def backwards(self, stop: int) -> Iterator[Piece]:
        """The pieces before an offset, the last first."""
        while stop > 0:
            piece, inside = self.at(stop - 1)
            yield piece[: inside + 1]
            stop -= inside + 1

    def append(self, piece: Piece) -> None:
        if not piece:
            return
        end = len(self) + len(piece)
        self._holes += len(piece) if isinstance(piece, Run) and piece.hole else 0
        if self._pieces and (joined := _joined(self._pieces[-1], piece)):
            self.held -= _weight(self._pieces.pop())
            self._ends.pop()
            piece = joined
        self._pieces.append(piece)
        self._ends.append(end)
        self.held += _weight(piece)
        if self.held > limits.FILE:
            self._drop_beginning()

    def spliced(self, start: int, piece: Piece) -> Content:
        """With the piece written over what is there, or after a hole."""
        new = self.resized(start)
        for each in (piece, *self.between(start + len(piece), len(self))):
            new.append(each)
        return new

    def resized(self, size: int) -> Content:
        new = Content()
        for each in (*self.between(0, size), hole(max(0, size - len(self)))):
            new.append(each)
        return new

    def _drop_beginning(self) -> None:
        """A log that grows for ever keeps its size and its end."""
        count = 0
        while self.held > limits.FILE // 2 and count < len(self._pieces) - 1:
            self.held -= _weight(self._pieces[count])
            count += 1
        if count:
            self._pieces[:count] = [lost := Run(b"", self._ends[count - 1])]
            del self._ends[: count - 1]
            self.held += _weight(lost)


def _weight(piece: Piece) -> int:
    return len(piece) if isinstance(piece, bytes) else len(piece.unit) + _OVERHEAD


def _joined(first: Piece, second: Piece) -> Piece | None:
    if isinstance(first, bytes) and isinstance(second, bytes):
        return first + second if len(first) + len(second) <= _JOINED else None
    if isinstance(first, Run) and isinstance(second, Run):
        whole = replace(first, length=len(first) + len(second))
        return whole if whole[len(first) :] == second else None
    return None
