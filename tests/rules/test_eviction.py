import pytest

from minikubelet.model.records import ContainerRecord, PodRecord, Usage
from minikubelet.model.settings import Threshold
from minikubelet.rules import eviction
from tests.rules.build import box, pod

STORAGE = "ephemeral-storage"


def using(**usage):
    return PodRecord(containers={"main": ContainerRecord("", 0, "", "", 0, usage=Usage(**usage))})


def candidate(name, request, used, priority=0):
    return pod(box(memory=str(request)), name=name, priority=priority), using(memory=used)


@pytest.mark.parametrize(
    ("pods", "victim"),
    [
        ([candidate("within", 900, 900), candidate("over", 1, 2, priority=9)], "over"),
        ([candidate("high", 1, 900, priority=9), candidate("low", 1, 2)], "low"),
        ([candidate("large", 800, 900), candidate("furthest", 1, 200)], "furthest"),
        ([candidate("critical", 1, 900, priority=2_000_000_000)], None),
    ],
)
def test_ranking(pods, victim):
    chosen = eviction.choose_victim("memory", pods)
    assert (chosen and chosen[0].uid) == victim


@pytest.mark.parametrize(("used", "met"), [(900, []), (901, ["memory", STORAGE])])
def test_a_threshold_is_met_below_its_floor_and_memory_comes_first(used, met):
    thresholds = [Threshold("nodefs.available", "10%"), Threshold("memory.available", "100")]
    found = eviction.shortages(
        thresholds, {"memory": 1000, STORAGE: 1000}, {"memory": used, STORAGE: used}
    )
    assert [each.resource for each in found] == met


@pytest.mark.parametrize(
    ("subject", "signal"),
    [
        (pod(), None),
        (pod(box(limits={STORAGE: "2Ki"})), None),
        (pod(box(limits={STORAGE: "1Ki"})), "ephemeralpodfs.limit"),
        (
            pod(box(limits={STORAGE: "1Ki"}), box("other", limits={STORAGE: "1Gi"})),
            "ephemeralcontainerfs.limit",
        ),
        (
            pod(
                box(fields={"volumeMounts": [{"name": "v", "mountPath": "/v"}]}),
                volumes=[{"name": "v", "emptyDir": {"sizeLimit": "1Ki"}}],
            ),
            "emptydirfs.limit",
        ),
    ],
)
def test_storage_limits(subject, signal):
    found = eviction.over_own_limit(subject, using(disk=2048))
    assert (found and found[0]) == signal
