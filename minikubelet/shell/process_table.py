"""Which processes there are, as `ps` and `kill` see them."""

from __future__ import annotations

import posixpath
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Protocol

from minikubelet.shell.files import MountPoint

_COMM = 15  # characters of a name that the kernel keeps
_FIRST_PID = 7  # runc's threads have had those before


class Home(Protocol):
    """The container that a process belongs to."""

    @property
    def opaque(self) -> bool:
        """Something that is not interpreted runs there, and may have processes of its own."""

    def mount_at(self, path: str) -> MountPoint | None: ...

    def signalled(self, task: Task, name: str) -> None:
        """A signal has reached the uninterpreted program whose end is the container's."""


class Task(ABC):
    """A process: one that is interpreted, or a program that only has a fate."""

    def __init__(self, table: ProcessTable, started_at: float, *, first: bool = False) -> None:
        """It is in the table from now on. A container's `first` is PID 1, if that is free."""
        namespace = table.namespace
        is_init = first and 1 not in namespace.running
        namespace.last_pid += not is_init
        self.pid = 1 if is_init else namespace.last_pid
        self.table = table
        self.started_at = started_at
        self.parent = 0  # for one that the runtime started
        self.group = self.pid
        self.uid = table.uid
        self.argv: Sequence[str] = ()
        self.script = ""  # the file that its interpreter was started for, by a `#!` line
        self.suspended = False
        table.running[self.pid] = namespace.running[self.pid] = self

    @property
    def name(self) -> str:
        return posixpath.basename(self.script or (self.argv[0] if self.argv else ""))[:_COMM]

    @property
    def command(self) -> str:
        return " ".join(self.argv).replace("\n", " ")

    @property
    def parent_pid(self) -> int:
        """PID 1 adopts an orphan."""
        return self.parent if not self.parent or self.parent in self.table.namespace.running else 1

    @abstractmethod
    def signal(self, name: str) -> None: ...

    def discard(self) -> None:
        """Its container has gone."""
        self.leave()

    def leave(self) -> None:
        self.table.running.pop(self.pid, None)
        self.table.namespace.running.pop(self.pid, None)


class StandIn(Task):
    """A container's own program, where that is not interpreted."""

    def __init__(self, table: ProcessTable, started_at: float, argv: Sequence[str]) -> None:
        super().__init__(table, started_at, first=True)
        self.argv = argv

    def signal(self, name: str) -> None:
        if self.table.home:
            self.table.home.signalled(self, name)


class Namespace:
    """The processes that see each other."""

    __slots__ = ("last_pid", "running")

    def __init__(self) -> None:
        self.running: dict[int, Task] = {}
        self.last_pid = _FIRST_PID - 1

    @property
    def opaque(self) -> bool:
        return any(each.table.home and each.table.home.opaque for each in self.running.values())


class ProcessTable:
    """The processes of one container."""

    __slots__ = ("environment", "home", "namespace", "running", "uid")

    def __init__(self, home: Home | None, namespace: Namespace, uid: int = 0) -> None:
        self.home = home
        self.environment: Mapping[str, str] = {}  # that the runtime gives each process
        self.namespace = namespace
        self.uid = uid
        self.running: dict[int, Task] = {}

    def close(self) -> None:
        """A namespace does not outlive its PID 1."""
        init = self.namespace.running.get(1)
        for task in tuple(self.running.values()):
            task.discard()
        self.home = None
        if init is None or init.table is self:  # it may have ended a moment ago
            for task in tuple(self.namespace.running.values()):
                task.signal("KILL")
