"""Files that outlive their pod: a claim's, and a node's own. They last as long as the agent."""

import posixpath
import stat

from minikubelet.model.disk import Disk
from minikubelet.model.volume import HostPath
from minikubelet.runtime.fake import catalogue
from minikubelet.shell import limits
from minikubelet.shell.files import Device, Entry, File, Folder, Store, absolute

MOST_CLAIMS = 4096
MOST_HELD = 256 * 2**20  # bytes, in all claims

_UUID = "/proc/sys/kernel/random/uuid"
# By a host path's type: what must be there, and the kubelet's word for it.
_KINDS = {
    "Directory": (stat.S_IFDIR, "directory"),
    "File": (stat.S_IFREG, "file"),
    "Socket": (stat.S_IFSOCK, "socket file"),
    "CharDevice": (stat.S_IFCHR, "character device"),
    "BlockDevice": (stat.S_IFBLK, "block device"),
}


class Claims:
    """By the name of the PersistentVolume. Every node of an agent sees the same."""

    def __init__(self) -> None:
        self._stores: dict[str, Store] = {}  # the last one used comes last
        self._forgotten: set[str] = set()

    def open(self, name: str, *, prefilled: bool, disk: Disk | None = None) -> Store:
        if (store := self._stores.pop(name, None)) is None:
            self._make_room()
            forgotten = name in self._forgotten
            store = _formatted(disk) if disk and disk.file_system and not forgotten else Store()
            prefilled |= forgotten
        if prefilled:  # also after a replay, which rebuilt only what its own pod wrote
            store.foreign |= {"/"}
        self._stores[name] = store
        if disk:
            self.grow(name, disk.size)
        return store

    def grow(self, name: str, size: int) -> None:
        if store := self._stores.get(name):
            store.capacity = max(size, store.capacity or 0)

    def usage(self, name: str) -> tuple[int, int]:
        store = self._stores.get(name)
        return (store.used, store.count) if store else (0, 0)

    def _make_room(self) -> None:
        """What is forgotten is not taken to be empty: a script that looks there gets a guess."""
        held = sum(store.held for store in self._stores.values())
        for name, store in tuple(self._stores.items()):
            if len(self._stores) < MOST_CLAIMS and held < MOST_HELD:
                return
            if not store.on_disturbed:  # no container has it open
                held -= self._stores.pop(name).held
                self._forgotten.add(name)


def _formatted(disk: Disk) -> Store:
    """As mkfs leaves it. One with a past may have been given to anybody since."""
    store = Store(top := Folder(0o755 if disk.blank else 0o777))
    if disk.file_system.startswith("ext"):
        store.attach(top, "lost+found", Folder(0o700))
    return store


def node_files() -> Store:
    store = Store(Folder())
    store.foreign = frozenset(catalogue.NODE_TREES)
    for path in catalogue.NODE_FOLDERS:
        store.plant(path, Folder(0o1777 if path in catalogue.PUBLIC_FOLDERS else 0o755))
    for name, value in catalogue.KERNEL_SETTINGS.items():
        store.plant(f"/proc/sys/{name}", File(f"{value}\n"))
    store.plant(_UUID, Device(_UUID, stat.S_IFREG))
    return store


def key_of(wanted: HostPath) -> str:
    path = absolute("/", wanted.path[: limits.PATH])
    return path.removeprefix("/var") if f"{path}/".startswith("/var/run/") else path


def check(node: Store, wanted: HostPath) -> str | None:
    """Makes it if its type says so. Gives why it cannot be mounted, in the kubelet's words."""
    name, key = wanted.type.removesuffix("OrCreate"), key_of(wanted)
    if name not in _KINDS:
        return None
    kind, word = _KINDS[name]
    is_made = name != wanted.type or node.is_foreign(key)
    entry = provide(node, wanted) if is_made else node.find(key)
    if entry and entry.kind == kind:
        return None
    return f"hostPath type check failed: {wanted.path} is not a {word}"


def provide(node: Store, wanted: HostPath) -> Entry:
    """What is there. If nothing is, the runtime makes a folder, unless the path tells better."""
    key = key_of(wanted)
    kind = _KINDS.get(wanted.type.removesuffix("OrCreate"), (stat.S_IFDIR,))[0]
    if not wanted.type and node.is_foreign(key):
        is_socket = posixpath.splitext(key)[1] == ".sock"
        kind = stat.S_IFSOCK if is_socket else stat.S_IFREG if key in catalogue.NODE_FILES else kind
    if kind == stat.S_IFREG:
        return node.plant(key, File(unknown=node.is_foreign(key)))
    return node.plant(key, Folder() if kind == stat.S_IFDIR else Device(key, kind))
