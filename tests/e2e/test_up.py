"""`minikubelet up` and `minikubelet kubectl`, as a user runs them."""

import contextlib
import json
import os
import re
import shlex
import signal
import socket
import ssl
import stat
import subprocess
import sys
import urllib.request

import psutil
import pytest

from minikubelet.controlplane import programs
from minikubelet.controlplane.choices import COMPONENTS
from minikubelet.controlplane.plane import ControlPlane
from minikubelet.controlplane.process import Child
from minikubelet.model.errors import UserError
from minikubelet.testing import ApiError, eventually
from minikubelet.testing.api import Api
from minikubelet.testing.client import Client
from tests.e2e.manifests import container, deployment, pod

MINIKUBELET = [sys.executable, "-m", "minikubelet"]

pytestmark = [pytest.mark.local, pytest.mark.xdist_group("up")]  # most share one cluster


class Up:
    """`minikubelet up`, for a user whose home is `home`."""

    def __init__(self, home):
        self.home, self.folder = home, home / "my cluster"
        self.binaries = programs.locate()
        self.env = {"HOME": str(home), "PATH": os.environ["PATH"], "ETCD_DATA_DIR": "/elsewhere"}
        self.arguments = ["up", f"--dir={self.folder}", f"--binaries={self.binaries}"]

    @contextlib.contextmanager
    def running(self):
        log = self.home / "output"
        log.unlink(missing_ok=True)
        self.process = Child("up", [*MINIKUBELET, *self.arguments], log, self.env)
        try:
            eventually(lambda: "export" in self.output or self.process.exit_code is not None, 240)
            assert self.process.exit_code is None, self.output
            self.children = psutil.Process(self.process.pid).children(recursive=True)
            with Api(self.binaries / "kubectl", self.folder / "kubeconfig") as api:
                self.client = Client(api, "default")
                yield self
        finally:
            self.process.stop()
        assert "Traceback" not in self.output
        assert "invariant broken" not in self.output

    @property
    def output(self):
        return self.process.log.read_text()

    def child(self, name):
        [found] = (child for child in self.children if child.name() == name)
        return found

    def survivors(self):
        return [child for child in self.children if is_alive(child)]

    def run(self, *args, **env):
        command = [*MINIKUBELET, *args]
        return subprocess.run(
            command, env=self.env | env, capture_output=True, text=True, timeout=120, check=False
        )


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def listening(process):
    return [c.laddr for c in process.net_connections() if c.status == psutil.CONN_LISTEN]


@contextlib.contextmanager
def taken(*ports):
    with contextlib.ExitStack() as held:
        for port in ports:
            with contextlib.suppress(OSError):  # then somebody else has taken it for us
                held.enter_context(socket.create_server(("127.0.0.1", port)))
        yield


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    with contextlib.ExitStack() as stack:
        with taken(9255, 10250):
            started = stack.enter_context(Up(tmp_path_factory.mktemp("home")).running())
        yield started


def test_the_printed_line_makes_kubectl_work(up):
    [line] = re.findall(r"^export .*", up.output, re.MULTILINE)
    script = f"{line}; {shlex.quote(str(up.binaries / 'kubectl'))} get nodes -o name"
    assert subprocess.check_output(["sh", "-c", script], env=up.env) == b"node/minikubelet\n"
    assert not (up.home / ".kube/config").exists()


def test_a_deployment_becomes_ready_and_leaves_nothing_behind(up):
    [url] = re.findall(r"http://127.0.0.1:\d+/metrics", up.output)

    def workers():
        with urllib.request.urlopen(url) as reply:
            series = re.findall(
                r"^kubelet_working_pods\{.* (\S+)$", reply.read().decode(), re.MULTILINE
            )
        assert series
        return sum(map(float, series))

    up.client.apply(deployment("web", 20, terminationGracePeriodSeconds=30))
    pods = up.client.wait_all("pods", "Ready", count=20)
    assert len({each["status"]["podIP"] for each in pods}) == workers() == 20
    eventually(lambda: "Scheduled" in {event["reason"] for event in up.client.events(pods[0])})
    up.client.kubectl("scale", "deployment/web", "--replicas=5")
    up.client.wait_all("pods", "Ready", count=5)
    eventually(lambda: workers() == 5)
    up.client.delete("deployment/web")
    up.client.wait_all("pods", count=0)
    eventually(lambda: workers() == 0)


