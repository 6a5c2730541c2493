"""The seam between the runtime and whatever runs the local programs that the user names.

No call blocks. What a program does comes later, through its `Observer`.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Literal, Protocol

from msgspec import Struct

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.connections import Acceptor, Answer, Query, Stream
from minikubelet.runtime import streams
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import Demand

LARGEST_COPY = 1 << 20  # bytes of a file that a program shares with simulated containers


class Item(Struct, frozen=True):
    """Something in a volume."""

    kind: Literal["file", "folder", "link"]
    mode: int
    data: bytes | None = b""  # a link's target; None for a file too large to be copied
    size: int = 0  # of a file that is not copied


class SharedVolume(Protocol):
    """A writable volume, as simulated containers see it. Paths are relative."""

    @property
    def version(self) -> int:
        """Grows with every change."""

    def items(self) -> Mapping[str, Item]: ...

    def put(self, path: str, item: Item | None) -> None:
        """None removes what is there. Does nothing past the volume's limits."""


class PodNetwork(Protocol):
    """A pod's place in the simulated network."""

    @property
    def addresses(self) -> Collection[str]:
        """None on the host's network."""

    @property
    def reachable(self) -> bool:
        """False while its node is cut off."""

    def listen(self, acceptor: Acceptor) -> Cancellable:
        """On every port on which no simulated container listens."""

    def ports(self) -> Collection[int]:
        """Those on which simulated containers listen."""

    def lookup(self, name: str, kind: str, server: str, ready: Callback) -> Query[Answer]: ...

    def connect(self, address: str, port: int, api: Acceptor, ready: Callback) -> Query[Stream]:
        """A connection to the API server's Service goes to `api`."""


class User(Struct, frozen=True):
    uid: int
    gid: int
    may_read: Callable[[int], bool]  # a projected file with this mode


class Launch(Struct, frozen=True):
    uid: str  # of the pod
    hostname: str
    user: User
    config: ContainerConfig  # its `env` has the image's variables too
    files: Mapping[str, bytes]  # such as /etc/hosts
    volumes: Mapping[str, SharedVolume]  # by name, for its mounts that have no `files`
    tmp: SharedVolume  # its own /tmp, as `kubectl exec` sees it
    network: PodNetwork


class Observer(Protocol):
    def printed(self, stream: streams.Stream, data: bytes) -> None: ...

    def used(self, demand: Demand) -> None: ...

    def guessed(self, cause: str) -> bool:
        """A stand-in is about to answer a connection of its pod. False if that is refused."""

    def exited(self, code: int) -> None:
        """After all of its output, and once its volumes hold what it wrote."""

    def failed(self, cause: str) -> None:
        """It could not be started."""


class Process(Protocol):
    def signal(self, name: str) -> None: ...

    def share(self) -> None:
        """Bring its volumes and their simulated copies into step now."""

    def termination_log(self) -> bytes: ...

    def kill(self) -> None:
        """Its observer hears no more. May come after its end."""


class Programs(Protocol):
    def serves(self, image: str) -> bool: ...

    def start(self, launch: Launch, observer: Observer) -> Process:
        """The observer is not called from inside this."""

    def release(self, uid: str) -> None:
        """The pod's sandbox has stopped, after all of its containers."""
