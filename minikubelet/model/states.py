"""State machines as data. A state is a class that carries only its own fields."""

from collections.abc import Mapping
from typing import TypeVar

S = TypeVar("S")

Moves = Mapping[type, Mapping[type, str]]  # from each state, where it may go and why


class ImpossibleMove(Exception):
    """A bug of ours."""


def moved(moves: Moves, old: object, new: S) -> S:
    """`new`, if the table allows it."""
    if type(new) not in moves[type(old)]:
        raise ImpossibleMove(f"from {type(old).__name__} to {type(new).__name__}")
    return new
