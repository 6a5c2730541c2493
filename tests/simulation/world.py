"""One node and its API server. Each public method below `play` is an action."""

import random
from functools import partial

from msgspec.structs import replace

from minikubelet.model.container import Resources
from minikubelet.model.objects import Fetched
from minikubelet.model.settings import KubeletSettings, NodeSettings
from minikubelet.node.kubelet import Kubelet
from tests.simulation import at_rest
from tests.simulation.actions import ALLOCATABLE, CRITICAL
from tests.simulation.conduct import Conduct
from tests.simulation.manifests import NODE, api_pod, requests, static_file
from tests.simulation.network import Reader, ShuffledClock, Watch, Writer
from tests.simulation.oracle import Oracle
from tests.simulation.registrar import NodeStore, Registrar
from tests.simulation.store import Store
from tests.simulation.witness import Witness
from tests.support.clock import EPOCH

_CAPACITY = requests(ALLOCATABLE.cpu, ALLOCATABLE.memory) | {
    "pods": str(ALLOCATABLE.pods),
    "ephemeral-storage": "100Gi",
}
_SETTINGS = KubeletSettings(("192.0.2.1",), static_pods=True)
_HOGS = {"memory": "4090Mi", "disk": "95Gi"}
_CONFIG_MAPS = {
    "whole": Fetched(found=True, data={"alive": b"yes"}),
    "emptied": Fetched(found=True),
    "deleted": Fetched(found=False),
}
_MOST_STEPS, _DAY = 3000, 86400


