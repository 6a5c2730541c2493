"""The Kubernetes and etcd projects' own releases for Linux, checked against their checksums."""

import contextlib
import hashlib
import http.client
import os
import shutil
import sys
import tarfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from minikubelet.controlplane.cache import cached
from minikubelet.controlplane.choices import API_SERVER, CONTROLLERS
from minikubelet.model.errors import UserError

ETCD = "3.5.33"  # the one series that takes over the data of conda-forge's 3.4
KUBERNETES_MIRROR, ETCD_MIRROR = "MINIKUBELET_KUBERNETES_MIRROR", "MINIKUBELET_ETCD_MIRROR"
_ORIGINS = {
    KUBERNETES_MIRROR: "https://dl.k8s.io/release",
    ETCD_MIRROR: "https://github.com/etcd-io/etcd/releases/download",
}
# By what `uname -m` says. Both projects build their servers for these.
ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64", "ppc64le": "ppc64le", "s390x": "s390x"}
_TIMEOUT = 30


def is_mirrored() -> bool:
    return bool(os.environ.get(KUBERNETES_MIRROR))


def fetch(version: str, architecture: str) -> Path:
    """The folder that holds the servers and kubectl."""

    def download(draft: Path, prefix: Path) -> None:
        print(f"Fetching Kubernetes {version} and etcd into {prefix.parent}, once", file=sys.stderr)
        (folder := draft / "bin").mkdir(parents=True)
        for name in (API_SERVER, *CONTROLLERS, "kubectl"):
            url = f"{_base(KUBERNETES_MIRROR)}/v{version}/bin/linux/{architecture}/{name}"
            _save(url, f"{url}.sha256", folder / name)
        _save_etcd(architecture, draft.with_name("etcd.tar.gz"), folder / "etcd")
        for program in folder.iterdir():
            program.chmod(0o755)

    return cached(f"release-{version}-{architecture}", download)


def _base(mirror: str) -> str:
    return (os.environ.get(mirror) or _ORIGINS[mirror]).strip().rstrip("/")


def _save_etcd(architecture: str, archive: Path, program: Path) -> None:
    release, name = f"{_base(ETCD_MIRROR)}/v{ETCD}", f"etcd-v{ETCD}-linux-{architecture}"
    _save(f"{release}/{name}.tar.gz", f"{release}/SHA256SUMS", archive)
    try:
        with tarfile.open(archive) as tar, program.open("wb") as file:
            if not (member := tar.extractfile(f"{name}/etcd")):
                raise KeyError(name)
            shutil.copyfileobj(member, file)
    except (tarfile.TarError, KeyError) as error:
        raise UserError(f"{release}/{name}.tar.gz holds no etcd") from error


def _save(url: str, checksums: str, path: Path) -> None:
    """`checksums` holds one digest, or lines of a digest and a file's name."""
    listed = b"".join(_chunks(checksums)).decode(errors="replace").splitlines()
    name, digest = url.rpartition("/")[2], hashlib.sha256()
    with path.open("wb") as file:
        for chunk in _chunks(url):
            digest.update(chunk)
            file.write(chunk)
    if not any(
        line.split() in ([digest.hexdigest()], [digest.hexdigest(), name]) for line in listed
    ):
        raise UserError(f"{url} does not match its checksum in {checksums}")


def _chunks(url: str) -> Iterator[bytes]:
    try:
        with contextlib.closing(urllib.request.urlopen(url, timeout=_TIMEOUT)) as reply:
            while chunk := reply.read(1 << 20):
                yield chunk
    except urllib.error.HTTPError as error:
        error.close()
        hint = "; is there such a release?" if error.code == http.HTTPStatus.NOT_FOUND else ""
        raise UserError(f"cannot fetch {url}: {error}{hint}") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise UserError(
            f"cannot fetch {url}: {getattr(error, 'reason', error)}; "
            f"{KUBERNETES_MIRROR} and {ETCD_MIRROR} name other sources"
        ) from error
