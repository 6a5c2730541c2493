"""The lives of one pod's containers, and what follows from them and the runtime's record."""

from minikubelet.model.container import Container, Resources
from minikubelet.model.pod import Kind
from minikubelet.model.records import PodRecord
from minikubelet.model.status import PodStatus
from minikubelet.node.pod.container_life import (
    IDLE,
    RUNNING,
    ContainerLife,
    ContainerState,
    Held,
    Idle,
)
from minikubelet.node.pod.context import PodContext
from minikubelet.rules import adoption, restart_all, restarts


class Lives:
    __slots__ = ("_context", "_lives")

    def __init__(self, context: PodContext) -> None:
        self._context = context
        self._lives: dict[str, ContainerLife] = {}

    def __getitem__(self, name: str) -> ContainerLife:
        """The one move that the runtime makes, an exit, is noticed here."""
        life = self._lives.get(name) or self._lives.setdefault(name, ContainerLife())
        if life.state is RUNNING and not self._context.runs(name):
            life.move(IDLE)
        return life

    def states(self) -> dict[str, ContainerState]:
        return {name: self[name].state for name in self._lives}

    @property
    def hold_up_sync(self) -> bool:
        return any(life.holds_up_sync for life in self._lives.values())

    def adopt(self, status: PodStatus, record: PodRecord) -> None:
        spec = self._context.pod.spec
        held_up = [each.name for each in status.init_container_statuses if each.state.waiting]
        lost = adoption.from_lost_sandbox(spec, record, held_up)
        for each in status.all_containers:
            name = each.name
            if (attempt := record.containers.get(name)) and (container := spec.container(name)):
                state: ContainerState = Idle(lost=name in lost)
                if attempt.running:
                    state = RUNNING
                elif reason := each.state.waiting:  # so its restart had been decided
                    state = Held(reason, forced=True, lost=name in lost)
                self._lives[name] = ContainerLife(state, adoption.as_started(container, each))

    def wanted(self, kind: Kind, container: Container) -> bool:
        """Whether the container needs a new attempt."""
        last = self._context.attempt(container.name)
        if last is None or last.exit is None:
            return last is None
        rest, spec = self[container.name].at_rest, self._context.pod.spec
        return (
            rest.forced
            or (rest.lost and kind is Kind.INIT and last.exit.code == 0)
            or restarts.restarts_after(spec, kind, container, last.exit.code)
        )

    @property
    def over(self) -> bool:
        """Whether the pod's work has ended for good."""
        context = self._context
        over = restarts.is_over(context.pod.spec, context.record().containers, self.wanted)
        return over and self.restarting_since is None

    @property
    def restarting_since(self) -> float | None:
        """When an exit called for the whole pod to start again, which it has yet to do."""
        context = self._context
        return restart_all.called_for_since(context.pod.spec, context.record().containers)

    def in_use(self) -> dict[str, Resources]:
        """What the running containers have, which lags their allocation during a resize."""
        return {
            container.name: was.resources
            for _, container in self._context.pod.spec.all_containers()
            if self._context.runs(container.name)
            if (was := self[container.name].started_as)
        }
