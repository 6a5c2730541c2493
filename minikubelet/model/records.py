"""What a container runtime knows about a pod, as immutable snapshots."""

from collections.abc import Mapping

from msgspec import Struct

from minikubelet.model.guess import Guess

START_ERROR = "StartError"  # the container was created, but its command could not be run
OOM_KILLED = "OOMKilled"
RESET = "RestartingAllContainers"  # it was removed, for the whole pod to start again


class Exit(Struct, frozen=True, gc=False):
    code: int
    reason: str  # Completed, Error, OOMKilled, Unknown, or one of those above
    finished_at: float
    message: str = ""  # the termination message, by the container's policy


class Usage(Struct, frozen=True, gc=False):
    cpu: int = 0  # millicores
    memory: int = 0  # bytes
    disk: int = 0  # bytes
    disk_presumed: bool = False  # from its request, since nothing said how much


class Written(Struct, frozen=True, gc=False):
    """Bytes that a pod's scripts have on the node's disk, besides its containers' `Usage`."""

    layers: Mapping[str, int] = {}  # by container
    empty_dirs: Mapping[str, int] = {}

    @property
    def total(self) -> int:
        return sum(self.layers.values()) + sum(self.empty_dirs.values())


NOTHING_WRITTEN = Written()


class ContainerRecord(Struct, frozen=True, gc=False):
    """One attempt at running a container."""

    id: str  # with its scheme, as in a status
    attempt: int
    image: str  # in full, such as docker.io/library/nginx:latest
    image_id: str
    started_at: float
    exit: Exit | None = None
    cpu_request: int | None = None  # millicores, worked back from its CPU shares
    usage: Usage = Usage()  # nothing once it has exited

    @property
    def running(self) -> bool:
        return self.exit is None

    @property
    def reset(self) -> bool:
        return self.exit is not None and self.exit.reason == RESET


class PodRecord(Struct, frozen=True, gc=False):
    sandbox_ready: bool = False
    ips: tuple[str, ...] = ()  # kept after the sandbox stops; none on the host's network
    containers: Mapping[str, ContainerRecord] = {}  # the newest attempt, by name
    previous: Mapping[str, ContainerRecord] = {}  # the attempt before that
    guesses: tuple[Guess, ...] = ()  # the first few, of all its attempts
    written: Written = NOTHING_WRITTEN

    @property
    def running(self) -> bool:
        return any(record.exit is None for record in self.containers.values())


NO_RECORD = PodRecord()
