"""A container runtime that runs nothing."""

from collections.abc import Callable, Iterator, Sequence, Set

from minikubelet.model.clock import Callback, Cancellable, Clock
from minikubelet.model.connections import Query, Stream
from minikubelet.model.container import Container, Handler
from minikubelet.model.pod import Pod
from minikubelet.model.records import NO_RECORD, PodRecord
from minikubelet.model.volume import HostPath
from minikubelet.network.lazy import LazyNetwork
from minikubelet.runtime.fake import images, pulls, resuming, start_errors, storage
from minikubelet.runtime.fake.addresses import Addresses
from minikubelet.runtime.fake.annotations import read_annotations
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.container import handlers
from minikubelet.runtime.fake.container.container import FakeContainer
from minikubelet.runtime.fake.container.states import Running
from minikubelet.runtime.fake.inside import volumes
from minikubelet.runtime.fake.pod import FakePod
from minikubelet.runtime.fake.sandbox import NO_ANNOTATIONS, Host
from minikubelet.runtime.local import Programs
from minikubelet.runtime.log import Reader
from minikubelet.runtime.protocol import ContainerConfig, Listener, Purpose, Reporter, VolumeFile
from minikubelet.runtime.streams import Channel, LogReader, Stats
from minikubelet.runtime.workload import FINISHED, KILLED, Done, Workload


