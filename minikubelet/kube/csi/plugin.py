"""The parts of a fleet's traffic that its CSI drivers add."""

from functools import partial

from minikubelet.kube.client import Cluster
from minikubelet.kube.csi import disks
from minikubelet.kube.csi.expansion import Expansions
from minikubelet.kube.csi.nodes import CsiNodes
from minikubelet.kube.stats import Stats
from minikubelet.model import csi

_CONNECTIONS = 16


class CsiPlugin:
    def __init__(self, cluster: Cluster, named: tuple[str, ...], stats: Stats, events: str) -> None:
        client, drivers = cluster.client(_CONNECTIONS), csi.by_name(named)
        self.examine = partial(disks.examine, client, drivers)
        self.nodes = CsiNodes(client, drivers)
        self.expansions = Expansions(client, stats, with_events=events == "all")
