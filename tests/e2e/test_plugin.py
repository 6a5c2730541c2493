"""The pytest plugin, as a project that tests against minikubelet uses it."""

import asyncio
import json
import signal
from pathlib import Path

import pytest

from minikubelet.testing import ApiError, eventually
from minikubelet.testing.manifests import objects
from tests.e2e.manifests import deployment, pod

SETTINGS = """\
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: elsewhere}
data: {mode: "crème"}
"""
HELD = {"name": "held", "finalizers": ["example.com/operator"]}


@pytest.fixture
def project(pytester):
    """Runs pytest in a new project, with the given test file."""

    def run(source, *args):
        pytester.makepyfile(test_project=source)
        return pytester.runpytest_subprocess(*args)

    return run


def test_a_run_that_does_not_use_it_loads_nothing(project):
    source = """
        import sys
        def test_it():
            loaded = {name for name in sys.modules if name.startswith(("minikubelet", "yaml"))}
            assert loaded == {"minikubelet", "minikubelet.testing", "minikubelet.testing.plugin"}
    """
    project(source).assert_outcomes(passed=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_applied_in_the_tests_namespace(namespace, tmp_path, encoding):
    path = tmp_path / "settings.yaml"
    path.write_text(f"---\n{SETTINGS}---\n", encoding=encoding, newline="\r\n")
    [stored] = namespace.apply(path)
    assert stored["metadata"]["namespace"] == namespace.name
    assert namespace.get("cm/settings")["data"] == {"mode": "crème"}


def test_a_repeated_key_in_a_manifest_is_an_error():
    with pytest.raises(ValueError, match="line 2: 'kind' is repeated"):
        objects("kind: Pod\nkind: Job")


def test_objects_are_read_changed_and_deleted(namespace):
    [stored] = namespace.apply(SETTINGS)
    assert namespace.patch(stored, {"data": {"a": "1"}})["data"] == {"mode": "crème", "a": "1"}
    namespace.patch("configmap/settings", [{"op": "remove", "path": "/data/mode"}])
    assert namespace.kubectl("get", "cm", "settings", "-o", "jsonpath={.data}") == '{"a":"1"}'
    namespace.delete(stored)
    assert namespace.wait(stored, "Deleted") == {}
    with pytest.raises(ApiError, match='"settings" not found'):
        namespace.get(stored)


def test_mistakes_in_a_manifest_are_named(namespace):
    with pytest.raises(ValueError, match="give a file as a Path"):
        namespace.apply("manifests/web.yaml")
    with pytest.raises(ValueError, match="no objects"):
        namespace.apply("# nothing yet")
    with pytest.raises(ApiError, match="restartPolcy"):
        namespace.apply(pod("a", restartPolcy="Never"))


def test_a_failed_wait_shows_the_pods_status_and_events(namespace):
    namespace.apply(deployment("web"))
    [waiting] = namespace.wait_all("pods", "PodScheduled=False", count=1)
    eventually(lambda: namespace.events(waiting))
    for target, state in (waiting, "Ready"), ("deployment/web", "Available"):
        with pytest.raises(AssertionError, match=f"to be {state}") as failure:
            namespace.wait(target, state, timeout=0)
        assert "phase: Pending" in str(failure.value)
        assert "Warning FailedScheduling" in str(failure.value)


async def test_an_async_wait_leaves_the_loop_free(namespace, node):
    ready = asyncio.create_task(namespace.wait_async("a", "Ready"))
    await asyncio.sleep(0)
    namespace.apply(pod("a"))
    assert (await ready)["spec"]["nodeName"] == node.name


def test_pods_go_to_their_own_tests_nodes(cluster, namespace, make_node):
    small = make_node(cpu=2, memory="1Gi", node_labels="size=small")
    assert namespace.get(f"node/{small.name}")["status"]["allocatable"]["cpu"] == "2"
    with cluster.namespace() as other, cluster.node(other) as roomy:
        for where in namespace, other:
            where.apply(deployment("web", 3))
        for where, home in (namespace, small), (other, roomy):
            pods = where.wait_all("pods", "Ready", count=3)
            assert {each["spec"]["nodeName"] for each in pods} == {home.name}
    cluster.wait(f"node/{roomy.name}", "Deleted")
    cluster.wait(f"namespace/{other.name}", "Deleted")


def test_a_definition_can_be_applied_again_whatever_its_objects_wait_for(cluster, namespace):
    group = f"{namespace.name}.example.com"
    definition = (Path(__file__).parents[2] / "examples/kopf/crd.yaml").read_text()
    for _ in range(2):
        with cluster.namespace() as test:
            _, backup = test.apply(
                f"{definition.replace('example.com', group)}---\n"
                f"{{apiVersion: {group}/v1, kind: Backup, metadata: {json.dumps(HELD)}}}"
            )
            assert "deletionTimestamp" not in backup["metadata"]
        cluster.wait(f"crd/backups.{group}", "Deleted", timeout=0)


def test_an_applied_namespace_is_gone_when_the_test_ends(cluster):
    with cluster.namespace() as test:
        name = f"{test.name}-more"
        [more] = test.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
        metadata = HELD | {"namespace": name}
        cluster.apply({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})
    cluster.wait(more, "Deleted", timeout=0)


def test_a_binding_follows_the_account_that_was_moved(namespace):
    binding, _ = namespace.apply("""
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: operator, namespace: ops}
roleRef: {kind: ClusterRole, name: view}
subjects:
- {kind: ServiceAccount, name: operator, namespace: ops}
- {kind: ServiceAccount, name: prometheus, namespace: ops}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: operator, namespace: ops}}
""")
    assert [subject["namespace"] for subject in binding["subjects"]] == [namespace.name, "ops"]


def test_a_webhook_follows_the_service_that_was_moved(namespace):
    def webhook(name):
        service = {"name": name, "namespace": "ops"}
        usual = {"admissionReviewVersions": ["v1"], "sideEffects": "None"}
        return usual | {"name": f"{name}.example.com", "clientConfig": {"service": service}}

    config = {
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingWebhookConfiguration",
        "metadata": {"name": namespace.name},
        "webhooks": [webhook("own"), webhook("other")],
    }
    own = {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "own", "namespace": "ops"}}
    stored, _ = namespace.apply([config, own | {"spec": {"ports": [{"port": 443}]}}])
    services = [each["clientConfig"]["service"] for each in stored["webhooks"]]
    assert [each["namespace"] for each in services] == [namespace.name, "ops"]


