"""What a pod's status shows of its containers.

A real kubelet publishes nothing while a pull, a hook or a stop holds up its sync. So the record is
frozen meanwhile, and nothing that is known of a later attempt is said of an earlier one.
"""

from msgspec import Struct

from minikubelet.model.container import Container
from minikubelet.model.pod import Kind
from minikubelet.model.records import ContainerRecord, PodRecord
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.lives import Lives
from minikubelet.node.pod.prober import Prober
from minikubelet.rules.container_status import Observed

_UNSTARTED = Observed()


class _BeforeStarts(Struct, frozen=True):
    record: PodRecord
    seen: dict[str, Observed]  # of each container, for as long as `record` was true of it


class _BeforeStops(Struct, frozen=True):
    record: PodRecord


class View:
    __slots__ = ("_context", "_frozen", "_lives", "_prober")

    def __init__(self, context: PodContext, lives: Lives, prober: Prober) -> None:
        self._context, self._lives, self._prober = context, lives, prober
        self._frozen: _BeforeStarts | _BeforeStops | None = None

    def freeze_for_starts(self, record: PodRecord) -> None:
        if self._frozen is None:
            seen = self.observed(terminating=False) if record.containers else {}
            self._frozen = _BeforeStarts(record, seen)

    def freeze_for_stops(self) -> None:
        if not isinstance(self._frozen, _BeforeStops):
            self._frozen = _BeforeStops(self._context.record())

    def thaw(self) -> None:
        self._frozen = None

    def record(self) -> PodRecord:
        return self._frozen.record if self._frozen else self._context.record()

    def observed(self, *, terminating: bool) -> dict[str, Observed]:
        """What goes with `record`."""
        seen = {
            container.name: self._observe(kind, container, terminating=terminating)
            for kind, container in self._context.pod.spec.all_containers()
        }
        if not isinstance(frozen := self._frozen, _BeforeStarts):
            return seen
        for name, now in seen.items():
            if _stage(frozen.record.containers.get(name)) == _stage(self._context.attempt(name)):
                frozen.seen[name] = now
        return {name: frozen.seen.get(name, _UNSTARTED) for name in seen}

    def _observe(self, kind: Kind, container: Container, *, terminating: bool) -> Observed:
        name = container.name
        life = self._lives[name]
        done = terminating or not self._lives.wanted(kind, container)
        return Observed(
            None if done else life.at_rest.reason,
            self._prober.started(name) and not life.holds_up_sync,
            kind is not Kind.EPHEMERAL and self._prober.ready(name),
            life.started_as.resources if life.started_as else None,
            done,
        )


def _stage(attempt: ContainerRecord | None) -> tuple[str, bool] | None:
    return (attempt.id, attempt.running) if attempt else None
