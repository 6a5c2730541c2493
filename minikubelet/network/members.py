"""What the network needs of its pods, its nodes and its agent."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Protocol

from minikubelet.model.network import Feed, Resource
from minikubelet.model.pod import Pod


class Member(Protocol):
    """A pod of this agent whose sandbox is up."""

    @property
    def pod(self) -> Pod: ...

    @property
    def ips(self) -> Sequence[str]:
        """None on the host's network."""

    @property
    def reachable(self) -> bool:
        """False while its node is cut off."""

    @property
    def assumes(self) -> bool:
        """Its lookups and connections are never to fail."""

    @property
    def rebuilding(self) -> bool:
        """An earlier agent ran it, and what it listens on is not known yet."""

    def uninterpreted(self) -> str:
        """A container whose program may listen on any port. Empty if there is none."""

    def is_known_to_serve(self, port: int) -> bool:
        """It is the usual port of a well-known server that runs in it."""

    def admit(self, guess: str) -> bool:
        """Report that a stand-in has answered an outsider for it. False if that is refused."""

    def unsettle(self) -> None:
        """An answer that it was given may no longer hold."""


class Segment(Hashable, Protocol):
    """One node's part of the network."""

    awaits_pods: bool  # the agent has just started, and has yet to learn what runs there

    def members(self) -> Iterable[Member]: ...

    def owns(self, address: str) -> bool:
        """Whether it lies in one of the node's pod ranges."""


class Surroundings(Protocol):
    node_ips: tuple[str, ...]

    def watch(self, resource: Resource, feed: Feed[Any]) -> None:
        """Called once for each resource, when a question first needs it."""

    def note(self, pod: Pod, text: str) -> None:
        """For the agent's log."""
