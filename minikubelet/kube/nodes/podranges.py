"""A range of pod addresses for each node, for when the cluster assigns it none."""

import contextlib
import random
from collections.abc import Iterable, Iterator, Mapping
from ipaddress import IPv4Network

from minikubelet.model.errors import UserError
from minikubelet.model.node import RANGE_ANNOTATION, Node

POOL = IPv4Network("240.0.0.0/5")  # reserved, so that it is nobody's real address
_BLOCK = 256
_POOL_BLOCKS = range(int(POOL.network_address) // _BLOCK, int(POOL.broadcast_address) // _BLOCK + 1)


def recorded(node: Node) -> str:
    return node.metadata.annotations.get(RANGE_ANNOTATION, "")


def plan(max_pods: Mapping[str, int], nodes: Iterable[Node]) -> dict[str, str]:
    """A range for each name in `max_pods`: the recorded one, if it is large enough and unshared."""
    taken: set[int] = set()
    current = {}
    for node in nodes:
        for cidr in node.spec.pod_cidrs:
            taken.update(_blocks(cidr))
        if node.metadata.name in max_pods:
            current[node.metadata.name] = recorded(node)
        else:
            taken.update(_blocks(recorded(node)))

    ranges = {}
    for name, cidr in current.items():
        blocks = _blocks(cidr)
        if len(blocks) >= _size(max_pods[name]) and taken.isdisjoint(blocks):
            ranges[name] = cidr
            taken.update(blocks)
    for name in sorted(max_pods.keys() - ranges.keys()):
        size = _size(max_pods[name])
        free = (each for each in _candidates(size, name) if taken.isdisjoint(each))
        if (chosen := next(free, None)) is None:
            raise UserError(f"{POOL} has no room for the pods of {name}; lower --max-pods")
        ranges[name] = str(IPv4Network((chosen.start * _BLOCK, 25 - size.bit_length())))
        taken.update(chosen)
    return ranges


def _size(max_pods: int) -> int:
    """In blocks. Twice the pods, as with a real node, so that an address is not reused at once."""
    return 1 << (max(2 * max_pods - 1, 0) // _BLOCK).bit_length()


def _candidates(size: int, name: str) -> Iterator[range]:
    """From a scattered start, so that instances that start together seldom choose alike."""
    starts = _POOL_BLOCKS[::size]
    first = random.Random(name).randrange(len(starts))
    for step in range(len(starts)):
        start = starts[(first + step) % len(starts)]
        yield range(start, start + size)


def _blocks(cidr: str) -> range:
    with contextlib.suppress(ValueError):
        network = IPv4Network(cidr)
        first, last = int(network.network_address), int(network.broadcast_address)
        return range(
            max(first // _BLOCK, _POOL_BLOCKS.start), min(last // _BLOCK + 1, _POOL_BLOCKS.stop)
        )
    return range(0)
