"""What the memory of a program that keeps its input grows by, for each piece of that input.

Zero means that it need not grow any further.
"""

from collections.abc import Callable

from minikubelet.shell.files.content import Piece

Growth = Callable[[Piece], int]


def as_text(piece: Piece) -> int:
    """A shell drops NUL bytes."""
    return len(piece) - piece.count(b"\0")


def as_line(piece: Piece) -> int:
    """To busybox, a NUL ends a line too."""
    return 0 if piece.count(b"\n") or piece.count(b"\0") else len(piece)
