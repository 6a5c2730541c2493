"""The lines of `--record FILE`, as docs/report.md describes them. Instants are Unix seconds."""

from typing import Literal

from msgspec import Struct

from minikubelet.model.quantity import Amounts

FORMAT = 1  # new kinds of line and new fields leave it as it is

State = Literal["Starting", "Ready", "NotReady", "Terminating", "Succeeded", "Failed"]
Trouble = Literal["rejection", "eviction", "restart", "guess"]


class Line(Struct, tag_field="kind", rename="camel", omit_defaults=True, gc=False):
    at: float


class Start(Line, tag="start"):
    format: int
    instance: str
    agent: str  # tells this start from any other that writes to the file
    version: str
    time_scale: float


class Stop(Line, tag="stop"):
    agent: str


class Gap(Line, tag="gap"):
    lost: int  # lines that could not be written


class NodeLine(Line):
    node: str


class NodeState(NodeLine, tag="node"):
    agent: str
    allocatable: Amounts
    conditions: tuple[str, ...] = ()  # its fault and its pressures


class NodeLeft(NodeLine, tag="left"):
    agent: str


class PodLine(NodeLine):
    uid: str  # a static pod's may be the same on every node


class PodSeen(PodLine, tag="pod"):
    namespace: str
    name: str
    state: State
    created: float  # by the API server, in whole seconds
    bound: float  # likewise
    owner: str = ""
    adopted: bool = False


class Charged(PodLine, tag="charge"):
    requests: Amounts


class Moved(PodLine, tag="state"):
    state: State


class Note(PodLine, tag="note"):
    reason: str
    message: str
    trouble: Trouble | None = None


class Gone(PodLine, tag="gone"):
    pass


AnyLine = Start | Stop | Gap | NodeState | NodeLeft | PodSeen | Charged | Moved | Note | Gone
