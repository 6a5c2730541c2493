"""What a pod's containers share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from minikubelet.model.clock import Clock
from minikubelet.model.container import Container
from minikubelet.model.pod import Pod
from minikubelet.model.records import PodRecord
from minikubelet.runtime.fake.annotations import Settings
from minikubelet.runtime.fake.behaviour import Behaviour, Behaviours
from minikubelet.runtime.protocol import Listener

if TYPE_CHECKING:
    from minikubelet.runtime.fake.container import FakeContainer
    from minikubelet.runtime.fake.registry import Pull
    from minikubelet.runtime.fake.script import Script
    from minikubelet.shell.files import Store


class Host:
    """What a node's sandboxes share."""

    def __init__(self, clock: Clock, behaviours: Behaviours) -> None:
        self.clock = clock
        self.behaviours = behaviours
        self.listener: Listener | None = None


class Sandbox:
    __slots__ = (
        "_record", "annotations", "containers", "host", "ips", "pod", "previous", "pulled", "pulls",
        "ready", "replays", "volumes",
    )  # fmt: skip

    def __init__(self, host: Host, pod: Pod) -> None:
        self.host = host
        self.pod = pod
        self.annotations: Mapping[str, Settings] = {}
        self.ready = False
        self.ips: tuple[str, ...] = ()
        self.containers: dict[str, FakeContainer] = {}
        self.previous: dict[str, FakeContainer] = {}
        self.pulled: tuple[str, ...] = ()  # the images that took time
        self.pulls: tuple[Pull, ...] = ()
        self.volumes: dict[str, Store] = {}
        self.replays: list[Script] = []  # the first is under way
        self._record: PodRecord | None = None

    @property
    def record(self) -> PodRecord:
        if self._record is None:
            self._record = PodRecord(
                self.ready,
                self.ips,
                {name: each.record for name, each in self.containers.items()},
                {name: each.record for name, each in self.previous.items()},
            )
        return self._record

    def behaviour(self, container: Container, attempt: int) -> Behaviour:
        return self.host.behaviours.resolve(self.pod, self.annotations, container, attempt)

    def coming_behaviour(self, container: Container) -> Behaviour:
        """That of the attempt which runs, or else of the next."""
        newest = self.containers.get(container.name)
        attempt = newest.record.attempt + (not newest.record.running) if newest else 0
        return self.behaviour(container, attempt)

    def changed(self) -> None:
        self._record = None
        if self.host.listener:
            self.host.listener.changed(self.pod.uid)

    def disturbed(self) -> None:
        if self.host.listener:
            self.host.listener.disturbed(self.pod.uid)
