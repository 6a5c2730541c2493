"""What a local cluster's cloud decides."""

import pytest

from minikubelet.controlplane.cloud import balancers, provisioner, topology
from minikubelet.controlplane.cloud.chore import Cloud
from minikubelet.model import csi

ZONES = [{"zone": each} for each in "abc"]


def test_a_driver_survives_being_passed_on_as_text():
    for text in ("ebs.csi.aws.com", "ebs.csi.aws.com=0", "nfs.csi.k8s.io", "a.example = 3"):
        assert csi.parse(str(csi.parse(text))) == csi.parse(text)
    assert [csi.parse(each).limit for each in ("a", "a=0", "ebs.csi.aws.com")] == [None, 0, 25]


@pytest.mark.parametrize("text", ["", "kubernetes.io/aws-ebs", "a b", "a=", "a=-1", "a" * 64])
def test_what_is_no_driver(text):
    with pytest.raises(ValueError, match="is not"):
        csi.parse(text)


def test_a_nodes_zone_is_under_the_drivers_own_key():
    labels = {csi.ZONE: "a"}
    assert csi.parse("pd.csi.storage.gke.io").zone(labels) == {"topology.gke.io/zone": "a"}
    assert csi.parse("other.example").zone(labels) == labels
    assert csi.parse("efs.csi.aws.com").zone(labels) == csi.parse("other.example").zone({}) == {}


def test_allowed_topologies_are_every_combination_of_a_term():
    needs = [{"key": "zone", "values": ["a", "b"]}, {"key": "rack", "values": ["1"]}]
    places = topology.allowed({"allowedTopologies": [{"matchLabelExpressions": needs}]})
    assert places == [{"zone": "a", "rack": "1"}, {"zone": "b", "rack": "1"}]
    assert topology.around({"zone": "b", "rack": "1", "os": "linux"}, places) == places[1]
    assert topology.around({"zone": "b"}, places) is None
    assert topology.around({"zone": "b"}, []) == {}


def test_a_stateful_sets_claims_are_spread_and_those_of_one_pod_kept_together():
    data, logs = (
        [topology.spread(f"{name}-db-{n}", ZONES * 2)["zone"] for n in range(3)]
        for name in ("data", "logs")
    )
    assert (sorted(data), logs) == (list("abc"), data)
    assert topology.affinity(topology.spread("data", [{}, {}])) is None


def test_a_load_balancer_gets_a_free_address_of_each_family():
    both = {"ipFamilies": ["IPv6", "IPv4"]}
    assert balancers.choose(both, {"198.18.0.1"}) == ["2001:2::1", "198.18.0.2"]
    asking = both | {"loadBalancerIP": "203.0.113.7"}
    assert balancers.choose(asking, set()) == ["203.0.113.7"]
    with pytest.raises(ValueError, match="another Service's"):
        balancers.choose(asking, {"203.0.113.7"})


@pytest.mark.parametrize(
    ("spec", "due"),
    [
        ({"claimRef": {"name": "old", "uid": "1"}}, True),
        ({"claimRef": {"name": "new"}}, False),
        ({}, False),
    ],
)
def test_a_released_volume_that_is_offered_again_is_not_deleted(spec, due):
    volume = {
        "metadata": {"annotations": {provisioner.MADE_BY: provisioner.PROVISIONER}},
        "spec": spec | {"persistentVolumeReclaimPolicy": "Delete"},
        "status": {"phase": "Released"},
    }
    assert provisioner.Reclaimer(Cloud(None, {}, 1)).is_due(volume) == due
