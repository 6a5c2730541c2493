"""Turns what one kubelet decides into the lines of `--record`."""

import re
from collections.abc import Iterable
from typing import Protocol

from minikubelet.model import run_record as lines
from minikubelet.model.clock import Clock, instant_of
from minikubelet.model.node import Health
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import Amounts
from minikubelet.model.run_record import State, Trouble
from minikubelet.model.status import FAILED, PENDING, ContainerStatus, PodStatus
from minikubelet.node.observe.explanations import ROUTINE_WAITS, container_state
from minikubelet.rules.admission import Rejection
from minikubelet.rules.termination import DEADLINE, Kill

# Events that a container's state, or a note of its own, tells as well.
_TOLD = frozenset(("Pulling", "Pulled", "Created", "Started", "BackOff", "Evicted", "Preempting"))
_KILL = re.compile(r"(?:Init c|C)ontainer (?P<container>\S+) (?P<cause>.+), will be restarted")
_ENDING = ("Terminating", "Succeeded", "Failed")


class Record(Protocol):
    @property
    def agent(self) -> str: ...

    def append(self, line: lines.Line) -> None:
        """Neither waits nor fails."""


class _Told:
    """The last that was said of a pod."""

    __slots__ = ("kills", "note", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.note = 0  # a hash
        self.kills: dict[str, str] = {}  # why containers are being stopped, to be restarted


class Recorder:
    def __init__(self, node: str, clock: Clock, record: Record) -> None:
        self._node, self._clock, self._record = node, clock, record
        self._pods: dict[str, _Told] = {}
        self._allocatable: Amounts | None = None
        self._fault, self._health = "", Health()

    def node_changed(self, allocatable: Amounts, fault: str) -> None:
        if (allocatable, fault) != (self._allocatable, self._fault):
            self._allocatable, self._fault = allocatable, fault
            self._describe_node()

    def health_changed(self, health: Health) -> None:
        self._health = health
        self._describe_node()

    def node_left(self) -> None:
        self._pods.clear()
        self._record.append(lines.NodeLeft(self._now(), self._node, self._record.agent))

    def seen(self, pod: Pod, published: PodStatus, *, adopted: bool) -> None:
        now, meta, state = self._now(), pod.metadata, _state(published, "Starting")
        self._pods[pod.uid] = _Told(state)
        created = instant_of(meta.creation_timestamp) if meta.creation_timestamp else now
        # We see a pod late if we were down or cut off, but the binding leaves its own time.
        scheduled = pod.status.condition("PodScheduled")
        stamp = scheduled.last_transition_time if scheduled else None
        times = created, instant_of(stamp) if stamp else created
        names = self._node, pod.uid, meta.namespace, meta.name
        self._record.append(lines.PodSeen(now, *names, state, *times, _owner(pod), adopted))

    def charged(self, uid: str, requests: Amounts) -> None:
        if uid in self._pods:
            self._record.append(lines.Charged(self._now(), self._node, uid, requests))

    def rejected(self, uid: str, rejection: Rejection, holders: Iterable[str]) -> None:
        reason, message, held = rejection.reason, rejection.message, ", ".join(holders)
        self.note(uid, reason, f"{message}; held by {held}" if held else message, "rejection")
        self._pods[uid].note = hash((reason, message))  # which its event is about to repeat

    def status_changed(self, uid: str, old: PodStatus, new: PodStatus) -> None:
        if (told := self._pods.get(uid)) is None:
            return
        before = {each.name: each for each in old.all_containers}
        for container in new.all_containers:
            self._container_changed(uid, before.get(container.name), container)
        self._move(uid, told, _state(new, told.state))

    def stopping(self, pod: Pod, kill: Kill | None) -> None:
        """May repeat. A pod whose containers end by themselves is not Terminating."""
        told = self._pods.get(pod.uid)
        if told is None or told.state in _ENDING or not (kill or pod.deleted):
            return
        disruption = pod.status.condition("DisruptionTarget")
        if kill:
            self.note(pod.uid, kill.reason, kill.message, None if kill is DEADLINE else "eviction")
        elif disruption and disruption.status == "True":  # by a drain, a taint or the scheduler
            self.note(pod.uid, disruption.reason, disruption.message, "eviction")
        self._move(pod.uid, told, "Terminating")

    def gone(self, pod: Pod) -> None:
        self.stopping(pod, None)
        if self._pods.pop(pod.uid, None):
            self._record.append(lines.Gone(self._now(), self._node, pod.uid))

    def event(self, uid: str, reason: str, message: str) -> None:
        if reason not in _TOLD:
            self.note(uid, reason, message)
        if reason == "Killing" and (told := self._pods.get(uid)) and (why := _KILL.match(message)):
            told.kills[why["container"]] = why["cause"]

    def note(self, uid: str, reason: str, message: str, trouble: Trouble | None = None) -> None:
        """What is said again and again, as by a probe that fails, is kept once."""
        told, said = self._pods.get(uid), hash((reason, message))
        if told and told.note != said:
            told.note = said
            self._record.append(lines.Note(self._now(), self._node, uid, reason, message, trouble))

    def _container_changed(
        self, uid: str, old: ContainerStatus | None, new: ContainerStatus
    ) -> None:
        if old and new.restart_count > old.restart_count:
            ended = new.last_state.terminated
            how = f"exited with code {ended.exit_code}" if ended else "was lost"
            why = f" ({killed})" if (killed := self._pods[uid].kills.pop(new.name, "")) else ""
            message = f"Container {new.name} {how}{why}; restart {new.restart_count}"
            self.note(uid, ended.reason if ended else "Unknown", message, "restart")
        routine = new.state.waiting and new.state.waiting.reason in ROUTINE_WAITS
        if not routine and (now := container_state(new)) != (old and container_state(old)):
            self.note(uid, f"Container {new.name} {now[0]}", now[1])

    def _move(self, uid: str, told: _Told, state: State) -> None:
        if state != told.state:
            told.state = state
            self._record.append(lines.Moved(self._now(), self._node, uid, state))

    def _describe_node(self) -> None:
        health, agent = self._health, self._record.agent
        conditions = {
            self._fault: True,
            "not-ready": health.not_ready,
            "memory-pressure": health.memory_pressure,
            "disk-pressure": health.disk_pressure,
        }
        held = tuple(name for name, holds in conditions.items() if name and holds)
        allocatable = self._allocatable or {}
        self._record.append(lines.NodeState(self._now(), self._node, agent, allocatable, held))

    def _now(self) -> float:
        return round(self._clock.now(), 3)


def _state(status: PodStatus, before: State) -> State:
    if status.terminal:
        return "Failed" if status.phase == FAILED else "Succeeded"
    if before == "Terminating":
        return before
    if (ready := status.condition("Ready")) and ready.status == "True":
        return "Ready"
    return "Starting" if status.phase in ("", PENDING) else "NotReady"


def _owner(pod: Pod) -> str:
    """Kind/name. A ReplicaSet's name gives away its Deployment's, which outlasts a rollout."""
    references = pod.metadata.owner_references
    if (owner := max(references, key=lambda each: each.controller, default=None)) is None:
        return ""
    suffix = f"-{pod.metadata.labels.get('pod-template-hash')}"
    if owner.kind == "ReplicaSet" and owner.name.endswith(suffix):
        return f"Deployment/{owner.name.removesuffix(suffix)}"
    return f"{owner.kind}/{owner.name}"
