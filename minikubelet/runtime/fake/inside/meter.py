"""The memory and the disk that a container's scripts take."""

from collections.abc import Iterable
from functools import partial

from minikubelet.model.clock import Callback
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.workload import Housing
from minikubelet.shell.files import MountPoint, Store
from minikubelet.shell.process import Process
from minikubelet.shell.process_table import ProcessTable


class Meter:
    """Past a memory limit, it kills the process that asked, as the kernel does with cgroup v1."""

    __slots__ = ("_container", "_held", "_hooks", "_name", "_sandbox", "_seen", "_table")

    def __init__(
        self, container: Housing, sandbox: Sandbox, name: str, table: ProcessTable
    ) -> None:
        self._container, self._sandbox, self._name, self._table = container, sandbox, name, table
        self._held: dict[Process | Store, int] = {}
        self._seen: dict[Store, int] = {}  # the size of each volume that is in memory
        self._hooks: tuple[tuple[Store, Callback], ...] = ()

    def occupy(self, process: Process, size: int) -> None:
        """That of the shell's `Machine`."""
        if process not in self._held:
            self._held[process] = 0
            process.waiters[partial(self._release, process)] = None
        self._take(process, size, process)

    def watch(self, mounts: Iterable[MountPoint]) -> None:
        sandbox = self._sandbox
        empty_dirs = {
            sandbox.volumes.get(each.name): each.name
            for each in sandbox.pod.spec.volumes
            if each.empty_dir
        }
        for mount in mounts:
            store = mount.store
            if store.in_memory:
                self._seen[store] = store.used
                self._hook(store, partial(self._filled, store))
            elif mount.path == "/":
                self._hook(store, partial(self._wrote_own, store))
            elif store in empty_dirs:
                sandbox.open_disks().empty_dirs[empty_dirs[store]] = store
                self._hook(store, sandbox.open_disks().resized)

    def close(self) -> None:
        for store, hook in self._hooks:
            store.on_resized.remove(hook)
        self._hooks = ()
        self._held.clear()
        if (disks := self._sandbox.disks) and disks.layers.pop(self._name, None):
            disks.resized()

    def _hook(self, store: Store, hook: Callback) -> None:
        store.on_resized.append(hook)
        self._hooks += ((store, hook),)

    def _wrote_own(self, layer: Store) -> None:
        disks = self._sandbox.open_disks()
        disks.layers[self._name] = layer
        disks.resized()

    def _filled(self, store: Store) -> None:
        """Its pages are charged to the container that wrote them."""
        growth, self._seen[store] = store.used - self._seen[store], store.used
        held = self._held.get(store, 0)
        processes = (each for each in self._table.running.values() if isinstance(each, Process))
        if writer := next((each for each in processes if each.acting), None):
            self._take(store, max(0, held + growth), writer)
        elif held > store.used:
            self._held[store] = store.used
            self._container.allocate(sum(self._held.values()))

    def _take(self, holder: Process | Store, size: int, process: Process) -> None:
        if self._container.allocate(sum((self._held | {holder: size}).values())):
            self._held[holder] = size
        else:
            process.perish()

    def _release(self, process: Process) -> None:
        if self._held.pop(process, 0):
            self._container.allocate(sum(self._held.values()))
