import argparse
import asyncio

from minikubelet import output
from minikubelet.controlplane.cloud.attacher import Attacher
from minikubelet.controlplane.cloud.balancers import Balancers
from minikubelet.controlplane.cloud.chore import Chore, Cloud, follow
from minikubelet.controlplane.cloud.proofreader import Proofreader
from minikubelet.controlplane.cloud.provisioner import DEFAULT_CLASS, Provisioner, Reclaimer
from minikubelet.controlplane.cloud.resizer import Resizer
from minikubelet.controlplane.components import STORAGE_CLASSES
from minikubelet.kube.client import connect
from minikubelet.kube.csi.disks import STORAGE
from minikubelet.kube.retry import persist
from minikubelet.model import csi
from minikubelet.model.settings import ClusterChoice


async def serve(given: argparse.Namespace) -> None:
    async with connect(ClusterChoice(given.kubeconfig)) as cluster, asyncio.TaskGroup() as tasks:
        client = cluster.client(connections=24)
        cloud = Cloud(client, csi.by_name(given.driver), given.time_scale)
        await persist(lambda: client.create(STORAGE_CLASSES, DEFAULT_CLASS))

        def start(resource: str, *chores: Chore, api: str = "/api/v1") -> None:
            tasks.create_task(follow(client, api, resource, chores))

        start("persistentvolumeclaims", Provisioner(cloud), Resizer(cloud), Proofreader(cloud))
        start("persistentvolumes", Reclaimer(cloud))
        if cloud.drivers:
            start("volumeattachments", Attacher(cloud), api=STORAGE)
        if given.load_balancers:
            start("services", Balancers(cloud))


parser = argparse.ArgumentParser()
parser.add_argument("kubeconfig")
parser.add_argument("--driver", action="append", default=[])
parser.add_argument("--time-scale", type=float, default=1.0)
parser.add_argument("--load-balancers", action="store_true")
output.drop_what_cannot_be_written()
asyncio.run(serve(parser.parse_args()))
