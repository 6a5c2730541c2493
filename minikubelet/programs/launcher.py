"""The local programs of one agent."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from minikubelet.model.image import matches
from minikubelet.model.settings import ProgramChoice, SandboxSettings
from minikubelet.programs.gateway import Address
from minikubelet.programs.machine import Machine
from minikubelet.programs.pod import PodSandbox
from minikubelet.programs.program import Program
from minikubelet.runtime.local import Launch, Observer

MAX_PROGRAMS = 64


class Launcher:
    """Implements `Programs`, where the contracts are. Its pods end with `tasks`."""

    def __init__(
        self,
        choices: Sequence[ProgramChoice],
        sandbox: SandboxSettings,
        api_server: Address,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._choices, self._machine = choices, Machine(sandbox)
        self._api_server, self._tasks = api_server, tasks
        self._pods: dict[str, tuple[PodSandbox, asyncio.Task[None]]] = {}

    def serves(self, image: str) -> bool:
        return self._path(image) is not None

    def start(self, launch: Launch, observer: Observer) -> Program:
        path = self._path(launch.config.spec.image)
        assert path
        program = Program(self._machine, path, launch, observer)
        if self._places_taken(launch.uid) < MAX_PROGRAMS:
            self._pod(launch).add(program)
        else:
            cause = f"an agent runs at most {MAX_PROGRAMS} local programs at once"
            asyncio.get_running_loop().call_soon(program.abandon, cause)
        return program

    def release(self, uid: str) -> None:
        if uid in self._pods:
            self._pods.pop(uid)[1].cancel()

    def _path(self, image: str) -> Path | None:
        return next((c.path for c in self._choices if matches(image, c.image)), None)

    def _places_taken(self, asker: str) -> int:
        """A pod keeps one while its program waits to restart."""
        return sum(max(len(pod.programs), uid != asker) for uid, (pod, _) in self._pods.items())

    def _pod(self, launch: Launch) -> PodSandbox:
        if launch.uid not in self._pods or self._pods[launch.uid][0].closed:
            pod = PodSandbox(launch.network, self._api_server)
            self._pods[launch.uid] = pod, self._tasks.create_task(pod.run())
        return self._pods[launch.uid][0]
