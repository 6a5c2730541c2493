"""What the programs of one pod share: namespaces, a network and volumes."""

import asyncio
from collections import defaultdict
from contextlib import ExitStack

import structlog

from minikubelet.programs.gateway import Address, Gateway, own_address
from minikubelet.programs.machine import SandboxError
from minikubelet.programs.mounts import Volumes
from minikubelet.programs.namespaces import Namespaces, namespaces
from minikubelet.programs.program import Program
from minikubelet.runtime.local import PodNetwork

log = structlog.get_logger()


class PodSandbox:
    def __init__(self, network: PodNetwork, api_server: Address) -> None:
        self._network, self._api_server = network, api_server
        self.programs: set[Program] = set()  # that have yet to end
        self.closed = False
        self._arrivals: asyncio.Queue[Program] = asyncio.Queue()
        # By container, so that an attempt finds the ports of the one before it free.
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def add(self, program: Program) -> None:
        self.programs.add(program)
        self._arrivals.put_nowait(program)

    async def run(self) -> None:
        """Until it is cancelled. If it fails, so do its programs, and the agent goes on."""
        try:
            async with namespaces(own_address(self._network)) as pod:
                await self._serve(pod)
        except* (SandboxError, OSError) as failures:
            self._close(str(failures.exceptions[0]))
        except* Exception:
            log.exception("Cannot run a pod's programs")
            self._close("minikubelet met a bug; see the agent's log")

    async def _serve(self, pod: Namespaces) -> None:
        with ExitStack() as held:
            volumes = Volumes(pod.scratch, held)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(pod.watch())
                gateway = Gateway(pod, self._network, self._api_server, self._may_guess, tasks)
                tasks.create_task(gateway.run())
                while True:
                    program = await self._arrivals.get()
                    tasks.create_task(self._host(program, pod, volumes, gateway))

    async def _host(
        self, program: Program, pod: Namespaces, volumes: Volumes, gateway: Gateway
    ) -> None:
        async def wind_down() -> None:
            if self.programs == {program}:  # the pod may end with it
                await gateway.drain()

        async with self._turns[program.launch.config.spec.name]:
            await program.run(pod, volumes, wind_down)
        self.programs.discard(program)

    def _may_guess(self, cause: str) -> bool:
        """Nothing tells which of them has dialled."""
        return all(program.guessed(cause) for program in tuple(self.programs))

    def _close(self, cause: str) -> None:
        self.closed = True
        while self.programs:
            self.programs.pop().abandon(cause)
