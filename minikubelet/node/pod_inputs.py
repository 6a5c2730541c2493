"""What a pod needs before it starts: its volumes, and each container's environment."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from minikubelet.model.clock import Callback
from minikubelet.model.container import Container, VolumeMount
from minikubelet.model.pod import Kind
from minikubelet.model.traffic import Fetched, ObjectRef
from minikubelet.model.volume import Volume
from minikubelet.node.pod_context import PodContext
from minikubelet.rules import environment, partitioning, volumes
from minikubelet.rules.downward import Placed
from minikubelet.rules.environment import Objects, Unmet
from minikubelet.runtime.protocol import ContainerConfig, Files, Mount

# Wall seconds between requests for a missing object.
_FIRST_RETRY, _LONGEST_RETRY = 0.5, 5.0
_LONGEST_OUTAGE = 60.0  # wall seconds for which failed reads put off a replay
_MISSING = Fetched(found=False)


class Fetching(Exception):
    """A request is under way or due, and its end wakes the worker."""


class PodInputs:
    __slots__ = ("_context", "_known", "_mounted", "_next_round", "_pause", "_replay_by", "_round")

    def __init__(self, context: PodContext) -> None:
        self._context = context
        self._known: Objects = {}
        self._mounted = False
        # Objects are read in rounds, each no older than its start, so a pod sees earlier edits.
        self._round: float | None = None
        self._next_round = 0.0
        self._pause = _FIRST_RETRY
        self._replay_by = 0.0

    def mount(self) -> bool:
        """Whether every volume is there. Raises Fetching."""
        if self._mounted or not self.may_retry():
            return self._mounted
        pod = self._context.pod
        needs = {
            volume.name: (volume, refs)
            for volume in volumes.mounted(pod)
            if (refs := list(volumes.prerequisites(pod, volume)))
        }
        objects = self._fetch(ref for _, refs in needs.values() for ref in refs)
        obstacles = [why for v, _ in needs.values() if (why := volumes.obstacle(pod, v, objects))]
        for obstacle in obstacles:
            self._context.node.event(pod, "Warning", "FailedMount", obstacle)
        if obstacles:
            self.retry_later()
        self._mounted, self._known = not obstacles, objects
        return self._mounted

    def config(
        self, kind: Kind, container: Container, attempt: int, *, adopted: bool = False
    ) -> ContainerConfig:
        """Raises Fetching, or Unmet unless the container is one that has started already."""
        context = self._context
        pod, node = context.pod, context.node
        objects = self._fetch(environment.references(pod, container))
        if adopted:
            objects = self._outwait_errors(objects)
        else:
            root_image = node.ports.runtime.runs_as_root(container.image)
            environment.check_user(pod, container, root_image=root_image)
        links = node.ports.services(
            pod.metadata.namespace if pod.spec.enable_service_links else None
        )
        env = environment.environment(self.placed(), container, objects, links, lenient=adopted)
        return ContainerConfig(
            container,
            kind,
            attempt,
            environment.expand_all(container.command, env),
            environment.expand_all(container.args, env),
            env,
            tuple(self._mount(each, env) for each in container.volume_mounts),
            partitioning.cpu_shares(
                pod, container, partitioned=node.settings.workload_partitioning
            ),
        )

    def adopt(self, *, mounted: bool) -> None:
        self._mounted = mounted
        self._replay_by = self._context.clock.now() + _LONGEST_OUTAGE

    def may_retry(self) -> bool:
        return self._round is not None or self._context.alarm.reached(self._next_round)

    def retry_later(self) -> None:
        now = self._context.clock.now()
        if self._next_round <= now:
            self._next_round = now + self._pause
            self._pause = min(2 * self._pause, _LONGEST_RETRY)
        self._context.alarm.set(self._next_round)

    def end_round(self) -> None:
        self._round = None

    def placed(self) -> Placed:
        context = self._context
        node = context.node
        return Placed(context.pod, node.settings.node_ip, context.record().ips, node.allocatable)

    def files(self, volume: Volume, not_before: float, ready: Callback) -> dict[str, bytes] | None:
        context, objects = self._context, {}
        for ref, _ in volumes.sources(context.pod, volume):
            if (fetched := context.node.ports.objects.get(ref, not_before, ready)) is None:
                return None
            objects[ref] = fetched
        return self._project(volume, objects)

    def _project(self, volume: Volume, objects: Objects) -> dict[str, bytes]:
        """A source that has gone, or cannot be read, keeps the content last seen."""
        known = dict(self._known)
        for ref, source in volumes.sources(self._context.pod, volume):
            fetched = objects[ref]
            if fetched.found or (source.optional and not fetched.error):
                known[ref] = fetched
            known.setdefault(ref, _MISSING)
        self._known = known
        files = {}
        for projection in volume.projections:
            try:
                files.update(volumes.files_of(self.placed(), projection, known))
            except Unmet:
                continue
        return files

    def _fetch(self, refs: Iterable[ObjectRef]) -> Objects:
        context, found, complete = self._context, {}, True
        for ref in set(refs):
            if self._round is None:
                self._round = context.clock.now()
            if fetched := context.node.ports.objects.get(ref, self._round, context.wake):
                found[ref] = fetched
            else:
                complete = False
        if not complete:
            raise Fetching
        return found

    def _outwait_errors(self, objects: Objects) -> Objects:
        """A script might end, if it were replayed without its variables. Raises Fetching."""
        if self._context.clock.now() < self._replay_by and any(o.error for o in objects.values()):
            self.end_round()
            self.retry_later()
            raise Fetching
        return {ref: _MISSING if each.error else each for ref, each in objects.items()}

    def _mount(self, mount: VolumeMount, env: Mapping[str, str]) -> Mount:
        volume = next((v for v in self._context.pod.spec.volumes if v.name == mount.name), None)
        sub_path = mount.sub_path or environment.expand(mount.sub_path_expr, env)
        files: Files | None = None
        if volume and volume.projections:
            files = self._snapshot(volume) if sub_path else _Files(self, volume)
        return Mount(mount.name, mount.mount_path, sub_path, mount.read_only or bool(files), files)

    def _snapshot(self, volume: Volume) -> Files:
        """A subPath keeps what it held at the container's start. Raises Fetching."""
        objects = self._fetch(ref for ref, _ in volumes.sources(self._context.pod, volume))
        return _Snapshot(volume, self._project(volume, objects))


class _Snapshot(Struct, frozen=True):
    volume: Volume
    content: Mapping[str, bytes]

    def read(self, not_before: float, ready: Callback) -> Mapping[str, bytes]:
        return self.content

    def mode(self, path: str) -> int:
        return self.volume.mode_of(path)


class _Files:
    __slots__ = ("_inputs", "_volume")

    def __init__(self, inputs: PodInputs, volume: Volume) -> None:
        self._inputs, self._volume = inputs, volume

    def read(self, not_before: float, ready: Callback) -> Mapping[str, bytes] | None:
        return self._inputs.files(self._volume, not_before, ready)

    def mode(self, path: str) -> int:
        return self._volume.mode_of(path)
