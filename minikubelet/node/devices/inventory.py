"""One node's devices: which it has, which have failed, and who holds which."""

from collections.abc import Iterable, Iterator

from minikubelet.model.devices import ALL_HEALTHY, Holding, unhealthy_in
from minikubelet.model.node import IMPORTED_ANNOTATION, Node
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import amount
from minikubelet.model.settings import NodeSettings
from minikubelet.rules.admission import is_extended

_MOST_UNITS = 256  # a larger resource is an amount, such as of bandwidth, and has no devices


class Inventory:
    def __init__(self) -> None:
        self.unhealthy = ALL_HEALTHY
        self.plugins: dict[str, int] = {}  # the extended resources whose units are devices
        self.held: dict[str, tuple[Holding, ...]] = {}  # by pod, for as long as it is charged
        self._drivers: tuple[str, ...] = ()
        self._imported = False

    def follow(self, node: Node, own: NodeSettings) -> bool:
        """Whether the devices' health has changed."""
        declared = node.status.capacity if own.adopted else own.resources
        sizes = {name: amount(name, size) for name, size in declared.items() if is_extended(name)}
        self.plugins = {name: size for name, size in sizes.items() if size <= _MOST_UNITS}
        self._drivers = tuple(each.name for each in own.drivers)
        annotations = node.metadata.annotations
        self._imported = IMPORTED_ANNOTATION in annotations
        before = self.unhealthy
        self.unhealthy = unhealthy_in(annotations, own.drivers, node.status.capacity | declared)
        return self.unhealthy != before

    def has_driver(self, name: str) -> bool:
        """Without a look at the slices, which a dump may well lack."""
        return self._imported or name in self._drivers

    def concerns(self, pod: Pod) -> bool:
        if pod.spec.resource_claims or pod.status.extended_resource_claim_status:
            return True
        return bool(self.plugins) and any(
            name in self.plugins
            for _, container in pod.spec.all_containers()
            for name in container.resources.limits
        )

    def take_over(self, units: Iterable[Holding]) -> None:
        """An older pod that shows one of them too had stopped, unpublished. It takes new ones."""
        if names := {each.name for each in units}:
            self.held = {
                uid: its
                for uid, its in self.held.items()
                if names.isdisjoint(each.name for each in its)
            }

    def taken(self) -> Iterator[Holding]:
        return (each for its in self.held.values() for each in its)
