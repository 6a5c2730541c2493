"""One real kubelet over the fake runtime, in virtual time, with its writes applied by hand."""

import itertools
import re

import msgspec

from minikubelet.model.clock import timestamp
from minikubelet.model.node import FAULT_ANNOTATION, Node
from minikubelet.model.objects import Fetched
from minikubelet.model.pod import Pod
from minikubelet.model.settings import KubeletSettings, NodeSettings
from minikubelet.model.writes import PodCreate, PodDelete
from minikubelet.node.kubelet import Kubelet
from minikubelet.node.observe.metrics import VIOLATIONS
from minikubelet.rules import static_pods
from minikubelet.rules.requests import qos_class
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.runtime import FakeRuntime
from tests.e2e.manifests import pod as manifest
from tests.e2e.manifests import scripted
from tests.support.clock import VirtualClock
from tests.support.kubelet import parts_of
from tests.support.network import Surroundings

NODE = "node"
CAPACITY = {"cpu": "2", "memory": "4Gi", "pods": "110", "ephemeral-storage": "100Gi"}
PLAIN = NodeSettings(NODE, CAPACITY)


class Rig:
    """It is the kubelet's Api, and holds the API's pods by name."""

    def __init__(
        self, scale=1.0, behaviours=None, programs=None, own=PLAIN, record=None, **settings
    ):
        self._own = own
        self.clock = VirtualClock(scale)
        self._behaviours, self._programs = behaviours or Behaviours(), programs
        self._record = record or (lambda clock: None)  # makes each start's
        self.pods, self.objects, self.files = {}, {}, {}
        self.events, self.writes, self.requests = [], [], []
        self.expansions = []
        self.holding = False  # while set, no write lands
        self._put_off = None  # the key whose writes do not land
        self.latency = 0  # of a read, in wall seconds
        self.reboots, self.connected = 0, True
        self.node = {"metadata": {"name": NODE, "uid": "node-uid", "annotations": {}, "labels": {}}}
        self._settings = KubeletSettings(("192.0.2.1",), static_pods=True, **settings)
        self._versions = itertools.count(1)
        self.kubelet = None
        self.restart()

    def restart(self, downtime=0):
        if self.kubelet:
            self.check()
        self.clock = VirtualClock(self.clock.scale, self.clock.now() + downtime)
        self._woken, self._answered = {}, set()
        network = Surroundings(self.clock).network
        self.runtime = FakeRuntime(self.clock, self._behaviours, network, self._programs)
        self.runtime.set_pod_ranges((), "240.0.0.0/24")
        self.run_record = self._record(self.clock)
        self.kubelet = Kubelet(
            self._own,
            self._settings,
            self.clock,
            self.runtime,
            self,
            self.run_record,
        )
        self.parts = parts_of(self.kubelet)
        self.node_changed()
        self.kubelet.manifests_listed(list(self.files.values()))
        self.relist()

    def check(self):
        assert not self.kubelet.metrics.counters[VIOLATIONS, ()]

    # What a test does.

    def create(self, name, *, settle=True, **options):
        self._store(manifest(name, node=NODE, **options), settle=settle)

    def edit(self, name, change, *, settle=True):
        spec = repr(self.pods[name]["spec"])
        change(self.pods[name])
        self.pods[name]["metadata"]["generation"] += spec != repr(self.pods[name]["spec"])
        self._publish(name)
        if settle:
            self.advance()

    def annotate(self, name, **keys):
        self.edit(name, lambda pod: pod["metadata"]["annotations"].update(scripted(**keys)))

    def label(self, name, **options):
        self.edit(name, lambda pod: pod["metadata"]["labels"].update(edited="yes"), **options)

    def resize(self, name, **requests):
        self.edit(
            name, lambda p: p["spec"]["containers"][0].update(resources={"requests": requests})
        )

    def delete(self, name, grace=None):
        if grace is None:
            grace = self.pods[name]["spec"]["terminationGracePeriodSeconds"]
        due = timestamp(self.clock.now() + grace)
        marks = {"deletionTimestamp": due, "deletionGracePeriodSeconds": grace}
        self.edit(name, lambda pod: pod["metadata"].update(marks), settle=bool(grace))
        if not grace:
            self._drop(name)
            self.advance()

    def file(self, name, **options):
        """Write a static pod's file or, with no options, remove it."""
        self.files.pop(name, None)
        if options:
            partitioned = self._settings.workload_partitioning
            document = manifest(name, **options)
            self.files[name] = static_pods.checked(document, partitioned=partitioned)
        self.kubelet.manifests_listed(list(self.files.values()))
        self.advance()

    def put_off(self, name):
        """Let every pod's writes land but this one's."""
        self._put_off = name and f"{NODE}/{self.pod(name).uid}"
        self.advance()

    def fault(self, value):
        self.node["metadata"]["annotations"] = {FAULT_ANNOTATION: value} if value else {}
        self.node_changed()
        self.advance()

    def node_changed(self):
        self.kubelet.node_changed(msgspec.convert(self.node, Node))

    def relist(self):
        self.kubelet.pods_listed([self.pod(name) for name in self.pods])
        self.advance()

    def advance(self, seconds=0):
        until = self.clock.now() + seconds
        while self.clock.step(self.clock.now()) or self._write() or self.clock.step(until):
            pass
        self.clock.advance(until - self.clock.now())

    # What a test sees.

    def pod(self, name):
        return msgspec.convert(self.pods[name], Pod)

    def status(self, name):
        return self.pod(name).status

    def main(self, name):
        return self.status(name).container_statuses[0]

    def ready(self, name):
        condition = self.status(name).condition("Ready")
        return condition is not None and condition.status == "True"

    def worker(self, name):
        return self.parts.workers.get(self.pod(name).uid)

    def reasons(self, name):
        return [event.reason for event in self.events if event.pod and event.pod.name == name]

    @property
    def cpu(self):
        return self.parts.ledger.used.get("cpu", 0)

    @property
    def working(self):
        series = (each for each in self.kubelet.gauges() if each[0] == "working_pods")
        return {" ".join(labels).strip(): value for _, labels, value in series if value}

    # The Api.

    def wake(self, key, outbox):
        self._woken[key] = outbox

    def record(self, event):
        self.events.append(event)

    def report(self, health):
        pass

    def set_connected(self, connected):
        self.connected = connected

    def service_variables(self, namespace):
        return {}

    def expanded(self, done):
        self.expansions.append(done)

    def rebooted(self):
        self.reboots += 1
        self.clock.call_soon(lambda: self.fault(None))

    def get(self, ref, not_before, ready):
        if (ref, not_before) in self._answered:
            return self.objects.get((ref.resource, ref.name), Fetched(found=False))
        if (ref, not_before) not in self.requests:
            self.requests.append((ref, not_before))

        def answer():
            self._answered.add((ref, not_before))
            ready()

        self.clock.call_at(self.clock.now() + self.latency, answer)
        return None

    def _write(self):
        key = next((key for key in self._woken if key != self._put_off), None)
        if self.holding or key is None:
            return False
        outbox = self._woken[key]
        if (write := outbox.next_write(key)) is None:
            del self._woken[key]
            return True
        self.writes.append(write)
        name, version = write.target.name, None
        if isinstance(write, PodCreate):
            self._store(msgspec.to_builtins(write.pod), settle=False)
        elif isinstance(write, PodDelete):
            if not self.pods[name]["metadata"].get("finalizers"):
                self._drop(name)
        else:
            _merge(self.pods[name]["status"], msgspec.to_builtins(write.status))
            version = self._publish(name)
        outbox.landed(key, write, version)
        return True

    def _store(self, pod, *, settle):
        metadata, now = pod["metadata"], timestamp(self.clock.now())
        uid = f"uid-{next(self._versions)}"
        metadata.update(namespace="default", uid=uid, generation=1, creationTimestamp=now)
        status = {"phase": "Pending", "qosClass": qos_class(msgspec.convert(pod, Pod))}
        self.pods[metadata["name"]] = pod | {"status": status}
        self._publish(metadata["name"])
        if settle:
            self.advance()

    def _publish(self, name):
        version = next(self._versions)
        self.pods[name]["metadata"]["resourceVersion"] = str(version)
        self.kubelet.pod_changed(self.pod(name))
        return version

    def _drop(self, name):
        pod = self.pod(name)
        del self.pods[name]
        self.kubelet.pod_deleted(pod)


def _merge(status, patch):
    conditions = {each["type"]: each for each in status.get("conditions", [])}
    for each in patch.pop("conditions", []):
        conditions[each["type"]] = {key: value for key, value in each.items() if value is not None}
    status["conditions"] = [each for each in conditions.values() if "$patch" not in each]
    for key, value in patch.items():
        if value is None:
            status.pop(key, None)
        elif re.fullmatch("(host|pod)IPs", key):
            status[key] = [each for each in value if "ip" in each]
        else:
            status[key] = value