def test_a_daemon_set_that_was_not_steered_runs_once_it_tolerates_the_node(namespace, node):
    daemons = deployment("agent") | {"kind": "DaemonSet"}
    del daemons["spec"]["replicas"]
    namespace.kubectl("create", "--filename=-", stdin=json.dumps(daemons))
    toleration = {"key": "minikubelet/namespace", "value": namespace.name, "effect": "NoSchedule"}
    namespace.patch("ds/agent", {"spec": {"template": {"spec": {"tolerations": [toleration]}}}})
    namespace.wait("ds/agent", {"status": {"numberReady": 1}})


def test_a_flag_that_is_a_list_takes_a_list_or_a_mapping(namespace, make_node):
    made = make_node(
        node_labels={"a": "1", "b": "2"},
        register_with_taints=["c:NoSchedule", "d:NoSchedule"],
        resource={"example.com/gpu": 8},
    )
    wanted = {
        "metadata": {"labels": {"a": "1", "b": "2", "minikubelet/namespace": namespace.name}},
        "spec": {"taints": [{"key": "c"}, {"key": "d"}, {"key": "minikubelet/namespace"}]},
        "status": {"allocatable": {"example.com/gpu": "8"}},
    }
    assert namespace.wait(f"node/{made.name}", wanted, timeout=0)


