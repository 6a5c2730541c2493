"""Who may do what to a file."""

import stat
from dataclasses import dataclass

from minikubelet.shell.files.entries import Entry, Folder

READ, WRITE, EXECUTE = 4, 2, 1
ANYONE = 2**32 - 1  # an owner whose name only the image knows, and so may be any user
# What a container's root has, unless its spec adds or drops some.
CAPABILITIES = frozenset((
    "AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE",
    "NET_RAW", "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT",
))  # fmt: skip


@dataclass(frozen=True, slots=True)
class User:
    uid: int = 0
    gid: int = 0
    groups: tuple[int, ...] = ()  # besides `gid`
    capabilities: frozenset[str] = frozenset()
    presumed: bool = False  # the image chooses the user, so root is only our assumption

    def is_in(self, gid: int) -> bool:
        return gid in (self.gid, ANYONE) or gid in self.groups

    def may(self, entry: Entry, access: int) -> bool:
        if "DAC_OVERRIDE" in self.capabilities:
            return not access & EXECUTE or isinstance(entry, Folder) or bool(entry.mode & 0o111)
        shift = 6 if entry.uid in (self.uid, ANYONE) else 3 if self.is_in(entry.gid) else 0
        return entry.mode >> shift & access == access

    def owns(self, entry: Entry) -> bool:
        return entry.uid in (self.uid, ANYONE) or "FOWNER" in self.capabilities

    def may_unlink(self, folder: Folder, entry: Entry) -> bool:
        """In a folder that it may write to."""
        return not folder.mode & stat.S_ISVTX or self.owns(entry) or self.owns(folder)

    def may_give(self, entry: Entry, uid: int, gid: int) -> bool:
        if "CHOWN" in self.capabilities:
            return True
        return self.uid == entry.uid == uid and (gid == entry.gid or self.is_in(gid))


ROOT = User(capabilities=CAPABILITIES)
