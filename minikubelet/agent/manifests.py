"""Follows the files under --pod-manifest-path."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from pathlib import Path
from stat import S_ISREG

from minikubelet.model.documents import only, read_documents
from minikubelet.model.errors import UserError
from minikubelet.model.meta import Json
from minikubelet.rules import static_pods

# Not watchfiles: the system's notices miss a link whose target lies elsewhere, and folders that a
# virtual machine shares; and a file that is half written would still need two looks.
PERIOD = 0.2  # seconds between looks; a change counts once two looks agree on it
_LARGEST = 3 << 20  # the API server would take no larger mirror pod

_Signature = tuple[int, ...]


class ManifestFolder:
    def __init__(self, path: Path, *, partitioned: bool) -> None:
        if not path.exists():
            raise UserError(f"--pod-manifest-path: {path} does not exist")
        self._path, self._partitioned = path, partitioned
        self._read: dict[Path, _Signature] = {}
        self._good: dict[Path, Json] = {}  # oldest first, so a newcomer cannot take a pod's name

    async def follow(
        self, deliver: Callable[[list[Json]], Awaitable[None]], report: Callable[[str], None]
    ) -> None:
        before = self._look()
        await deliver(self.refresh(before, report))
        while True:
            await asyncio.sleep(PERIOD)
            now = self._look()
            # A file that is still being written keeps the state that it was last read in.
            steady = {
                file: signature
                for file in now.keys() | self._read.keys()
                if (
                    signature := (now if now.get(file) == before.get(file) else self._read).get(
                        file
                    )
                )
            }
            before = now
            if steady != self._read:
                await deliver(self.refresh(steady, report))

    def refresh(self, files: dict[Path, _Signature], report: Callable[[str], None]) -> list[Json]:
        """A file that breaks leaves its pod as it was."""
        changed = sorted(file for file in files if files[file] != self._read.get(file))
        self._read = files
        self._good = {file: manifest for file, manifest in self._good.items() if file in files}
        for file in changed:
            try:
                found = read_documents(file, "static pod", largest=_LARGEST, repeated=report)
                document = only(found, f"static pod {file}")
                self._good[file] = static_pods.checked(document, partitioned=self._partitioned)
            except UserError as error:
                report(str(error))
            except Exception as error:  # noqa: BLE001 - no file's content may end the agent
                report(f"static pod {file}: {error}")
        owners: dict[str, Path] = {}
        manifests = []
        for file, manifest in self._good.items():
            meta = manifest["metadata"]
            claims = [f"{meta['namespace']}/{meta['name']}", *filter(None, [meta.get("uid")])]
            if taken := next((claim for claim in claims if claim in owners), None):
                report(f"static pod {file}: {taken} is already defined by {owners[taken]}")
            else:
                owners.update(dict.fromkeys(claims, file))
                manifests.append(manifest)
        return manifests

    def _look(self) -> dict[Path, _Signature]:
        found: dict[Path, _Signature] = {}
        for file in self._path.glob("[!.]*") if self._path.is_dir() else [self._path]:
            with contextlib.suppress(OSError):  # it has just gone, or is a link to nowhere
                if S_ISREG((stat := file.stat()).st_mode):
                    found[file] = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        return found
