"""A node's accounts, as the agent serves them and `minikubelet pods` shows them."""

from msgspec import Struct

from minikubelet.model.guess import Guess
from minikubelet.model.quantity import Amounts

ROUTE = "/minikubelet/pods"


class Holder(Struct, frozen=True):
    pod: str  # namespace/name
    amount: int


class Refusal(Struct, frozen=True):
    reason: str
    message: str
    resource: str  # the first that was short; empty if none was, or if an earlier agent decided
    holders: tuple[Holder, ...]  # who held the most of it at that moment


class HeldDevice(Struct, frozen=True):
    name: str
    healthy: bool


class PodAccount(Struct, frozen=True):
    namespace: str
    name: str
    uid: str
    phase: str
    worker: str | None  # sync, terminating or terminated
    charged: Amounts
    why: str
    rejection: Refusal | None
    guesses: tuple[Guess, ...] = ()
    devices: tuple[HeldDevice, ...] = ()
    trouble: str = ""  # such as Evicted or CrashLoopBackOff


class NodeAccount(Struct, frozen=True, rename="camel"):
    name: str
    admission_filter: str
    allocatable: Amounts
    charged: Amounts
    pods: tuple[PodAccount, ...]
