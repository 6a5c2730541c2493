"""What can be measured of an agent's process from outside."""

import contextlib
import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from threading import Event

_PAUSE = 0.025


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mib(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


def idle_percent(pid: int, seconds: float) -> float:
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return round(100 * (cpu_seconds(pid) - before) / seconds, 2)


def scrape_seconds(port: int) -> float:
    with contextlib.closing(_connect(port)) as connection:
        return _timed(connection, "/metrics")


def _connect(port: int) -> HTTPConnection:
    return HTTPConnection("127.0.0.1", port, timeout=60)


def _timed(connection: HTTPConnection, path: str) -> float:
    start = time.monotonic()
    connection.request("GET", path)
    reply = connection.getresponse()
    reply.read()
    if reply.status != HTTPStatus.OK:
        raise RuntimeError(f"{path} gave {reply.status}")
    return time.monotonic() - start


@contextlib.contextmanager
def health_checks(port: int) -> Iterator[list[float]]:
    """Times /healthz all the while. The slowest reply is at least the loop's longest stall, less
    the pause between requests; it also holds any wait for a core."""
    times: list[float] = []
    over = Event()

    def ask() -> None:
        with contextlib.closing(_connect(port)) as kept:  # the agent would pay for each new one
            while not over.wait(_PAUSE):
                times.append(_timed(kept, "/healthz"))

    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(ask)
        try:
            yield times
        finally:
            over.set()
        asking.result()
