"""What the kubelet API needs of a runtime: logs, exec, attach, forwarded ports and statistics.

No call blocks, and output is pulled: `ready` says that there may be something new, and the client
reads when it has room. So one that stalls costs a fixed amount of memory. `ready` may be called
from inside any call, the opening one too, and for no reason; it only takes note (`Event.set`).
Read once before the first wait. Always `close`; it may repeat, and `ready` is not called after it.
"""

from collections.abc import Sequence
from typing import Literal, Protocol

from msgspec import Struct

from minikubelet.model import connections
from minikubelet.model.clock import Callback

Stream = Literal["stdout", "stderr"]


class LogLine(Struct, frozen=True, gc=False):
    at: float
    stream: Stream
    data: bytes  # ends in a newline, except in a very long line's pieces and a log's last line


class Chunk(Struct, frozen=True, gc=False):
    stream: Stream  # always stdout on a terminal
    data: bytes


class Stats(Struct, frozen=True, gc=False):
    cpu_seconds: float  # since this attempt started, in wall time, so that its rate is `cpu`
    cpu: int  # millicores
    memory: int  # bytes
    disk: int  # bytes


class LogReader(Protocol):
    def read(self) -> Sequence[LogLine]:
        """Every line that is kept and not yet given. A slow reader misses those rotated away."""

    @property
    def ended(self) -> bool:
        """The attempt has exited, and `read` has given its last line."""

    def close(self) -> None: ...


class Channel(Protocol):
    """The standard streams of a command."""

    def read(self) -> Sequence[Chunk]:
        """Output that is not yet given."""

    @property
    def exit_code(self) -> int | None:
        """None until the command has ended and `read` has given all of its output."""

    def write(self, data: bytes) -> int:
        """Send to stdin. Gives the number of bytes taken: offer the rest again after `ready`.

        A command without stdin takes everything, and drops it.
        """

    def close_stdin(self) -> None: ...

    def close(self) -> None:
        """The client has gone. An exec's command is killed; an attached container goes on."""


class Streams(Protocol):
    def open_log(self, uid: str, name: str, ready: Callback, *, previous: bool) -> LogReader | None:
        """The log of the record in `containers`, or in `previous`. None if there is no such record.

        The first `read` gives all that there is so far; to follow, go on until `ended`.
        """

    def exec(
        self,
        uid: str,
        name: str,
        command: Sequence[str],
        ready: Callback,
        *,
        stdin: bool,
        tty: bool,
    ) -> Channel | None:
        """None unless the container runs. The command waits while its output is not read.

        It ends with 137 if the container exits first.
        """

    def attach(self, uid: str, name: str, ready: Callback, *, stdin: bool) -> Channel | None:
        """None unless the container runs. Its spec decides on a terminal, and on `stdinOnce`.

        Gives output from now on. The container never waits: a slow reader misses the oldest.
        """

    def forward(
        self, uid: str, port: int, ready: Callback
    ) -> connections.Query[connections.Stream]:
        """A connection to the loopback of a pod whose sandbox is up."""

    def stats(self, uid: str, name: str) -> Stats | None:
        """None unless the container runs."""

    def claim_usage(self, claim: str) -> tuple[int, int]:
        """The bytes and the entries that scripts have put there. `claim` is as in a `Mount`."""
