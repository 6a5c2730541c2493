"""Keeps a running control plane through a full disk."""

import asyncio
from collections.abc import Callable

import structlog

from minikubelet.controlplane import disk
from minikubelet.controlplane.plane import ControlPlane

_PERIOD = 0.5

log = structlog.get_logger()


async def tend(plane: ControlPlane) -> None:
    """Returns when a component has ended for a cause that room would not mend."""
    while True:
        await _until(plane.failure)
        if not disk.is_full(plane.folder):
            return
        log.error("Waiting for room", cause=disk.full(plane.folder))
        await _until(lambda: disk.has_room(plane.folder))
        log.info("There is room again; resuming")
        plane.revive()


async def _until(condition: Callable[[], object]) -> None:
    while not condition():  # noqa: ASYNC110 - neither the children nor the disk tell the loop
        await asyncio.sleep(_PERIOD)
