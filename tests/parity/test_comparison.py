"""The comparison is strict: a parity test can fail."""

from tests.parity.facts import VARIES, flatten, report
from tests.parity.files import NOT_RECORDED
from tests.parity.pulse import CROWDS, Outcome, in_rounds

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


def test_only_a_difference_on_a_slow_machine_is_played_again_and_it_must_then_match():
    right, wrong, late = Outcome([], 3.0), Outcome(["no"], 0.01), Outcome(["late"], 3.0)
    scripts = {
        "right": [right],
        "wrong": [wrong],
        "slow": [late, right],
        "slow and wrong": [late, wrong],
        "never in time": [late] * len(CROWDS),
    }

    def play(names, crowd):
        return [scripts[name][CROWDS.index(crowd)] for name in names]

    assert in_rounds(list(scripts), play) == list(scripts.values())
