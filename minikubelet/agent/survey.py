"""What the agent learns of a cluster, and may refuse it for, before it writes anything."""

import asyncio
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from minikubelet.kube.auth import rights
from minikubelet.kube.client import Client, Cluster
from minikubelet.kube.nodes.nodeobject import Desired, Identity
from minikubelet.kube.nodes.ownership import check_virtual, new_start_id
from minikubelet.kube.reflector import Collection
from minikubelet.kube.retry import persist
from minikubelet.model.meta import ApiStruct
from minikubelet.model.node import INSTANCE_LABEL, Node, NodeAddress
from minikubelet.model.settings import AgentSettings, NodeSettings

_NODES_IN_A_SLASH_16 = 250


class _Version(ApiStruct):
    git_version: str
    platform: str = "linux/amd64"


@dataclass(frozen=True)
class Survey:
    identity: Identity
    nodes: dict[str, Node]  # all in the cluster
    surplus: list[Node]  # of this instance, but no longer in its settings

    def desired(self, settings: NodeSettings) -> Desired:
        node = self.nodes.get(settings.name)
        boot_id = node.status.node_info.boot_id if node else ""
        return Desired(self.identity, settings, boot_id or str(uuid.uuid4()))


async def survey(cluster: Cluster, client: Client, settings: AgentSettings) -> Survey:
    version = await client.get("/version", _Version)  # not retried: a wrong address fails at once
    needed = list(rights.SERVING)
    if settings.events != "none":
        needed += rights.EVENTS
    if settings.pod_manifest_path:
        needed += rights.MIRROR_PODS
    await rights.require(client, needed)

    nodes = {
        node.metadata.name: node for node in await persist(Collection(client, "nodes", Node).all)
    }
    names = {each.name for each in settings.nodes}
    ours = [node for name, node in nodes.items() if name in names]
    for node in ours:
        check_virtual(node)
    surplus = [
        node
        for name, node in nodes.items()
        if node.virtual
        and node.metadata.labels.get(INSTANCE_LABEL) == settings.instance
        and name not in names
    ]
    if surplus:
        await rights.require(client, rights.REMOVAL)

    address = settings.kubelet.node_ip or await asyncio.to_thread(cluster.local_address)
    identity = Identity(
        settings.instance,
        new_start_id(ours),
        NodeAddress(settings.address_type, address),
        version.git_version,
        version.platform.rpartition("/")[2],
    )
    return Survey(identity, nodes, surplus)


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
