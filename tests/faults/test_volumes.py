"""A cluster that plays a CSI driver, with the real scheduler and attach-detach controller."""

import json
import shlex
import ssl
import time
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
import yaml

from minikubelet.testing import eventually
from tests.e2e.test_cookbook import RECIPES, ZONES
from tests.support.local import Local

CONFIG, MANIFEST, COMMANDS = RECIPES[ZONES]
DRAIN, UNCORDON, CUT_OFF, TAINT = COMMANDS.splitlines()
DRIVER, ZONE = "ebs.csi.aws.com", "topology.ebs.csi.aws.com/zone"
CLASS = next(yaml.safe_load_all(MANIFEST))


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    folder = tmp_path_factory.mktemp("volumes")
    (folder / "zones.yaml").write_text(CONFIG)
    with Local(folder / "cluster") as running:
        running.up(f"--config={folder / 'zones.yaml'}").apply(CLASS)
        yield running


@pytest.fixture
def client(local):
    return local.client


def run(client, command, node):
    client.kubectl(*shlex.split(command.replace("$NODE", node))[1:])


def claim(name, storage_class="gp3", **notes):
    notes = {f"minikubelet/{key.replace('_', '-')}": value for key, value in notes.items()}
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolumeClaim",
        "metadata": {"name": name, "annotations": notes},
        "spec": spec | {"storageClassName": storage_class},
    }


def pod(name, claim_name, script="true", **spec):
    main = {
        "name": "main",
        "image": "busybox",
        "command": ["sh", "-c", f"{script}; sleep infinity"],
        "volumeMounts": [{"name": "v", "mountPath": "/v"}],
    }
    volumes = [{"name": "v", "persistentVolumeClaim": {"claimName": claim_name}}]
    spec |= {"containers": [main], "volumes": volumes, "terminationGracePeriodSeconds": 1}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec}


def node_of(client, name, other_than=None):
    def has_moved(found):
        return found["spec"].get("nodeName") not in (None, other_than)

    client.wait(name, has_moved, timeout=120)
    return client.wait(name, "Ready", timeout=120)["spec"]["nodeName"]


def zone_of(client, node):
    return client.get(f"node/{node}")["metadata"]["labels"][ZONE]


def neighbour(client, node):
    peers = client.get_all("nodes", f"{ZONE}={zone_of(client, node)}")
    return next(name for each in peers if (name := each["metadata"]["name"]) != node)


def volume_of(client, name):
    return client.get(f"pv/{client.wait(f'pvc/{name}', 'Bound')['spec']['volumeName']}")


def zones_of(volume):
    (term,) = volume["spec"]["nodeAffinity"]["required"]["nodeSelectorTerms"]
    return {each["key"]: each["values"] for each in term["matchExpressions"]}


def hears(client, target, words):
    eventually(lambda: any(words in each["message"] for each in client.events(target)), timeout=90)


def ask(local, node, route):
    """The API server does not proxy to a node on loopback."""
    port = local.client.get(f"node/{node}")["status"]["daemonEndpoints"]["kubeletEndpoint"]["Port"]
    tls = ssl.create_default_context()
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    tls.load_cert_chain(local.folder / "pki/admin.crt", local.folder / "pki/admin.key")
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=tls))
    with opener.open(f"https://127.0.0.1:{port}{route}") as reply:
        return reply.read().decode()


def test_a_read_write_once_volume_is_on_one_node_at_a_time(client):
    client.apply([claim("one"), pod("first", "one", "echo hello > /v/f")])
    home = node_of(client, "first")
    client.apply(pod("second", "one", "cat /v/f", nodeName=neighbour(client, home)))
    hears(client, "second", "Multi-Attach error")
    assert client.get("second")["status"]["phase"] == "Pending"
    client.delete("first")
    client.wait("second", "Ready")
    assert client.logs("second") == "hello\n"
    assert "volumesInUse" not in client.get(f"node/{home}")["status"]
    client.delete("second")


