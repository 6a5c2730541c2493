import msgspec

from minikubelet.model.container import Container
from minikubelet.model.meta import EMPTY
from minikubelet.model.pod import Pod, PodSpec
from minikubelet.model.sharing import shared, shared_with_others


def decoded(token):
    spec = {
        "tolerations": [{"key": "node.kubernetes.io/not-ready", "operator": "Exists"}],
        "volumes": [
            {"name": token, "projected": {"sources": [{"serviceAccountToken": {"path": "token"}}]}},
            {"name": "scratch", "emptyDir": {}},
        ],
    }
    status = {"conditions": [{"type": "Ready", "status": "True"}], "hostIPs": [{"ip": "192.0.2.1"}]}
    return msgspec.convert({"metadata": {"name": token}, "spec": spec, "status": status}, Pod)


def test_pods_stay_equal_and_share_what_they_have_in_common():
    one, other = map(shared_with_others, map(decoded, ("one", "other")))
    assert (one, other) == (decoded("one"), decoded("other"))
    assert one.spec.tolerations is other.spec.tolerations
    assert one.spec.volumes[0].projected is other.spec.volumes[0].projected
    assert one.status.conditions[0] is other.status.conditions[0]


def test_a_longer_or_shorter_list_keeps_its_own_length():
    one, two = (PodSpec(tuple(Container(name) for name in names)) for names in ("a", "ab"))
    assert (shared(two, one), shared(one, two)) == (two, one)
    assert shared(two, one).containers[0] is one.containers[0]


def test_adding_to_the_shared_empty_mapping_gives_one_of_its_own():
    mine = EMPTY
    mine |= {"a": 1}
    mine["b"] = 2
    assert (mine, EMPTY) == ({"a": 1, "b": 2}, {})
