"""`--log-level debug` tells why a pod is where it is."""

from structlog.testing import capture_logs

from tests.node.rig import Rig


def story(rig):
    with capture_logs() as lines:
        rig.create("a", sh="sleep 2; exit 3", requests={"cpu": "500m"})
        rig.advance(10)
        rig.delete("a")
        rig.advance(5)
    return [(line["event"], line["cause"]) for line in lines if line["log_level"] == "debug"]


def test_each_decision_has_a_line_with_its_cause():
    told = story(Rig(explains=True))
    expected = [
        ("pod admitted", "it fits in what is free: cpu 500m of 2, pods 1 of 110"),
        ("container main runs", "attempt 1"),
        ("container main exited", "Error, with code 3"),
        ("container main runs", "attempt 2"),
        ("worker is Stopping", "it was deleted"),
        ("worker is Finished", "its last status is made"),
    ]
    places = [told.index(each) for each in expected]
    assert places == sorted(places)
    assert any(event == "container main waits" and "back-off 10s" in why for event, why in told)


def test_nothing_is_said_unasked():
    assert story(Rig()) == []


def test_a_pods_account_names_its_trouble(rig):
    rig.create("well")
    rig.create("loop", sh="exit 1")
    rig.create("unready", annotations={"minikubelet/readiness": "fail"})
    rig.advance(20)
    troubles = {each.name: each.trouble for each in rig.kubelet.inspection.account().pods}
    assert troubles == {"well": "", "loop": "CrashLoopBackOff", "unready": "NotReady"}
