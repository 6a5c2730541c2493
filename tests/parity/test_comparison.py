"""The comparison is strict: a parity test can fail."""

from tests.parity.facts import VARIES, flatten, report
from tests.parity.files import NOT_RECORDED

REAL = {"1 look a": {"phase": "Running", "reason": VARIES}}


def test_the_same_facts_match_whatever_a_varying_field_holds():
    assert report(REAL, {"1 look a": {"phase": "Running", "reason": "any"}}) == []
    assert report(REAL, {"1 look a": {"phase": "Running"}}) == []


def test_a_changed_a_missing_and_an_extra_field_all_differ():
    assert report(REAL, {"1 look a": {"phase": "Failed", "message": "no"}}) == [
        "step 1 look a: message: kubelet '<absent>', this node 'no'",
        "step 1 look a: phase: kubelet 'Running', this node 'Failed'",
    ]
    assert report(REAL, {}) == ["step 1 look a: phase: kubelet 'Running', this node '<absent>'"]


def test_a_stuck_or_unrecorded_scenario_differs():
    assert report({}, {"stuck": {"why": "never saw a gone"}}) == ["never saw a gone"]
    assert report(NOT_RECORDED, {})


def test_list_items_go_by_name_or_type():
    status = {"conditions": [{"type": "Ready", "status": "True"}], "podIPs": [{"ip": "x"}]}
    assert dict(flatten(status)) == {"conditions.Ready.status": "True", "podIPs.0.ip": "x"}
