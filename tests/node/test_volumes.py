"""A kubelet's part in attaching, mounting and expanding a claim's volume."""

import msgspec
import pytest

from minikubelet.model.disk import Disk, hindrance
from minikubelet.model.objects import Fetched, ObjectRef
from minikubelet.model.pod import NodeSelector
from tests.e2e.manifests import container
from tests.node.rig import Rig

UNIQUE = "kubernetes.io/csi/disks.example^one"
CLAIM = ObjectRef("persistentvolumeclaims", "default", "data")


@pytest.fixture
def rig():
    made = Rig(csi_drivers=("disks.example",))
    bind(made)
    yield made
    made.check()


def bind(rig, capacity="1Mi", **more):
    disk = Disk("pv", capacity, **{"driver": "disks.example", "attachment": UNIQUE} | more)
    rig.objects[CLAIM.resource, CLAIM.name] = Fetched(True, bound=True, volume="one", disk=disk)


def create(rig, name="a", script="sleep infinity", **spec):
    mounts = [{"name": "v", "mountPath": "/v"}]
    main = container(image="busybox", command=["sh", "-c", script], volumeMounts=mounts)
    volumes = [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]
    rig.create(name, containers=[main], volumes=volumes, restartPolicy="Never", **spec)
    rig.advance(1)


def node_says(rig, *, in_use=True, attached=True):
    rig.node["status"] = {
        "volumesInUse": [UNIQUE] * in_use,
        "volumesAttached": [{"name": UNIQUE}] * attached,
    }
    rig.node_changed()
    rig.advance(1)


def in_use(rig):
    return rig.kubelet.health.volumes_in_use


def log(rig):
    reader = rig.runtime.open_log(rig.pod("a").uid, "main", lambda: None, previous=False)
    return b"".join(line.data for line in reader.read()).decode()


@pytest.mark.parametrize("lacking", ["in_use", "attached"])
def test_a_pod_waits_in_silence_until_its_volume_is_reported_and_attached(rig, lacking):
    create(rig)
    node_says(rig, **{lacking: False})
    requests = len(rig.requests)
    rig.advance(600)
    assert rig.main("a").state.waiting.reason == "ContainerCreating"
    assert (in_use(rig), rig.reasons("a"), len(rig.requests)) == ((UNIQUE,), [], requests)
    node_says(rig)
    assert rig.ready("a")


def test_a_volume_that_needs_no_attaching_is_mounted_at_once(rig):
    bind(rig, attachment="")
    create(rig)
    assert (rig.ready("a"), in_use(rig)) == (True, None)


def test_it_is_in_use_until_its_last_pod_has_stopped(rig):
    node_says(rig)
    create(rig, "short", "sleep 5")
    create(rig, "a")
    rig.advance(10)
    rig.delete("a", grace=30)
    rig.advance(25)
    assert (rig.status("short").phase, in_use(rig)) == ("Succeeded", (UNIQUE,))
    rig.advance(10)
    assert (in_use(rig), rig.parts.node.volumes.pods) == ((), {})


def test_a_pod_that_never_got_its_volume_gives_it_up(rig):
    create(rig)
    rig.delete("a")
    rig.advance(5)
    assert in_use(rig) == ()


def test_a_fault_leaves_it_in_use(rig):
    node_says(rig)
    create(rig)
    rig.fault("not-ready")
    assert in_use(rig) == (UNIQUE,)


def test_a_restart_says_nothing_until_it_has_read_the_claims(rig):
    node_says(rig)
    create(rig)
    rig.latency = 3
    rig.restart()
    assert in_use(rig) is None
    rig.advance(4)
    assert in_use(rig) == (UNIQUE,)


def test_a_restart_frees_the_volume_of_a_pod_that_went_meanwhile(rig):
    node_says(rig)
    create(rig)
    del rig.pods["a"]
    rig.restart()
    assert in_use(rig) == ()


def test_after_a_restart_the_next_pod_does_not_take_a_replayed_volume_for_complete(rig):
    node_says(rig)
    create(rig)
    key = CLAIM.resource, CLAIM.name
    rig.objects[key] = msgspec.structs.replace(rig.objects[key], prefilled=True)
    rig.restart()
    rig.advance(1)
    create(rig, "b", "test -f /v/earlier")
    assert ("Guessed" in rig.reasons("a"), "Guessed" in rig.reasons("b")) == (False, True)


