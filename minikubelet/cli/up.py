"""`minikubelet up`."""

import os
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from minikubelet.cli.options import NO_UP_OPTIONS, Folder, UpOptions
from minikubelet.controlplane.folder import chosen_folder
from minikubelet.model.errors import UserError


def up(
    *,
    folder: Folder = None,
    binaries: Annotated[
        Path | None, Parameter(env_var="MINIKUBELET_BINARIES", metavar="DIR")
    ] = None,
    detach: Annotated[bool, Parameter(negative=(), show_default=False)] = False,
    options: UpOptions = NO_UP_OPTIONS,
) -> None:
    """Start a real local control plane, with untainted virtual nodes.

    Ctrl-C or `down` stops it all, and a later `up` on the same folder resumes.

    Parameters
    ----------
    binaries
        Holds your own etcd and Kubernetes binaries. Without it: the last ones, or fetched ones.
    detach
        Return once every node is Ready, and leave the cluster running.
    """
    from minikubelet.cli.sources import gather

    home = chosen_folder(folder)
    if os.pathsep in str(home):
        raise UserError(
            f"{home} has a {os.pathsep!r}, at which kubectl would split KUBECONFIG: "
            "choose another --dir"
        )
    values = gather(options, {"register_with_taints": "", "address": "127.0.0.1"})
    if detach:
        from minikubelet.cli.local.detach import start

        start(home, values)
    else:
        from minikubelet.cli.local.serving import serve

        serve(home, binaries, values)
