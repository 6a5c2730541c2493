"""A workload whose end is known from the start, so that nothing needs to run."""

from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.workloads.fates import Known
from minikubelet.runtime.fake.workloads.simulated import Simulated
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import NO_DEMAND, Housing


class Fated(Simulated):
    __slots__ = ("_known",)

    def __init__(
        self,
        container: Housing,
        sandbox: Sandbox,
        config: ContainerConfig,
        known: Known,
        *,
        opaque: bool,
    ) -> None:
        super().__init__(container, sandbox, config, opaque=opaque)
        self._known = known

    def start(self) -> None:
        if self._known.guess:
            self.assume(self._known.guess, self.container.record.started_at)
        if self._known.demand is not NO_DEMAND:
            self.container.use(self._known.demand)
        self.container.meet(self._known.fate, self.container.record.started_at)

    def resume(self) -> None:
        self.resumed = True
        self.start()
        self.container.caught_up()
