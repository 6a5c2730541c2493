"""`minikubelet status`."""

from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter

from minikubelet.cli.local import control
from minikubelet.cli.options import Folder
from minikubelet.controlplane.folder import chosen_folder
from minikubelet.model.errors import UserError


def status(
    *,
    folder: Folder = None,
    output: Annotated[Literal["text", "json"], Parameter(alias="-o")] = "text",
) -> None:
    """Say whether the local cluster is well, and where its logs are.

    It exits with 0 only if every component runs and every node is Ready.
    """
    found = control.ask(chosen_folder(folder), control.Look())
    if output == "json":
        print(msgspec.json.format(msgspec.json.encode(found)).decode())
    elif found.state != "absent":
        print(_text(found))
    if found.problems:
        raise UserError("; ".join(found.problems))


def _text(found: control.Status) -> str:
    process = f", as process {found.pid}" if found.pid else ""
    rows = {
        "State": found.state + process,
        "Nodes": f"{found.nodes.ready} of {found.nodes.total} Ready" if found.server else "",
        "API server": found.server,
        "Metrics": found.metrics,
        "Kubeconfig": found.kubeconfig,
        "Logs": found.logs,
    } | {each.name: f"process {each.pid}" if each.running else "ended" for each in found.components}
    width = max(map(len, rows))
    return "\n".join(f"{name:{width}}  {text}" for name, text in rows.items() if text)