def test_a_volume_of_another_zone_is_not_mounted(rig):
    term = {"matchExpressions": [{"key": "zone", "operator": "In", "values": ["b"]}]}
    bind(rig, affinity=msgspec.convert({"nodeSelectorTerms": [term]}, NodeSelector))
    node_says(rig)
    create(rig)
    assert rig.status("a").phase == "Pending"
    assert rig.events[-1].message == (
        'MountVolume.NodeAffinity check failed for volume "pv" : no matching NodeSelectorTerms'
    )


@pytest.mark.parametrize("driver", ["", "disks.example"])
def test_a_slow_mount(rig, driver):
    slow = hindrance("mount", {"minikubelet/mount-time": "1m"})
    bind(rig, driver=driver, attachment="", mounting=slow)
    create(rig)
    rig.advance(58)
    assert rig.status("a").phase == "Pending"
    rig.advance(2)
    assert rig.ready("a")


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("error", "bad superblock", "rpc error: code = Internal desc = bad superblock"),
        (
            "time",
            "soon",
            "minikubelet/mount-time: 'soon' is not a duration such as 30s, or forever",
        ),
        ("time", "forever", None),
    ],
)
def test_a_mount_is_held_until_its_annotation_goes(rig, key, value, cause):
    bind(rig, mounting=hindrance("mount", {f"minikubelet/mount-{key}": value}))
    node_says(rig)
    create(rig)
    rig.advance(60)
    said = {f'MountVolume.MountDevice failed for volume "pv" : {cause}'} if cause else set()
    assert (rig.status("a").phase, {each.message for each in rig.events}) == ("Pending", said)
    bind(rig)
    rig.advance(6)
    assert rig.ready("a")


def test_a_full_volume_takes_more_once_it_has_grown(rig):
    node_says(rig)
    create(rig, script="until dd if=/dev/zero of=/v/f bs=1M count=2; do sleep 5; done")
    assert "No space left on device" in log(rig)
    bind(rig, "4Mi", expanding=True)
    for _ in range(2):
        rig.kubelet.claim_resized(CLAIM)
        rig.advance(6)
    assert rig.status("a").phase == "Succeeded"
    assert [(each.claim, each.capacity) for each in rig.expansions] == [(CLAIM, "4Mi")]
    assert rig.runtime.claim_usage("one") == (2 * 2**20, 1)


@pytest.mark.parametrize(
    ("disk", "context", "phase"),
    [
        ({}, {}, "Failed"),
        ({}, {"fsGroup": 7}, "Succeeded"),
        ({"blank": False}, {}, "Succeeded"),
        ({"file_system": ""}, {}, "Succeeded"),
    ],
)
def test_a_new_disk_is_roots_until_it_is_given_away(rig, disk, context, phase):
    bind(rig, **{"file_system": "ext4", "blank": True} | disk)
    node_says(rig)
    create(rig, script="touch /v/f", securityContext={"runAsUser": 7} | context)
    assert rig.status("a").phase == phase


def test_a_program_that_is_not_interpreted_may_have_given_a_disk_away(rig):
    bind(rig, file_system="ext4", blank=True)
    node_says(rig)
    mounts = [{"name": "v", "mountPath": "/v"}]
    init = {"name": "init", "image": "example.com/prepare:1", "volumeMounts": mounts}
    create(rig, script="touch /v/f", securityContext={"runAsUser": 7}, initContainers=[init])
    rig.advance(10)
    assert rig.status("a").phase == "Succeeded"


@pytest.mark.parametrize(("file_system", "found"), [("ext4", "lost+found\n"), ("xfs", "")])
def test_what_a_new_disk_holds(rig, file_system, found):
    bind(rig, file_system=file_system, blank=True)
    node_says(rig)
    create(rig, script="ls /v")
    assert log(rig) == found


def test_a_claim_that_grew_unused_is_expanded_before_the_pod_starts(rig):
    bind(rig, "4Mi", expanding=True)
    node_says(rig)
    create(rig)
    assert (rig.reasons("a")[0], len(rig.expansions)) == ("FileSystemResizeSuccessful", 1)


def test_an_unreachable_node_expands_nothing(rig):
    node_says(rig)
    create(rig)
    rig.fault("unreachable")
    bind(rig, "4Mi", expanding=True)
    rig.kubelet.claim_resized(CLAIM)
    rig.advance(60)
    assert not rig.expansions
    rig.fault(None)
    assert len(rig.expansions) == 1


def test_a_plain_claim_costs_nothing_more():
    rig = Rig()
    bind(rig, driver="", attachment="")
    create(rig, script="dd if=/dev/zero of=/v/f bs=1M count=2 && sleep infinity")
    assert (rig.ready("a"), in_use(rig), rig.parts.node.volumes.pods) == (True, None, {})
    assert [ref for ref, _ in rig.requests] == [CLAIM]
