"""What all API objects have in common."""

from typing import Any, dataclass_transform

from msgspec import Struct, field

Json = dict[str, Any]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class ApiStruct(
    Struct, rename="camel", frozen=True, omit_defaults=True, repr_omit_defaults=True, gc=False
):
    """The fields in use of an API type. The rest survive, because only patches are written."""


class _NoEntries(dict[Any, Any]):
    """One shared default, in place of many empty dicts for each pod. `|=` gives a real one."""

    def __hash__(self) -> int:  # type: ignore[override]
        return 0

    def __setitem__(self, key: Any, value: Any) -> None:
        raise TypeError("the shared empty mapping cannot be changed")

    def __ior__(self, entries: Any) -> dict[Any, Any]:  # type: ignore[override,misc]
        return dict(entries)


EMPTY: dict[Any, Any] = _NoEntries()


class OwnerReference(ApiStruct):
    api_version: str = ""
    kind: str = ""
    name: str = ""
    uid: str = ""
    controller: bool = False


class ObjectMeta(ApiStruct):
    name: str = ""
    namespace: str = ""
    uid: str = ""
    resource_version: str = ""
    generation: int = 0
    creation_timestamp: str | None = None
    deletion_timestamp: str | None = None
    deletion_grace_period_seconds: int | None = None
    labels: dict[str, str] = EMPTY
    annotations: dict[str, str] = EMPTY
    owner_references: tuple[OwnerReference, ...] = ()
    finalizers: tuple[str, ...] = ()

    @property
    def version(self) -> int:
        """Orders the revisions of one object."""
        return int(self.resource_version or 0)
