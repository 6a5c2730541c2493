"""What a pod's containers share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct

from minikubelet.model.clock import Clock
from minikubelet.model.connections import NETWORK_ANNOTATION
from minikubelet.model.container import Container
from minikubelet.model.guess import Guess
from minikubelet.model.meta import EMPTY
from minikubelet.model.pod import Pod
from minikubelet.network.lazy import LazyNetwork
from minikubelet.runtime.fake import storage
from minikubelet.runtime.fake.annotations import Settings
from minikubelet.runtime.fake.behaviour import Behaviour, Behaviours
from minikubelet.runtime.fake.disks import Disks
from minikubelet.runtime.fake.replay import Replay
from minikubelet.runtime.protocol import Listener, Mount, Reporter
from minikubelet.shell.dozing import Dozer
from minikubelet.shell.files import Store
from minikubelet.shell.process_table import Namespace

if TYPE_CHECKING:
    from minikubelet.network.sockets import PodSockets
    from minikubelet.runtime.local import Programs

MOST_GUESSES = 20  # that an attempt reports, and that a pod remembers
NO_ANNOTATIONS: Mapping[str, Settings] = {}


class Host:
    """What a node's sandboxes share."""

    def __init__(
        self,
        clock: Clock,
        behaviours: Behaviours,
        network: LazyNetwork,
        programs: Programs | None,
        claims: storage.Claims,
    ) -> None:
        self.clock = clock
        self.behaviours = behaviours
        self.network = network
        self.programs = programs
        self.claims = claims
        self.reachable = True
        self.listener: Listener | None = None
        self.reporter: Reporter | None = None
        self.born = clock.now()  # what happened before, an earlier agent has reported

    def is_program(self, image: str) -> bool:
        return bool(self.programs and self.programs.serves(image))

    @cached_property
    def files(self) -> Store:
        """The node's own, which host paths lead to."""
        return storage.node_files()


class Member(Struct, frozen=True):
    """A container's newest attempt, as the others in its pod see it."""

    name: str
    mounts: tuple[Mount, ...]
    opaque: bool  # something that is not interpreted has run in it
    running: bool


class Sandbox(ABC):
    """A pod, as its containers and the network see it. `FakePod` adds the containers themselves."""

    __slots__ = (
        "annotations",
        "disks",
        "dozers",
        "guesses",
        "host",
        "ips",
        "namespace",
        "pod",
        "ready",
        "replay",
        "volumes",
    )

    def __init__(self, host: Host, pod: Pod) -> None:
        self.host = host
        self.pod = pod
        self.annotations: Mapping[str, Settings] = NO_ANNOTATIONS
        self.ready = False
        self.disks: Disks | None = None  # until a script writes
        self.guesses: tuple[Guess, ...] = ()
        self.ips: tuple[str, ...] = ()
        self.volumes: dict[str, Store] = EMPTY
        self.dozers: tuple[Dozer, ...] = ()
        self.namespace: Namespace | None = None  # of processes, if its containers share one
        self.replay: Replay | None = None  # while it is under way

    @property
    def clock(self) -> Clock:
        """That of its containers, which is behind the host's during a replay."""
        return self.replay.timeline if self.replay else self.host.clock

    def hurry(self) -> None:
        """Catch up with the present, before something is done to the pod."""
        if self.replay:
            self.replay.timeline.hurry()
        self.rouse()

    def rouse(self) -> None:
        """Have its dozing loops write what they owe, and look again."""
        for dozer in self.dozers:
            dozer.rouse()

    def caught_up(self) -> None:
        self.replay = None
        self.stir()

    def behaviour(self, container: Container, attempt: int) -> Behaviour:
        return self.host.behaviours.resolve(self.pod, self.annotations, container, attempt)

    @property
    def reachable(self) -> bool:
        return self.host.reachable

    @property
    def assumes(self) -> bool:
        return self.pod.metadata.annotations.get(NETWORK_ANNOTATION, "").strip().lower() == "assume"

    @property
    def has_programs(self) -> bool:
        return any(self.host.is_program(each.image) for _, each in self.pod.spec.all_containers())

    def sockets(self) -> PodSockets:
        return self.host.network.open().sockets(self)

    def disturbed(self) -> None:
        """Something in it has changed, on which a settled outcome here or elsewhere may rest."""
        self.unsettle()
        self.stir()

    def stir(self) -> None:
        """Tell those who have dialled it that they may get another answer now."""
        if network := self.host.network.opened:
            network.stir(self)

    def unsettle(self) -> None:
        """A settled outcome in this pod may no longer hold."""
        self.rouse()
        if self.host.listener:
            self.host.listener.disturbed(self.pod.uid)

    def open_disks(self) -> Disks:
        self.disks = self.disks or Disks(self.host.clock, self.pod.spec, self.changed)
        return self.disks

    def report(self, name: str, guess: Guess, at: float, *, refused: bool) -> None:
        first = not self.guesses and at >= self.host.born
        if guess not in self.guesses and len(self.guesses) < MOST_GUESSES:
            self.guesses += (guess,)
            self.changed()
        if self.host.reporter:
            self.host.reporter.guessed(self.pod, name, guess, refused=refused, first=first)

    @property
    @abstractmethod
    def rebuilding(self) -> bool: ...

    @abstractmethod
    def uninterpreted(self) -> str: ...

    @abstractmethod
    def is_known_to_serve(self, port: int) -> bool: ...

    @abstractmethod
    def admit(self, guess: str) -> bool: ...

    @abstractmethod
    def members(self) -> Iterator[Member]: ...

    @abstractmethod
    def namespace_of(self, name: str) -> Namespace | None:
        """That of a running container."""

    @abstractmethod
    def changed(self) -> None:
        """A container has a new record."""

    @abstractmethod
    def spare_memory(self) -> float:
        """What the pod's own limit leaves."""

    @abstractmethod
    def weigh(self) -> None:
        """A container wants more memory, or less: see who is over a limit now."""
