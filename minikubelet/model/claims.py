"""A ResourceClaim, as far as a kubelet reads it."""

from minikubelet.model.meta import ApiStruct, ObjectMeta, OwnerReference


class Result(ApiStruct):
    request: str  # REQUEST, or REQUEST/ALTERNATIVE
    driver: str
    pool: str
    device: str


class Devices(ApiStruct):
    results: tuple[Result, ...] = ()


class Allocation(ApiStruct):
    devices: Devices = Devices()


class ClaimStatus(ApiStruct):
    allocation: Allocation | None = None
    reserved_for: tuple[OwnerReference, ...] = ()


class ResourceClaim(ApiStruct):
    metadata: ObjectMeta
    status: ClaimStatus = ClaimStatus()

    @property
    def results(self) -> tuple[Result, ...]:
        return self.status.allocation.devices.results if self.status.allocation else ()
