"""What the parts of one kubelet share."""

from typing import Literal

import structlog
from msgspec.structs import replace

from minikubelet.model.clock import Clock
from minikubelet.model.event import Event
from minikubelet.model.meta import ObjectMeta
from minikubelet.model.node import Health
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import Amounts
from minikubelet.model.settings import KubeletSettings
from minikubelet.node.devices.inventory import Inventory
from minikubelet.node.link import Link
from minikubelet.node.observe.metrics import VIOLATIONS, Metrics
from minikubelet.node.observe.recorder import Recorder
from minikubelet.node.volumes import NodeVolumes
from minikubelet.rules.active import FILTERS
from minikubelet.runtime.protocol import Runtime

Severity = Literal["Normal", "Warning"]

_log = structlog.get_logger()


class NodeContext:
    def __init__(
        self, name: str, settings: KubeletSettings, clock: Clock, runtime: Runtime, link: Link
    ) -> None:
        self.name, self.settings = name, settings
        self.clock, self.runtime, self.link = clock, runtime, link
        self.filter = FILTERS[settings.admission_filter]
        self.metrics = Metrics()
        self.recorder: Recorder | None = None  # only with --record
        self.allocatable: Amounts = {}
        self.devices = Inventory()
        self.health = Health()
        self.volumes = NodeVolumes(self._set_volumes_in_use)
        self.stopped = False

    def set_health(self, health: Health) -> None:
        if health != self.health:
            self.health = health
            self.link.report(health)
            if self.recorder:
                self.recorder.health_changed(health)

    def event(
        self, pod: Pod | None, severity: Severity, reason: str, message: str, field_path: str = ""
    ) -> None:
        about = pod.metadata if pod else None
        self.link.record(Event(self.name, about, severity, reason, message, field_path))
        if pod and self.recorder:
            self.recorder.event(pod.uid, reason, message)
        if pod and self.settings.explains:
            self.explain(pod.metadata, reason, message)

    def explain(self, pod: ObjectMeta, decision: str, cause: str) -> None:
        """Only if the settings ask for it: the caller looks, to spare itself the wording."""
        name = f"{pod.namespace}/{pod.name}"
        _log.debug(decision, node=self.name, pod=name, uid=pod.uid, cause=cause)

    def log(self, level: str, event: str, pod: Pod, **details: object) -> None:
        getattr(_log, level)(event, node=self.name, pod=pod.full_name, uid=pod.uid, **details)

    def invariant_broken(self, pod: Pod, invariant: str) -> None:
        self.metrics.count(VIOLATIONS)
        self.log("error", "invariant broken", pod, invariant=invariant)

    def _set_volumes_in_use(self, names: tuple[str, ...]) -> None:
        if not self.stopped:  # its pods are forgotten then, but have not ended
            self.set_health(replace(self.health, volumes_in_use=names))
