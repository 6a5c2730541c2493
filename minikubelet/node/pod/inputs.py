"""What a pod needs before it starts: its volumes, and each container's environment."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, cast

from minikubelet.model.container import Container, VolumeMount
from minikubelet.model.meta import EMPTY
from minikubelet.model.objects import Fetched
from minikubelet.model.pod import Kind
from minikubelet.model.volume import Files, Volume
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.copies import Copies, Fetching
from minikubelet.node.pod.file_variables import FileVariables
from minikubelet.node.pod.projected import Projected, Snapshot
from minikubelet.node.volumes import Mounts
from minikubelet.rules import environment, partitioning, volumes
from minikubelet.rules.environment import Objects
from minikubelet.rules.withheld import withheld_variables
from minikubelet.runtime.protocol import ContainerConfig, Mount

if TYPE_CHECKING:
    from minikubelet.node.devices.holder import Holder

_LONGEST_OUTAGE = 60.0  # wall seconds for which failed reads put off a replay
_MISSING = Fetched(found=False)


class PodInputs:
    __slots__ = ("_context", "_mounted", "_replay_by", "copies", "devices")

    def __init__(self, context: PodContext) -> None:
        self._context = context
        self.copies = Copies(context)
        self.devices: Holder | None = None
        self._mounted = False
        self._replay_by = 0.0

    def adopt(self, *, mounted: bool) -> None:
        self._mounted = mounted
        self._replay_by = self._context.clock.now() + _LONGEST_OUTAGE
        if (
            mounted
            and self._context.node.settings.csi_drivers
            and volumes.claims(self._context.pod)
        ):
            self._claim_mounts().adopt()

    def mount(self) -> bool:
        """Whether every volume is there. Raises Fetching."""
        if self._mounted or not self.copies.may_retry():
            return self._mounted
        pod = self._context.pod
        needs = {
            volume.name: (volume, refs)
            for volume in volumes.mounted(pod)
            if (refs := list(volumes.prerequisites(pod, volume)))
        }
        objects = self.copies.fetch(ref for _, refs in needs.values() for ref in refs)
        obstacles = [why for v, _ in needs.values() if (why := volumes.obstacle(pod, v, objects))]
        obstacles += self._host_path_obstacles()
        for obstacle in obstacles:
            self._context.node.event(pod, "Warning", "FailedMount", obstacle)
        if obstacles:
            self.copies.retry_later()
        if self._mount_claims(objects) and not obstacles:
            self._mounted = True
            for volume, _ in needs.values():
                self._keep(volume, objects)
        return self._mounted

    def config(
        self, kind: Kind, container: Container, attempt: int, *, adopted: bool = False
    ) -> ContainerConfig:
        """Raises Fetching, or Unmet unless the container is one that has started already."""
        context = self._context
        pod, node = context.pod, context.node
        mounts = [(each, pod.spec.volume(each.name)) for each in container.volume_mounts]
        # A subPath is read anew for each attempt; all else that is mounted, once.
        unread = [
            ref
            for mount, volume in mounts
            for ref in (volumes.prerequisites(pod, volume) if volume else ())
            if mount.sub_path or mount.sub_path_expr or ref not in self.copies.held
        ]
        if not adopted and node.runtime.is_program(container.image):
            self._hold_credentials(volume for _, volume in mounts if volume)
        unread += self.devices.unread() if self.devices else ()
        objects = self.copies.fetch((*environment.references(pod, container), *unread))
        if adopted:
            self._outwait_errors(objects)
        if self.devices:
            self.devices.keep(objects)
        for _, volume in mounts if unread else ():
            if volume:
                self._keep(volume, objects)
        if adopted:
            objects = {ref: _MISSING if each.error else each for ref, each in objects.items()}
        else:
            root_image = node.runtime.runs_as_root(container.image)
            environment.check_user(pod, container, root_image=root_image)
        links = node.link.service_variables(
            pod.metadata.namespace if pod.spec.enable_service_links else None
        )
        from_files = FileVariables(context, container)
        guesses = [guess for _, volume in mounts if volume for guess in volumes.guesses(volume)]
        guesses += () if adopted else from_files.check()
        env = environment.environment(
            context.placed(),
            container,
            objects,
            links,
            from_files if from_files.wanted else EMPTY,
            lenient=adopted,
        )
        return ContainerConfig(
            container,
            kind,
            attempt,
            environment.expand_all(container.command, env),
            environment.expand_all(container.args, env),
            self._with_devices(container, env),
            tuple(self._mount(mount, volume, env) for mount, volume in mounts),
            partitioning.cpu_shares(
                pod, container, partitioned=node.settings.workload_partitioning
            ),
            withheld_variables(pod, container, objects),
            tuple(guesses),
        )

    def _with_devices(self, container: Container, env: Mapping[str, str]) -> Mapping[str, str]:
        """A runtime adds these, so `$(NAME)` in the spec knows nothing of them."""
        added = self.devices and self.devices.variables(container.name)
        return ChainMap(added, cast("dict[str, str]", env)) if added else env

    def _hold_credentials(self, mounted: Iterable[Volume]) -> None:
        refs = [ref for volume in mounted for ref in volumes.credentials(self._context.pod, volume)]
        objects = self.copies.fetch(refs)
        for ref in refs:
            volumes.check_credential(ref, objects)
            self.copies.keep(ref, objects[ref])

    def _mount_claims(self, objects: Objects) -> bool:
        if any(each.disk and each.disk.takes_work for each in objects.values()):
            return self._claim_mounts().mount(objects)
        return True

    def _claim_mounts(self) -> Mounts:
        from minikubelet.node.pod.claim_mounts import ClaimMounts

        context, pods = self._context, self._context.node.volumes.pods
        if context.uid not in pods:
            pods[context.uid] = ClaimMounts(context, self.copies)
        return pods[context.uid]

    def _host_path_obstacles(self) -> Iterator[str]:
        context = self._context
        for volume in volumes.mounted(context.pod):
            if volume.host_path and (why := context.node.runtime.check_host_path(volume.host_path)):
                yield volumes.set_up_failed(volume, why)

    def _keep(self, volume: Volume, objects: Objects) -> None:
        claim = volumes.claim_of(self._context.pod, volume)
        if claim and objects.get(claim, _MISSING).bound:
            self.copies.keep(claim, objects[claim])
        for ref, source in volumes.sources(self._context.pod, volume):
            if (fetched := objects.get(ref)) and volumes.replaces_copy(source, fetched):
                self.copies.keep(ref, fetched)

    def _outwait_errors(self, objects: Objects) -> None:
        """A script might end, if it were replayed without its inputs. Raises Fetching."""
        if self._context.clock.now() < self._replay_by and any(o.error for o in objects.values()):
            self.copies.end_round()
            self.copies.retry_later()
            raise Fetching

    def _mount(self, mount: VolumeMount, volume: Volume | None, env: Mapping[str, str]) -> Mount:
        sub_path = mount.sub_path or environment.expand(mount.sub_path_expr, env)
        if volume and volume.claim and (ref := volumes.claim_of(self._context.pod, volume)):
            claim = self.copies.held.get(ref, _MISSING)
            # A replay rebuilds what its own pod wrote there, and needs no guess for that.
            prefilled = claim.prefilled and not self._replay_by
            read_only = mount.read_only or volume.claim.read_only
            disk = claim.disk if claim.disk and claim.disk.driver else None
            return Mount(
                mount.name,
                mount.mount_path,
                sub_path,
                read_only,
                None,
                claim.volume,
                prefilled,
                disk,
            )
        files: Files | None = None
        withheld = False
        if volume and volume.projections:
            files = Projected(self._context, self.copies, volume)
            if sub_path:
                files = Snapshot(volume, files.read())
            held, sources = self.copies.held, volumes.sources(self._context.pod, volume)
            withheld = any(held.get(ref, _MISSING).withheld for ref, _ in sources)
        read_only = mount.read_only or bool(files or (volume and volume.image))
        return Mount(mount.name, mount.mount_path, sub_path, read_only, files, prefilled=withheld)
