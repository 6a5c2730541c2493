"""What the ResourceSlices of one driver on one node should say."""

from collections.abc import Iterator, Sequence

import msgspec

from minikubelet.model.devices import Driver, Unhealthy, counter_sets_of
from minikubelet.model.meta import Json
from minikubelet.model.release import Release

NODE_NAME = b"$(node)"
# The API server's limits for one slice.
_DEVICES = 128
_SPECIAL_DEVICES = 64  # if any has counters or taints
_COUNTER_SETS = 8


def contents(driver: Driver, node: str, unhealthy: Unhealthy, release: Release) -> list[Json]:
    """Each slice's devices and counters. A driver withdraws a device that has failed."""
    healthy = [each for each in driver.devices if not unhealthy.has(driver.name, each["name"])]
    if release.counters_apart:
        parts = [{"sharedCounters": its} for its in _chunks(driver.counter_sets, _COUNTER_SETS)]
    else:
        parts = list(_with_their_counters(driver.counter_sets, healthy))
        healthy = [each for each in healthy if not counter_sets_of(each)]
    special = any("taints" in each or counter_sets_of(each) for each in healthy)
    parts += [
        {"devices": its} for its in _chunks(healthy, _SPECIAL_DEVICES if special else _DEVICES)
    ]
    text = msgspec.json.encode(parts or [{}]).replace(NODE_NAME, node.encode())
    return msgspec.json.decode(text, type=list[Json])


def spec(driver: str, node: str, content: Json, generation: int, count: int) -> Json:
    pool = {"name": node, "generation": generation, "resourceSliceCount": count}
    return {"driver": driver, "nodeName": node, "pool": pool, **content}


def _with_their_counters(counter_sets: Sequence[Json], devices: Sequence[Json]) -> Iterator[Json]:
    """A slice for each group of counter sets that devices tie together."""
    groups: list[set[str]] = []
    for names in filter(None, map(counter_sets_of, devices)):
        touched = [group for group in groups if group & names]
        groups = [*(group for group in groups if group not in touched), names.union(*touched)]
    for group in groups:
        yield {
            "sharedCounters": [each for each in counter_sets if each["name"] in group],
            "devices": [each for each in devices if counter_sets_of(each) & group],
        }


def _chunks(things: Sequence[Json], size: int) -> Iterator[Sequence[Json]]:
    return (things[start : start + size] for start in range(0, len(things), size))
