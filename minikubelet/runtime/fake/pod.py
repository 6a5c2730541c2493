"""A sandbox with its containers."""

import math
from collections.abc import Iterator

from minikubelet.model.connections import NETWORK_ANNOTATION
from minikubelet.model.container import Container
from minikubelet.model.guess import Guess
from minikubelet.model.meta import EMPTY
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import MEMORY
from minikubelet.model.records import NO_RECORD, NOTHING_WRITTEN, PodRecord
from minikubelet.runtime.fake import images
from minikubelet.runtime.fake.behaviour import Behaviour
from minikubelet.runtime.fake.container import usage
from minikubelet.runtime.fake.container.container import FakeContainer
from minikubelet.runtime.fake.container.states import Adopted, Running
from minikubelet.runtime.fake.pulls import Pull
from minikubelet.runtime.fake.sandbox import Host, Member, Sandbox
from minikubelet.runtime.fake.workloads.simulated import Simulated
from minikubelet.shell.process_table import Namespace


class FakePod(Sandbox):
    __slots__ = ("_record", "containers", "previous", "pulled", "pulls")

    def __init__(self, host: Host, pod: Pod) -> None:
        super().__init__(host, pod)
        self.containers: dict[str, FakeContainer] = {}
        self.previous: dict[str, FakeContainer] = EMPTY
        self.pulled: tuple[str, ...] = ()  # the images that took time
        self.pulls: tuple[Pull, ...] = ()
        self._record: PodRecord | None = None

    @property
    def record(self) -> PodRecord:
        if self._record is None:
            self._record = PodRecord(
                self.ready,
                self.ips,
                {name: each.record for name, each in self.containers.items()},
                {name: each.record for name, each in self.previous.items()} or NO_RECORD.previous,
                self.guesses,
                self.disks.written if self.disks else NOTHING_WRITTEN,
            )
        return self._record

    def coming_behaviour(self, container: Container) -> Behaviour:
        """That of the attempt which runs, or else of the next."""
        newest = self.containers.get(container.name)
        attempt = newest.record.attempt + (not newest.record.running) if newest else 0
        return self.behaviour(container, attempt)

    @property
    def rebuilding(self) -> bool:
        states = (each.state for each in self.containers.values())
        return bool(self.replay) or any(isinstance(each, Adopted) for each in states)

    def uninterpreted(self) -> str:
        for name, each in self.containers.items():
            if isinstance(each.state, Running) and each.state.workload.listens_anywhere:
                return name
        return ""

    def is_known_to_serve(self, port: int) -> bool:
        return any(
            state.workload.listens_anywhere and images.serves_on(state.config.spec.image, port)
            for state in (each.state for each in self.containers.values())
            if isinstance(state, Running)
        )

    def admit(self, guess: str) -> bool:
        container = self.containers.get(self.uninterpreted()) or next(
            iter(self.containers.values())
        )
        remedy = f"set the annotation {NETWORK_ANNOTATION}: assume"
        return container.note(Guess("connection", guess, remedy, "a stand-in answers a caller"))

    def members(self) -> Iterator[Member]:
        return filter(None, (each.member for each in self.containers.values()))

    def namespace_of(self, name: str) -> Namespace | None:
        state = self.containers[name].state if name in self.containers else None
        if isinstance(state, Running) and isinstance(state.workload, Simulated):
            return state.workload.enter().table.namespace
        return None

    def changed(self) -> None:
        self._record = None
        if self.host.listener:
            self.host.listener.changed(self.pod.uid)

    def spare_memory(self) -> float:
        limit = usage.limit(self.pod.spec.resources, MEMORY) or math.inf
        return limit - sum(
            claim.wanted for each in self.containers.values() if (claim := each.claim)
        )

    def weigh(self) -> None:
        claims = {name: claim for name, each in self.containers.items() if (claim := each.claim)}
        victims = usage.victims(claims, usage.limit(self.pod.spec.resources, MEMORY))
        for name, each in tuple(self.containers.items()):
            each.starve(starved=name in victims)
