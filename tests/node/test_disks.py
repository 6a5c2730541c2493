"""What scripts write counts against a pod's limits, and against the node's disk."""

import pytest

from tests.e2e.manifests import container

MOUNT = {"volumeMounts": [{"name": "v", "mountPath": "/v"}]}
LIMIT = {"resources": {"limits": {"ephemeral-storage": "4Mi"}}}


def create(rig, *containers, empty_dir=None, **spec):
    volumes = [{"name": "v", "emptyDir": empty_dir or {}}]
    rig.create("a", containers=list(containers), volumes=volumes, restartPolicy="Never", **spec)
    rig.advance(60)
    return rig.status("a")


def writer(script, name="main", **fields):
    return container(name, sh=f"{script}; sleep 999", **MOUNT, **fields)


@pytest.mark.parametrize(
    ("script", "evicted"),
    [
        ("dd if=/dev/zero of=/v/a bs=1M count=8", True),
        ("sleep 20; fallocate -l 3m /v/a; sleep 20; cp /v/a /v/b", True),
        ("fallocate -l 3m /v/a", False),
        ("truncate -s 1G /v/sparse", False),
        ("fallocate -l 8m /tmp/a", False),
        ("fallocate -l 8m /v/a; sleep 5; rm /v/a", False),
    ],
)
def test_a_size_limit_evicts(rig, script, evicted):
    status = create(rig, writer(script), empty_dir={"sizeLimit": "4Mi"})
    message = 'Usage of EmptyDir volume "v" exceeds the limit "4Mi". '
    assert (status.phase, status.message or "") == (
        ("Failed", message) if evicted else ("Running", "")
    )


def test_what_an_init_container_left_counts(rig):
    first = container("first", sh="fallocate -l 8m /v/a", **MOUNT)
    status = create(rig, container(), empty_dir={"sizeLimit": "4Mi"}, initContainers=[first])
    assert status.reason == "Evicted"


def test_a_memory_volume_fills_and_evicts_nobody(rig):
    script = "dd if=/dev/zero of=/v/a bs=1M count=8 && exit 1"
    status = create(rig, writer(script), empty_dir={"medium": "Memory", "sizeLimit": "4Mi"})
    assert status.phase == "Running"


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/tmp/a", 'Container main exceeded its local ephemeral storage limit "4Mi". '),
        ("/v/a", None),
    ],
)
def test_a_containers_limit_is_for_its_own_files(rig, path, message):
    status = create(rig, writer(f"fallocate -l 6m {path}", **LIMIT), container("other", **LIMIT))
    assert (status.message or None) == message


def test_the_pods_total_includes_its_volumes(rig):
    status = create(rig, writer("fallocate -l 3m /v/a; fallocate -l 3m /tmp/a", **LIMIT))
    assert status.message.startswith("Pod ephemeral local storage usage exceeds the total limit")


def test_filling_the_nodes_disk_evicts_one_pod_after_another(rig):
    for name in "ab":
        rig.create(name, sh="fallocate -l 95G /tmp/a; sleep 999")
    rig.advance(60)
    for name in "ab":
        assert rig.status(name).message.startswith(
            "The node was low on resource: ephemeral-storage"
        )
