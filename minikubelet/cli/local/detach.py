"""`up --detach`: runs `up` as a process of its own, and waits for its nodes."""

import shlex
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from minikubelet.cli.local import control, remembered, waiting
from minikubelet.cli.progress import progress
from minikubelet.cli.sources import Value
from minikubelet.controlplane import holder
from minikubelet.controlplane.folder import InUse, claim, fresh_log
from minikubelet.model.errors import UserError

_PREFIX = "minikubelet: "
_ATTEMPTS = 10  # another command, or an `up` that is ending, may hold the folder for a moment


def start(folder: Path, values: Mapping[str, Value]) -> None:
    remembered.settings(folder, values)  # a bad flag is refused before anything starts
    starter = _Starter(folder)
    if running := holder.find(folder):
        _check_same(folder, running, values)
    with progress() as show:
        status = waiting.until(folder, lambda status: status.settled, show, starter.keep_trying)
    if running := holder.find(folder):
        _check_same(folder, running, values)
    down = f"minikubelet down --dir {shlex.quote(str(folder))}"
    print(control.welcome(status, f"`{down}` stops it"))


def _check_same(folder: Path, running: holder.Holder, values: Mapping[str, Value]) -> None:
    if remembered.label(values) not in (running.label, remembered.label({})):
        raise UserError(
            f"the cluster in {folder} is already running, with other settings: "
            "`minikubelet scale` changes its size, and `minikubelet down` stops it"
        )


class _Starter:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._child: tuple[subprocess.Popen[bytes], Path] | None = None
        self._attempts = 0

    def keep_trying(self, _: control.Status) -> None:
        """Called for as long as nobody runs the cluster."""
        if self._child:
            process, log = self._child
            if process.poll() is None:
                return
            cause = _last_words(log)
            if "is in use" not in cause or self._attempts >= _ATTEMPTS:
                raise UserError(cause)
        self._attempts += 1
        try:
            self._spawn()
        except InUse:
            if self._attempts >= _ATTEMPTS:
                raise

    def _spawn(self) -> None:
        self._child = None
        with claim(self._folder):
            log = fresh_log(self._folder, "up")
        arguments = [each for each in sys.argv[1:] if each.partition("=")[0] != "--detach"]
        with log.open("ab") as output:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "minikubelet", *arguments],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        self._child = process, log


def _last_words(log: Path) -> str:
    """The message with which `up` failed, or else the end of its log."""
    text = log.read_text(errors="replace")
    _, found, message = f"\n{text}".rpartition(f"\n{_PREFIX}")
    end = "\n".join(text.splitlines()[-15:])
    return message.strip() if found else f"`up` has ended; the end of {log}:\n{end}"
