"""`minikubelet kubectl`."""

import os
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from minikubelet.controlplane import programs
from minikubelet.controlplane.folder import FORMAT, State, default_folder, kubeconfig_in, read_state
from minikubelet.model.errors import UserError


def kubectl(*args: Annotated[str, Parameter(allow_leading_hyphen=True)]) -> None:
    """Run kubectl against the cluster of `up`. If that has a --dir, give it first."""
    folder, rest = _split(list(args))
    kubeconfig = kubeconfig_in(folder, "give its --dir as the first flag")
    state = read_state(folder) or State(FORMAT)
    program = programs.kubectl(Path(state.binaries))
    os.execve(program, [str(program), *rest], os.environ | {"KUBECONFIG": str(kubeconfig)})


def _split(args: list[str]) -> tuple[Path, list[str]]:
    """Take our one flag off the front. The rest is kubectl's, and is passed on as it is."""
    if args and args[0].startswith("--dir="):
        args = [*args[0].split("=", 1), *args[1:]]
    match args:
        case ["--dir"]:
            raise UserError("--dir needs a folder")
        case ["--dir", folder, *rest]:
            return Path(folder).expanduser(), rest
    return default_folder(), args
