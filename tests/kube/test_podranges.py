from ipaddress import ip_network
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minikubelet.kube.nodes.podranges import POOL, plan
from minikubelet.model.errors import UserError
from minikubelet.model.meta import ObjectMeta
from minikubelet.model.node import RANGE_ANNOTATION, Node, NodeSpec


def node(name, recorded="", *assigned):
    annotations = {RANGE_ANNOTATION: recorded}
    return Node(ObjectMeta(name, annotations=annotations), NodeSpec(pod_cidrs=assigned))


@given(st.lists(st.integers(0, 100_000), min_size=1, max_size=20))
def test_ranges_are_disjoint_large_enough_and_survive_a_restart(sizes):
    max_pods = {f"n-{index}": size for index, size in enumerate(sizes)}
    ranges = plan(max_pods, [])
    for name, cidr in ranges.items():
        assert ip_network(cidr).subnet_of(POOL)
        assert ip_network(cidr).num_addresses - 3 >= max_pods[name]
    networks = sorted(map(ip_network, ranges.values()))
    assert not any(a.overlaps(b) for a, b in pairwise(networks))
    assert plan(max_pods, [node(name, cidr) for name, cidr in ranges.items()]) == ranges


def test_a_recorded_range_is_kept_unless_shared_small_or_garbled():
    ours = node("a", "240.1.2.0/24")
    assert plan({"a": 110}, [ours]) == {"a": "240.1.2.0/24"}
    assert plan({"a": 110}, [ours, node("b", "240.1.0.0/22")]) != {"a": "240.1.2.0/24"}
    assert plan({"a": 1000}, [ours])["a"].endswith("/21")
    assert plan({"a": 110}, [node("a", "nonsense")])["a"].endswith("/24")


def test_ranges_of_other_instances_and_real_nodes_are_avoided():
    first = plan({"a": 110}, [])["a"]
    assert plan({"a": 110}, [node("other", first)])["a"] != first
    assert plan({"a": 110}, [node("real", "", first, "fd00::/64")])["a"] != first


def test_a_full_pool_is_named():
    with pytest.raises(UserError, match="no room"):
        plan({"a": 100_000}, [node("real", "", str(POOL))])
