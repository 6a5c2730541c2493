"""How full the claims are that a node's pods have mounted."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from minikubelet.model.pod import Pod
from minikubelet.rules import volumes
from minikubelet.server.api.served import ServedNode

_BYTES_AN_INODE = 16384  # as mkfs.ext4 has it


class Figures(Struct, frozen=True, rename="camel"):
    capacity_bytes: int
    available_bytes: int
    used_bytes: int
    inodes: int
    inodes_free: int
    inodes_used: int


class ClaimUsage(NamedTuple):
    volume: str  # as the pod names it
    claim: str
    figures: Figures


def usage_of(pod: Pod, node: ServedNode) -> Iterator[ClaimUsage]:
    held = node.inspection.copies(pod)
    for volume in pod.spec.volumes:
        ref = volumes.claim_of(pod, volume)
        if ref and (claim := held.get(ref)) and (disk := claim.disk) and not disk.block:
            used, entries = node.streams.claim_usage(claim.volume)
            size, inodes = disk.size, disk.size // _BYTES_AN_INODE
            room, free = max(0, size - used), max(0, inodes - entries)
            yield ClaimUsage(
                volume.name, ref.name, Figures(size, room, used, inodes, free, entries)
            )
