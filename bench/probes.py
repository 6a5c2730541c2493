"""What can be measured of an agent's process from outside."""

import os
import threading
import time
import urllib.request
from pathlib import Path
from typing import Self

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mib(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


def idle_percent(pid: int, seconds: float) -> float:
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return round(100 * (cpu_seconds(pid) - before) / seconds, 2)


def timed_get(url: str) -> float:
    start = time.monotonic()
    with _direct.open(url, timeout=60) as reply:
        reply.read()
    return time.monotonic() - start


class Stalls(threading.Thread):
    """Asks for /healthz all the time. The slowest reply is at least the loop's longest stall,
    less the pause between requests; it also holds any wait for a core."""

    PAUSE = 0.025

    def __init__(self, url: str) -> None:
        super().__init__(daemon=True)
        self.longest = 0.0
        self._url, self._over = url, threading.Event()

    def run(self) -> None:
        while not self._over.wait(self.PAUSE):
            self.longest = max(self.longest, timed_get(self._url))

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self.join()
