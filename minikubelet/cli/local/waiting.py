"""Waits for a local cluster to settle, and shows how far it is."""

import time
from collections.abc import Callable
from pathlib import Path

from minikubelet.cli.local import control
from minikubelet.cli.local.control import Look, Status
from minikubelet.cli.progress import Show
from minikubelet.model.errors import UserError

STALL_SECONDS = 180.0  # a start has no such limit: it may be fetching the binaries
_PAUSE = 0.2


def until(
    folder: Path,
    done: Callable[[Status], bool],
    show: Show,
    on_absence: Callable[[Status], None] | None = None,
) -> Status:
    """`on_absence` raises, unless the cluster may yet appear."""
    last, moved = None, time.monotonic()
    while not done(status := control.ask(folder, Look())):
        nodes = status.nodes
        if status.pid is None:
            (on_absence or fail)(status)
        if status.state != "starting" and nodes != last:
            last, moved = nodes, time.monotonic()
        elif last and time.monotonic() - moved > STALL_SECONDS:
            raise UserError("; ".join(["the nodes did not become ready", *status.problems]))
        if nodes.served:
            show("Nodes", nodes.served - nodes.awaited, nodes.served)
        else:
            show(status.state.capitalize(), 0, None)
        time.sleep(_PAUSE)
    return status


def fail(status: Status) -> None:
    raise UserError("; ".join(status.problems))


def started(folder: Path, show: Show) -> Status:
    """For a command that needs the cluster: one that is starting is waited for."""
    return until(folder, lambda status: status.state in ("running", "scaling"), show)
