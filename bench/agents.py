"""Runs one agent on a fresh control plane."""

import asyncio
import contextlib
import os
import sys
import tempfile
from collections.abc import Awaitable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import uvloop

from bench import burst
from bench.cluster import connect, send
from minikubelet.controlplane.choices import Choices
from minikubelet.controlplane.plane import ControlPlane
from minikubelet.controlplane.process import Child

LONGEST = 3000  # seconds
THIS_CHECKOUT = (sys.executable, "-m", "minikubelet")
NO_FSYNC = Choices(arguments={"etcd": ["--unsafe-no-fsync"]})
# Where KWOK's source tree keeps its fast stages.
KWOK_STAGES = (
    "node/fast/node-initialize.yaml",
    "node/heartbeat-with-lease/node-heartbeat-with-lease.yaml",
    *(f"pod/fast/pod-{stage}.yaml" for stage in ("ready", "complete", "delete")),
)

T = TypeVar("T")


def floor(nodes: int) -> list[str]:
    return [sys.executable, "-m", "bench.floor", str(nodes)]


def ours(nodes: int, *flags: str, program: Sequence[str] = THIS_CHECKOUT) -> list[str]:
    name = "fleet" if nodes > 1 else "fleet-0"
    fleet = ["--nodes", str(nodes), "--node-name", name, "--address", "127.0.0.1", "--port", "0"]
    return [*program, "run", *fleet, *flags]


def kwok(binary: Path, stages: Path) -> list[str]:
    return [
        str(binary),
        "--manage-all-nodes",
        "--node-lease-duration-seconds=40",
        "--cidr=10.0.0.0/16",
        *(f"--config={stages / stage}" for stage in KWOK_STAGES),
    ]


@contextlib.contextmanager
def running(command: Sequence[str], nodes: int) -> Iterator[Child]:
    """The agent, once its nodes are Ready."""
    with (
        tempfile.TemporaryDirectory() as folder,
        ControlPlane(Path(folder, "cluster"), choices=NO_FSYNC) as plane,
    ):
        os.environ["KUBECONFIG"] = str(plane.kubeconfig)
        if "--manage-all-nodes" in command:  # KWOK registers none of its own
            command = [*command, f"--kubeconfig={plane.kubeconfig}"]
            uvloop.run(_register(nodes))
        with started(command, Path(folder)) as agent:
            while_alive(agent, burst.prepare(nodes))
            yield agent


@contextlib.contextmanager
def started(command: Sequence[str], folder: Path, name: str = "agent") -> Iterator[Child]:
    child = Child(f"the {name}", command, folder / f"{name}.log")
    try:
        yield child
    finally:
        child.stop()


def while_alive(agent: Child, work: Awaitable[T]) -> T:
    async def guarded() -> T:
        task = asyncio.ensure_future(asyncio.wait_for(work, LONGEST))
        while not (await asyncio.wait([task], timeout=1))[0]:
            if agent.exit_code is not None:
                raise RuntimeError(agent.describe())
        return task.result()

    return uvloop.run(guarded())


async def _register(nodes: int) -> None:
    async with connect() as http:
        for n in range(nodes):
            await send(http, "POST", "/api/v1/nodes", {"metadata": {"name": f"fleet-{n}"}})
