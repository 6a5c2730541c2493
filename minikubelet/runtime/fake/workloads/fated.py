"""A workload whose end is known from the start, so that nothing needs to run."""

import math

from minikubelet.model.container import Handler
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.workloads.fates import Known
from minikubelet.runtime.fake.workloads.simulated import Simulated
from minikubelet.runtime.protocol import ContainerConfig, Outcome
from minikubelet.runtime.workload import NO_DEMAND, PASSED, Housing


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

    def answer(self, handler: Handler) -> Outcome:
        healthy_for, clock = self._known.healthy_for, self.sandbox.host.clock
        if healthy_for == math.inf or not handler.http_get or handler.http_get.path != "/healthz":
            return PASSED
        if clock.now() < clock.after(self.container.record.started_at, healthy_for):
            return Outcome(ok=True)
        return Outcome(ok=False, output="HTTP probe failed with statuscode: 500", settled=True)
