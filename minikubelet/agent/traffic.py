"""All that a fleet writes to or fetches from the API server. Each part has its own connections."""

import asyncio

from minikubelet.kube.client import Cluster
from minikubelet.kube.events import Events
from minikubelet.kube.nodes.leases import Leases
from minikubelet.kube.nodes.registration import Registrar
from minikubelet.kube.objects import Objects
from minikubelet.kube.services import Services
from minikubelet.kube.stats import Stats
from minikubelet.kube.writer import Writer


class Traffic:
    def __init__(self, cluster: Cluster, events: str, lease_period: float) -> None:
        self.stats = Stats()
        self.writer = writer = Writer(cluster, self.stats)
        self.events = Events(cluster, events, lambda: writer.queue.congested, self.stats)
        self.objects = Objects(cluster)
        self.services = Services()
        self.leases = Leases(cluster, self.stats, lease_period)
        self.registrar = Registrar(cluster, self.leases, self.events)

    async def run(self) -> None:
        parts = self.writer.queue, self.events, self.objects, self.leases, self.registrar.queue
        async with asyncio.TaskGroup() as tasks:
            for part in parts:
                tasks.create_task(part.run())
