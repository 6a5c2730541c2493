"""The file programs, by name."""

from functools import partial

from minikubelet.shell.programs.files import (
    accounts,
    archives,
    bulk,
    compression,
    copying,
    disks,
    find,
    flock,
    folders,
    kernel,
    listing,
    permissions,
    split,
)
from minikubelet.shell.state import Program

FILE_PROGRAMS = {
    "chgrp": Program(partial(permissions.chown, "chgrp")),
    "chmod": Program(permissions.chmod),
    "chown": Program(partial(permissions.chown, "chown")),
    "cp": Program(copying.cp, files=True),
    "dd": Program(bulk.dd, forks=True),
    "df": Program(disks.df),
    "du": Program(disks.du, files=True),
    "fallocate": Program(bulk.fallocate),
    "find": Program(find.find, files=True, forks=True),
    "flock": Program(flock.flock, files=True, forks=True),
    "gosu": Program(partial(accounts.run_as, "gosu"), forks=True),
    "groups": Program(accounts.groups),
    "id": Program(accounts.id_),
    "install": Program(copying.install, files=True),
    "ln": Program(folders.ln),
    "ls": Program(listing.ls, files=True),
    "mkdir": Program(folders.mkdir),
    "mkfifo": Program(folders.mkfifo),
    "mktemp": Program(folders.mktemp),
    "mount": Program(disks.mount),
    "mountpoint": Program(disks.mountpoint),
    "mv": Program(copying.mv, files=True),
    "readlink": Program(folders.readlink, files=True),
    "realpath": Program(folders.realpath, files=True),
    "rm": Program(folders.rm),
    "rmdir": Program(folders.rmdir),
    "split": Program(split.split, files=True),
    "stat": Program(listing.stat, files=True),
    "su-exec": Program(partial(accounts.run_as, "su-exec"), forks=True),
    "sync": Program(lambda shell, args: 0),
    "sysctl": Program(kernel.sysctl),
    "tar": Program(archives.tar),
    "touch": Program(folders.touch),
    "truncate": Program(bulk.truncate),
    "umask": Program(permissions.umask, builtin=True),
    "unlink": Program(folders.unlink),
    "whoami": Program(accounts.whoami),
    **{
        name: Program(partial(compression.gzip_, name), files=True)
        for name in ("gzip", "gunzip", "zcat")
    },
}
