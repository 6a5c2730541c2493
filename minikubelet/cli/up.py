"""`minikubelet up`."""

import asyncio
import contextlib
import functools
import os
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter
from msgspec.structs import replace

from minikubelet.cli.options import NO_UP_OPTIONS, UpOptions
from minikubelet.controlplane.folder import default_folder
from minikubelet.model import routes
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ClusterChoice

if TYPE_CHECKING:
    from minikubelet.agent.agent import Agent
    from minikubelet.controlplane.plane import ControlPlane

_CHECK_PERIOD = 0.5


def up(
    *,
    folder: Annotated[Path | None, Parameter(name="--dir", metavar="DIR")] = None,
    binaries: Annotated[
        Path | None, Parameter(env_var="MINIKUBELET_BINARIES", metavar="DIR")
    ] = None,
    options: UpOptions = NO_UP_OPTIONS,
) -> None:
    """Start a real local control plane, with untainted virtual nodes.

    Ctrl-C stops it all, and a later `up` on the same folder resumes.

    Parameters
    ----------
    folder
        Holds the cluster's state and kubeconfig. Without it: MINIKUBELET_DIR, or one in your home.
    binaries
        Holds your own etcd and Kubernetes binaries. Without it: the last ones, or fetched ones.
    """
    from minikubelet.agent.agent import Agent
    from minikubelet.cli.choices import choices_of
    from minikubelet.cli.process import prepare, run_until_signal
    from minikubelet.cli.programs import with_sandbox
    from minikubelet.cli.resolve import settings_of
    from minikubelet.cli.shapes import is_counted
    from minikubelet.cli.sources import gather
    from minikubelet.controlplane.plane import ControlPlane

    values = gather(options, {"register_with_taints": "", "address": "127.0.0.1"})
    settings = settings_of(values)
    plane = ControlPlane(
        folder or default_folder(), binaries, choices_of(values, len(settings.nodes))
    )
    if os.pathsep in str(plane.folder):
        raise UserError(
            f"{plane.folder} has a {os.pathsep!r}, at which kubectl would split KUBECONFIG: "
            "choose another --dir"
        )
    settings = replace(
        settings, cluster=ClusterChoice(str(plane.kubeconfig)), routes=plane.folder / routes.FOLDER
    )
    settings = with_sandbox(settings)
    prepare(settings.logging, len(settings.nodes))
    agent = Agent(settings, may_retire=is_counted(values))
    print(f"Starting the control plane in {plane.folder}", flush=True)
    with plane:
        run_until_signal(functools.partial(_serve, plane, agent))


async def _serve(plane: "ControlPlane", agent: "Agent", stop: asyncio.Event) -> None:
    import structlog

    from minikubelet.cli.resolve import sole_address
    from minikubelet.kube.nodes.ownership import Displaced

    async def announce() -> None:
        await agent.ready.wait()
        address = sole_address(agent.settings.server) or "127.0.0.1"
        host = f"[{address}]" if ":" in address else address
        print(
            f"\nThe cluster is up at {plane.server}, with metrics at "
            f"http://{host}:{agent.metrics_port}/metrics\n"
            "Ctrl-C stops it. For kubectl, paste this into another terminal:\n\n"
            f"export KUBECONFIG={shlex.quote(str(plane.kubeconfig))}\n",
            flush=True,
        )

    async def watch_components() -> None:
        while not plane.failure():  # noqa: ASYNC110 - the loop does not own these children
            await asyncio.sleep(_CHECK_PERIOD)
        stop.set()

    tasks = [asyncio.create_task(announce()), asyncio.create_task(watch_components())]
    try:
        await agent.run(stop)
    except Displaced as error:
        # Whoever took the nodes is using this control plane.
        structlog.get_logger().warning(
            "The agent has stopped; the control plane runs until Ctrl-C", cause=str(error)
        )
        await stop.wait()
    finally:
        for task in tasks:
            task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await task
        plane.check()  # a dead component is the cause of whatever the agent met