def test_a_config_files_labels_and_taints_yield_only_to_keywords(namespace, make_node, tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text("node-labels: {team: ml}\nregister-with-taints: [gpu:NoSchedule]")
    made = make_node(config=config)
    wanted = {
        "metadata": {"labels": {"team": "ml", "minikubelet/namespace": namespace.name}},
        "spec": {"taints": [{"key": "gpu"}, {"key": "minikubelet/namespace"}]},
    }
    namespace.wait(f"node/{made.name}", wanted, timeout=0)
    made.restart(node_labels="size=small")
    wanted["metadata"]["labels"] |= {"team": None, "size": "small"}
    namespace.wait(f"node/{made.name}", wanted, timeout=0)


@pytest.mark.local
def test_a_node_can_be_killed_stopped_and_started(namespace, node):
    namespace.apply(pod("a"))
    namespace.wait("a", "Ready")
    first = node.pid
    node.kill()
    assert node.exit_code == -signal.SIGKILL
    node.start(node_labels="size=small")
    assert node.pid != first
    labels = {"size": "small", "minikubelet/namespace": namespace.name}
    namespace.wait(f"node/{node.name}", {"metadata": {"labels": labels}}, timeout=0)
    eventually(lambda: node.metric("kubelet_active_pods", node=node.name) == 1)
    assert node.stop() == 0


def test_a_node_that_cannot_start_says_why(make_node):
    with pytest.raises(AssertionError, match="plenty"):
        make_node(memory="plenty")


def test_an_agents_bug_fails_the_test_and_an_existing_cluster_is_left_clean(project, cluster):
    source = """
        import pathlib, pytest

        @pytest.fixture
        def namespace():
            return "the project's own"

        def test_it(node, namespace, tmp_path_factory):
            pathlib.Path("made").write_text(node.name)
            [log] = tmp_path_factory.getbasetemp().glob("nodes0/*.log")
            with log.open("a") as file:
                print('{"level": "error", "event": "invariant broken"}', file=file)
    """
    result = project(source, f"--minikubelet-kubeconfig={cluster.kubeconfig}")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*minikubelet met a bug*", "*Captured log of node-*"])
    with pytest.raises(ApiError, match="not found"):
        cluster.get(f"node/{Path('made').read_text()}")


def test_the_summary_lists_the_guesses_that_tests_leaned_on(project, cluster):
    source = """
        import pytest

        @pytest.mark.parametrize("guesses, phase", [("allow", "Succeeded"), ("fail", "Failed")])
        def test_it(make_node, namespace, guesses, phase):
            make_node(guesses=guesses)
            main = {"name": "main", "image": "python", "command": ["python3", "train.py"]}
            spec = {"restartPolicy": "Never", "containers": [main]}
            pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}, "spec": spec}
            namespace.apply(pod)
            namespace.wait("a", lambda pod: pod["status"]["phase"] == phase)
    """
    result = project(source, "-n2", f"--minikubelet-kubeconfig={cluster.kubeconfig}")
    result.assert_outcomes(passed=2)
    summary = ["*= minikubelet guesses =*", "python3 is not interpreted", "*-Succeeded]", "These *"]
    result.stdout.fnmatch_lines(summary, consecutive=True)


def test_a_kubeconfig_that_does_not_work_gives_one_line(project):
    result = project("def test_it(cluster): pass", "--minikubelet-kubeconfig=absent")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["minikubelet: cannot reach the cluster*absent: No such file*"])


@pytest.mark.local
def test_xdist_workers_share_one_cluster_which_ends_with_the_run(project, pytester, cluster):
    source = """
        import os, pathlib, shutil

        def test_it(cluster):
            uid = cluster.get("namespace/default")["metadata"]["uid"]
            pathlib.Path(os.environ["PYTEST_XDIST_WORKER"] + ".uid").write_text(uid)
            shutil.copy(cluster.kubeconfig, "kubeconfig")
    """
    # The project has a home of its own, with no cache, and would fetch Kubernetes again.
    binaries = f"--minikubelet-binaries={Path(cluster.kubectl_command[0]).parent}"
    project(source, "-n2", "--dist=each", binaries).assert_outcomes(passed=2)
    first, second = (path.read_text() for path in pytester.path.glob("*.uid"))
    assert first == second
    with pytest.raises(AssertionError, match="refused"):
        cluster.kubectl("get", "nodes", "--kubeconfig=kubeconfig")
