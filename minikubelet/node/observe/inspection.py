"""A read-only view of one kubelet, for the servers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from minikubelet.model.accounts import NodeAccount
from minikubelet.model.meta import Json
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import Amounts
from minikubelet.model.records import PodRecord
from minikubelet.model.status import PodStatus
from minikubelet.node.context import NodeContext
from minikubelet.node.observe.accounts import Accounts
from minikubelet.node.pod.probe_worker import Tally
from minikubelet.node.pod.workers import PodWorkers
from minikubelet.node.status.manager import StatusManager
from minikubelet.node.status.mirrors import Mirrors
from minikubelet.rules.environment import Objects
from minikubelet.rules.static_pods import StaticPod


@dataclass(frozen=True)
class Inspection:
    """No method awaits, so what one returns is of a single moment."""

    _node: NodeContext
    _desired: Mapping[str, Pod]
    _statics: Mapping[str, StaticPod]
    _workers: PodWorkers
    _statuses: StatusManager
    _mirrors: Mirrors
    _accounts: Accounts

    @property
    def allocatable(self) -> Amounts:
        return self._node.allocatable

    def pods(self) -> list[Pod]:
        """Those that a source wants here, rejected ones too, but no mirrors."""
        return list(self._desired.values())

    def find(self, namespace: str, name: str, uid: str = "") -> Pod | None:
        """A static pod answers to its mirror's UID too."""
        for pod in self._desired.values():
            if pod.metadata.name == name and pod.metadata.namespace == namespace:
                mirror = self._mirrors.of(pod) if pod.static else None
                if uid in ("", pod.uid, (mirror or pod).uid):
                    return pod
        return None

    def status(self, pod: Pod) -> PodStatus:
        """The newest, which the API may not have yet."""
        return self._statuses.get(pod.uid)

    def record(self, pod: Pod) -> PodRecord:
        return self._node.runtime.inspect(pod.uid)

    def manifest(self, pod: Pod) -> Json | None:
        static = self._statics.get(pod.uid)
        return static.manifest if static else None

    def running(self) -> Iterator[tuple[Pod, PodRecord]]:
        """Pods with a sandbox or a container that runs, with the resources that they were given."""
        for worker in self._workers:
            record = self.record(worker.pod)
            if record.sandbox_ready or record.running:
                yield worker.pod, record

    def probe_tally(self, pod: Pod) -> Tally:
        worker = self._workers.get(pod.uid)
        return worker.syncer.probe_tally() if worker else Counter()

    def copies(self, pod: Pod) -> Objects:
        """Of the objects that it has mounted."""
        worker = self._workers.get(pod.uid)
        return worker.syncer.copies() if worker else {}

    def account(self) -> NodeAccount:
        return self._accounts.read()
