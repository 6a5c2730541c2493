"""The ConfigMaps, Secrets, claims and tokens that pods refer to."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from minikubelet.model.disk import Disk

if TYPE_CHECKING:
    from minikubelet.model.claims import ResourceClaim

TOKEN_KEY = "token"
STAND_IN_LABEL = "minikubelet/stand-in"  # `import` made it, for a dump that lacked it


class Binding(Struct, frozen=True, gc=False):
    """What a token is for."""

    pod: str
    uid: str
    audience: str  # empty for the API server
    seconds: int


class ObjectRef(Struct, frozen=True, gc=False):
    resource: Literal[
        "configmaps",
        "secrets",
        "persistentvolumeclaims",
        "serviceaccounts",
        "resourceclaims",
        "resourceslices",
    ]
    namespace: str
    name: str
    binding: Binding | None = None  # of a ServiceAccount, it is a token that is wanted
    node: str = ""  # of slices, it is any of the driver `name` that serves this node


class Expansion(Struct, frozen=True, gc=False):
    """A node has grown the file system of a claim."""

    REASON: ClassVar[str] = "FileSystemResizeSuccessful"
    claim: ObjectRef
    capacity: str
    message: str


class Fetched(Struct, frozen=True, weakref=True):
    """The outcome of one `get`."""

    found: bool
    data: Mapping[str, bytes] = {}
    bound: bool = False  # of a claim
    withheld: bool = False  # a stand-in, or a Secret that we may not read: it has every key
    volume: str = ""  # what its files are kept under
    disk: Disk | None = None  # to which it is bound
    prefilled: bool = False  # it was cloned, restored, or made before this agent started
    claim: "ResourceClaim | None" = None
    error: str = ""  # why the request failed, other than with 404
    good_until: float = 0.0  # before this instant, there is no need to ask again

    def __repr__(self) -> str:
        return f"Fetched(found={self.found})"  # a Secret's value must never reach a log


class Withheld(Struct, frozen=True):
    """The part of a container's environment that comes from objects that are withheld."""

    names: frozenset[str]
    prefixes: tuple[str, ...]  # of `envFrom`: any other name that begins so may be set
    in_command: bool  # as `$(NAME)`
