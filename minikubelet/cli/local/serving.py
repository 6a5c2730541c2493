"""The process of `up`: a control plane, an agent, and the socket at which it takes requests."""

import asyncio
import functools
from collections.abc import Mapping
from pathlib import Path

import structlog

from minikubelet.agent.agent import Agent, first_cause
from minikubelet.cli.local import control, remembered
from minikubelet.cli.local.desk import Desk
from minikubelet.cli.process import prepare, run_until_signal
from minikubelet.cli.programs import with_sandbox
from minikubelet.cli.shapes import is_counted
from minikubelet.cli.sources import Value
from minikubelet.controlplane.plane import ControlPlane
from minikubelet.controlplane.tending import tend
from minikubelet.kube.client import connect
from minikubelet.kube.nodes.ownership import Displaced

log = structlog.get_logger()


def serve(folder: Path, binaries: Path | None, given: Mapping[str, Value]) -> None:
    settings = remembered.settings(folder, given)
    plane = ControlPlane(folder, binaries, settings.plane, remembered.label(given))
    prepare(settings.agent.logging, len(settings.agent.nodes))
    agent = Agent(with_sandbox(settings.agent), may_retire=is_counted(settings.values))
    print(f"Starting the control plane in {folder}", flush=True)
    with plane:
        run_until_signal(functools.partial(_serve, plane, agent, settings))


async def _serve(
    plane: ControlPlane, agent: Agent, settings: remembered.Settings, stop: asyncio.Event
) -> None:
    async def announce() -> None:
        await agent.ready.wait()
        desk.remember(resume=settings.resumed)
        print(f"\n{control.welcome(desk.addresses(), 'Ctrl-C stops it')}", flush=True)

    async def watch_components() -> None:
        await tend(plane)
        stop.set()

    try:
        async with connect(agent.settings.cluster) as cluster:
            desk = Desk(plane, agent, settings.values, cluster)
            with first_cause():
                async with asyncio.TaskGroup() as tasks:
                    chores = announce(), watch_components(), desk.serve()
                    running = [tasks.create_task(chore) for chore in chores]
                    await _run_agent(agent, desk, stop)
                    for task in running:
                        task.cancel()
    finally:
        plane.check()  # a dead component is the cause of whatever the agent met


async def _run_agent(agent: Agent, desk: Desk, stop: asyncio.Event) -> None:
    try:
        await agent.run(stop)
    except Displaced as error:
        # Whoever took the nodes is using this control plane.
        desk.agent_stopped(str(error))
        log.warning("The agent has stopped; the control plane runs until Ctrl-C", cause=str(error))
        await stop.wait()
