"""In-memory files.

content -> entries -> stores (volumes, and where they are mounted)
                         -> view (one session's way through them) -> calls (one process's)
"""

from minikubelet.shell.files.calls import Files
from minikubelet.shell.files.entries import Device, Entry, File, Folder, Link
from minikubelet.shell.files.errors import (
    DENIED,
    EXISTS,
    IS_FOLDER,
    MISSING,
    NO_SPACE,
    NOT_FOLDER,
    NOT_PERMITTED,
    READ_ONLY,
    FileError,
)
from minikubelet.shell.files.paths import absolute, ancestors
from minikubelet.shell.files.stores import MountPoint, Store
from minikubelet.shell.files.users import EXECUTE, READ, ROOT, WRITE, User
from minikubelet.shell.files.view import View

__all__ = [
    "DENIED", "EXECUTE", "EXISTS", "IS_FOLDER", "MISSING", "NOT_FOLDER", "NOT_PERMITTED",
    "NO_SPACE", "READ", "READ_ONLY", "ROOT", "WRITE", "Device", "Entry", "File", "FileError",
    "Files", "Folder", "Link", "MountPoint", "Store", "User", "View", "absolute", "ancestors",
]  # fmt: skip
