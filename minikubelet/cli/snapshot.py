"""`minikubelet snapshot`."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from minikubelet.cli.local import remembered, waiting
from minikubelet.cli.options import Folder
from minikubelet.cli.progress import Show, progress
from minikubelet.controlplane import programs
from minikubelet.controlplane.choices import ETCD
from minikubelet.controlplane.folder import (
    FORMAT,
    InUse,
    State,
    chosen_folder,
    claim,
    read_state,
    replacing,
    write_state,
)
from minikubelet.controlplane.snapshots import file, restore
from minikubelet.controlplane.snapshots.etcd import Etcd
from minikubelet.model.errors import UserError

snapshot = App(
    name="snapshot", help="Keep the local cluster's objects in a file, or bring them back."
)


@snapshot.command(sort_key=0)
def save(path: Annotated[Path, Parameter(name="file")], /, *, folder: Folder = None) -> None:
    """Write every object of the running cluster, Secrets included, to a file."""
    home = chosen_folder(folder)
    with progress() as show:
        status = waiting.started(home, show)
        [port] = (each.port for each in status.components if each.name == ETCD)
        state, nodes = read_state(home), remembered.read(home)
        if not (port and state):
            raise UserError(f"the cluster in {home} has stopped")
        version = programs.versions(Path(state.binaries)).kubernetes
        with contextlib.closing(Etcd(home / "pki", port)) as etcd:
            entries = _shown(etcd.entries(), None, show)
            count = file.write(path.expanduser(), version, nodes.values if nodes else {}, entries)
    print(f"Saved {count:,} objects in {path}.")


@snapshot.command(name="restore", sort_key=1)
def restore_(
    path: Annotated[Path, Parameter(name="file")],
    /,
    *,
    folder: Folder = None,
    binaries: Annotated[
        Path | None, Parameter(env_var="MINIKUBELET_BINARIES", metavar="DIR")
    ] = None,
) -> None:
    """Make a stopped or new cluster hold a snapshot's objects, in place of its own.

    Parameters
    ----------
    binaries
        As for `up`.
    """
    home, path = chosen_folder(folder), path.expanduser()
    header, count = file.check(path)
    try:
        with claim(home) as last, progress() as show:
            chosen = programs.choose(binaries, "", last)
            _check_version(header, chosen.folder, path)
            with replacing(home) as draft:
                restore.build(draft, chosen.folder, _shown(file.entries(path), count, show))
                remembered.write(draft, header.nodes, resume=True)
                write_state(draft, State(FORMAT, last.port, str(chosen.folder), *chosen[1:]))
    except InUse:
        raise UserError(f"the cluster in {home} is running: `minikubelet down` stops it") from None
    except OSError as error:
        raise UserError(f"cannot use the folder {home}: {error.strerror}") from error
    print(f"Restored {count:,} objects in {home}. `minikubelet up` starts the cluster.")


def _check_version(header: file.Header, binaries: Path, path: Path) -> None:
    """An older API server would drop the fields that it does not know."""
    needed, present = header.kubernetes[:2], programs.versions(binaries).kubernetes[:2]
    if needed > present:
        theirs, ours = (".".join(map(str, each)) for each in (needed, present))
        raise UserError(
            f"{path} is from Kubernetes {theirs}, and this cluster has {ours}: give --binaries, "
            "or start it once with --kubernetes-version"
        )


def _shown(entries: Iterable[file.Entry], total: int | None, show: Show) -> Iterator[file.Entry]:
    for done, entry in enumerate(entries):
        show("Objects", done, total)
        yield entry
