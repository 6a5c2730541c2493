"""The CSI drivers that a local cluster plays."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct

ZONE = "topology.kubernetes.io/zone"
_NAME = re.compile(r"[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?", re.ASCII | re.IGNORECASE)
_LIMIT = re.compile(r"[0-9]{1,6}")


class Driver(Struct, frozen=True):
    name: str
    limit: int | None = None  # of the volumes on one node
    zone_key: str = ZONE  # empty if every zone reaches its volumes
    shares_files: bool = True  # whether it can make a ReadWriteMany file system

    def __str__(self) -> str:
        return self.name if self.limit is None else f"{self.name}={self.limit}"

    @property
    def file_system(self) -> str:
        """What it formats a volume with, if its class does not say."""
        return "" if self.shares_files else "ext4"

    def zone(self, labels: Mapping[str, str]) -> dict[str, str]:
        """A node's, under the driver's own key."""
        zone = labels.get(ZONE) or labels.get(self.zone_key)
        return {self.zone_key: zone} if self.zone_key and zone else {}


Drivers = Mapping[str, Driver]

# Their classes and volumes name a zone by a key of their own.
_DISKS = {
    "ebs.csi.aws.com": (25, "topology.ebs.csi.aws.com/zone"),
    "pd.csi.storage.gke.io": (127, "topology.gke.io/zone"),
    "disk.csi.azure.com": (16, "topology.disk.csi.azure.com/zone"),
}
_FILE_SERVERS = {
    "efs.csi.aws.com",
    "filestore.csi.storage.gke.io",
    "file.csi.azure.com",
    "nfs.csi.k8s.io",
    "smb.csi.k8s.io",
}


def parse(text: str) -> Driver:
    name, equals, count = (part.strip() for part in text.partition("="))
    if not _NAME.fullmatch(name):
        raise ValueError(f"{name!r} is not the name of a CSI driver, such as ebs.csi.aws.com")
    if equals and not _LIMIT.fullmatch(count):
        raise ValueError(f"{count!r} is not a number of volumes for each node")
    limit = int(count) if equals else None
    if name in _DISKS:
        usual, key = _DISKS[name]
        return Driver(name, usual if limit is None else limit, key, shares_files=False)
    return Driver(name, limit, "" if name in _FILE_SERVERS else ZONE)


def by_name(texts: Iterable[str]) -> Drivers:
    return {driver.name: driver for driver in map(parse, texts)}
