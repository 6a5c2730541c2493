"""Where the Unix sockets of a cluster go."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

TUNNEL, CONTROL = "tunnel.sock", "control.sock"
_LONGEST = 100  # bytes in a socket's path: 103 on macOS, and 107 on Linux


@contextlib.contextmanager
def socket_folder(cluster: Path) -> Iterator[Path]:
    """The cluster's own folder if its path is short enough, or else one that is as private."""
    if len(os.fsencode(cluster / CONTROL)) > _LONGEST:
        with tempfile.TemporaryDirectory(prefix="minikubelet-") as other:
            yield Path(other)
        return
    _clear(cluster)  # what a kill -9 left
    try:
        yield cluster
    finally:
        _clear(cluster)


def _clear(folder: Path) -> None:
    for name in (TUNNEL, CONTROL):
        (folder / name).unlink(missing_ok=True)
