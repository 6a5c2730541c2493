"""A pod's volumes. A kind that is not listed here mounts as an empty folder."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import field

from minikubelet.model.clock import Callback
from minikubelet.model.container import FieldRef, ResourceFieldRef
from minikubelet.model.meta import ApiStruct

_DEFAULT_MODE = 0o644


class KeyToPath(ApiStruct):
    key: str
    path: str
    mode: int | None = None


class ObjectVolume(ApiStruct):
    """The keys of a ConfigMap or a Secret, as files."""

    name: str = ""
    secret_name: str = ""  # what a `secret` volume calls its name
    items: tuple[KeyToPath, ...] = ()
    optional: bool = False
    default_mode: int = _DEFAULT_MODE


class DownwardFile(ApiStruct):
    path: str
    field_ref: FieldRef | None = None
    resource_field_ref: ResourceFieldRef | None = None
    mode: int | None = None


class DownwardVolume(ApiStruct):
    items: tuple[DownwardFile, ...] = ()
    default_mode: int = _DEFAULT_MODE


class TokenFile(ApiStruct):
    path: str
    audience: str = ""
    expiration_seconds: int = 3600


class TrustBundle(ApiStruct):
    path: str


class PodCertificate(ApiStruct):
    credential_bundle_path: str = ""
    key_path: str = ""
    certificate_chain_path: str = ""


class Projection(ApiStruct):
    """One source of files, inside a projected volume or as a volume of its own."""

    config_map: ObjectVolume | None = None
    secret: ObjectVolume | None = None
    downward_api: DownwardVolume | None = field(default=None, name="downwardAPI")
    service_account_token: TokenFile | None = None
    cluster_trust_bundle: TrustBundle | None = None
    pod_certificate: PodCertificate | None = None


class Projected(ApiStruct):
    sources: tuple[Projection, ...] | None = None  # the API server writes a null for none
    default_mode: int = _DEFAULT_MODE


class EmptyDir(ApiStruct):
    medium: str = ""
    size_limit: str | None = None


class HostPath(ApiStruct):
    path: str = ""
    type: str = ""


class ImageVolume(ApiStruct):
    reference: str = ""
    pull_policy: str = "IfNotPresent"


class Claim(ApiStruct):
    claim_name: str = ""  # empty for a generic ephemeral volume, which is named after its pod
    read_only: bool = False


class Volume(Projection):
    name: str = ""
    projected: Projected | None = None
    empty_dir: EmptyDir | None = None
    persistent_volume_claim: Claim | None = None
    ephemeral: Claim | None = None
    host_path: HostPath | None = None
    image: ImageVolume | None = None

    @property
    def claim(self) -> Claim | None:
        return self.persistent_volume_claim or self.ephemeral

    @property
    def projections(self) -> tuple[Projection, ...]:
        if self.projected:
            return self.projected.sources or ()
        return (self,) if self.config_map or self.secret or self.downward_api else ()

    def mode_of(self, path: str) -> int:
        """Of one of the files that it projects."""
        for projection in reversed(self.projections):
            source = projection.config_map or projection.secret or projection.downward_api
            for item in source.items if source else ():
                if item.path == path and item.mode is not None:
                    return item.mode
        whole = self.projected or self.config_map or self.secret or self.downward_api
        return whole.default_mode if whole else _DEFAULT_MODE


class Files(Protocol):
    """The read-only content of a ConfigMap, Secret, downward API or projected volume."""

    def read(self) -> Mapping[str, bytes]:
        """The node's own copy, by relative path. The same object, until the content changes."""

    def refresh(self, ready: Callback | None) -> bool:
        """Ask the API server for edits. True if there is nothing worth waiting for.

        After False, `ready` is called within moments, whatever the API server does.
        """

    def mode(self, path: str) -> int:
        """The permission bits of the file at this relative path."""
