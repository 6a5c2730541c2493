"""Drives the fake runtime as a node would, in virtual time."""

import itertools

import msgspec

from minikubelet.model.container import ExecAction, Handler
from minikubelet.model.pod import Pod
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.runtime import FakeRuntime
from minikubelet.runtime.protocol import ContainerConfig
from tests.support.clock import VirtualClock
from tests.support.network import Surroundings

JOB = {"ownerReferences": [{"kind": "Job", "name": "j"}]}
_uids = itertools.count()


def sh(script):
    return {"command": ["sh", "-c", script]}


class Volume:
    """A ConfigMap whose edits take a moment to reach the node."""

    def __init__(self, clock, content):
        self.clock = clock
        self.content = self.copy = content
        self.fetches = 0

    def read(self):
        return self.copy

    def refresh(self, ready):
        def arrive():
            self.copy = self.content
            if ready:
                ready()

        self.fetches += 1
        if self.copy is self.content:
            return True
        self.clock.call_later(0.1, arrive)
        return False

    def mode(self, path):
        return 0o644


class Host:
    """A runtime and its listener."""

    def __init__(self, behaviours=None, clock=None, cluster=None, pod_range="10.1.0.0/24"):
        self.clock = cluster.clock if cluster else clock or VirtualClock()
        self.cluster = cluster or Surroundings(self.clock)
        self.behaviours = behaviours or Behaviours()
        self.runtime = FakeRuntime(self.clock, self.behaviours, self.cluster.network)
        self.runtime.set_pod_ranges([pod_range], "10.99.0.0/22")
        self.runtime.listen(self)
        self.changes = self.disturbances = 0

    def changed(self, uid):
        self.changes += 1

    def disturbed(self, uid):
        self.disturbances += 1

    def pod(self, *containers, metadata=None, annotations=None, **spec):
        """A configured pod with a sandbox. Its first container is `main`."""
        defaults = {"name": "main", "image": "busybox"}
        metadata = {"name": "a", "namespace": "ns", "uid": f"uid{next(_uids)}", **(metadata or {})}
        spec["containers"] = [defaults | each for each in containers or [{}]]
        spec["initContainers"] = [defaults | each for each in spec.get("initContainers", ())]
        pod = DrivenPod(self, msgspec.convert({"metadata": metadata, "spec": spec}, Pod))
        pod.problems = pod.annotate(annotations or {})
        pod.sandbox_error = self.runtime.run_sandbox(pod.uid)
        return pod

    def run(self, container=None, *, mounts=(), **pod):
        return self.pod(container or {}, **pod).start(mounts=mounts)


class DrivenPod:
    def __init__(self, host, pod):
        self.host, self.runtime, self.clock = host, host.runtime, host.clock
        self.pod, self.uid = pod, pod.uid
        self.configs = {}

    def annotate(self, annotations):
        keys = {f"minikubelet/{key}": value for key, value in annotations.items()}
        metadata = msgspec.structs.replace(self.pod.metadata, annotations=keys)
        self.pod = msgspec.structs.replace(self.pod, metadata=metadata)
        return self.runtime.configure(self.pod)

    def start(self, name="main", mounts=()):
        kind, spec = next(each for each in self.pod.spec.all_containers() if each[1].name == name)
        attempt = self.configs[name].attempt + 1 if name in self.configs else 0
        env = {each.name: each.value for each in spec.env}
        config = ContainerConfig(spec, kind, attempt, spec.command, spec.args, env, mounts, 102)
        self.configs[name] = config
        self.runtime.start_container(self.uid, config)
        return self

    def restarted(self, downtime=0):
        """The same pod under a new agent."""
        clock = VirtualClock(self.clock.scale, self.clock.now() + downtime)
        host = Host(self.host.behaviours, clock)
        pod = DrivenPod(host, self.pod)
        pod.configs = self.configs
        host.runtime.configure(self.pod)
        host.runtime.adopt(self.pod, self.runtime.inspect(self.uid))
        host.runtime.resume_containers(self.uid, list(self.configs.values()))
        host.clock.advance()
        return pod

    def after(self, seconds):
        self.clock.advance(seconds)
        return self

    def terminate(self, name="main"):
        self.runtime.terminate_container(self.uid, name)
        return self

    def record(self, name="main"):
        return self.runtime.inspect(self.uid).containers[name]

    def end(self, name="main"):
        """The exit code and the seconds that it ran, or None while it runs."""
        record = self.record(name)
        ended = record.exit
        return ended and (ended.code, round(ended.finished_at - record.started_at, 3))

    def log(self, name="main", stream=None, previous=False):
        reader = self.runtime.open_log(self.uid, name, lambda: None, previous=previous)
        lines = [line.data for line in reader.read() if stream in (None, line.stream)]
        reader.close()
        return b"".join(lines).decode()

    def handle(self, *command, purpose="readiness", name="main", handler=None):
        """A list that gets the outcome."""
        handler = handler or Handler(exec=ExecAction(command) if command else None)
        outcomes = []
        self.runtime.run_handler(self.uid, name, purpose, handler, outcomes.append)
        return outcomes

    def probe(self, *command, **options):
        [outcome] = self.handle(*command, **options)
        return outcome

    def exec(self, *command, name="main", stdin=False, tty=False):
        return self.runtime.exec(self.uid, name, command, lambda: None, stdin=stdin, tty=tty)
