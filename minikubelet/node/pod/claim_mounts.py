"""One pod's claims, in a kubelet's order: reported in use, attached, mounted, expanded."""

from functools import partial

from minikubelet.model.clock import Cancellable
from minikubelet.model.disk import Disk
from minikubelet.model.objects import Expansion, Fetched, ObjectRef
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.copies import Copies
from minikubelet.rules import selectors, volumes
from minikubelet.rules.environment import Objects

_LOOK_AGAIN = 2.0  # wall seconds, after which an edited annotation shows


class ClaimMounts:
    """Implements `node.volumes.Mounts`."""

    def __init__(self, context: PodContext, copies: Copies) -> None:
        self._context, self._copies = context, copies
        self.in_use: set[str] | None = set()
        self._claims = volumes.claims(context.pod)
        self._begun: dict[ObjectRef, float] = {}  # when its mount did
        self._mounted: set[ObjectRef] = set()
        self._expanded: set[Expansion] = set()
        self._awaits_node = False
        self._retry: Cancellable | None = None

    def mount(self, objects: Objects) -> bool:
        waiting = [ref for ref in self._claims if ref not in self._mounted]
        self._use([objects[ref] for ref in waiting])
        self._awaits_node = False
        for ref in waiting:
            if objects[ref].bound and self._may_mount(ref, objects[ref].disk):
                self._mounted.add(ref)
                self._expand(ref, objects[ref])
                self.claim_resized(ref)  # as it may have been, since it was read
        return len(self._mounted) == len(self._claims)

    def adopt(self) -> None:
        self.in_use = None
        self._mounted.update(self._claims)
        self._read_again()

    def node_changed(self) -> None:
        if self._awaits_node:
            self._context.wake()

    def claim_resized(self, claim: ObjectRef) -> None:
        if claim in self._mounted and self._context.node.settings.csi_drivers:
            self._read_again()

    def close(self) -> None:
        self._mounted.clear()
        if self._retry:
            self._retry.cancel()

    def _use(self, claims: list[Fetched]) -> None:
        names = {each.disk.attachment for each in claims if each.disk and each.disk.attachment}
        if self.in_use is None or not names <= self.in_use:
            self.in_use = names | (self.in_use or set())
            self._context.node.volumes.publish()

    def _may_mount(self, ref: ObjectRef, disk: Disk | None) -> bool:
        if not disk:
            return True
        context, node = self._context, self._context.node.volumes.api_node
        if disk.attachment and not node.status.may_mount(disk.attachment):
            self._awaits_node = True  # in silence: the attach-detach controller says why
            return False
        if disk.affinity and not selectors.holds(
            disk.affinity, node.metadata.name, node.metadata.labels
        ):
            return self._fail(
                "MountVolume.NodeAffinity check", disk, "no matching NodeSelectorTerms"
            )
        now = context.clock.now()
        ends = context.clock.after(self._begun.setdefault(ref, now), disk.mounting.seconds)
        if now < ends:
            context.alarm.set(min(ends, now + _LOOK_AGAIN))
            return False
        if error := disk.mounting.error:
            step = "MountVolume.MountDevice" if disk.driver else "MountVolume.SetUp"
            return self._fail("MapVolume.SetUpDevice" if disk.block else step, disk, error)
        return True

    def _fail(self, step: str, disk: Disk, cause: str) -> bool:
        reason = "FailedMapVolume" if disk.block else "FailedMount"
        message = f'{step} failed for volume "{disk.name}" : {cause}'
        self._context.node.event(self._context.pod, "Warning", reason, message)
        self._copies.retry_later()
        return False

    def _read_again(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._read(self._context.clock.now())

    def _read(self, since: float) -> None:
        """Apart from the pod's worker, which a slow answer must not hold up."""
        context, again = self._context, partial(self._read, since)
        found = {}
        for ref in self._mounted:
            if not (fetched := context.node.link.get(ref, since, again)):
                return
            found[ref] = fetched
        if any(each.error for each in found.values()):
            if self._retry:
                self._retry.cancel()
            self._retry = context.clock.call_at(context.clock.now() + _LOOK_AGAIN, self._read_again)
        elif found:
            self._use(list(found.values()))
            for ref, fetched in found.items():
                self._expand(ref, fetched)

    def _expand(self, ref: ObjectRef, fetched: Fetched) -> None:
        if not (disk := fetched.disk) or not disk.driver:
            return
        node = self._context.node
        self._copies.keep(ref, fetched)
        node.runtime.grow_claim(fetched.volume, disk.size)
        message = f'MountVolume.NodeExpandVolume succeeded for volume "{disk.name}" {node.name}'
        done = Expansion(ref, disk.capacity, message)
        if disk.expanding and done not in self._expanded:
            self._expanded.add(done)
            node.event(self._context.pod, "Normal", done.REASON, message)
            node.link.expanded(done)
