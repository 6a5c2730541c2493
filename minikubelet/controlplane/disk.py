"""Room on the disk that holds a cluster's folder."""

import shutil
from pathlib import Path

_FULL = 64 << 20  # etcd takes room for its log in steps of this size
_ENOUGH = 3 * _FULL


def is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < _FULL


def has_room(folder: Path) -> bool:
    return shutil.disk_usage(folder).free >= _ENOUGH


def full(folder: Path) -> str:
    return f"the disk that holds {folder} is full, and the cluster needs {_ENOUGH >> 20} MiB there"
