"""`minikubelet cleanup`."""

import asyncio
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from minikubelet.cli import syntax
from minikubelet.cli.options import UNSET, Config, Context, Kubeconfig, RunOptions
from minikubelet.cli.resolve import cluster_of, local_choice
from minikubelet.cli.sources import Value, gather
from minikubelet.kube.auth import rights
from minikubelet.kube.client import connect
from minikubelet.kube.nodes import removal
from minikubelet.model.errors import UserError
from minikubelet.model.node import INSTANCE_LABEL, Node
from minikubelet.model.settings import ClusterChoice

_LISTED = 50


def cleanup(
    *,
    node_name: Annotated[tuple[str, ...], Parameter(negative=(), metavar="NAME")] = (),
    selector: Annotated[str | None, Parameter(alias="-l", metavar="LABELS")] = None,
    everything: Annotated[bool, Parameter(name="--all", negative=(), show_default=False)] = False,
    yes: Annotated[bool, Parameter(alias="-y", negative=(), show_default=False)] = False,
    folder: Annotated[Path | None, Parameter(name="--dir", metavar="DIR")] = None,
    kubeconfig: Kubeconfig = UNSET,
    context: Context = UNSET,
    config: Config = UNSET,
) -> None:
    """Remove virtual nodes, with their leases and pods. Real nodes are never touched.

    Parameters
    ----------
    node_name
        The instance to remove, as it was given to `run`; may repeat. By default, minikubelet.
    selector
        Only the virtual nodes with these labels, of whichever instance.
    everything
        Every virtual node in the cluster.
    yes
        Do not ask.
    folder
        The cluster of `up --dir DIR`.
    """
    if selector is not None and not selector.strip():
        raise UserError("--selector is empty; --all removes every virtual node")
    if everything and (node_name or selector):
        raise UserError("--all cannot be combined with --node-name or --selector")
    if folder and (kubeconfig or context):
        raise UserError("--dir cannot be combined with --kubeconfig or --context")
    values = gather(RunOptions(kubeconfig=kubeconfig, context=context, config=config), {})
    selectors = [selector] if selector else []
    instances = []
    if node_name or not (everything or selector):
        given = Value(node_name, "--node-name") if node_name else values["node-name"]
        instances = given.parse_all(syntax.name) or [given._replace(raw="").parse(syntax.name)]
        selectors.append(f"{INSTANCE_LABEL} in ({','.join(instances)})")
    choice = local_choice(folder) if folder else cluster_of(values)
    choice, nodes = asyncio.run(_show(choice, selectors, instances))
    if nodes:
        if not yes:
            _confirm()
        asyncio.run(_remove(choice, nodes))
        print(f"Removed {_count(len(nodes), 'node')}.")


async def _show(
    choice: ClusterChoice, selectors: Sequence[str], instances: Sequence[str]
) -> tuple[ClusterChoice, list[Node]]:
    async with connect(choice) as cluster:
        client = cluster.client()
        nodes = await removal.virtual_nodes(client, *selectors)
        if unmatched := set(instances) - set(map(_instance, nodes)):
            _refuse_node_names(unmatched, await removal.virtual_nodes(client))
        await rights.require(client, rights.REMOVAL)
        pods = Counter(pod.spec.node_name for pod in await removal.pods_on(client, nodes))
    where = f"{cluster.credentials.context} at {cluster.credentials.server}".strip()
    if nodes:
        print(f"To be removed from the cluster {where}:")
    else:
        print(f"No such virtual nodes in the cluster {where}.")
    names = [node.metadata.name for node in nodes]
    for name in names[:_LISTED]:
        print(f"  node {name}, its lease and {_count(pods[name], 'pod')}")
    if rest := names[_LISTED:]:
        held = sum(pods[name] for name in rest)
        print(f"  {len(rest)} more, their leases and {_count(held, 'pod')}")
    return cluster.choice, nodes


def _instance(node: Node) -> str:
    return node.metadata.labels.get(INSTANCE_LABEL, "")


def _refuse_node_names(names: set[str], nodes: Sequence[Node]) -> None:
    mistaken = names - set(map(_instance, nodes))
    for node in nodes:
        if node.metadata.name in mistaken and (instance := _instance(node)):
            raise UserError(
                f"the node {node.metadata.name} belongs to the instance {instance}: "
                f"--node-name {instance} removes all of its nodes"
            )


async def _remove(choice: ClusterChoice, nodes: Sequence[Node]) -> None:
    async with connect(choice) as cluster:
        await removal.remove(cluster.client(), nodes)


def _confirm() -> None:
    print("Remove them? [y/N] ", end="", flush=True)
    answer = sys.stdin.readline()
    if not answer:
        print()
        raise UserError("nothing was removed: nobody answered, and --yes was not given")
    if answer.strip().lower() not in ("y", "yes"):
        raise UserError("nothing was removed")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")