def test_minikubelet_kubectl_passes_everything_on(up):
    got = up.run("kubectl", "--dir", str(up.folder), "get", "nodes", "-o", "name")
    assert (got.returncode, got.stdout) == (0, "node/minikubelet\n")
    here = {"MINIKUBELET_DIR": str(up.folder), "KUBECONFIG": "/production"}
    absent = up.run("kubectl", "get", "pod", "absent", **here)
    assert (absent.returncode, "NotFound" in absent.stderr) == (1, True)
    assert "kubectl controls" in up.run("kubectl", "--help", **here).stdout
    dry_run = ["run", "a", "--image=x", "--dry-run=client", "-o=json", "--", "--help", "--dir"]
    made = json.loads(up.run("kubectl", *dry_run, **here).stdout)
    assert made["spec"]["containers"][0]["args"] == ["--help", "--dir"]


def test_minikubelet_kubectl_without_a_cluster_says_so(up):
    got = up.run("kubectl", "get", "nodes")
    assert got.returncode == 1
    assert re.fullmatch(rf"minikubelet: there is no cluster in {up.home}/.*--dir.*\n", got.stderr)


def test_everything_listens_on_loopback(up):
    processes = [psutil.Process(up.process.pid), *up.children]
    assert {address.ip for each in processes for address in listening(each)} == {"127.0.0.1"}


def test_the_folder_is_private(up):
    for path in up.folder, up.folder / "kubeconfig", *(up.folder / "pki").iterdir():
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


@pytest.mark.parametrize(("user", "admitted"), [(None, 0), ("admin", 0), ("etcd-client", 2)])
def test_both_of_etcds_ports_admit_only_its_own_client(up, user, admitted):
    pki = up.folder / "pki"
    tls = ssl.create_default_context(cafile=pki / "etcd-ca.crt")
    if user:
        tls.load_cert_chain(pki / f"{user}.crt", pki / f"{user}.key")
    ports, answers = [address.port for address in listening(up.child("etcd"))], []
    for port in ports:
        with contextlib.suppress(OSError):
            urllib.request.urlopen(f"https://127.0.0.1:{port}/version", context=tls).close()
            answers.append(port)
    assert (len(ports), len(answers)) == (2, admitted)


def test_the_cluster_is_like_a_current_default_one(up):
    with pytest.raises(AssertionError, match="Forbidden"):
        up.client.kubectl("get", "secrets", "--as=nobody")
    authentication = "/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication"
    data = json.loads(up.client.request("GET", authentication))["data"]
    assert data["client-ca-file"] != data["requestheader-client-ca-file"]
    modern = container(restartPolicy="Never", securityContext={"privileged": True})
    dry_run = "/api/v1/namespaces/default/pods?dryRun=All"
    stored = json.loads(up.client.request("POST", dry_run, pod("a", containers=[modern])))
    assert stored["spec"]["containers"][0]["restartPolicy"] == "Never"


def test_a_second_up_on_the_folder_is_refused(up):
    second = up.run(*up.arguments)
    assert second.returncode == 1
    assert second.stderr == f"minikubelet: {up.folder} is in use: its cluster is already running\n"
    assert up.client.get("node/minikubelet")


def test_a_bad_flag_is_refused_before_anything_starts(tmp_path):
    up = Up(tmp_path)
    got = up.run(*up.arguments, "--cpu=plenty")
    assert (got.returncode, got.stderr.count("\n"), "--cpu" in got.stderr) == (1, 1, True)
    assert not up.folder.exists()


def test_a_folder_that_kubeconfig_cannot_name_is_refused(tmp_path):
    up = Up(tmp_path / "a:b")
    got = up.run(*up.arguments)
    assert (got.returncode, "split KUBECONFIG" in got.stderr) == (1, True)
    assert not up.folder.exists()


def test_a_component_that_cannot_start_is_named_with_its_log(tmp_path):
    up = Up(tmp_path)
    (own := tmp_path / "bin").mkdir()
    for name in COMPONENTS[1:]:
        (own / name).symlink_to(up.binaries / name)
    version = '[ "$1" = --version ] && echo etcd Version: 3.6.4 && exit'
    (own / "etcd").write_text(f"#!/bin/sh\n{version}\necho disk on fire; exit 3\n")
    (own / "etcd").chmod(0o755)
    got = up.run("up", f"--binaries={own}")
    assert got.returncode == 1
    assert re.fullmatch(r"minikubelet: etcd exited with status 3; .*\ndisk on fire\n", got.stderr)


