from msgspec.structs import replace

from minikubelet.kube.correlator import BURST, COMBINED, REFILL_SECONDS, Correlator
from minikubelet.model.event import Event
from minikubelet.model.meta import ObjectMeta


def event(message="m", uid="u", kind="Warning", field_path=""):
    return Event("node", ObjectMeta("pod", "ns", uid), kind, "Unhealthy", message, field_path)


def test_a_repeat_counts_in_the_same_series():
    correlator = Correlator()
    series = correlator.observe(event(), 1)
    assert correlator.observe(event(), 2) is series
    assert (series.count, series.first, series.last) == (2, 1, 2)
    for other in (event("other"), event(uid="other"), event(field_path="spec.containers{b}")):
        assert correlator.observe(other, 3).count == 1


def test_a_pod_that_is_gone_is_forgotten_and_no_other():
    correlator = Correlator()
    events = event(), event(kind="Normal"), event(uid="other")
    for each in events:
        correlator.observe(each, 1)
    correlator.forget("node", "u")
    assert [correlator.observe(each, 2).count for each in events] == [1, 1, 2]


def test_a_static_pod_with_one_uid_on_many_nodes_is_counted_on_each():
    correlator = Correlator()
    elsewhere = replace(event(), node="other")
    assert [correlator.observe(each, 1).count for each in (event(), elsewhere)] == [1, 1]


def test_a_flood_is_counted_but_sent_once_in_five_minutes():
    correlator = Correlator()
    sent = [correlator.observe(event(), 0) is not None for _ in range(100)]
    assert sent == [True] * BURST + [False] * (100 - BURST)
    assert correlator.observe(event(kind="Normal"), 0)
    assert correlator.observe(event(uid="other"), 0)
    assert correlator.observe(event(), REFILL_SECONDS).count == 101
    assert not correlator.observe(event(), REFILL_SECONDS + 1)


def test_the_tenth_wording_of_a_reason_starts_a_combined_series():
    correlator = Correlator()
    messages = [correlator.observe(event(str(n)), 0).said.message for n in range(10)]
    assert messages == [*"012345678", COMBINED + "9"]
    series = correlator.observe(event("10"), 0)
    assert (series.said.message, series.count) == (COMBINED + "10", 2)
    assert correlator.observe(event("later"), 601).said.message == "later"