class World:
    def __init__(self, seed, trace=None):
        self.chance = random.Random(seed)
        self.clock = ShuffledClock(self.chance, EPOCH)
        self.store = Store(self._now, self._stored)
        self.files = {}
        self.nodes = NodeStore(self._node_stored)
        self.config_map = _CONFIG_MAPS["whole"]
        self.conduct = Conduct(self)
        self.failed_by_others = set()
        self.watch_lag = self.write_lag = self.read_lag = self.failures = 0
        self.broken = {}  # for each invariant that did not hold, the first case
        self.reached = set()  # the paths that the sequence took
        self.steps = 0
        self.kubelet = self.oracle = self.registrar = None
        self._starts = 0
        self._trace = trace

    def play(self, actions):
        self.start()
        for action in actions:
            self.note(action)
            getattr(self, action.verb)(*action.arguments)
            self._check()
        self._heal()
        self.wait(_DAY)
        at_rest.check(self)

    # Pods.

    def add(self, name, shape):
        self.store.create(name, api_pod(shape), finalizer=shape.finalizer)

    def label(self, name):
        if pod := self.store.pods.get(name):
            self.store.edit(name, labels={"edit": pod.metadata.resource_version})

    def delete(self, name, grace):
        """A static pod's name stands for its mirror."""
        for each in (name, f"{name}-{NODE}"):
            if each in self.store.pods:
                self.store.delete(each, grace)

    def finalize(self, name):
        self.store.finalize(name)

    def resize(self, name, cpu, memory):
        pod = self.store.pods.get(name)
        if pod and (main := pod.spec.containers[0]).resources.requests:
            main = replace(main, resources=Resources(requests(cpu, memory)))
            self.store.edit(name, replace(pod.spec, containers=(main, *pod.spec.containers[1:])))

    def hog(self, name, resource):
        """A critical pod is never evicted, so the node would never come to rest with it."""
        if (pod := self.store.pods.get(name)) and pod.spec.priority < CRITICAL:
            usage = {f"minikubelet/{resource}-usage": _HOGS[resource]}
            self.store.edit(name, annotations=pod.metadata.annotations | usage)

    def mark_unready(self, name):
        """As the node controller does, and with a condition that belongs to somebody else."""
        if (pod := self.store.pods.get(name)) and pod.status.condition("Ready"):
            conditions = [{"type": kind, "status": "False"} for kind in ("Ready", "example.com/a")]
            self.store.patch_status(name, {"conditions": conditions})

    def mark_failed(self, name):
        if (pod := self.store.pods.get(name)) and not pod.status.terminal:
            self.failed_by_others.add(pod.uid)
            self.store.patch_status(name, {"phase": "Failed"})

    def write_file(self, name, shape):
        self.files[name] = static_file(name, shape)
        self._list_files()

    def remove_file(self, name):
        self.files.pop(name, None)
        self._list_files()

    def config(self, state):
        self.config_map = _CONFIG_MAPS[state]

    # The node and its agent.

    def fault(self, value):
        if self.nodes.node:
            self.nodes.annotate(value)

    def delete_node(self):
        if self.nodes.node:
            self.reached.add("deleted Node")
            self.nodes.delete()

    def heartbeat(self):
        if self.kubelet:
            self.registrar.beat()

    def crash(self):
        """Each write that has been sent lands now, or never."""
        if self.kubelet:
            for write in self._writer.on_the_way.values():
                if self.chance.random() < 0.5:
                    self.apply(write)
            self.reached.add("restart")
            self.kubelet = None
            self.clock = ShuffledClock(self.chance, self.clock.now())

    def start(self):
        if self.kubelet:
            return
        self._starts += 1
        self._watch, self._writer, self._reader = Watch(self), Writer(self), Reader(self)
        settings = NodeSettings(NODE, _CAPACITY)
        self.registrar = Registrar(self, settings, self._starts)
        runtime = Witness(self)
        runtime.wake, runtime.get = self._writer.wake, self._reader.get
        self.kubelet = Kubelet(settings, _SETTINGS, self.clock, runtime, runtime)
        self.oracle = Oracle(self, runtime, earlier=self.oracle)
        self.registrar.start(self._node_changed)
        self._list_files()
        self._listed(list(self.store.pods.values()))

    def relist(self):
        if self.kubelet:
            self.reached.add("relist")
            self._watch.cut()
            self._watch.send(partial(self._listed, list(self.store.pods.values())))

    # Time.

    def network(self, watch_lag, write_lag, failures):
        self.watch_lag, self.write_lag, self.failures = watch_lag, write_lag, failures

    def reads(self, lag):
        self.read_lag = lag
        if self.kubelet:
            self._reader.retry()

    def run(self, callbacks):
        """Stop in the middle of an instant."""
        for _ in range(callbacks):
            self._step(self.clock.now())

    def wait(self, seconds):
        until = self.clock.now() + seconds
        while self.steps < _MOST_STEPS:
            if self._step(self.clock.now()):
                continue
            if self.kubelet:
                self.oracle.instant_over()
                if self.registrar.lease:
                    self.conduct.sending("renewals of its lease")
            if not self._step(until):
                self.clock.advance(until - self.clock.now())
                return

    # For the other parts of the simulation.

    def apply(self, write):
        self.oracle.writing(write)
        return self.store.apply(write)

    def note(self, *what):
        if self._trace:
            self._trace(f"{self.clock.now() - EPOCH:9.2f}", *what)

    def _heal(self):
        self.note("everything is healed")
        self.network(0, 0, 0)
        self.reads(0)
        self.config("whole")
        self.start()
        self.fault("")
        self._check()
        if self.nodes.node is None:
            self.wait(30)
            if self.oracle.told_fault == "unreachable":  # and no annotation is left to remove
                self.reached.add("dead node")
                self.crash()
                self.start()

    def _now(self):
        return self.clock.now()  # each agent has a clock of its own

    def _step(self, until):
        ran = self.clock.step(until)
        if ran:
            self._check()
        return ran

    def _check(self):
        self.steps += 1
        if self.kubelet:
            self.oracle.check()

    def _stored(self, pod, gone):
        self.note("  store:", pod.uid, pod.metadata.version, "gone" if gone else pod.status.phase)
        self.conduct.published(pod)
        if self.kubelet:
            self._watch.send(partial(self._watched, pod, gone))

    def _node_stored(self, node):
        self.note("  store: the Node", *((node.metadata.version, node.fault) if node else ["gone"]))
        if self.kubelet:
            self.registrar.watched(node)

    def _node_changed(self, node):
        self.note("  told of the Node:", node.metadata.version, node.fault)
        self.oracle.fault(node.fault)
        self.kubelet.node_changed(node)

    def _watched(self, pod, gone):
        self.note("  watch:", pod.uid, pod.metadata.version)
        self.oracle.watched(pod, gone)
        (self.kubelet.pod_deleted if gone else self.kubelet.pod_changed)(pod)

    def _listed(self, pods):
        self.note("  list:", *(pod.uid for pod in pods))
        self.oracle.listed(pods)
        self.kubelet.pods_listed(pods)

    def _list_files(self):
        if self.kubelet:
            self.oracle.files_listed([pod for _, pod in self.files.values()])
            self.kubelet.manifests_listed([manifest for manifest, _ in self.files.values()])
