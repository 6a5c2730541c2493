"""Finds at start-up what would otherwise fail every container."""

import asyncio
import os
from pathlib import Path

from minikubelet.model.errors import UserError
from minikubelet.model.settings import SandboxSettings
from minikubelet.programs import bubblewrap, executable, machine
from minikubelet.programs.descriptors import closing, read
from minikubelet.programs.gateway import NO_ADDRESS
from minikubelet.programs.machine import SandboxError
from minikubelet.programs.namespaces import namespaces


def run(settings: SandboxSettings) -> None:
    """Makes one sandbox. Raises SandboxError."""
    try:
        asyncio.run(_sandbox(settings.bubblewrap))
    except SandboxError as error:
        if cause := machine.barrier():
            raise SandboxError(f"{error}, because {cause}") from error
        raise


def examine_now(program: Path) -> None:
    try:
        executable.examine(program)
    except SandboxError as error:
        raise UserError(f"--program: {error}") from error


async def _sandbox(program: Path) -> None:
    """Inside it, bubblewrap says its own version."""
    options = [*bubblewrap.identity(0, 0, "trial", {}), "--ro-bind", "/", "/", "--proc", "/proc"]
    said = b""
    async with namespaces(NO_ADDRESS) as pod:
        ours, theirs = os.pipe()
        with closing(ours):
            with closing(theirs):
                pod.run([str(program), *options, str(program), "--version"], [theirs] * 3)
            while data := await read(ours):
                said += data
    if not said.startswith(b"bubblewrap "):
        raise SandboxError(said.decode(errors="replace").strip() or f"{program} did not start")
