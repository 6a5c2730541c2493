"""Follows a claim to its volume, its class and its driver."""

from msgspec.structs import replace

from minikubelet.kube.client import Client
from minikubelet.kube.volume_claims import Claim
from minikubelet.model.csi import Drivers
from minikubelet.model.disk import hindrance
from minikubelet.model.meta import ApiStruct, ObjectMeta
from minikubelet.model.objects import Fetched
from minikubelet.model.pod import NodeSelector

STORAGE = "/apis/storage.k8s.io/v1"


class _Source(ApiStruct):
    driver: str = ""
    volume_handle: str = ""
    fs_type: str = ""


class _Affinity(ApiStruct):
    required: NodeSelector | None = None


class _VolumeSpec(ApiStruct):
    capacity: dict[str, str]
    csi: _Source = _Source()
    node_affinity: _Affinity = _Affinity()


class _Volume(ApiStruct):
    metadata: ObjectMeta
    spec: _VolumeSpec


class _Class(ApiStruct):
    metadata: ObjectMeta


class _DriverSpec(ApiStruct):
    attach_required: bool = True


class _Driver(ApiStruct):
    spec: _DriverSpec


async def annotations_of(client: Client, claim: Claim) -> dict[str, str]:
    """Its own, over those of its class."""
    name = claim.spec.storage_class_name
    found = await client.find(f"{STORAGE}/storageclasses/{name}", _Class) if name else None
    return (found.metadata.annotations if found else {}) | claim.metadata.annotations


async def examine(
    client: Client, drivers: Drivers, claim: Claim, known: Fetched, started: str
) -> Fetched:
    if not known.disk:
        return known
    volume = await client.find(f"/api/v1/persistentvolumes/{known.disk.name}", _Volume)
    if not volume:
        return Fetched(found=True)
    if (source := volume.spec.csi).driver not in drivers:
        return known
    driver = await client.find(f"{STORAGE}/csidrivers/{source.driver}", _Driver)
    unique = f"kubernetes.io/csi/{source.driver}^{source.volume_handle}"
    # A volume that was retained may be older than its claim.
    prefilled = known.prefilled or (volume.metadata.creation_timestamp or "") < started
    usual = drivers[source.driver].file_system
    disk = replace(
        known.disk,
        capacity=volume.spec.capacity["storage"],
        mounting=hindrance("mount", await annotations_of(client, claim)),
        driver=source.driver,
        attachment=unique if not driver or driver.spec.attach_required else "",
        affinity=volume.spec.node_affinity.required,
        file_system=usual and (source.fs_type or usual),
        blank=not prefilled,
        expanding=claim.awaits_node,
    )
    # Its files go with the handle, which a PersistentVolume made anew can name.
    return replace(known, volume=unique, prefilled=prefilled, disk=disk)
