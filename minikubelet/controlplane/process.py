"""Child processes that cannot outlive this one, and the ports that they listen on."""

import contextlib
import os
import re
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

# A subshell waits on a pipe whose other end only we hold. However we end, the pipe closes, and
# it kills its process group: itself and the program. Unlike PR_SET_PDEATHSIG, this works on macOS.
TETHER = 'exec 3<&0 </dev/null; (read -r _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" 3<&-'
TAIL_BYTES = 1 << 18
# A component that rejects a flag buries the cause in pages of these.
_USAGE = re.compile(r"^(Usage:|[\w /-]+ flags:|\s.*|)$")


class Child:
    """A program that appends its output to `log`, in a session that Ctrl-C does not reach."""

    def __init__(
        self, name: str, command: Sequence[str], log: Path, env: Mapping[str, str] | None = None
    ) -> None:
        self.name, self.log = name, log
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                ["/bin/sh", "-c", TETHER, name, *command],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                env=env,
                start_new_session=True,
            )

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def exit_code(self) -> int | None:
        """None while it runs; the signal's number, negated, if one ended it."""
        return self._process.poll()

    def stop(self, how: signal.Signals = signal.SIGKILL, timeout: float | None = None) -> int:
        """Send a signal, wait for the end and return the exit code. Past `timeout`, kill it."""
        self._process.send_signal(how)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout)
        assert self._process.stdin
        self._process.stdin.close()  # cuts the tether
        return self._process.wait()

    def tail(self, lines: int = 15) -> str:
        with self.log.open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - TAIL_BYTES))
            last = log.read().decode(errors="replace").splitlines()
        if "Usage:" in last:
            last = [line for line in last if not _USAGE.match(line)]
        return "\n".join(last[-lines:])

    def describe(self) -> str:
        """Say how it ended, or that it does not answer, with the end of its log."""
        if (code := self.exit_code) is None:
            fate = "did not become ready"
        elif code < 0:
            fate = f"was ended by signal {-code} ({signal.strsignal(-code)})"
        else:
            fate = f"exited with status {code}"
        return f"{self.name} {fate}; the end of {self.log}:\n{self.tail()}"


def free_ports(*preferred: int) -> list[int]:
    """Return a distinct loopback port for each one given: itself if it is free, else any."""
    with reserved_ports(*preferred) as ports:
        return ports


@contextlib.contextmanager
def reserved_ports(*preferred: int) -> Iterator[list[int]]:
    """Free ports, which Linux gives to no outgoing connection while their servers are down."""
    with contextlib.ExitStack() as held:
        ports = []
        for port in preferred:
            # Bound but not listening, it lets a server that names the port have it.
            keeper = held.enter_context(socket.socket())
            keeper.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                keeper.bind(("127.0.0.1", port))
            except OSError:
                keeper.bind(("127.0.0.1", 0))
            ports.append(keeper.getsockname()[1])
        if sys.platform != "linux":
            held.close()  # there, it would keep the server out too
        yield ports
