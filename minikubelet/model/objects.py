"""The ConfigMaps, Secrets and claims that pods refer to."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct


class ObjectRef(Struct, frozen=True, gc=False):
    resource: Literal["configmaps", "secrets", "persistentvolumeclaims"]
    namespace: str
    name: str


class Fetched(Struct, frozen=True, weakref=True):
    """The outcome of one `get`."""

    found: bool
    data: Mapping[str, bytes] = {}
    bound: bool = False  # of a claim
    withheld: bool = False  # a Secret that we may not read: present, with every key empty
    error: str = ""  # why the request failed, other than with 404

    def __repr__(self) -> str:
        return f"Fetched(found={self.found})"  # a Secret's value must never reach a log
