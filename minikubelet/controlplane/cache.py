"""Downloaded programs, in the user's cache. A download is there whole or not at all."""

import fcntl
import re
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs

from minikubelet.model.errors import UserError


def cached(name: str, download: Callable[[Path, Path], None]) -> Path:
    """The `bin` folder of `name`. The first time, `download(draft, prefix)` fills `draft`, which
    then becomes `prefix`. It may keep files of its own beside `draft`."""
    cache = platformdirs.user_cache_path("minikubelet")
    prefix, partial = cache / re.sub(r"[^\w.+-]", "-", name), cache / "partial"
    if prefix.is_dir():
        return prefix / "bin"
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not prefix.is_dir():  # another process may have held the lock to fetch it
                shutil.rmtree(partial, ignore_errors=True)
                try:
                    download(partial / "prefix", prefix)
                    (partial / "prefix").rename(prefix)
                finally:
                    shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise UserError(f"cannot write to the cache {cache}: {error.strerror}") from error
    return prefix / "bin"
