"""What the agent learns of a cluster, and may refuse it for, before it writes anything."""

import asyncio
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from minikubelet.kube import announced
from minikubelet.kube.auth import rights
from minikubelet.kube.client import Client, Cluster
from minikubelet.kube.nodes.adoption import is_imported_for
from minikubelet.kube.nodes.nodeobject import Identity
from minikubelet.kube.nodes.ownership import check_virtual
from minikubelet.kube.nodes.registration import all_nodes
from minikubelet.model.meta import ApiStruct
from minikubelet.model.node import INSTANCE_LABEL, Node, NodeAddress
from minikubelet.model.release import release_of
from minikubelet.model.settings import AgentSettings, NodeSettings

_NODES_IN_A_SLASH_16 = 250


class _Version(ApiStruct):
    git_version: str
    platform: str = "linux/amd64"


@dataclass(frozen=True)
class Survey:
    identity: Identity
    nodes: dict[str, Node]  # all in the cluster
    wanted: list[NodeSettings]
    surplus: list[Node]  # of this instance, but not wanted
    lacking: list[rights.Right]  # those of the network
    announced: announced.Announced


async def survey(cluster: Cluster, client: Client, settings: AgentSettings) -> Survey:
    version = await client.get("/version", _Version)  # not retried: a wrong address fails at once
    needed = list(rights.SERVING)
    if settings.events != "none":
        needed += rights.EVENTS
    if settings.pod_manifest_path:
        needed += rights.MIRROR_PODS
    if settings.programs:
        needed += rights.PROGRAMS
    if adoption := settings.adoption:
        needed += rights.ADOPTION if adoption.marks else ()
        needed += rights.ADOPTION_GROUP if adoption.group else ()
    await rights.require(client, needed)
    if (told := await announced.read(client)).csi_drivers:
        await rights.require(client, rights.CSI)
    lacking = await rights.missing(client, rights.NETWORK)

    nodes = await all_nodes(client)
    wanted, surplus = roster(settings.nodes, settings.instance, nodes)
    if surplus:
        await rights.require(client, rights.REMOVAL)

    ips = settings.kubelet.node_ips or (await asyncio.to_thread(cluster.local_address),)
    identity = Identity(
        settings.instance,
        "",  # the fleet gives one to each group of nodes that joins
        tuple(NodeAddress(settings.address_type, ip) for ip in ips),
        release_of(version.git_version),
        version.platform.rpartition("/")[2],
    )
    return Survey(identity, nodes, wanted, surplus, lacking, told)


def roster(
    named: Sequence[NodeSettings], instance: str, present: Mapping[str, Node]
) -> tuple[list[NodeSettings], list[Node]]:
    """The nodes that an instance is to have, and those that it made and is to retire."""
    own = {
        name: node
        for name, node in present.items()
        if node.virtual and node.metadata.labels.get(INSTANCE_LABEL) == instance
        if not (node.adopter or is_imported_for(node, instance))
    }
    wanted = [replace(each, name=kept_name(each.name, instance, own)) for each in named[:1]]
    wanted += named[1:]
    names = {each.name for each in wanted}
    for name in sorted(names & present.keys()):
        check_virtual(present[name])
    return wanted, [node for name, node in own.items() if name not in names]


def kept_name(first: str, instance: str, own: Container[str]) -> str:
    """A lone node is named INSTANCE, and the first of several INSTANCE-0. Once it is there it keeps
    its name, and so its pods, whatever the count becomes."""
    alone, numbered = instance, f"{instance}-0"
    other = {alone: numbered, numbered: alone}.get(first, first)
    return other if other in own and first not in own else first


def cautions(settings: AgentSettings, nodes: Sequence[Node]) -> Iterator[str]:
    """Ways in which these settings may harm the real part of a cluster."""
    real = [node for node in nodes if not (node.virtual or node.adopter)]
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
