"""The fake runtime, which also tells the oracle what the kubelet does to it and reports."""

from minikubelet.model.node import Health
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.runtime import FakeRuntime
from tests.simulation import invariants
from tests.support.network import Surroundings


class Witness(FakeRuntime):
    def __init__(self, world):
        super().__init__(world.clock, Behaviours(), Surroundings(world.clock).network)
        self.set_pod_ranges(["10.1.0.0/30"], "240.0.0.0/24")  # so few that they are soon reused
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
        self._stopping(uid, config.spec.name)  # a new attempt would end one that still runs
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

    def terminate_container(self, uid, name):
        self._stopping(uid, name)
        super().terminate_container(uid, name)

    def kill_container(self, uid, name):
        self._stopping(uid, name)
        super().kill_container(uid, name)

    def reboot(self):
        if self._world.oracle.told_fault != "reboot":
            self._world.oracle.fail(invariants.CAUSE, "a reboot that nobody asked for")
        super().reboot()

    def stop_sandbox(self, uid):
        self._stopping(uid, *self.running(uid))
        self._world.note("  stopped:", uid)
        super().stop_sandbox(uid)
        self._world.oracle.stopped(uid)

    def remove_pod(self, uid):
        super().remove_pod(uid)
        del self.pods[uid]
        self._world.oracle.removed(uid)

    def _stopping(self, uid, *names):
        for name in self.running(uid):
            if name in names:
                self._world.note("  stopping:", uid, name)
                self._world.conduct.stopping(self, uid, name)

    # The kubelet's ports for events and for the Node.

    def record(self, event):
        self._world.conduct.sending("the event", event.reason)
        self.preemptions += event.reason == "Preempting"
        if event.type == "Warning":
            self._world.reached.add(_path_of(event))
            self._world.note("  event:", event.pod and event.pod.uid, event.reason, event.message)

    def report(self, health):
        self.health = health
        self._world.registrar.registration.report(health)

    def set_connected(self, connected):
        self._world.registrar.registration.set_connected(connected)

    def service_variables(self, namespace):
        return {}

    def rebooted(self):
        self._world.reached.add("reboot")
        self._world.registrar.registration.rebooted()


def _path_of(event):
    if event.reason == "Evicted":  # which is also the reason of a rejection under pressure
        return "eviction" if "was low on" in event.message else "rejection under pressure"
    return "preemption" if event.reason == "Preempting" else event.reason
