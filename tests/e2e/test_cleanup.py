"""`minikubelet cleanup` removes what was asked for, and nothing else."""

import pytest

from minikubelet.kube.nodes.ownership import REMOVAL, new_start_id
from minikubelet.model.node import START_ANNOTATION
from minikubelet.testing import eventually
from tests.e2e.commands import lease, minikubelet, real_node, refusal
from tests.e2e.manifests import pod


@pytest.fixture
def cleanup(cluster):
    def run(*flags, stdin=""):
        return minikubelet(
            "cleanup", f"--kubeconfig={cluster.node_kubeconfig}", *flags, stdin=stdin
        )

    return run


def names(things):
    return sorted(thing["metadata"]["name"] for thing in things)


def abandoned(namespace, suffix, **labels):
    """A virtual node whose agent is gone, with a pod."""
    name = f"{namespace.name}-{suffix}"
    ours = {"minikubelet/virtual": "true", "minikubelet/instance": name, "test": namespace.name}
    namespace.apply([real_node(name, **ours | labels), pod(suffix, node=name)])
    return name


def test_an_instance_goes_with_its_leases_pods_and_agent(namespace, make_node, cleanup):
    fleet = make_node(nodes=2)
    instance = fleet.name.removesuffix("-0")
    other = abandoned(namespace, "other")
    real = abandoned(namespace, "real", **{"minikubelet/instance": instance})
    namespace.patch(f"node/{real}", {"metadata": {"labels": {"minikubelet/virtual": None}}})
    namespace.apply([pod(name, node=name) for name in fleet.names])
    namespace.wait(fleet.name, "Ready")

    run = cleanup(f"--node-name={instance}", stdin="y\n")
    assert run.returncode == 0, run.stderr
    assert f"node {fleet.name}, its lease and 1 pod\n" in run.stdout
    assert eventually(lambda: fleet.exit_code) == 1
    assert "is being removed" in fleet.log()
    assert names(namespace.get_all("nodes", f"minikubelet/instance={instance}")) == [real]
    assert names(namespace.get_all("pods")) == ["other", "real"]
    namespace.get(f"node/{other}")
    for name in fleet.names:
        namespace.wait(lease(name), "Deleted")


def test_one_node_goes_and_its_fleet_serves_the_rest(namespace, make_node, cleanup):
    fleet = make_node(nodes=2)
    gone, kept = fleet.names
    assert cleanup("-l", f"kubernetes.io/hostname={gone}", "--yes").returncode == 0
    eventually(lambda: "No longer serving a node" in fleet.log())
    namespace.apply(pod("a"))
    assert namespace.wait("a", "Ready")["spec"]["nodeName"] == kept
    assert names(namespace.get_all("nodes", f"minikubelet/instance={gone[:-2]}")) == [kept]
    assert f'node="{gone}"' not in fleet.metrics()


def test_an_agent_uncordons_only_what_an_interrupted_removal_left(namespace, make_node):
    fleet = make_node(nodes=2)
    fenced, drained = (f"node/{name}" for name in fleet.names)
    fleet.kill()
    cordon = {"spec": {"unschedulable": True}}
    mark = {START_ANNOTATION: new_start_id([], REMOVAL)}
    namespace.patch(fenced, cordon | {"metadata": {"annotations": mark}})
    namespace.patch(drained, cordon)
    fleet.start()
    assert "unschedulable" not in namespace.get(fenced)["spec"]
    assert namespace.get(drained)["spec"]["unschedulable"]


def test_nothing_goes_without_a_yes(namespace, cleanup):
    name = abandoned(namespace, "a")
    for flags, answer in (([f"--node-name={name}"], "n\n"), (["--all"], "")):
        run = cleanup(*flags, stdin=answer)
        assert run.returncode == 1
        assert "To be removed" in run.stdout
        assert "nothing was removed" in run.stderr
    assert "minikubelet/start-id" not in str(namespace.get(f"node/{name}"))
    assert names(namespace.get_all("pods")) == ["a"]


def test_several_instances_by_name_or_by_label(namespace, cleanup):
    a, b, _ = (abandoned(namespace, suffix) for suffix in "abc")
    abandoned(namespace, "real", **{"minikubelet/virtual": "false"})
    assert "Removed 2 nodes." in cleanup("--node-name", a, "--node-name", b, "--yes").stdout
    assert "Removed 1 node." in cleanup("-l", f"test={namespace.name}", "--yes").stdout
    assert names(namespace.get_all("pods")) == ["real"]
    again = cleanup("-l", f"test={namespace.name}", "--yes")
    assert (again.returncode, "No such virtual nodes" in again.stdout) == (0, True)


def test_a_nodes_name_is_answered_with_its_instance(namespace, cleanup):
    name = abandoned(namespace, "0", **{"minikubelet/instance": namespace.name})
    run = cleanup(f"--node-name={name}", "--yes")
    assert run.returncode == 1
    assert f"{name} belongs to the instance {namespace.name}:" in run.stderr
    namespace.get(f"node/{name}")


def test_the_kubeconfig_may_be_a_pipe(cluster, namespace):
    flags = ["--kubeconfig=/dev/stdin", f"--node-name={abandoned(namespace, 'a')}", "--yes"]
    run = minikubelet("cleanup", *flags, stdin=cluster.node_kubeconfig.read_text())
    assert "Removed 1 node." in run.stdout, run.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--all", "--yes"], "no cluster was named"),
        (["--all", "--node-name=a"], "cannot be combined"),
        (["--node-name=", "--yes"], "not a valid name"),
        (["--selector=", "--yes"], "--selector is empty"),
    ],
)
def test_an_unclear_request_is_refused(flags, cause):
    assert cause in refusal("cleanup", *flags)
