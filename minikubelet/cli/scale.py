"""`minikubelet scale`."""

from typing import Annotated

from cyclopts import Parameter

from minikubelet.cli import syntax
from minikubelet.cli.local import control, waiting
from minikubelet.cli.options import Folder
from minikubelet.cli.progress import progress
from minikubelet.cli.shapes import MOST_NODES
from minikubelet.cli.sources import Value
from minikubelet.controlplane.folder import chosen_folder
from minikubelet.model.errors import UserError


def scale(
    count: Annotated[str, Parameter(allow_leading_hyphen=True)],
    /,
    *,
    group: Annotated[str, Parameter(metavar="NAME", show_default=False)] = "",
    folder: Folder = None,
) -> None:
    """Change how many nodes the local cluster has.

    It returns when that is so. The highest-numbered nodes go first, with their pods.

    Parameters
    ----------
    count
        How many there are to be.
    group
        The node group to change, if there are several.
    """
    home = chosen_folder(folder)
    request = control.Scale(Value(count, "the count").parse(syntax.whole(0, MOST_NODES)), group)
    with progress() as show:
        waiting.started(home, show)
        if not (taken := control.ask(home, request)).server:
            waiting.fail(taken)
        status = waiting.until(home, lambda status: status.settled or bool(_failure(status)), show)
    if cause := _failure(status):
        raise UserError(cause)
    print(f"{status.nodes.ready} of {status.nodes.total} nodes are Ready.")


def _failure(status: control.Status) -> str:
    found = [each for each in status.problems if each.startswith(control.SCALE_FAILED)]
    return found[0].removeprefix(control.SCALE_FAILED) if found else ""
