"""One process: joins a cluster, serves its nodes until told to stop, and flushes."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable, Iterator

import msgspec
import structlog

from minikubelet.agent.fleet import (
    ManifestRouter,
    NodeRouter,
    PodRouter,
    Traffic,
    VirtualNode,
    paced,
)
from minikubelet.agent.manifests import ManifestFolder
from minikubelet.agent.survey import Survey, cautions, survey
from minikubelet.kube.client import Cluster, connect
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes import removal
from minikubelet.kube.nodes.registration import (
    Registration,
    assign_pod_ranges,
    publish,
    settle_pod_ranges,
)
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.model.clock import LoopClock
from minikubelet.model.documents import read_yaml
from minikubelet.model.errors import UserError
from minikubelet.model.node import VIRTUAL_LABEL, Node
from minikubelet.model.pod import Pod
from minikubelet.model.service import Service
from minikubelet.model.settings import AgentSettings
from minikubelet.node.kubelet import Kubelet
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.profiles import parse_profiles
from minikubelet.server import metrics_port
from minikubelet.server.api.service import KubeletApi
from minikubelet.server.listening import Port
from minikubelet.server.metrics import FleetMetrics

FLUSH_SECONDS = 3.0
EVENT_FLUSH_SECONDS = 0.5

log = structlog.get_logger()


class Agent:
    def __init__(self, settings: AgentSettings, *, may_retire: bool = True) -> None:
        self.settings = settings
        self._may_retire = may_retire  # the instance's nodes that the settings no longer name
        self.ready = asyncio.Event()  # every Node is registered, and its pods are known
        self.metrics_port = 0
        self.nodes: dict[str, VirtualNode] = {}
        self._kubelets: dict[str, Kubelet] = {}
        self._behaviours = _behaviours(settings)
        self._manifests = _manifests(settings)
        self._registered = asyncio.Event()
        self._metrics_bound = asyncio.Event()
        self._traffic: Traffic | None = None

    async def run(self, stop: asyncio.Event) -> None:
        """Returns once `stop` is set and writes are flushed, or raises what ended a task."""
        try:
            with _first_cause():
                async with asyncio.TaskGroup() as tasks:
                    serving = tasks.create_task(self._serve())
                    await stop.wait()
                    await self._flush()
                    serving.cancel()
        finally:
            self._halt()  # the loop may outlive us

    async def _serve(self) -> None:
        async with connect(self.settings.cluster) as cluster:
            with _first_cause():
                async with asyncio.TaskGroup() as tasks:
                    await self._start(cluster, tasks)

    async def _start(self, cluster: Cluster, tasks: asyncio.TaskGroup) -> None:
        settings = self.settings
        client = cluster.client(removal.WORKERS)
        found = await survey(cluster, client, settings)
        if found.surplus and not self._may_retire:
            raise UserError(
                "an earlier start made nodes that this one does not name, such as "
                f"{found.surplus[0].metadata.name}: repeat its --nodes or --config to keep them, "
                "or give --nodes 1 to retire them with their pods"
            )
        traffic = self._traffic = Traffic(cluster, settings.events)
        registrations = {
            each.name: Registration(
                traffic.registrar, found.desired(each), found.nodes.get(each.name)
            )
            for each in settings.nodes
        }
        server = settings.server
        replacing = any(each.node for each in registrations.values())
        port = Port(server.address, server.metrics_port, metrics_port.DEFAULT, "--metrics-port")
        port.reserve(replacing=replacing)
        api = KubeletApi(cluster, settings)
        await api.prepare(list(registrations.values()), found.identity.address.address)

        self._announce(cluster, found)
        tasks.create_task(traffic.run())
        tasks.create_task(self._serve_metrics(port, traffic))
        fresh = assign_pod_ranges(registrations, list(found.nodes.values()))
        await self._build_nodes(registrations.values(), found, traffic)
        await settle_pod_ranges(client, registrations, fresh)
        await publish(list(registrations.values()))  # admission reads the Node, so before any pod
        self._registered.set()

        nodes, services, pods = self._reflectors(cluster, traffic)
        tasks.create_task(nodes.run(relist=True))
        tasks.create_task(services.run(relist=True))
        # A pod's verdict reads its Node, and its environment the Services; also after an outage.
        tasks.create_task(pods.run(after=(nodes.listed, services.listed)))
        served = {name: node.served for name, node in self.nodes.items()}
        tasks.create_task(api.serve(served, self._registered, pods.listed))
        if self._manifests:
            router = ManifestRouter(self.nodes, traffic.events)
            tasks.create_task(self._manifests.follow(router.listed, router.refused))
        if found.surplus:
            log.info("Retiring surplus nodes", count=len(found.surplus))
            await removal.remove(client, found.surplus)
        await api.serving.wait()
        await self._metrics_bound.wait()
        self.ready.set()
        log.info("Ready", nodes=len(self.nodes))

    def _announce(self, cluster: Cluster, found: Survey) -> None:
        log.info(
            "Joining the cluster",
            server=cluster.credentials.server,
            context=cluster.credentials.context or "(in-cluster)",
            version=found.identity.kubelet_version,
            instance=self.settings.instance,
        )
        for caution in cautions(self.settings, list(found.nodes.values())):
            log.warning(caution)

    async def _build_nodes(
        self, registrations: Iterable[Registration], found: Survey, traffic: Traffic
    ) -> None:
        clock = LoopClock(self.settings.time_scale)
        address = found.identity.address.address
        settings = msgspec.structs.replace(self.settings.kubelet, node_ip=address)
        async for registration in paced(registrations):
            node = VirtualNode(registration, settings, clock, self._behaviours, traffic)
            self.nodes[node.name] = node
            self._kubelets[node.name] = node.kubelet
            node.start()

    def _reflectors(
        self, cluster: Cluster, traffic: Traffic
    ) -> tuple[Reflector[Node], Reflector[Service], Reflector[Pod]]:
        client = cluster.client(connections=3, timeout=60)
        names = list(self.nodes)
        # Not by instance: a node that another instance takes over must stay in sight.
        selector = {"labelSelector": f"{VIRTUAL_LABEL}=true"}
        if len(names) == 1:
            selector = {"fieldSelector": f"metadata.name={names[0]}"}
        nodes = Collection(client, "nodes", Node, **selector)
        pods = Collection(client, "pods", Pod, fieldSelector=removal.pods_selector(names))
        return (
            Reflector(nodes, NodeRouter(self.nodes), traffic.stats),
            Reflector(Collection(client, "services", Service), traffic.services, traffic.stats),
            Reflector(pods, PodRouter(self.nodes, traffic.events), traffic.stats),
        )

    async def _serve_metrics(self, port: Port, traffic: Traffic) -> None:
        listener = await port.acquired(self._registered)
        self.metrics_port = listener.getsockname()[1]
        self._metrics_bound.set()
        log.info("Serving metrics", port=self.metrics_port)
        metrics = FleetMetrics(self._kubelets, traffic.stats, traffic.writer.queue)
        await metrics_port.serve(listener, metrics, self.ready.is_set)

    def _halt(self) -> None:
        self.ready.clear()
        for node in self.nodes.values():
            node.kubelet.stop()

    async def _flush(self) -> None:
        self._halt()
        if not (traffic := self._traffic):
            return
        writes = traffic.writer.queue
        await _until(lambda: writes.settled, FLUSH_SECONDS)
        await _until(lambda: traffic.events.settled, EVENT_FLUSH_SECONDS)
        log.info("Stopped", unwritten=len(writes))


def _behaviours(settings: AgentSettings) -> Behaviours:
    document = read_yaml(settings.profiles, "profiles file") if settings.profiles else None
    try:
        return Behaviours(parse_profiles(document), settings.seed)
    except UserError as error:
        raise UserError(f"{settings.profiles}: {error}") from error


def _manifests(settings: AgentSettings) -> ManifestFolder | None:
    path, partitioned = settings.pod_manifest_path, settings.kubelet.workload_partitioning
    return ManifestFolder(path, partitioned=partitioned) if path else None


async def _until(condition: Callable[[], bool], seconds: float) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.01)


@contextlib.contextmanager
def _first_cause() -> Iterator[None]:
    """Lifts a failure that is the user's to mend out of its task groups. Bugs stay whole."""
    try:
        yield
    except ExceptionGroup as group:
        expected, bugs = group.split((UserError, ApiError))
        if bugs or not expected:
            raise
        cause: Exception = expected
        while isinstance(cause, ExceptionGroup):
            cause = cause.exceptions[0]
        raise cause from None
