"""One kubelet, as the agent and the servers see it. It makes its parts, and joins them."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from minikubelet.model.clock import Clock
from minikubelet.model.devices import UNHEALTHY_ANNOTATION
from minikubelet.model.meta import Json
from minikubelet.model.node import Health, Node
from minikubelet.model.objects import ObjectRef
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import amounts
from minikubelet.model.records import NO_RECORD
from minikubelet.model.settings import KubeletSettings, NodeSettings
from minikubelet.model.sharing import shared
from minikubelet.node.admission.admitter import Admitter
from minikubelet.node.admission.allocations import Allocations
from minikubelet.node.admission.bookkeeper import Bookkeeper
from minikubelet.node.admission.intake import Intake
from minikubelet.node.admission.ledger import Ledger
from minikubelet.node.api import Api
from minikubelet.node.context import NodeContext
from minikubelet.node.health.eviction_manager import EvictionManager
from minikubelet.node.health.faults import Faults
from minikubelet.node.link import Link
from minikubelet.node.observe.accounts import Accounts
from minikubelet.node.observe.findings import Findings
from minikubelet.node.observe.gauges import Gauge, Gauges
from minikubelet.node.observe.inspection import Inspection
from minikubelet.node.observe.recorder import Record, Recorder
from minikubelet.node.pod.life import Lifecycle
from minikubelet.node.pod.syncer import PodSyncer, Shared
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.node.pod_config import PodConfig
from minikubelet.node.status.manager import StatusManager
from minikubelet.node.status.mirrors import Mirrors
from minikubelet.node.sync_loop import SyncLoop
from minikubelet.rules import static_pods
from minikubelet.runtime.cache import RuntimeCache
from minikubelet.runtime.protocol import Runtime


class Kubelet:
    """No part is given the kubelet whole: each gets the others that it needs, or one callback."""

    def __init__(
        self,
        own: NodeSettings,
        settings: KubeletSettings,
        clock: Clock,
        runtime: Runtime,
        api: Api,
        record: Record | None = None,
    ) -> None:
        self.name, self._own = own.name, own
        self._link = Link(api, self)
        self._node = node = NodeContext(own.name, settings, clock, runtime, self._link)
        self.metrics = node.metrics
        node.recorder = Recorder(own.name, clock, record) if record else None
        runtime.report_to(Findings(node))
        desired: dict[str, Pod] = {}  # written by the sync loop
        self._statics: dict[str, static_pods.StaticPod] = {}  # written by the pod config
        ledger = Ledger()  # written by the bookkeeper

        self._statuses = statuses = StatusManager(node, self._may_appear, self._published)
        self._cache = cache = RuntimeCache(runtime, self._wake, self._disturb)
        self._allocations = allocations = Allocations(node, ledger, self._recharge, self._send)
        syncer = partial(PodSyncer, Shared(node, cache, statuses, allocations))
        self._workers = workers = PodWorkers(node, self, syncer)
        self._admitter = admitter = Admitter(node, ledger, workers, desired)
        self._bookkeeper = Bookkeeper(
            node, ledger, desired, statuses, workers, allocations, admitter
        )
        intake = Intake(node, admitter, allocations, self._bookkeeper, statuses, workers)
        self._mirrors = mirrors = Mirrors(node, workers, self._statics)
        self._loop = SyncLoop(
            node, desired, intake, allocations, self._bookkeeper, workers, statuses, mirrors
        )
        self._faults = Faults(node, workers, self._power_restored)
        self._eviction = EvictionManager(node, workers, cache, self._faults.set_pressure)
        self._config = PodConfig(
            self._loop, self._statics, self._pods_known, static_pods=settings.static_pods
        )

        self._gauges = Gauges(
            node, desired, self._statics, workers, cache, ledger, allocations, mirrors
        )
        accounts = Accounts(node, desired, workers, statuses, ledger, admitter, allocations)
        self.inspection = Inspection(
            node, desired, self._statics, workers, statuses, mirrors, accounts
        )

    # For the agent.

    @property
    def health(self) -> Health:
        return self._node.health

    def node_changed(self, node: Node) -> None:
        """Comes before any pod."""
        self._link.receive(node)
        if recorder := self._node.recorder:
            recorder.node_changed(self._node.allocatable, node.fault)

    def pods_listed(self, pods: Iterable[Pod]) -> None:
        self._config.api_listed(pods)

    def pod_changed(self, pod: Pod) -> None:
        if not self._node.stopped:
            status = shared(pod.status, self._statuses.get(pod.uid))  # it is mostly our own echo
            self._config.api_changed(replace(pod, status=status))

    def pod_deleted(self, pod: Pod) -> None:
        self._config.api_deleted(pod)

    def manifests_listed(self, manifests: Iterable[Json]) -> None:
        """Every static pod's manifest, as `static_pods.checked` gives it."""
        self._config.files_listed([static_pods.on_node(each, self.name) for each in manifests])

    def claim_resized(self, claim: ObjectRef) -> None:
        self._node.volumes.claim_resized(claim)

    def gauges(self) -> Iterator[Gauge]:
        return self._gauges.read()

    def stop(self) -> None:
        """Decide nothing more. What has been decided can still be written."""
        self._node.stopped = True

    def close(self) -> None:
        """The node is gone: forget every pod, and leave no timer."""
        self.stop()
        self._workers.close()
        self._eviction.close()
        if recorder := self._node.recorder:
            recorder.node_left()

    # For the link.

    def node_received(self, node: Node) -> None:
        self._admitter.api_node, self._mirrors.node_uid = node, node.metadata.uid
        own, status = self._own, node.status
        devices = self._node.devices
        if devices.follow(node, own):
            self._devices_changed()
        allocatable = amounts(
            status.allocatable
            if own.adopted
            else devices.unhealthy.taken_from(status.capacity | own.resources)
        )
        if allocatable != self._node.allocatable:
            self._node.allocatable = allocatable
            self._allocations.retry("periodic_retry")
            self._eviction.look()
        self._node.volumes.node_changed(node)
        self._faults.annotated(node.fault)

    def pause(self) -> None:
        self._config.pause()

    def resume(self) -> None:
        self._config.resume()

    def _devices_changed(self) -> None:
        devices = self._node.devices
        for problem in devices.unhealthy.problems:
            message = f"{UNHEALTHY_ANNOTATION}: {problem}"
            self._node.event(None, "Warning", "InvalidAnnotation", message)
        for uid in devices.held:
            self._workers.wake(uid)

    # For the pod workers.

    def may_start(self, uid: str) -> bool:
        return self._admitter.may_start(uid)

    def worker_changed(self, uid: str) -> None:
        if (worker := self._workers.get(uid)) is None:
            return
        if worker.lifecycle is not Lifecycle.SYNC:
            self._allocations.drop_resize(uid)
            if recorder := self._node.recorder:
                recorder.stopping(worker.pod, worker.state.kill)
        self._bookkeeper.review(uid)
        if worker.active and worker.state.orphan:
            self._eviction.observe(uid, NO_RECORD)
        elif worker.active:
            self._eviction.observe(uid, self._cache.get(uid))
            self._mirrors.want(uid)
        if worker.lifecycle is Lifecycle.TERMINATED:
            self._faults.terminated(uid)

    def worker_forgotten(self, pod: Pod) -> None:
        self._loop.worker_forgotten(pod)

    # For the parts that are made before the one that they call.

    def _wake(self, uid: str) -> None:
        self._workers.wake(uid)

    def _disturb(self, uid: str) -> None:
        self._workers.disturb(uid)

    def _recharge(self, uid: str) -> None:
        self._bookkeeper.review(uid)

    def _may_appear(self, uid: str) -> bool:
        return self._bookkeeper.may_appear(uid)

    def _published(self, uid: str) -> None:
        self._bookkeeper.published(uid)

    def _send(self, pod: Pod) -> None:
        self._loop.send(pod)

    def _pods_known(self) -> None:
        self._node.volumes.pods_known()
        self._faults.pods_known()

    def _power_restored(self) -> None:
        for static in self._statics.values():
            self._loop.revive(static.pod)