def test_a_volume_grows_and_is_measured(local, client):
    client.apply([claim("big"), pod("filler", "big", "dd if=/dev/zero of=/v/f bs=1M count=3")])
    node = node_of(client, "filler")
    client.patch("pvc/big", {"spec": {"resources": {"requests": {"storage": "2Gi"}}}})
    status = client.wait("pvc/big", {"status": {"capacity": {"storage": "2Gi"}}})["status"]
    assert not status.keys() & {"conditions", "allocatedResourceStatuses"}
    hears(client, "pvc/big", "MountVolume.NodeExpandVolume succeeded")
    assert "2097152" in client.kubectl("exec", "filler", "--", "df", "/v")
    used = 3 * 2**20 + 4096  # with lost+found
    page = ask(local, node, "/metrics")
    figures = dict(line.rsplit(" ", 1) for line in page.splitlines())
    series = 'kubelet_volume_stats_%s_bytes{namespace="default",persistentvolumeclaim="big"}'
    assert [float(figures[series % each]) for each in ("capacity", "used")] == [2**31, used]
    summary = json.loads(ask(local, node, "/stats/summary"))
    (stats,) = next(p["volume"] for p in summary["pods"] if p["podRef"]["name"] == "filler")
    assert (stats["pvcRef"]["name"], stats["usedBytes"]) == ("big", used)
    client.delete("filler")


def test_each_step_fails_until_its_annotation_goes(client):
    errors = {f"{step}_error": f"no {step}" for step in ("provision", "attach", "mount")}
    client.apply([claim("ill", **errors), pod("patient", "ill")])
    for step, about in (("provision", "pvc/ill"), ("attach", "patient"), ("mount", "patient")):
        hears(client, about, f"rpc error: code = Internal desc = no {step}")
        assert client.get("patient")["status"]["phase"] == "Pending"
        client.kubectl("annotate", "pvc/ill", f"minikubelet/{step}-error-")
    client.wait("patient", "Ready")
    client.delete("patient")


def test_a_misspelt_annotation_is_pointed_out(client):
    client.apply(claim("typo", atach_error="stuck"))
    hears(client, "pvc/typo", "minikubelet/atach-error is ignored")


def test_a_class_makes_its_volumes_slow_and_keeps_them_in_its_zones_and_after_their_claims(client):
    allowed = [{"matchLabelExpressions": [{"key": ZONE, "values": ["c"]}]}]
    metadata = {"name": "kept", "annotations": {"minikubelet/provision-time": "30s"}}
    kept = {"volumeBindingMode": "Immediate", "reclaimPolicy": "Retain"}
    client.apply(CLASS | kept | {"metadata": metadata, "allowedTopologies": allowed})
    began = time.monotonic()
    client.apply([claim("old", "kept"), pod("writer", "old", "echo kept > /v/f")])
    volume = volume_of(client, "old")
    assert time.monotonic() - began > 3
    assert (zones_of(volume), zone_of(client, node_of(client, "writer"))) == ({ZONE: ["c"]}, "c")
    client.delete("writer")
    client.delete("pvc/old")
    client.wait(volume, "Released")
    client.patch(volume, {"spec": {"claimRef": None, "persistentVolumeReclaimPolicy": "Delete"}})
    heir = claim("new", "kept")
    heir["spec"]["volumeName"] = volume["metadata"]["name"]
    client.apply([heir, pod("reader", "new", "cat /v/f")])
    client.wait("reader", "Ready")
    assert client.logs("reader") == "kept\n"
    client.delete("reader")
    client.delete("pvc/new")
    client.wait(volume, "Deleted")


def test_a_volume_is_made_only_from_a_source_that_is_there(client):
    client.apply(CLASS | {"metadata": {"name": "now"}, "volumeBindingMode": "Immediate"})
    sources = {
        "clone": {"kind": "PersistentVolumeClaim"},
        "restored": {"kind": "VolumeSnapshot", "apiGroup": "snapshot.storage.k8s.io"},
        "filled": {"kind": "Backup", "apiGroup": "example.com"},
    }
    for name, source in sources.items():
        wanted = claim(name, "now")
        wanted["spec"]["dataSourceRef"] = source | {"name": "origin"}
        client.apply(wanted)
    hears(client, "pvc/clone", 'persistentvolumeclaims "origin" not found')
    hears(client, "pvc/restored", 'volumesnapshots.snapshot.storage.k8s.io "origin" not found')
    hears(client, "pvc/filled", "Assuming an external populator")
    client.apply(claim("origin", "now"))
    assert volume_of(client, "clone")["spec"]["csi"]["fsType"] == "ext4"
    for name in ("restored", "filled"):
        assert client.get(f"pvc/{name}")["status"]["phase"] == "Pending"


