"""The projects' own releases, from a mirror on loopback."""

import functools
import hashlib
import io
import tarfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from minikubelet.controlplane import programs, upstream
from minikubelet.controlplane.folder import FORMAT, State
from minikubelet.model.errors import UserError

KUBERNETES = "k/v1.36.1/bin/linux/arm64"
ETCD = f"etcd-v{upstream.ETCD}-linux-arm64"
NEW = State(FORMAT)


def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@pytest.fixture(autouse=True)
def mirror(tmp_path, monkeypatch):
    """Its folder. The machine is an Arm one, and each program holds its own name."""
    root = tmp_path / "mirror"
    (root / KUBERNETES).mkdir(parents=True)
    for name in ("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl"):
        (program := root / KUBERNETES / name).write_text(name)
        program.with_suffix(".sha256").write_text(digest(program))
    (release := root / f"e/v{upstream.ETCD}").mkdir(parents=True)
    with tarfile.open(archive := release / f"{ETCD}.tar.gz", "w:gz") as tar:
        member = tarfile.TarInfo(f"{ETCD}/etcd")
        member.size = 4
        tar.addfile(member, io.BytesIO(b"etcd"))
    (release / "SHA256SUMS").write_text(f"00  other.zip\n{digest(archive)}  {archive.name}\n")

    handler = functools.partial(SimpleHTTPRequestHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv(upstream.KUBERNETES_MIRROR, f"http://127.0.0.1:{server.server_port}/k/")
        monkeypatch.setenv(upstream.ETCD_MIRROR, f"http://127.0.0.1:{server.server_port}/e")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / name)
        monkeypatch.setattr("platform.system", lambda: "Linux")
        monkeypatch.setattr("platform.machine", lambda: "aarch64")
        yield root
        server.shutdown()


def test_a_release_is_fetched_once_and_a_cluster_keeps_to_it(mirror):
    folder, own, version = chosen = programs.choose(None, programs.full_version("v1.36"), NEW)
    assert (own, version, programs.kubectl(folder).read_text()) == (False, "1.36.1", "kubectl")
    assert all(program.read_text() == program.name for program in folder.iterdir())
    mirror.rename(mirror.with_name("gone"))
    last = State(FORMAT, 1, str(folder), own, version)
    assert programs.choose(None, "", last) == programs.choose(None, version, NEW) == chosen
    with pytest.raises(UserError, match=r"last ran on Kubernetes 1\.36\.1, and cannot go back"):
        programs.choose(None, "1.35.0", last)


@pytest.mark.parametrize(
    "file", [f"{KUBERNETES}/kube-scheduler", f"e/v{upstream.ETCD}/{ETCD}.tar.gz"]
)
def test_a_damaged_download_is_refused_and_not_kept(mirror, file):
    whole = (mirror / file).read_bytes()
    (mirror / file).write_bytes(whole[:-1])
    with pytest.raises(UserError, match=f"{file} does not match its checksum"):
        programs.locate(None, "1.36.1")
    (mirror / file).write_bytes(whole)
    assert (programs.locate(None, "1.36.1") / "kube-scheduler").read_text() == "kube-scheduler"


def test_a_release_that_does_not_exist_is_named():
    with pytest.raises(UserError, match=r"v1\.36\.99/.*404.*is there such a release"):
        programs.locate(None, "1.36.99")


def test_a_platform_without_servers_is_told_what_to_do(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    with pytest.raises(UserError, match=r"for Darwin on .*Linux container.*--binaries"):
        programs.locate()


@pytest.mark.parametrize("text", ["latest", "1.3", "1.99", "1.29.4", "1.36.1/.."])
def test_a_version_must_name_one_release_that_is_new_enough(text):
    with pytest.raises(ValueError, match=text):
        programs.full_version(text)