def test_every_way_of_ending_leaves_no_child_and_loses_no_object(tmp_path):
    up = Up(tmp_path)
    up.arguments.append("--port=0")
    with up.running():
        up.client.apply([pod("kept"), pod("removed")])
        kept = up.client.wait("kept", "Ready")
        [address] = listening(up.child("kube-apiserver"))
        assert up.process.stop(signal.SIGINT, 60) == 0
        eventually(lambda: not up.survivors())

    with taken(address.port, 9255), up.running():
        [url] = re.findall(r"http://127.0.0.1:\d+/metrics", up.output)
        with urllib.request.urlopen(url) as reply:
            assert b'minikubelet_watch_restarts_total{resource="services"}' in reply.read()
        assert up.client.get("kept")["status"] == kept["status"]
        up.client.delete("removed")
        up.client.wait("removed", "Deleted")
        up.process.stop(signal.SIGKILL)
        eventually(lambda: not up.survivors())

    with up.running():
        assert up.client.get("kept")["metadata"]["uid"] == kept["metadata"]["uid"]
        with pytest.raises(ApiError, match="not found"):
            up.client.get("removed")
        # Losing its node is no way of ending: whoever took it needs the control plane.
        cleanup = up.run("cleanup", "--yes", KUBECONFIG=str(up.folder / "kubeconfig"))
        assert cleanup.returncode == 0, cleanup.stderr
        eventually(lambda: "the control plane runs until Ctrl-C" in up.output)
        assert up.client.get_all("nodes") == []
        up.child("kube-apiserver").kill()
        assert eventually(lambda: up.process.exit_code) == 1
        last_words = (up.folder / "logs/kube-apiserver.log").read_text().splitlines()[-1]
        assert "minikubelet: kube-apiserver was ended by signal 9" in up.output
        assert up.output.endswith(f"{last_words}\n")
    eventually(lambda: not up.survivors())  # not before: our own tether on `up` is its child too


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, loopback is 127.0.0.1 alone")
def test_another_address_is_the_one_that_is_published(tmp_path):
    up = Up(tmp_path)
    up.arguments += ["--address=127.0.0.2", "--port=0", "--metrics-port=0"]
    with up.running():
        [url] = re.findall(r"http://127.0.0.2:\d+/metrics", up.output)
        urllib.request.urlopen(url).close()
        up.client.apply(pod("a"))
        assert up.client.wait("a", "Ready")["status"]["hostIP"] == "127.0.0.2"
        up.client.kubectl("logs", "a")


def test_nodes_are_retired_only_on_request(tmp_path):
    up = Up(tmp_path)
    plain = [*up.arguments, "--port=0", "--metrics-port=0"]
    up.arguments = [*plain, "--nodes=2"]
    with up.running():
        up.client.apply(pod("a", node="minikubelet-1"))
    refused = up.run(*plain)
    assert refused.returncode == 1
    assert re.fullmatch(r"minikubelet: .*minikubelet-1: repeat .*--nodes 1.*\n", refused.stderr)
    up.arguments = [*plain, "--nodes=1", "--log-format=json"]
    with up.running():
        assert '"count": 1, "event": "Retiring surplus nodes"' in up.output
        assert up.client.get_all("pods") == []


def test_the_users_binaries_stay_in_use(tmp_path):
    up = Up(tmp_path)
    (own := tmp_path / "bin").symlink_to(up.binaries)
    with ControlPlane(up.folder, own):
        pass
    with ControlPlane(up.folder) as plane:
        assert psutil.Process(plane.children["etcd"].pid).cmdline()[0] == str(own / "etcd")
    own.unlink()
    with pytest.raises(UserError, match="last ran on those"), ControlPlane(up.folder):
        pass


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can reserve a server's port")
def test_no_outgoing_connection_takes_the_port_of_a_component_that_is_down(tmp_path):
    with ControlPlane(tmp_path) as plane, socket.create_server(("127.0.0.1", 0)) as peer:
        plane.hold_controllers()
        for name in plane.choices.controllers:
            source = "127.0.0.1", plane.port(name)
            with pytest.raises(OSError, match="already in use"):
                socket.create_connection(peer.getsockname(), source_address=source).close()
        plane.release_controllers()
        for name in plane.choices.controllers:
            child = psutil.Process(plane.children[name].pid)
            [address] = eventually(lambda child=child: listening(child))
            assert address.port == plane.port(name)
