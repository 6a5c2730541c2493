"""`minikubelet pods`."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter
from rich.console import Console

from minikubelet.cli.options import UNSET, Config, Context, Kubeconfig, RunOptions
from minikubelet.cli.pods_view import Report, Unanswered, lines
from minikubelet.cli.resolve import cluster_of, local_choice
from minikubelet.cli.sources import gather
from minikubelet.kube import kubelets
from minikubelet.kube.auth import kubeconfig as kubeconfigs
from minikubelet.kube.client import connect, decode
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes import removal
from minikubelet.model.accounts import ROUTE, NodeAccount
from minikubelet.model.errors import UserError
from minikubelet.model.node import Node
from minikubelet.model.settings import ClusterChoice

_WATCH_PERIOD = 1.0


def pods(
    *,
    node: Annotated[tuple[str, ...], Parameter(negative=(), metavar="NAME")] = (),
    selector: Annotated[str, Parameter(alias="-l", metavar="LABELS", show_default=False)] = "",
    output: Annotated[Literal["table", "json"], Parameter(alias="-o")] = "table",
    watch: Annotated[bool, Parameter(alias="-w", negative=(), show_default=False)] = False,
    folder: Annotated[Path | None, Parameter(name="--dir", metavar="DIR")] = None,
    kubeconfig: Kubeconfig = UNSET,
    context: Context = UNSET,
    config: Config = UNSET,
) -> None:
    """Show what each virtual node is charging, pod by pod, and why.

    The cluster is chosen as for `run`. If none is named, it is that of `up`.

    Parameters
    ----------
    node
        Only this node; may repeat.
    selector
        Only the nodes with these labels.
    output
        In JSON, CPU is in millicores and memory in bytes.
    watch
        Show every change, until Ctrl-C.
    folder
        The cluster of `up --dir DIR`.
    """
    if folder and (kubeconfig or context):
        raise UserError("--dir cannot be combined with --kubeconfig or --context")
    options = RunOptions(kubeconfig=kubeconfig, context=context, config=config)
    choice = cluster_of(gather(options, {}))
    if folder or not (kubeconfigs.files_for(choice) or os.environ.get("KUBERNETES_SERVICE_HOST")):
        choice = local_choice(folder)
    reports = _reports(choice, node, selector, watch=watch)
    with contextlib.suppress(KeyboardInterrupt):
        last = asyncio.run(_show(reports, output, watch=watch))
        if silent := last.unanswered:
            more = f" and {len(silent) - 1} more" if silent[1:] else ""
            raise UserError(f"cannot read node {silent[0].name}{more}: {silent[0].error}")


async def _reports(
    choice: ClusterChoice, names: Sequence[str], selector: str, *, watch: bool
) -> AsyncIterator[Report]:
    async with connect(choice) as cluster:
        client, agents = cluster.client(), kubelets.Kubelets(cluster)

        async def chosen() -> list[Node]:
            nodes = await removal.served_nodes(client, selector.strip())
            return [node for node in nodes if not names or node.metadata.name in names]

        nodes = await chosen()
        if missing := set(names) - {node.metadata.name for node in nodes}:
            raise UserError(f"there is no virtual node {min(missing)!r}")
        yield await _read(agents, nodes)
        while watch:
            await asyncio.sleep(_WATCH_PERIOD)
            try:
                nodes = await chosen()
            except ApiError as error:
                if not error.outage:
                    raise
            yield await _read(agents, nodes)


async def _read(agents: kubelets.Kubelets, nodes: Sequence[Node]) -> Report:
    slots = asyncio.Semaphore(kubelets.AT_ONCE)

    async def read(node: Node) -> NodeAccount | Unanswered:
        name = node.metadata.name
        try:
            async with slots:
                account = decode(await agents.get(node, ROUTE), NodeAccount)
        except ApiError as error:
            return Unanswered(name, error.message)
        return account if account.name == name else Unanswered(name, "another node has its port")

    ordered = sorted(nodes, key=lambda node: (len(node.metadata.name), node.metadata.name))
    found = await asyncio.gather(*map(read, ordered))
    return Report(
        [each for each in found if isinstance(each, NodeAccount)],
        [each for each in found if isinstance(each, Unanswered)],
    )


async def _show(reports: AsyncIterator[Report], output: str, *, watch: bool) -> Report:
    console, shown = Console(soft_wrap=True), None
    async for report in reports:
        if report == shown:
            continue
        if output == "json":  # in a watch, a document to a line
            document = msgspec.json.format(msgspec.json.encode(report), indent=0 if watch else 2)
            console.out(document.decode(), highlight=False)
        else:
            with console:  # one write, so that a redrawn screen does not flicker
                if watch and console.is_terminal:
                    console.clear()
                elif shown:
                    console.line()
                blocks = not console.options.ascii_only
                for line in lines(report, blocks=blocks, brief=console.is_terminal):
                    console.print(line)
        shown = report
    return shown or Report([], [])
