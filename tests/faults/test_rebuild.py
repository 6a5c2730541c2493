"""`import` and `snapshot`: a cluster comes back in another folder."""

import json

import pytest

from minikubelet.testing import eventually
from tests.e2e.manifests import container, deployment, pod
from tests.support.local import Local

WORKLOADS = "nodes,pods,deployments,replicasets,statefulsets,daemonsets,jobs,services,pvc"
CONFIG = "node-groups: [{name: old, count: 3, zones: [a, b], cpu: 8}]\nnode-name: prod"

pytestmark = pytest.mark.xdist_group("rebuild")


def workloads():
    secret = {"name": "KEY", "valueFrom": {"secretKeyRef": {"name": "keys", "key": "a"}}}
    web = deployment("web", 4, priorityClassName="high", serviceAccountName="web")
    web["spec"]["template"]["spec"]["containers"] = [container(env=[secret])]
    sets = [deployment("db", 2, sh="test 1 -lt 2 && sleep 999"), deployment("agent")]
    sets[0]["kind"], sets[1]["kind"] = "StatefulSet", "DaemonSet"
    size = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "2Gi"}}}
    sets[0]["spec"]["volumeClaimTemplates"] = [{"metadata": {"name": "data"}, "spec": size}]
    del sets[1]["spec"]["replicas"]

    def job(name, script):
        spec = {"template": {"spec": pod("", sh=script, restartPolicy="Never")["spec"]}}
        return {"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": name}, "spec": spec}

    def plain(kind, name, api_version="v1", **fields):
        return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}} | fields

    return [
        plain("PriorityClass", "high", "scheduling.k8s.io/v1", value=1000),
        plain("ServiceAccount", "web"),
        plain("Secret", "keys", stringData={"a": "b"}),
        plain("Service", "web", spec={"selector": {"app": "web"}, "ports": [{"port": 80}]}),
        web,
        *sets,
        job("done", "true"),
        job("busy", "sleep 999"),
    ]


def places(client):
    return {
        each["metadata"]["name"]: (each["spec"]["nodeName"], each["status"]["phase"])
        for each in client.get_all("pods")
    }


def uids(client):
    kinds = [*WORKLOADS.split(","), "secrets"]
    return {each["metadata"]["uid"] for kind in kinds for each in client.get_all(kind)}


def await_controllers(client):
    """Each has looked at its objects, so whatever it would make or delete, it has."""
    for kind in "deployments", "replicasets", "statefulsets", "daemonsets":
        for each in client.get_all(kind):
            client.wait(each, lambda it: it["status"]["observedGeneration"] >= 1)
    client.wait("job/busy", {"status": {"ready": 1}})
    client.wait("statefulset/db", {"status": {"updatedReplicas": 2, "readyReplicas": 2}})


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The dumps and the snapshot of a cluster that has been stopped."""
    folder = tmp_path_factory.mktemp("source")
    (folder / "config.yaml").write_text(CONFIG)
    with Local(folder / "cluster") as local:
        client = local.up(f"--config={folder / 'config.yaml'}")
        client.apply(workloads())
        client.wait("job/done", "Complete")
        client.wait_all("pods", lambda it: it["status"]["phase"] != "Pending", count=11)
        (folder / "all.yaml").write_text(client.kubectl("get", f"{WORKLOADS},events", "-oyaml"))
        (folder / "few.json").write_text(client.kubectl("get", "nodes,pods,deployments", "-ojson"))
        local.run("snapshot", "save", folder / "snapshot")
        return folder, places(client), uids(client)


def test_a_dump_comes_back_with_no_pod_doubled_moved_or_lost(source, tmp_path):
    folder, before, _ = source
    with Local(tmp_path / "cluster") as local:
        client = local.up("--nodes=0")
        summary = local.run("import", folder / "all.yaml")
        assert "11 Pod" in summary
        assert "1 Secret" in summary.partition("stand-ins")[2]
        assert "Event" in summary.partition("the old cluster's past")[2]
        await_controllers(client)
        assert places(client) == before
        made = uids(client)
        node = client.get("node/prod-old-1")
        assert node["status"]["allocatable"]["cpu"] == "8"
        assert node["metadata"]["labels"]["topology.kubernetes.io/zone"] == "b"

        assert "Imported: nothing" in local.run("import", folder / "all.yaml")
        local.kill()
        client = local.up("--nodes=0")
        assert uids(client) == made

        client.kubectl("drain", "-ltopology.kubernetes.io/zone=a", "--ignore-daemonsets")
        web = client.wait_all("pods", "Ready", count=4, selector="app=web")
        assert {each["spec"]["nodeName"] for each in web} == {"prod-old-1"}


def test_a_partial_dump_on_standard_input_after_one_that_was_cut_short(source, tmp_path):
    folder, before, _ = source
    with Local(tmp_path / "cluster") as local:
        client = local.up()
        local.cut_short(
            lambda: "import" in str(local.status()["problems"]), "import", crowd(tmp_path)
        )
        eventually(lambda: not local.status()["problems"])
        summary = local.run("import", "-", stdin=(folder / "few.json").read_text())
        assert "nothing will replace them: 7 Pod" in summary
        client.wait("deployment/web", {"status": {"observedGeneration": 1, "updatedReplicas": 4}})
        assert places(client) == before


def test_fields_that_this_cluster_lacks_are_named(tmp_path):
    newer = pod("newer", containers=[container("a", novel=1), container("b", novel=2)], later="x")
    with Local(tmp_path / "cluster") as local:
        local.up()
        summary = local.run("import", "-", stdin=json.dumps(newer))
        assert "lacks them: spec.containers[].novel, spec.later." in summary
        assert "no objects in standard input" in local.refusal("import", "-", stdin="")


def crowd(folder):
    maps = [{"metadata": {"name": f"c{index}"}} for index in range(3000)]
    path = folder / "crowd.json"
    path.write_text(json.dumps({"apiVersion": "v1", "kind": "ConfigMapList", "items": maps}))
    return path


def test_a_snapshot_keeps_every_uid_and_a_bad_restore_changes_nothing(source, tmp_path):
    folder, before, identities = source
    whole = (folder / "snapshot").read_bytes()
    with Local(tmp_path / "cluster") as local:
        local.run("snapshot", "restore", folder / "snapshot")
        client = local.up()
        assert (places(client), uids(client)) == (before, identities)
        assert local.status()["nodes"]["served"] == 3
        client.apply(pod("later"))
        assert "is running" in local.refusal("snapshot", "restore", folder / "snapshot")
        local.run("down")

        (cut := tmp_path / "cut").write_bytes(whole[:-5])
        assert "is damaged" in local.refusal("snapshot", "restore", cut)
        begun = (local.folder / "replacement.new").exists
        local.cut_short(begun, "snapshot", "restore", folder / "snapshot")
        assert local.up().get("later")
