"""All that a fleet writes to or fetches from the API server. Each part has its own connections."""

import asyncio
from typing import TYPE_CHECKING

from minikubelet.kube.announced import NOTHING, Announced
from minikubelet.kube.client import Cluster
from minikubelet.kube.events import Events
from minikubelet.kube.nodes.leases import Leases
from minikubelet.kube.nodes.registration import Registrar
from minikubelet.kube.objects import Objects
from minikubelet.kube.services import Services
from minikubelet.kube.stats import Stats
from minikubelet.kube.writer import Writer

if TYPE_CHECKING:
    from minikubelet.kube.csi.plugin import CsiPlugin


class Traffic:
    def __init__(self, cluster: Cluster, events: str, announced: Announced = NOTHING) -> None:
        self.stats = Stats()
        self.csi = csi = _csi(cluster, announced.csi_drivers, self.stats, events)
        self.writer = writer = Writer(cluster, self.stats)
        self.events = Events(cluster, events, lambda: writer.busy, self.stats)
        self.objects = Objects(cluster, csi.examine if csi else None)
        self.services = Services()
        self.leases = Leases(cluster, self.stats, announced.lease_period)
        self.registrar = Registrar(cluster, self.leases, self.events)
        self.registrar.csi_nodes = csi.nodes if csi else None

    async def run(self) -> None:
        parts = self.writer.queue, self.events, self.objects, self.leases, self.registrar.queue
        async with asyncio.TaskGroup() as tasks:
            for part in parts:
                tasks.create_task(part.run())
            if self.csi:
                tasks.create_task(self.csi.expansions.run())


def _csi(cluster: Cluster, named: tuple[str, ...], stats: Stats, events: str) -> "CsiPlugin | None":
    if not named:
        return None
    from minikubelet.kube.csi.plugin import CsiPlugin

    return CsiPlugin(cluster, named, stats, events)
