"""What the agent learns of a cluster, and may refuse it for, before it writes anything."""

import asyncio
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from minikubelet.kube.auth import rights
from minikubelet.kube.client import Client, Cluster
from minikubelet.kube.nodes.nodeobject import Identity
from minikubelet.kube.nodes.ownership import check_virtual
from minikubelet.kube.nodes.registration import all_nodes
from minikubelet.model.meta import ApiStruct
from minikubelet.model.node import INSTANCE_LABEL, Node, NodeAddress
from minikubelet.model.release import Release, release_of
from minikubelet.model.settings import AgentSettings, NodeSettings

_NODES_IN_A_SLASH_16 = 250


class _Version(ApiStruct):
    git_version: str
    platform: str = "linux/amd64"


@dataclass(frozen=True)
class Survey:
    release: Release
    identity: Identity
    nodes: dict[str, Node]  # all in the cluster
    wanted: list[NodeSettings]
    surplus: list[Node]  # of this instance, but not wanted
    lacking: list[rights.Right]  # those of the network


async def survey(cluster: Cluster, client: Client, settings: AgentSettings) -> Survey:
    version = await client.get("/version", _Version)  # not retried: a wrong address fails at once
    needed = list(rights.SERVING)
    if settings.events != "none":
        needed += rights.EVENTS
    if settings.pod_manifest_path:
        needed += rights.MIRROR_PODS
    if settings.programs:
        needed += rights.PROGRAMS
    await rights.require(client, needed)
    lacking = await rights.missing(client, rights.NETWORK)

    nodes = await all_nodes(client)
    own = {
        name: node
        for name, node in nodes.items()
        if node.virtual and node.metadata.labels.get(INSTANCE_LABEL) == settings.instance
    }
    first, *others = settings.nodes
    wanted = [replace(first, name=kept_name(first.name, settings.instance, own)), *others]
    names = {each.name for each in wanted}
    for name in sorted(names & nodes.keys()):
        check_virtual(nodes[name])
    surplus = [node for name, node in own.items() if name not in names]
    if surplus:
        await rights.require(client, rights.REMOVAL)

    address = settings.kubelet.node_ip or await asyncio.to_thread(cluster.local_address)
    release = release_of(version.git_version)
    identity = Identity(
        settings.instance,
        "",  # the fleet gives one to each group of nodes that joins
        NodeAddress(settings.address_type, address),
        release.version,
        version.platform.rpartition("/")[2],
    )
    return Survey(release, identity, nodes, wanted, surplus, lacking)


def kept_name(first: str, instance: str, own: Container[str]) -> str:
    """A lone node is named INSTANCE, and the first of several INSTANCE-0. Once it is there it keeps
    its name, and so its pods, whatever the count becomes."""
    alone, numbered = instance, f"{instance}-0"
    other = {alone: numbered, numbered: alone}.get(first, first)
    return other if other in own and first not in own else first


def cautions(settings: AgentSettings, nodes: Sequence[Node]) -> Iterator[str]:
    """Ways in which these settings may harm the real part of a cluster."""
    real = [node for node in nodes if not node.virtual]
    if not real:
        return
    if not all(map(_repels, settings.nodes)):
        yield (
            "Joining real nodes without a NoSchedule taint: CoreDNS or a webhook may land on a "
            "virtual node, where it looks Ready and answers nothing"
        )
    if settings.address_type == "InternalIP":
        yield (
            "Publishing an InternalIP beside real nodes: kindnet and its like route pod traffic "
            "through it, which can break the real nodes' network"
        )
    total = len({node.metadata.name for node in nodes} | {each.name for each in settings.nodes})
    if total > _NODES_IN_A_SLASH_16 and any(node.spec.pod_cidrs for node in real):
        yield (
            f"This cluster gives every node a pod CIDR, and will have {total} nodes: a /16 such as "
            f"kind's has one for about {_NODES_IN_A_SLASH_16}, and later real nodes would get none"
        )


def _repels(node: NodeSettings) -> bool:
    return any(taint.effect != "PreferNoSchedule" for taint in node.taints)