class FakeRuntime:
    """One node's `Runtime`, `Streams` and `Segment`; their contracts are written there."""

    def __init__(
        self,
        clock: Clock,
        behaviours: Behaviours,
        network: LazyNetwork,
        programs: Programs | None = None,
        claims: storage.Claims | None = None,
    ) -> None:
        """`claims` are those that it shares with other nodes."""
        self._host = Host(clock, behaviours, network, programs, claims or storage.Claims())
        self._addresses = Addresses()
        self._sandboxes: dict[str, FakePod] = {}
        self.awaits_pods = False
        network.attach(self)

    def set_pod_ranges(
        self, assigned: Sequence[str], fallback: str, node_ips: Sequence[str] = ()
    ) -> None:
        """Take addresses from the Node's `podCIDRs`, or from `fallback` when they have none."""
        self._addresses.set_ranges(assigned, fallback, node_ips)

    def set_reachable(self, reachable: bool) -> None:
        self._host.reachable = reachable
        for sandbox in self.members():
            sandbox.stir()

    def set_awaits_pods(self, awaits: bool) -> None:
        """Meanwhile, a call to one of its addresses waits, where it would find no pod and fail."""
        self.awaits_pods = awaits
        if not awaits and (network := self._host.network.opened):
            network.caught_up(self)

    def unplug(self) -> None:
        """Its node has left the fleet."""
        self._host.network.detach(self)

    def members(self) -> Iterator[FakePod]:
        return (each for each in self._sandboxes.values() if each.ready)

    def owns(self, address: str) -> bool:
        return self._addresses.owns(address)

    def listen(self, listener: Listener) -> None:
        self._host.listener = listener

    def report_to(self, reporter: Reporter) -> None:
        self._host.reporter = reporter

    def inspect(self, uid: str) -> PodRecord:
        sandbox = self._sandboxes.get(uid)
        return sandbox.record if sandbox else NO_RECORD

    def configure(self, pod: Pod) -> Sequence[str]:
        sandbox = self._sandboxes.get(pod.uid)
        if sandbox is None:
            sandbox = self._sandboxes[pod.uid] = FakePod(self._host, pod)
        before, sandbox.pod = (sandbox.pod.metadata.labels, sandbox.assumes), pod
        if before != (pod.metadata.labels, sandbox.assumes):
            sandbox.disturbed()
        annotations, problems = read_annotations(pod)
        sandbox.annotations = annotations or NO_ANNOTATIONS
        for container in sandbox.containers.values():
            container.refresh()
        sandbox.weigh()
        for pull in sandbox.pulls:
            pull.refresh()
        return problems

    def scripted(self, uid: str, name: str) -> Set[Purpose]:
        if (container := self._running(uid, name)) and isinstance(container.state, Running):
            return container.behaviour.purposes
        sandbox = self._sandboxes.get(uid)
        spec = sandbox.pod.spec.container(name) if sandbox else None
        return sandbox.coming_behaviour(spec).purposes if sandbox and spec else frozenset()

    def check_host_path(self, wanted: HostPath) -> str | None:
        return storage.check(self._host.files, wanted)

    def read_file(self, uid: str, volume: str, path: str) -> VolumeFile:
        sandbox = self._sandboxes.get(uid)
        return volumes.read(sandbox, volume, path) if sandbox else VolumeFile(None, certain=True)

    def grow_claim(self, claim: str, size: int) -> None:
        self._host.claims.grow(claim, size)

    def run_sandbox(self, uid: str) -> str | None:
        sandbox = self._sandboxes.get(uid)
        if not sandbox or sandbox.ready:
            return None
        if error := start_errors.sandbox_error(sandbox.pod.spec):
            return error
        if not sandbox.pod.spec.host_network:
            if not (ips := self._addresses.take()):
                return f"no IP addresses available in range set: {self._addresses.describe()}"
            sandbox.ips = ips
        sandbox.ready = True
        self._join(sandbox)
        sandbox.changed()
        return None

    def stop_sandbox(self, uid: str) -> None:
        if sandbox := self._sandboxes.get(uid):
            self._stop(sandbox, KILLED, "Error")

    def remove_pod(self, uid: str) -> None:
        self.stop_sandbox(uid)
        if sandbox := self._sandboxes.pop(uid, None):
            for pull in sandbox.pulls:
                pull.cancel()
            # Break the cycles, so that the memory is free without waiting for the collector.
            sandbox.containers.clear()
            sandbox.previous.clear()
            sandbox.volumes.clear()
            if sandbox.namespace:
                sandbox.namespace.running[1].leave()

    def has_image(self, uid: str, container: Container) -> bool:
        if not (sandbox := self._sandboxes.get(uid)):
            return False
        behaviour = sandbox.coming_behaviour(container)
        if pulls.pull_failure(container.image, behaviour):
            return False
        return behaviour.pull_time is None or container.image in sandbox.pulled

    def runs_as_root(self, image: str) -> bool:
        return images.runs_as_root(image)

    def is_program(self, image: str) -> bool:
        return self._host.is_program(image)

    def pull_image(
        self, uid: str, container: Container, done: Callable[[str | None], None]
    ) -> Cancellable:
        sandbox = self._sandboxes.get(uid)
        return pulls.Pull(sandbox, container, done) if sandbox else FINISHED

    def start_container(self, uid: str, config: ContainerConfig) -> None:
        sandbox, name = self._sandboxes.get(uid), config.spec.name
        if not sandbox or not sandbox.ready:
            return
        sandbox.hurry()
        if earlier := sandbox.containers.get(name):
            earlier.exit(KILLED)
            sandbox.previous |= {name: earlier}
        container = sandbox.containers[name] = FakeContainer.create(sandbox, config)
        container.start(config)
        sandbox.changed()

    def update_container(self, uid: str, spec: Container, cpu_shares: int) -> None:
        if container := self._running(uid, spec.name):
            container.resize(spec, cpu_shares)

    def terminate_container(self, uid: str, name: str) -> None:
        if container := self._running(uid, name):
            container.terminate()

    def kill_container(self, uid: str, name: str) -> None:
        if container := self._running(uid, name):
            container.exit(KILLED)

    def reset_container(self, uid: str, name: str, message: str) -> None:
        if (sandbox := self._sandboxes.get(uid)) and (container := sandbox.containers.get(name)):
            container.reset(message)

    def run_handler(
        self, uid: str, name: str, purpose: Purpose, handler: Handler, done: Done
    ) -> Cancellable:
        if container := self._running(uid, name):
            return handlers.run(container, purpose, handler, done)
        done(handlers.NOT_RUNNING)
        return FINISHED

    def adopt(self, pod: Pod, record: PodRecord) -> None:
        sandbox = self._sandboxes[pod.uid]
        self._addresses.go_on_after(record.ips)
        if record.sandbox_ready:
            self._take_over(record.ips)
        sandbox.ready, sandbox.ips = record.sandbox_ready, record.ips
        if sandbox.ready:
            self._join(sandbox)
        for name, each in record.containers.items():
            sandbox.containers[name] = FakeContainer.adopt(sandbox, each)
            spec = pod.spec.container(name)
            if spec and images.identify(spec.image)[0] == each.image:
                sandbox.pulled += (spec.image,)
        for name, each in record.previous.items():
            sandbox.previous |= {name: FakeContainer.adopt(sandbox, each)}
        sandbox.changed()

    def resume_containers(self, uid: str, configs: Sequence[ContainerConfig]) -> None:
        if sandbox := self._sandboxes.get(uid):
            resuming.resume(sandbox, configs)

    def reboot(self) -> None:
        for sandbox in tuple(self._sandboxes.values()):
            self._stop(sandbox, 255, "Unknown")

    def open_log(self, uid: str, name: str, ready: Callback, *, previous: bool) -> LogReader | None:
        if not (sandbox := self._sandboxes.get(uid)):
            return None
        sandbox.hurry()
        container = (sandbox.previous if previous else sandbox.containers).get(name)
        return Reader(container.log, ready) if container else None

    def exec(
        self,
        uid: str,
        name: str,
        command: Sequence[str],
        ready: Callback,
        *,
        stdin: bool,
        tty: bool,
    ) -> Channel | None:
        workload = self._workload(uid, name)
        return workload.exec(command, ready, stdin=stdin, tty=tty) if workload else None

    def attach(self, uid: str, name: str, ready: Callback, *, stdin: bool) -> Channel | None:
        workload = self._workload(uid, name)
        return workload.attach(ready, stdin=stdin) if workload else None

    def forward(self, uid: str, port: int, ready: Callback) -> Query[Stream]:
        return self._sandboxes[uid].sockets().forward(port, ready)

    def stats(self, uid: str, name: str) -> Stats | None:
        container = self._running(uid, name)
        return container.stats() if container else None

    def claim_usage(self, claim: str) -> tuple[int, int]:
        return self._host.claims.usage(claim)

    def _running(self, uid: str, name: str) -> FakeContainer | None:
        sandbox = self._sandboxes.get(uid)
        container = sandbox.containers.get(name) if sandbox else None
        return container if container and container.record.exit is None else None

    def _workload(self, uid: str, name: str) -> Workload | None:
        if sandbox := self._sandboxes.get(uid):
            sandbox.hurry()
        container = self._running(uid, name)
        state = container and container.state
        return state.workload if isinstance(state, Running) else None

    def _take_over(self, ips: Sequence[str]) -> None:
        """An older pod that shows one of them too had stopped, unpublished. It gets new ones."""
        clash = self._addresses.any_used(ips)
        older = [each for each in self.members() if set(ips) & set(each.ips)] if clash else []
        for sandbox in older:
            self._leave(sandbox)
        self._addresses.reserve(ips)
        for sandbox in older:
            sandbox.ips = self._addresses.take()
            self._join(sandbox)
            sandbox.changed()

    def _leave(self, sandbox: FakePod) -> None:
        if network := self._host.network.opened:
            network.leave(sandbox)
        self._addresses.release(sandbox.ips)

    def _join(self, sandbox: FakePod) -> None:
        if network := self._host.network.opened:
            network.join(sandbox)

    def _stop(self, sandbox: FakePod, code: int, reason: str) -> None:
        for container in tuple(sandbox.containers.values()):
            container.exit(code, reason)
        if sandbox.replay:
            sandbox.replay.timeline.finish()
        if sandbox.disks:
            sandbox.disks.close()
            sandbox.disks = None
        if sandbox.ready:
            sandbox.ready = False
            if self._host.programs:
                self._host.programs.release(sandbox.pod.uid)
            self._leave(sandbox)
            sandbox.changed()
