"""Builds etcd's data anew from a snapshot, beside the cluster's own."""

import contextlib
import signal
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from minikubelet.controlplane import components, pki
from minikubelet.controlplane.choices import ETCD
from minikubelet.controlplane.process import Child, reserved_ports
from minikubelet.controlplane.snapshots.etcd import Etcd
from minikubelet.controlplane.snapshots.file import Entry
from minikubelet.model.errors import UserError

_PATIENCE = 60.0


def build(draft: Path, binaries: Path, entries: Iterable[Entry]) -> None:
    """Leaves `etcd/` in `draft`, by way of an etcd that only this process can reach."""
    with tempfile.TemporaryDirectory(dir=draft) as scratch, reserved_ports(0, 0) as (port, peer):
        layout = components.Layout(Path(scratch), Path(), {ETCD: port}, peer)
        pki.issue_all(layout.pki)
        command = components.command(binaries / ETCD, components.etcd_flags(layout))
        server = Child(ETCD, command, layout.folder / "etcd.log", components.environment())
        with contextlib.ExitStack() as held:
            held.callback(server.stop)
            etcd = held.enter_context(contextlib.closing(Etcd(layout.pki, port)))
            deadline = time.monotonic() + _PATIENCE
            while not etcd.answers():
                if server.exit_code is not None or time.monotonic() > deadline:
                    raise UserError(server.describe())
                time.sleep(0.05)
            etcd.put(entries)
            etcd.close()
            server.stop(signal.SIGTERM, _PATIENCE)
        (layout.folder / ETCD).rename(draft / ETCD)
