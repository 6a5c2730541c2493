"""`minikubelet down`."""

import contextlib
import os
import shutil
import signal
import time
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from minikubelet.cli.options import Folder
from minikubelet.controlplane import holder
from minikubelet.controlplane.folder import STATE, InUse, chosen_folder, claim, read_state
from minikubelet.model.errors import UserError

_PATIENCE = {signal.SIGTERM: 30.0, signal.SIGKILL: 10.0}
_PAUSE = 0.05


def down(
    *,
    folder: Folder = None,
    delete: Annotated[bool, Parameter(negative=(), show_default=False)] = False,
) -> None:
    """Stop the local cluster.

    Parameters
    ----------
    delete
        Remove its folder too, with every object.
    """
    home = chosen_folder(folder)
    if not (home.is_dir() and read_state(home)):
        if delete and home.is_dir() and any(home.iterdir()):
            raise UserError(f"{home} holds no minikubelet cluster, so it was not removed")
        print(f"There is no cluster in {home}.")
        return
    was_running = holder.find(home) is not None
    for how, patience in _PATIENCE.items():
        with contextlib.suppress(InUse):
            _stop(home, how, patience, delete=delete)
            done = "removed" if delete else "stopped" if was_running else "already stopped"
            print(f"The cluster in {home} is {done}.")
            return
    raise UserError(f"{home} is still in use, by a process that cannot be stopped from here")


def _stop(folder: Path, how: signal.Signals, patience: float, *, delete: bool) -> None:
    deadline, told = time.monotonic() + patience, None
    while True:
        if (running := holder.find(folder)) and running.pid != told:
            told = running.pid
            with contextlib.suppress(ProcessLookupError):
                os.kill(told, how)
        try:
            with claim(folder):
                if delete:
                    _remove(folder)
                return
        except InUse:
            if time.monotonic() > deadline:
                raise
        time.sleep(_PAUSE)


def _remove(folder: Path) -> None:
    """The state file goes last, so that a removal which is cut short can be repeated. etcd's data
    goes first and in one step, so that what is left is at worst an empty cluster."""
    with contextlib.suppress(FileNotFoundError):
        shutil.rmtree(folder / "etcd.removed", ignore_errors=True)
        (folder / "etcd").rename(folder / "etcd.removed")
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name == STATE):
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    folder.resolve().rmdir()
