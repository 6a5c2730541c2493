"""One process: joins a cluster, serves its nodes until told to stop, and flushes."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator

import msgspec
import structlog
from yarl import URL

from minikubelet.agent.fleet import Fleet
from minikubelet.agent.manifests import ManifestFolder
from minikubelet.agent.network_watches import NetworkWatches
from minikubelet.agent.survey import Survey, cautions, survey
from minikubelet.agent.traffic import Traffic
from minikubelet.agent.watches import Watches
from minikubelet.kube.auth import rights
from minikubelet.kube.client import Cluster, connect
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes import removal
from minikubelet.model.clock import LoopClock
from minikubelet.model.documents import read_settings
from minikubelet.model.errors import UserError
from minikubelet.model.settings import AgentSettings
from minikubelet.network.lazy import LazyNetwork
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.profiles import parse_profiles
from minikubelet.runtime.fake.runtime import FakeRuntime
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
        self._behaviours = _behaviours(settings)
        self._manifests = _manifests(settings)
        self._metrics_bound = asyncio.Event()
        self._running: tuple[asyncio.Task[None], Traffic] | None = None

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
            self.ready.clear()
            if self.fleet and not stop.is_set():  # the process may outlive us
                self.fleet.close()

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
                "or give --nodes 1 to retire all but the first, with their pods"
            )
        server = settings.server
        port = Port(server.address, server.metrics_port, metrics_port.DEFAULT, "--metrics-port")
        port.reserve(replacing=any(each.name in found.nodes for each in found.wanted))
        api = KubeletApi(cluster, settings)
        await api.prepare(found.identity.address.address)
        traffic = Traffic(cluster, settings.events)
        clock, forbidden = LoopClock(settings.time_scale), {each.resource for each in found.lacking}
        watches = NetworkWatches(cluster, traffic, found.identity.address.address, forbidden)
        network = self.network = LazyNetwork(clock, watches)
        programs = _programs(settings, cluster, tasks)
        fleet = self.fleet = self._new_fleet(cluster, found, traffic, api, network, programs)
        for node in found.wanted:
            fleet.add(node)

        tasks.create_task(traffic.run())
        tasks.create_task(watches.run())
        tasks.create_task(api.run())
        self._running = tasks.create_task(fleet.run(found)), traffic
        await fleet.built.wait()
        self._announce(cluster, found)
        tasks.create_task(self._serve_metrics(port, fleet, traffic))
        await fleet.registered.wait()
        if found.surplus:
            log.info("Retiring surplus nodes", count=len(found.surplus))
            await removal.remove(client, found.surplus)
        await fleet.settled.wait()
        await self._metrics_bound.wait()
        self.ready.set()
        log.info("Ready", nodes=len(fleet))

    def _new_fleet(
        self,
        cluster: Cluster,
        found: Survey,
        traffic: Traffic,
        api: KubeletApi,
        network: LazyNetwork,
        programs: Programs | None,
    ) -> Fleet:
        clock, address = network.clock, found.identity.address.address
        return Fleet(
            msgspec.structs.replace(self.settings.kubelet, node_ip=address, release=found.release),
            clock,
            lambda: FakeRuntime(clock, self._behaviours, network, programs),
            traffic,
            Watches(cluster, traffic, self._manifests),
            api,
        )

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
        if found.lacking:
            log.warning(
                f"These credentials lack the right to {rights.describe(found.lacking)}, so the "
                "simulated network guesses at what it cannot see, and may ignore NetworkPolicies"
            )

    async def _serve_metrics(self, port: Port, fleet: Fleet, traffic: Traffic) -> None:
        if not port.listener:
            await fleet.registered.wait()  # which tells the older agent to exit
        listener = await port.acquired()
        self.metrics_port = port.number
        self._metrics_bound.set()
        log.info("Serving metrics", port=self.metrics_port)
        metrics = FleetMetrics(fleet.kubelets, traffic.stats, traffic.writer.queue)
        await metrics_port.serve(listener, metrics, self.ready.is_set)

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


def _behaviours(settings: AgentSettings) -> Behaviours:
    document = read_settings(settings.profiles, "profiles file") if settings.profiles else None
    try:
        return Behaviours(parse_profiles(document), settings.seed, settings.guesses)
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
