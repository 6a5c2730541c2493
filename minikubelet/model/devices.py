"""A node's devices, and which of them have failed."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from minikubelet.model.meta import Json
from minikubelet.model.quantity import amount, format_count

API = "/apis/resource.k8s.io/v1"
UNHEALTHY_ANNOTATION = "minikubelet/unhealthy-devices"
DRIVERS_ANNOTATION = "minikubelet/drivers"  # on a Node for which we may have published slices

_NAME = r"([-a-z0-9.]+/)?[-a-z0-9]+"
_COUNT = r"(\S+/\S+?)\s*=\s*([0-9]{1,18})"


class Driver(Struct, frozen=True):
    """What one driver publishes for a node, as a ResourceSlice spells it."""

    name: str
    devices: tuple[Json, ...]
    counter_sets: tuple[Json, ...] = ()


class Holding(Struct, frozen=True, gc=False):
    """One device that a container has."""

    container: str  # empty if the pod has a claim to it that no container uses
    source: str  # its driver, or its extended resource
    device: str  # of an extended resource, its number
    listed_under: str  # in the container's status
    id: str  # there
    claimed: bool = True

    @property
    def name(self) -> str:
        return f"{self.source}/{self.device}" if self.claimed else self.id


class Unhealthy(Struct, frozen=True):
    """What the annotation on a Node says."""

    names: frozenset[str] = frozenset()  # DEVICE, or DRIVER/DEVICE
    counts: dict[str, int] = {}  # of an extended resource, the units with the lowest numbers
    problems: tuple[str, ...] = ()

    def has(self, driver: str, device: str) -> bool:
        return device in self.names or f"{driver}/{device}" in self.names

    def affects(self, held: Holding) -> bool:
        if held.claimed:
            return self.has(held.source, held.device)
        return int(held.device) < self.counts.get(held.source, 0)

    def taken_from(self, resources: Mapping[str, str]) -> dict[str, str]:
        return dict(resources) | {
            name: format_count(max(0, amount(name, resources[name]) - count))
            for name, count in self.counts.items()
            if name in resources
        }


ALL_HEALTHY = Unhealthy()


def unhealthy_in(
    annotations: Mapping[str, str], drivers: Sequence[Driver], resources: Mapping[str, str]
) -> Unhealthy:
    if not (text := annotations.get(UNHEALTHY_ANNOTATION)):
        return ALL_HEALTHY
    names, counts, problems = set(), {}, []
    for entry in filter(None, map(str.strip, re.split("[,\n]", text))):
        if counted := re.fullmatch(_COUNT, entry):
            if counted[1] in resources:
                counts[counted[1]] = int(counted[2])
            else:
                problems.append(f"the node has no resource {counted[1][:100]!r}")
        elif entry in resources or not re.fullmatch(_NAME, entry):
            problems.append(f"{entry[:100]!r} is not DEVICE, DRIVER/DEVICE or RESOURCE=N")
        else:
            own = set(_meant_by(entry, drivers))
            if drivers and not own:
                problems.append(f"{entry[:100]!r} is none of the devices that the node publishes")
            names |= own | {entry}
    return Unhealthy(frozenset(names), counts, tuple(problems))


def counter_sets_of(device: Json) -> set[str]:
    return {each["counterSet"] for each in device.get("consumesCounters", ())}


def _meant_by(entry: str, drivers: Sequence[Driver]) -> Iterator[str]:
    """The name of a counter set stands for the hardware, and so for all of its partitions."""
    prefix, _, name = entry.rpartition("/")
    for driver in drivers:
        for device in driver.devices if prefix in ("", driver.name) else ():
            if name == device["name"] or name in counter_sets_of(device):
                yield f"{driver.name}/{device['name']}"
