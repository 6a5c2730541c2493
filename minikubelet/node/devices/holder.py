"""One pod's devices. Only a pod that asks for some has this."""

from collections.abc import Iterator

from minikubelet.model.claims import ResourceClaim
from minikubelet.model.devices import Holding
from minikubelet.model.objects import ObjectRef
from minikubelet.model.status import PodStatus
from minikubelet.node.pod.context import PodContext
from minikubelet.node.pod.copies import Copies
from minikubelet.node.status.manager import StatusManager
from minikubelet.rules import claims, devices
from minikubelet.rules.environment import Objects

_FAILED = "Failed to prepare dynamic resources: prepare dynamic resources: "


class Holder:
    __slots__ = ("_claimed", "_context", "_copies", "_statuses", "_units")

    def __init__(self, context: PodContext, copies: Copies, statuses: StatusManager) -> None:
        self._context, self._copies, self._statuses = context, copies, statuses
        self._claimed: tuple[Holding, ...] | None = None  # once its claims have been read
        self._units: tuple[Holding, ...] = ()

    def adopt(self, status: PodStatus) -> None:
        inventory = self._context.node.devices
        self._units = tuple(devices.units_in(status, inventory.plugins))
        inventory.take_over(self._units)
        self._hold()

    def take_units(self) -> None:
        inventory = self._context.node.devices
        if inventory.plugins and not (self._units and self._context.uid in inventory.held):
            free = devices.free_units(inventory.plugins, inventory.unhealthy, inventory.taken())
            self._units = tuple(devices.units_for(self._context.pod, free))
            self._hold()

    def prepare(self) -> bool:
        """Whether the pod may have its sandbox. Raises Fetching."""
        if self._claimed is not None or not self._copies.may_retry():
            return self._claimed is not None
        objects = self._copies.fetch(self.unread())
        if why := next(filter(None, self._obstacles(objects)), ""):
            context = self._context
            context.node.event(
                context.pod, "Warning", "FailedPrepareDynamicResources", _FAILED + why
            )
            self._copies.retry_later()
        else:
            self.keep(objects)
        return not why

    def unread(self) -> list[ObjectRef]:
        """Its claims, until they are kept. Those that an earlier agent prepared need no check."""
        if self._claimed is not None:
            return []
        return [want.ref for want in self._wanted().values() if want.ref]

    def keep(self, objects: Objects) -> None:
        if self._claimed is not None:
            return
        wanted, found = self._wanted(), dict[str, ResourceClaim]()
        for name, want in wanted.items():
            if want.ref and (claim := objects[want.ref].claim):
                found[name] = claim
        if len(found) == len(wanted):
            self._claimed = tuple(claims.holdings(self._context.pod, self._published(), found))
            self._hold()

    def variables(self, container: str) -> dict[str, str]:
        return devices.variables(container, self._all())

    def with_health(self, status: PodStatus) -> PodStatus:
        inventory = self._context.node.devices
        held = inventory.held.get(self._context.uid, ())
        return devices.with_health(status, held, inventory.unhealthy)

    def _obstacles(self, objects: Objects) -> Iterator[str]:
        node = self._context.node
        for want in self._wanted().values():
            yield claims.obstacle(self._context.pod, want, objects)
            claim = objects[want.ref].claim if want.ref else None
            for driver in dict.fromkeys(each.driver for each in (claim.results if claim else ())):
                if not node.devices.has_driver(driver):
                    ref = ObjectRef("resourceslices", "", driver, node=node.name)
                    if not (slices := self._copies.fetch([ref])[ref]).found:
                        yield slices.error or f"DRA driver {driver} is not registered"

    def _wanted(self) -> dict[str, claims.Wanted]:
        return claims.wanted(self._context.pod, self._published())

    def _published(self) -> PodStatus:
        return self._statuses.published(self._context.uid)

    def _all(self) -> tuple[Holding, ...]:
        return (self._claimed or ()) + self._units

    def _hold(self) -> None:
        if held := self._all():
            self._context.node.devices.held[self._context.uid] = held