def test_a_claim_may_name_its_class_in_the_old_way_or_have_none(client):
    client.apply(CLASS | {"metadata": {"name": "now"}, "volumeBindingMode": "Immediate"})
    classless, dated = claim("classless", ""), claim("dated", None)
    classless["metadata"]["annotations"] = {"volume.kubernetes.io/storage-provisioner": DRIVER}
    dated["metadata"]["annotations"] = {"volume.beta.kubernetes.io/storage-class": "now"}
    client.apply([classless, dated])
    assert volume_of(client, "dated")["spec"]["storageClassName"] == "now"


def test_the_default_class_stays_a_plain_folder(client):
    user = {"securityContext": {"runAsUser": 7}}
    client.apply([claim("plain", None), pod("plain", "plain", "touch /v/f; ls /v", **user)])
    client.wait("plain", "Ready")
    assert client.logs("plain") == "f\n"
    assert not volume_of(client, "plain")["spec"].keys() & {"csi", "nodeAffinity"}
    assert {each["reason"] for each in client.events("pvc/plain")} <= {"ExternalProvisioning"}
    client.delete("plain")


def test_a_node_that_scale_adds_has_the_driver_and_keeps_to_its_limit(local, client):
    before = local.node_names()
    local.run("scale", "7", "--group=pool")
    (node,) = local.node_names() - before
    (entry,) = client.get(f"csinode/{node}")["spec"]["drivers"]
    assert (entry["name"], entry["topologyKeys"]) == (DRIVER, [ZONE])
    assert entry["allocatable"] == {"count": 25}
    client.kubectl("label", "node", node, "minikubelet/volume-limit=1")
    client.wait(f"csinode/{node}", lambda it: it["spec"]["drivers"][0]["allocatable"]["count"] == 1)
    there = {"nodeSelector": {"kubernetes.io/hostname": node}}
    client.apply([claim("x"), pod("x", "x", **there)])
    client.wait("x", "Ready")
    client.apply([claim("y"), pod("y", "y", **there)])
    hears(client, "y", "exceed max volume count")
    client.delete("y")
    local.run("scale", "6", "--group=pool")
    client.wait(f"csinode/{node}", "Deleted")


def test_the_recipe(client):
    client.apply(MANIFEST)
    homes = [node_of(client, f"db-{n}") for n in range(3)]
    zones = [zone_of(client, each) for each in homes]
    assert sorted(zones) == ["a", "b", "c"]
    volumes = [volume_of(client, f"data-db-{n}") for n in range(3)]
    assert list(map(zones_of, volumes)) == [{ZONE: [each]} for each in zones]

    first, second = homes[0], neighbour(client, homes[0])
    run(client, DRAIN, first)
    assert node_of(client, "db-0", other_than=first) == second
    run(client, UNCORDON, first)

    run(client, CUT_OFF, second)
    client.wait("db-0", lambda it: "deletionTimestamp" in it["metadata"], timeout=120)
    time.sleep(25)  # past its grace period, and a round of the controller that collects pods
    assert client.get("db-0")["spec"]["nodeName"] == second
    name = volumes[0]["metadata"]["name"]
    assert [
        each["spec"]["nodeName"]
        for each in client.get_all("volumeattachments")
        if each["spec"]["source"]["persistentVolumeName"] == name
    ] == [second]

    run(client, TAINT, second)
    assert node_of(client, "db-0", other_than=second) == first
    assert client.logs("db-0").split() == [first, second, first]


def test_volumes_stay_in_use_through_a_kill_9_and_an_old_one_is_not_taken_to_be_empty(tmp_path):
    with Local(tmp_path / "cluster") as local:
        client = local.up(f"--provisioner={DRIVER}")
        client.apply([CLASS | {"reclaimPolicy": "Retain"}, claim("old"), pod("writer", "old")])
        node, volume = node_of(client, "writer"), volume_of(client, "old")
        attachments = client.get_all("volumeattachments")
        local.kill()
        client = local.up(f"--provisioner={DRIVER}")
        client.patch("pvc/old", {"spec": {"resources": {"requests": {"storage": "2Gi"}}}})
        client.wait("pvc/old", {"status": {"capacity": {"storage": "2Gi"}}})
        assert len(client.get(f"node/{node}")["status"]["volumesInUse"]) == 1
        assert client.get_all("volumeattachments") == attachments

        client.delete("writer")
        client.delete("pvc/old")
        client.wait(volume, "Released")
        client.patch(volume, {"spec": {"claimRef": None}})
        heir = claim("new")
        heir["spec"]["volumeName"] = volume["metadata"]["name"]
        client.apply([heir, pod("reader", "new", "cat /v/f")])
        hears(client, "reader", "This is a guess")
