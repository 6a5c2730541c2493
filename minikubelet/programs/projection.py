"""Writes a ConfigMap's, Secret's or token's files as a kubelet does, so that watchers see one swap.

tls.crt -> ..data/tls.crt
..data -> ..2026_01_02_03_04_05.000000000
"""

import time
from collections.abc import Mapping
from typing import NamedTuple

from minikubelet.programs.folder import Folder

_DATA, _NEXT_DATA = "..data", "..data_tmp"


class Content(NamedTuple):
    data: bytes
    mode: int


class Projection:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._files: Mapping[str, Content] = {}
        self.version = ""  # the folder that holds the files themselves

    def write(self, files: Mapping[str, Content]) -> None:
        if self.version and files == self._files:
            return
        folder, (seconds, nanoseconds) = self._folder, divmod(time.time_ns(), 10**9)
        version = f"{time.strftime('..%Y_%m_%d_%H_%M_%S', time.gmtime(seconds))}.{nanoseconds:09}"
        try:
            folder.make(version, 0o755)
            for path, content in files.items():
                folder.write(f"{version}/{path}", *content)
            folder.link(_NEXT_DATA, version)
        except OSError:
            folder.remove(version)
            raise
        folder.rename(_NEXT_DATA, _DATA)
        before, after = _top_names(self._files), _top_names(files)
        earlier, self.version, self._files = self.version, version, files
        for name in after - before:
            folder.link(name, f"{_DATA}/{name}")
        for name in before - after:
            folder.remove(name)
        if earlier:
            folder.remove(earlier)


def _top_names(files: Mapping[str, Content]) -> set[str]:
    return {path.removeprefix("./").partition("/")[0] for path in files}
