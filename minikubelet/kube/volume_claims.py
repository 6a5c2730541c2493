"""What a node learns of a PersistentVolumeClaim."""

from collections.abc import Awaitable, Callable

from minikubelet.model.disk import Disk, hindrance
from minikubelet.model.meta import EMPTY, ApiStruct, ObjectMeta
from minikubelet.model.objects import Fetched


class _Status(ApiStruct):
    phase: str = ""
    capacity: dict[str, str] = EMPTY
    allocated_resources: dict[str, str] = EMPTY
    allocated_resource_statuses: dict[str, str] = EMPTY


class _Spec(ApiStruct):
    volume_name: str = ""
    volume_mode: str = ""
    storage_class_name: str = ""
    data_source: dict[str, str | None] | None = None


class Claim(ApiStruct):
    metadata: ObjectMeta
    spec: _Spec = _Spec()
    status: _Status = _Status()

    @property
    def awaits_node(self) -> bool:
        """Its volume has grown, and the file system has not."""
        state = self.status.allocated_resource_statuses.get("storage")
        return state in ("NodeResizePending", "NodeResizeInProgress")


# Adds what a CSI driver knows. The last is when this agent started.
Examiner = Callable[[Claim, Fetched, str], Awaitable[Fetched]]


def fetched(claim: Claim, started: str) -> Fetched:
    """`started` is when this agent did."""
    if claim.status.phase != "Bound":
        return Fetched(found=True)
    spec = claim.spec
    disk = Disk(
        spec.volume_name,
        claim.status.capacity.get("storage", "0"),
        spec.volume_mode == "Block",
        hindrance("mount", claim.metadata.annotations),
    )
    prefilled = (claim.metadata.creation_timestamp or "") < started or bool(spec.data_source)
    return Fetched(found=True, bound=True, volume=disk.name, prefilled=prefilled, disk=disk)
