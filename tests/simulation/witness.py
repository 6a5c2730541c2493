"""The fake runtime, which also tells the oracle what the kubelet does to it and reports."""

from functools import partial

from minikubelet.model.node import Health
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.runtime import FakeRuntime


class Witness(FakeRuntime):
    def __init__(self, world):
        super().__init__(world.clock, Behaviours())
        self.set_pod_ranges((), "240.0.0.0/24")
        self._world = world
        self.pods = {}  # each as it was last configured
        self.resources = {}  # by UID and container: what its newest attempt has
        self.health = Health()
        self.preemptions = 0
        self.grew = False  # a container started or was resized since the oracle last looked

    def running(self, uid):
        return [name for name, each in self.inspect(uid).containers.items() if each.exit is None]

    def configure(self, pod):
        self.pods[pod.uid] = pod
        return super().configure(pod)

    def adopt(self, pod, record):
        self._world.note("  adopted:", pod.uid)
        self.grew = True
        super().adopt(pod, record)
        self._world.oracle.adopted(pod)

    def start_container(self, uid, config):
        self._world.note("  started:", uid, config.spec.name, config.spec.resources.requests)
        self.resources[uid, config.spec.name] = config.spec.resources
        self._world.oracle.starting(uid)
        self.grew = True
        super().start_container(uid, config)

    def update_container(self, uid, spec, cpu_shares):
        self._world.note("  resized:", uid, spec.name, spec.resources.requests)
        self._world.reached.add("resize in place")
        self.resources[uid, spec.name] = spec.resources
        self.grew = True
        super().update_container(uid, spec, cpu_shares)

    def stop_sandbox(self, uid):
        self._world.note("  stopped:", uid)
        super().stop_sandbox(uid)
        self._world.oracle.stopped(uid)

    def remove_pod(self, uid):
        super().remove_pod(uid)
        del self.pods[uid]
        self._world.oracle.removed(uid)

    # The kubelet's ports for events and for the Node.

    def record(self, event):
        self.preemptions += event.reason == "Preempting"
        if event.type == "Warning":
            self._world.reached.add(_path_of(event))
            self._world.note("  event:", event.pod and event.pod.uid, event.reason, event.message)

    def report(self, health):
        self.health = health

    def set_connected(self, connected):
        pass

    def service_variables(self, namespace):
        return {}

    def rebooted(self):
        world = self._world
        world.reached.add("reboot")
        world.annotation = ""
        world.clock.call_soon(partial(_show_node, world))


def _show_node(world):
    world.fault(world.annotation)


def _path_of(event):
    if event.reason == "Evicted":  # which is also the reason of a rejection under pressure
        return "eviction" if "was low on" in event.message else "rejection under pressure"
    return "preemption" if event.reason == "Preempting" else event.reason
