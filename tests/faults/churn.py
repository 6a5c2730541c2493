"""Creates and deletes pods in one namespace, and judges every status that is published."""

import asyncio
import itertools
import time

from minikubelet.kube.client import connect
from minikubelet.kube.errors import ApiError
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.kube.stats import Stats
from minikubelet.model.settings import ClusterChoice
from minikubelet.testing import eventually
from tests.faults import pods
from tests.faults.background import Background

PAUSE = 1.5  # between two pods
MOST_PODS = 200  # so that a node is never full, however long a test takes
RETRY_SECONDS = 120


class Witness(Background):
    """Follows the namespace's pods, directly and as an administrator."""

    def __init__(self, kubeconfig, namespace):
        self._choice = ClusterChoice(kubeconfig=str(kubeconfig))
        self._namespace = namespace
        self.path = f"/api/v1/namespaces/{namespace}/pods"
        self.present = {}  # by UID
        self.wrongs = []

    async def serve(self):
        async with connect(self._choice) as cluster, asyncio.TaskGroup() as tasks:
            self._client = cluster.client(32)
            selector = f"metadata.namespace={self._namespace}"
            source = Collection(cluster.client(1), "pods", dict, fieldSelector=selector)
            reflector = Reflector(source, self, Stats())
            tasks.create_task(reflector.run())
            await reflector.listed.wait()
            self.serving.set()
            await self.work()

    async def work(self):
        """What to do meanwhile."""

    async def send(self, method, path, body):
        """Outlasts any fault. An earlier attempt may have landed without our hearing of it."""
        deadline = time.monotonic() + RETRY_SECONDS
        while True:
            try:
                return await self._client.request(method, path, body)
            except ApiError as error:
                if error.reason == ("AlreadyExists" if method == "POST" else "NotFound"):
                    return None
                if time.monotonic() > deadline:
                    raise
            await asyncio.sleep(0.5)

    def wants(self, _):
        return True

    async def listed(self, things):
        for thing in things:
            self.changed(thing)
        self.present = {thing["metadata"]["uid"]: thing for thing in things}

    def changed(self, thing):
        metadata = thing["metadata"]
        before = self.present.get(metadata["uid"], {"status": {"phase": "Pending"}})
        self.wrongs += [f"{metadata['name']} {wrong}" for wrong in pods.wrongs(before, thing)]
        self.present[metadata["uid"]] = thing

    def deleted(self, thing):
        self.changed(thing)
        del self.present[thing["metadata"]["uid"]]


class Churn(Witness):
    """A slow, steady stream of every kind of pod, over the nodes in turn."""

    def __init__(self, kubeconfig, namespace, nodes):
        super().__init__(kubeconfig, namespace)
        self.expected = {}  # the kind of each pod that is to remain, by name
        self.created = self.admissible = 0
        self._plan = (
            (f"{kind}-{turn}", kind, node)
            for turn, node in enumerate(itertools.cycle(nodes))
            for kind in pods.RIG_KINDS
        )
        self._doomed = []
        self._ended = asyncio.Event()
        self._stopping = False

    async def work(self):
        while not self._stopping and self.created < MOST_PODS:
            await self._create(pods.manifest(*next(self._plan)))
            await asyncio.sleep(PAUSE)
            await self._delete_doomed(spare=1)
        self._ended.set()

    def go_on(self, count):
        """Wait until that many more pods have been created."""
        goal = min(self.created + count, MOST_PODS)
        eventually(lambda: self.check() or self.created >= goal, RETRY_SECONDS)

    def create(self, *manifests):
        self.call(_together(map(self._create, manifests)))

    def burst(self, count):
        self.create(*(pods.manifest(*next(self._plan)) for _ in range(count)))

    def force_delete(self, name):
        del self.expected[name]
        self.call(self.send("DELETE", f"{self.path}/{name}", {"gracePeriodSeconds": 0}))

    def stop(self):
        self._stopping = True
        eventually(lambda: self.check() or self._ended.is_set(), RETRY_SECONDS)
        self.call(self._delete_doomed(spare=0))

    async def _create(self, manifest):
        name, kind = manifest["metadata"]["name"], pods.kind_of(manifest)
        await self.send("POST", self.path, manifest)
        self.created += 1
        self.admissible += kind != "rejected"
        if kind == "deleted":
            self._doomed.append(name)
        else:
            self.expected[name] = kind

    async def _delete_doomed(self, spare):
        while len(self._doomed) > spare:
            await self.send("DELETE", f"{self.path}/{self._doomed.pop(0)}", {})


async def _together(jobs):
    await asyncio.gather(*jobs)
