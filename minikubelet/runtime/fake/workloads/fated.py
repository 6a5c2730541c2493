"""A workload whose end is known from the start, so that nothing needs to run."""

import math
from collections.abc import Sequence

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

    @property
    def listens_anywhere(self) -> bool:
        return self.opaque and self._known.may_listen

    def start(self) -> None:
        if self.sandbox.pod.spec.share_process_namespace:
            self.enter()  # so that the others see its process
        if self._known.guess:
            self.assume(self._known.guess, self.container.record.started_at)
        if self._known.demand is not NO_DEMAND:
            self.container.use(self._known.demand)
        self.container.meet(self._known.fate, self.container.record.started_at)

    def replay(self) -> None:
        self.start()
        if self.container.record.exit and self._known.fate.run_for < math.inf:
            self.sandbox.clock.call_later(self._known.fate.run_for, self.container.caught_up)

    def command(self) -> Sequence[str]:
        argv = super().command()
        return (
            argv[2].removeprefix("exec ").split() if not self.opaque and argv[1] == "-c" else argv
        )
