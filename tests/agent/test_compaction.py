import msgspec

from minikubelet.agent.compaction import compact
from minikubelet.model.pod import Pod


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
    one, other = compact(decoded("one")), compact(decoded("other"))
    assert (one, other) == (decoded("one"), decoded("other"))
    assert one.spec.tolerations is other.spec.tolerations
    assert one.spec.volumes[0].projected is other.spec.volumes[0].projected
    assert one.status.conditions[0] is other.status.conditions[0]
