"""`minikubelet import`."""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from minikubelet.cli.local import control, waiting
from minikubelet.cli.options import Folder
from minikubelet.cli.progress import Show, progress
from minikubelet.controlplane.folder import chosen_folder
from minikubelet.controlplane.rebuild.dump import Thing, things_in
from minikubelet.controlplane.rebuild.importer import WORKERS, Importer, Outcome
from minikubelet.kube.client import Client, connect
from minikubelet.kube.reflector import Collection
from minikubelet.model import documents
from minikubelet.model.errors import UserError
from minikubelet.model.meta import ApiStruct
from minikubelet.model.settings import ClusterChoice

LARGEST = 1 << 30
_STILL_SECONDS = 10.0  # after which the pods that are Pending are taken to stay so
_LISTED = 10


def import_(
    *files: Annotated[str, Parameter(allow_leading_hyphen=True)], folder: Folder = None
) -> None:
    """Rebuild a cluster, in the local one, from a dump of its objects.

    Parameters
    ----------
    files
        What `kubectl get ... -o yaml` or `-o json` printed. `-` is standard input.
    """
    if not files and sys.stdin.isatty():
        raise UserError("name a file, or `-` for standard input")
    home, files = chosen_folder(folder), files or ("-",)
    with progress() as show:
        status = waiting.started(home, show)
        show("Reading", 0, None)
        things = [thing for name in files for thing in _read(name)]
        if not things:
            names = ("standard input" if name == "-" else name for name in files)
            raise UserError(f"there are no objects in {', '.join(names)}")
        outcome, pending = asyncio.run(_rebuild(home, status, things, show))
    print(*_summary(outcome, pending), sep="\n")
    if refused := outcome.refused:
        more = [f"and {len(refused) - _LISTED} more"] if refused[_LISTED:] else []
        lines = "\n  ".join([*refused[:_LISTED], *more])
        raise UserError(f"the rest is imported, but the API server refused:\n  {lines}")


def _read(name: str) -> Iterator[Thing]:
    if name != "-":
        found = documents.read_documents(Path(name).expanduser(), "dump", largest=LARGEST)
        return things_in(found, f"dump {name}")
    if len(content := sys.stdin.buffer.read(LARGEST + 1)) > LARGEST:
        raise UserError(f"standard input is larger than {LARGEST >> 20} MiB")
    return things_in(documents.parse(content, "standard input"), "standard input")


async def _rebuild(
    folder: Path, status: control.Status, things: Sequence[Thing], show: Show
) -> tuple[Outcome, int]:
    def await_nodes() -> None:
        waiting.until(folder, lambda now: now.settled, show)

    async with connect(ClusterChoice(status.kubeconfig)) as cluster:
        client = cluster.client(WORKERS, timeout=120)
        importer = Importer(client, status.instance, lambda *done: show("Objects", *done))
        with control.controllers_held(folder):
            await importer.run(things, lambda: asyncio.to_thread(await_nodes))
        await asyncio.to_thread(await_nodes)
        return importer.outcome, await _pods_at_rest(client, importer.outcome.made["Pod"], show)


async def _pods_at_rest(client: Client, total: int, show: Show) -> int:
    """Gives the number that stay Pending on a node."""
    selector = "status.phase=Pending,spec.nodeName!="
    pending = Collection(client, "pods", ApiStruct, fieldSelector=selector)
    least, moved = None, time.monotonic()
    while (left := len(await pending.all())) and time.monotonic() - moved < _STILL_SECONDS:
        if least is None or left < least:
            least, moved = left, time.monotonic()
        show("Pods", max(total - left, 0), total)
        await asyncio.sleep(0.2 + left / 2000)  # a long list is dear
    return left


def _summary(outcome: Outcome, pending: int) -> Iterator[str]:
    yield f"Imported: {_counted(outcome.made) or 'nothing'}."
    if outcome.stand_ins:
        yield f"Made as stand-ins, since the dump lacks them: {_counted(outcome.stand_ins)}."
    if text := _counted(outcome.ownerless):
        yield f"Without an owner, since the dump lacks it, so nothing will replace them: {text}."
    for reason in dict.fromkeys(reason for _, reason in outcome.skipped):
        kinds = Counter({kind: n for (kind, why), n in outcome.skipped.items() if why == reason})
        yield f"Skipped, since {reason}: {_counted(kinds)}."
    if fields := sorted(outcome.dropped):
        more = f" and {len(fields) - _LISTED} more" if fields[_LISTED:] else ""
        yield f"Fields dropped, since this cluster lacks them: {', '.join(fields[:_LISTED])}{more}."
    if pending:
        yield f"Still Pending on a node: {pending:,} Pod. `minikubelet pods` says why."


def _counted(kinds: Counter[str]) -> str:
    return ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common() if count)
