"""What the processes of a sandbox use, from its own /proc."""

import os
import time
from contextlib import suppress

from minikubelet.programs.folder import Folder
from minikubelet.runtime.workload import Demand

_TICKS, _PAGE = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")


class Meter:
    def __init__(self) -> None:
        self._ticks, self._read_at = 0, time.monotonic()

    def read(self, proc: Folder) -> Demand:
        """CPU since the last reading, and the memory that no file backs."""
        ticks = pages = 0
        for pid in filter(str.isdigit, proc.names()):
            with suppress(OSError, ValueError):  # it has just ended
                times = proc.read(f"{pid}/stat").rpartition(b")")[2].split()[11:15]
                _, resident, from_files, *_ = map(int, proc.read(f"{pid}/statm").split())
                ticks += sum(map(int, times))  # its own, and of the children that it has reaped
                pages += resident - from_files
        now = time.monotonic()
        cores = max(0, ticks - self._ticks) / _TICKS / (now - self._read_at)
        self._ticks, self._read_at = ticks, now
        return Demand(cpu=round(1000 * cores), memory=pages * _PAGE)
