"""Whatever stops the agent from starting is named in one line, with no traceback."""

import json
import resource
import socket

import pytest

from tests.e2e.commands import LOOPBACK, real_node, refusal
from tests.support.rights import agent_kubeconfig


@pytest.fixture
def run(cluster, namespace):
    def refused(*flags, kubeconfig=cluster.node_kubeconfig):
        name = f"--node-name={namespace.name}"
        line = refusal("run", name, f"--kubeconfig={kubeconfig}", *(flags or LOOPBACK))
        assert cluster.get_all("nodes", f"minikubelet/instance={namespace.name}") == []
        return line

    return refused


@pytest.fixture
def altered(cluster, tmp_path):
    def write(user=None, **entries):
        config = json.loads(cluster.kubectl("config", "view", "--minify", "--flatten", "-ojson"))
        config["clusters"][0]["cluster"] |= entries
        config["users"][0]["user"] = user or config["users"][0]["user"]
        (tmp_path / "altered").write_text(json.dumps(config))
        return tmp_path / "altered"

    return write


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--nodez=2", "--nodes"),
        ("--cpu=lots", "--cpu: 'lots' is not a quantity"),
        ("--profiles=absent.yaml", "cannot read profiles file absent.yaml"),
        ("--kubeconfig=absent", "cannot read kubeconfig absent"),
        ("--nodes=1", "no cluster was named"),
    ],
)
def test_before_any_request(flag, cause):
    assert cause in refusal("run", flag)


def test_too_few_open_files():
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))

    assert "open-file limit is 256" in refusal("run", "--nodes=1000", preexec_fn=limit)


def test_an_unreachable_server(run, altered):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        server = f"https://127.0.0.1:{closed.getsockname()[1]}"
        assert f"{server}: cannot connect: Connection refused" in run(
            kubeconfig=altered(server=server)
        )


def test_a_certificate_for_another_name(run, altered):
    assert "not trusted" in run(kubeconfig=altered(**{"tls-server-name": "other.invalid"}))


def test_a_wrong_token(run, altered):
    assert "rejected our credentials" in run(kubeconfig=altered(user={"token": "wrong"}))


def test_missing_rights(run, namespace, tmp_path):
    rules = [{"apiGroups": [""], "resources": ["*"], "verbs": ["*"]}]
    line = run(kubeconfig=agent_kubeconfig(namespace, tmp_path, rules))
    assert line.endswith("lack the right to create, patch leases in kube-node-lease")


def test_a_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = run("--address=127.0.0.1", "--port=0", f"--metrics-port={port}")
    assert f"127.0.0.1:{port}" in line
    assert "already in use" in line


def test_one_real_node_stops_a_whole_fleet_before_any_write(run, namespace):
    (real,) = namespace.apply(real_node(f"{namespace.name}-2"))
    assert f"node {namespace.name}-2 is a real node" in run("--nodes=3", *LOOPBACK)
    assert "minikubelet/" not in json.dumps(namespace.get(real))
