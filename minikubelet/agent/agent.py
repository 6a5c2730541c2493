"""One process: joins a cluster, serves its nodes until told to stop, and flushes."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator, Sequence

import msgspec
import structlog
from yarl import URL

from minikubelet.agent import record_file
from minikubelet.agent.adopter import Adopter
from minikubelet.agent.boot import boot_delay
from minikubelet.agent.fleet import Fleet
from minikubelet.agent.manifests import ManifestFolder
from minikubelet.agent.network_watches import NetworkWatches
from minikubelet.agent.routes import Routes
from minikubelet.agent.survey import Survey, cautions, roster, survey
from minikubelet.agent.traffic import Traffic
from minikubelet.agent.watches import Watches
from minikubelet.kube.auth import rights
from minikubelet.kube.client import Client, Cluster, connect
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes import removal
from minikubelet.kube.nodes.registration import all_nodes
from minikubelet.model.clock import LoopClock
from minikubelet.model.documents import read_settings
from minikubelet.model.errors import UserError
from minikubelet.model.node import Node
from minikubelet.model.release import Release
from minikubelet.model.settings import AgentSettings, NodeSettings
from minikubelet.network.lazy import LazyNetwork
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.profiles import NodeProfile, parse_node_profiles, parse_profiles
from minikubelet.runtime.fake.runtime import FakeRuntime
from minikubelet.runtime.fake.storage import Claims
from minikubelet.runtime.local import Programs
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
        self.fleet: Fleet | None = None
        self.network: LazyNetwork | None = None  # set with `fleet`
        self._behaviours, self._boot_profiles = _profiles(settings)
        self._manifests = _manifests(settings)
        if settings.record:
            record_file.check(settings.record)
        self._record: record_file.RecordFile | None = None
        self._metrics_bound = asyncio.Event()
        self._client: Client
        self._release: Release
        self._running: tuple[asyncio.Task[None], Traffic] | None = None

    async def run(self, stop: asyncio.Event) -> None:
        """Returns once `stop` is set and writes are flushed, or raises what ended a task."""
        try:
            with first_cause():
                async with asyncio.TaskGroup() as tasks:
                    serving = tasks.create_task(self._serve())
                    await stop.wait()
                    await self._flush()
                    serving.cancel()
        finally:
            self.ready.clear()
            if self.fleet and not stop.is_set():  # the process may outlive us
                self.fleet.close()
            if self._record:
                self._record.close()

    async def resize(self, named: Sequence[NodeSettings]) -> None:
        """For an agent that is ready: have these nodes of its own from now on."""
        assert self.fleet is not None
        await self._install_drivers(named)
        wanted, surplus = roster(named, self.settings.instance, await all_nodes(self._client))
        for node in surplus:
            self.fleet.remove(node.metadata.name)
        await self._retire(surplus)
        for each in wanted:
            if each.name not in self.fleet:
                self.fleet.add(each)
        await self.fleet.settled.wait()

    async def _serve(self) -> None:
        async with connect(self.settings.cluster) as cluster:
            with first_cause():
                async with asyncio.TaskGroup() as tasks:
                    await self._start(cluster, tasks)

    async def _start(self, cluster: Cluster, tasks: asyncio.TaskGroup) -> None:
        settings = self.settings
        client = self._client = cluster.client(removal.WORKERS)
        found = await survey(cluster, client, settings)
        if found.surplus and not self._may_retire:
            raise UserError(
                "an earlier start made nodes that this one does not name, such as "
                f"{found.surplus[0].metadata.name}: repeat its --nodes or --config to keep them, "
                "or give --nodes 1 to retire all but the first, with their pods"
            )
        self._release = found.identity.release
        await self._install_drivers(found.wanted)
        server = settings.server
        port = Port(server.address, server.metrics_port, metrics_port.DEFAULT, "--metrics-port")
        port.reserve(replacing=any(each.name in found.nodes for each in found.wanted))
        traffic = Traffic(cluster, settings.events, found.announced)
        clock, forbidden = LoopClock(settings.time_scale), {each.resource for each in found.lacking}
        surroundings = NetworkWatches(cluster, traffic, found.identity.ips, forbidden)
        network = self.network = LazyNetwork(clock, surroundings)
        api = KubeletApi(cluster, settings, network)
        await api.prepare(found.identity.ips)
        watches = Watches(cluster, traffic, self._manifests)
        programs = _programs(settings, cluster, tasks)
        fleet = self.fleet = self._new_fleet(found, traffic, watches, api, network, programs)
        for node in found.wanted:
            fleet.add(node)
        if settings.adoption:
            watches.adopter = Adopter(
                cluster, settings.adoption, settings.instance, fleet, self._boot_delay
            )
            await watches.adopter.start(found.nodes.values(), tasks)
        routes = Routes(settings.routes, network, tasks) if settings.routes else None

        tasks.create_task(traffic.run())
        tasks.create_task(surroundings.run())
        tasks.create_task(api.run())
        self._running = tasks.create_task(fleet.run(found)), traffic
        await fleet.built.wait()
        self._announce(cluster, found)
        tasks.create_task(self._serve_metrics(port, fleet, traffic, routes))
        await fleet.registered.wait()
        await self._retire(found.surplus)
        await fleet.settled.wait()
        await self._metrics_bound.wait()
        self.ready.set()
        log.info("Ready", nodes=len(fleet))

    def _new_fleet(
        self,
        found: Survey,
        traffic: Traffic,
        watches: Watches,
        api: KubeletApi,
        network: LazyNetwork,
        programs: Programs | None,
    ) -> Fleet:
        clock, ips, release = network.clock, found.identity.ips, found.identity.release
        claims = Claims()
        if path := self.settings.record:
            self._record = record_file.RecordFile(path, self.settings.instance, clock)
        return Fleet(
            msgspec.structs.replace(
                self.settings.kubelet,
                node_ips=ips,
                csi_drivers=found.announced.csi_drivers,
                release=release,
            ),
            clock,
            lambda: FakeRuntime(clock, self._behaviours, network, programs, claims),
            traffic,
            watches,
            api,
            self._record,
        )

    async def _install_drivers(self, nodes: Sequence[NodeSettings]) -> None:
        if any(each.drivers for each in nodes):
            from minikubelet.kube.nodes import drivers

            classes = self.settings.device_classes
            await drivers.install(self._client, nodes, self._release, classes=classes)

    async def _retire(self, surplus: Sequence[Node]) -> None:
        if surplus:
            log.info("Retiring surplus nodes", count=len(surplus))
            await removal.remove(self._client, surplus)

    def _boot_delay(self, node: Node) -> float:
        settings = self.settings
        return boot_delay(node, self._boot_profiles, settings.seed) / settings.time_scale

    def _announce(self, cluster: Cluster, found: Survey) -> None:
        log.info(
            "Joining the cluster",
            server=cluster.credentials.server,
            context=cluster.credentials.context or "(in-cluster)",
            version=found.identity.release.version,
            instance=self.settings.instance,
        )
        for caution in cautions(self.settings, list(found.nodes.values())):
            log.warning(caution)
        if found.lacking:
            log.warning(
                f"These credentials lack the right to {rights.describe(found.lacking)}, so the "
                "simulated network guesses at what it cannot see, and may ignore NetworkPolicies"
            )

    async def _serve_metrics(
        self, port: Port, fleet: Fleet, traffic: Traffic, routes: Routes | None
    ) -> None:
        if not port.listener:
            await fleet.registered.wait()  # which tells the older agent to exit
        listener = await port.acquired()
        self.metrics_port = port.number
        self._metrics_bound.set()
        log.info("Serving metrics", port=self.metrics_port)
        metrics = FleetMetrics(fleet.kubelets, traffic.stats, traffic.writer.queue)
        await metrics_port.serve(
            listener, metrics, self.ready.is_set, routes.reread if routes else None
        )

    async def _flush(self) -> None:
        self.ready.clear()
        if not self._running:
            return
        fleet, traffic = self._running
        fleet.cancel()
        await asyncio.wait([fleet])
        writes = traffic.writer.queue
        await _until(lambda: writes.settled, FLUSH_SECONDS)
        await _until(lambda: traffic.events.settled, EVENT_FLUSH_SECONDS)
        log.info("Stopped", unwritten=len(writes))


def _profiles(settings: AgentSettings) -> tuple[Behaviours, tuple[NodeProfile, ...]]:
    document = read_settings(settings.profiles, "profiles file") if settings.profiles else None
    try:
        behaviours = Behaviours(parse_profiles(document), settings.seed, settings.guesses)
        return behaviours, parse_node_profiles(document)
    except UserError as error:
        raise UserError(f"{settings.profiles}: {error}") from error


def _programs(
    settings: AgentSettings, cluster: Cluster, tasks: asyncio.TaskGroup
) -> Programs | None:
    if not settings.sandbox:
        return None
    from minikubelet.programs.launcher import Launcher

    server = URL(cluster.credentials.server)
    address = server.host or "", server.port or 443
    return Launcher(settings.programs, settings.sandbox, address, tasks)


def _manifests(settings: AgentSettings) -> ManifestFolder | None:
    path, partitioned = settings.pod_manifest_path, settings.kubelet.workload_partitioning
    return ManifestFolder(path, partitioned=partitioned) if path else None


async def _until(condition: Callable[[], bool], seconds: float) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.01)


@contextlib.contextmanager
def first_cause() -> Iterator[None]:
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
