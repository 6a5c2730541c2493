"""The network before anything has used it: no table, no watch and none of its modules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minikubelet.model.clock import Clock
from minikubelet.network.members import Segment, Surroundings

if TYPE_CHECKING:
    from minikubelet.network.network import Network


class LazyNetwork:
    def __init__(self, clock: Clock, surroundings: Surroundings) -> None:
        self.clock, self.surroundings = clock, surroundings
        self.opened: Network | None = None  # from now on, it must hear of each pod
        self._segments: dict[Segment, None] = {}

    def open(self) -> Network:
        if self.opened is None:
            from minikubelet.network.network import Network

            self.opened = Network(self.clock, self.surroundings, self._segments.keys())
            for segment in self._segments:
                for member in segment.members():
                    self.opened.join(member)
        return self.opened

    def attach(self, segment: Segment) -> None:
        """Before it has a pod."""
        self._segments[segment] = None

    def detach(self, segment: Segment) -> None:
        self._segments.pop(segment, None)
        if self.opened:
            for member in segment.members():
                self.opened.leave(member)
            self.opened.caught_up(segment)
