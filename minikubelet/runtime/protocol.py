"""The seam between a kubelet and its container runtime.

No call blocks. An action shows in the very next `inspect`; what happens later, such as an exit,
is reported to the listener. A call about a pod or container that is gone or stopped does nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Literal, Protocol

from msgspec import Struct

from minikubelet.model.clock import Cancellable
from minikubelet.model.container import Container, Handler
from minikubelet.model.disk import Disk
from minikubelet.model.guess import Guess
from minikubelet.model.objects import Withheld
from minikubelet.model.pod import Kind, Pod
from minikubelet.model.records import PodRecord
from minikubelet.model.volume import Files, HostPath

Purpose = Literal["startup", "liveness", "readiness", "postStart", "preStop"]


class Mount(Struct, frozen=True):
    volume: str
    path: str
    sub_path: str = ""
    read_only: bool = False
    files: Files | None = None  # None for a folder that starts empty, shared by the pod
    claim: str = ""  # the PersistentVolume behind it
    prefilled: bool = False  # it may hold files that this agent has not seen
    disk: Disk | None = None  # of a claim, if a CSI driver gives it a size and a file system


class ContainerConfig(Struct, frozen=True):
    """A container with its environment and files resolved, and `$(VAR)` expanded."""

    spec: Container  # with the resources that were allocated to it
    kind: Kind
    attempt: int
    command: tuple[str, ...]
    args: tuple[str, ...]
    env: Mapping[str, str]  # the image's own, such as PATH, HOME and HOSTNAME, are not in it
    mounts: tuple[Mount, ...]
    cpu_shares: int
    withheld: Withheld | None = None
    guesses: tuple[Guess, ...] = ()  # on which its environment or its files rest


class VolumeFile(Struct, frozen=True):
    content: bytes | None  # None if there is no such file
    certain: bool  # no program that is not interpreted could have written it


class Outcome(Struct, frozen=True):
    """How a probe or a hook ended."""

    ok: bool
    output: str = ""
    # The same call gives the same outcome until the listener hears `disturbed`.
    settled: bool = False
    # Set while the outcome rests on files that a replay rebuilt: when the replay last changed one.
    rebuilt_at: float | None = None
    errored: bool = False  # its command can never start, which a probe takes for no result at all


class Listener(Protocol):
    """May be called from inside any action, so it only takes note."""

    def changed(self, uid: str) -> None:
        """The pod's record is no longer what `inspect` last gave."""

    def disturbed(self, uid: str) -> None:
        """A settled outcome in this pod may no longer hold."""


class Reporter(Protocol):
    """Hears what no real runtime would have to tell. It must not call the runtime."""

    def guessed(self, pod: Pod, name: str, guess: Guess, *, refused: bool, first: bool) -> None:
        """Once for each attempt of that container. `first` if the pod has had no guess before."""

    def faulted(self, pod: Pod, name: str, error: Exception) -> None:
        """A bug of the runtime's own has failed something in that container."""


class Runtime(Protocol):
    def listen(self, listener: Listener) -> None: ...

    def report_to(self, reporter: Reporter) -> None: ...

    def inspect(self, uid: str) -> PodRecord:
        """NO_RECORD for a pod that it does not know."""

    def configure(self, pod: Pod) -> Sequence[str]:
        """Take a pod's newest metadata and spec. Comes first, and again whenever they change.

        Gives a message for each annotation that cannot be read.
        """

    def scripted(self, uid: str, name: str) -> AbstractSet[Purpose]:
        """The probes that have an outcome, for an empty handler, even if the spec lacks them."""

    def check_host_path(self, wanted: HostPath) -> str | None:
        """Make it, if its type says so. Gives the cause if it cannot be mounted."""

    def read_file(self, uid: str, volume: str, path: str) -> VolumeFile:
        """From one of the pod's `emptyDir` volumes."""

    def grow_claim(self, claim: str, size: int) -> None:
        """For the containers that have it mounted. `claim` is as in a `Mount`."""

    def run_sandbox(self, uid: str) -> str | None:
        """Gives the cause if it fails. After a reboot, the new sandbox has a new address."""

    def stop_sandbox(self, uid: str) -> None:
        """Kill what still runs, and free the address. Records and logs stay."""

    def remove_pod(self, uid: str) -> None:
        """Stop the sandbox, and forget the pod."""

    def has_image(self, uid: str, container: Container) -> bool: ...

    def runs_as_root(self, image: str) -> bool:
        """False if that is not known."""

    def is_program(self, image: str) -> bool:
        """Whether a local program runs in its place: that needs real credentials, and real time."""

    def pull_image(
        self, uid: str, container: Container, done: Callable[[str | None], None]
    ) -> Cancellable:
        """`done` gets the cause of a failure, or None. An instant pull calls it at once."""

    def start_container(self, uid: str, config: ContainerConfig) -> None:
        """Start a new attempt. One that ends at once has exited by the time this returns.

        One that cannot be started has the exit reason StartError, and the cause as its message.
        """

    def update_container(self, uid: str, spec: Container, cpu_shares: int) -> None:
        """Give a running container other resources."""

    def terminate_container(self, uid: str, name: str) -> None:
        """SIGTERM."""

    def kill_container(self, uid: str, name: str) -> None:
        """SIGKILL. It has exited by the time this returns."""

    def reset_container(self, uid: str, name: str, message: str) -> None:
        """Kill the newest attempt. Running or not, it then shows 137 and the reason RESET."""

    def run_handler(
        self,
        uid: str,
        name: str,
        purpose: Purpose,
        handler: Handler,
        done: Callable[[Outcome], None],
    ) -> Cancellable:
        """Run a probe or a hook, `sleep` included. `done` may be called before this returns.

        It fails if the container exits first.
        """

    def adopt(self, pod: Pod, record: PodRecord) -> None:
        """Take over, after `configure`, what an earlier agent published. Nothing runs yet."""

    def resume_containers(self, uid: str, configs: Sequence[ContainerConfig]) -> None:
        """Replay a pod's adopted containers up to now, and those that have exited up to their end.

        Called once, with them in the order in which they start.
        """

    def reboot(self) -> None:
        """Lose every sandbox, and end every container with exit code 255 and reason Unknown."""
