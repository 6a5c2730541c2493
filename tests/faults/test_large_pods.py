"""Pods so large that they would slow every other test on a control plane."""

import pytest

from minikubelet.testing import ApiError
from tests.e2e.manifests import container
from tests.faults import pods

ETCD_LIMIT = 1536 * 1024
MEMORY = "process_resident_memory_bytes"

pytestmark = pytest.mark.xdist_group("own-control-plane")


@pytest.fixture
def cluster(own):
    return own[1]


def test_two_instances_keep_only_their_own_pods_in_memory(make_rig):
    ours, theirs = make_rig(), make_rig()
    before = [rig.agent.metric(MEMORY) for rig in (ours, theirs)]
    names, size = [f"large-{number}" for number in range(20)], 1_000_000
    for name in names:
        theirs.churn.create(pods.padded(name, "steady", theirs.agent.name, size))
        theirs.namespace.wait(name, "Ready")
    # One watch brings both, so by now ours has been sent every large pod.
    ours.churn.create(pods.manifest("after", "steady", ours.agent.name))
    ours.namespace.wait("after", "Ready")
    assert theirs.agent.metric(MEMORY) - before[1] > len(names) * size * 0.8
    assert ours.agent.metric(MEMORY) - before[0] < len(names) * size * 0.5
    for name in names:
        theirs.churn.force_delete(name)
    theirs.check()
    ours.check()


def test_a_pod_near_the_size_limit_and_one_with_100_containers(rig):
    node = rig.agent.name
    with pytest.raises(ApiError, match="too large"):
        rig.namespace.apply(pods.padded("beyond", "steady", node, ETCD_LIMIT))
    crowd = [container(f"c{number}") for number in range(100)]
    rig.churn.create(
        pods.padded("large", "steady", node, ETCD_LIMIT - 16_000),
        pods.padded("large-short", "short", node, ETCD_LIMIT - 16_000),
        pods.manifest("crowd", "steady", node, containers=crowd),
        pods.manifest("crowd-deleted", "deleted", node, containers=crowd),
    )
    for name in ("large", "crowd"):
        rig.namespace.wait(name, pods.is_settled)
    rig.agent.restart()
    rig.check()
