"""Restart rules, phases and patches."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minikubelet.model.pod import Kind
from minikubelet.model.records import ContainerRecord, Exit, PodRecord
from minikubelet.model.status import PodStatus
from minikubelet.rules import adoption, restarts
from minikubelet.rules.container_status import Observed
from minikubelet.rules.environment import expand
from minikubelet.rules.pod_status import Facts, pod_status
from minikubelet.rules.status_patch import differs, publishable, status_patch
from minikubelet.rules.termination import DEADLINE, must_wait
from tests.rules.build import box, pod, sidecar

RUNS = "runs"
NOW = "2027-01-15T08:00:00Z"
SUBJECT = {"initContainers": [box("init"), sidecar("side")]}
STATES = st.dictionaries(st.sampled_from(["init", "side", "a", "b"]), st.sampled_from([RUNS, 0, 1]))


def record(states):
    containers = {
        name: ContainerRecord(
            f"x://{name}", 0, "nginx", "id", 1.0, None if state == RUNS else Exit(state, "", 2.0)
        )
        for name, state in states.items()
    }
    return PodRecord(True, ("240.0.0.2",), containers)


def status_of(states, policy="Always", **facts):
    subject = pod(box("a"), box("b"), restartPolicy=policy, **SUBJECT)
    seen = dict.fromkeys(("init", "side", "a", "b"), Observed(started=True, ready=True))
    facts = Facts(record(states), seen, ("192.0.2.1",), PodStatus(), PodStatus(), **facts)
    return subject, pod_status(subject, facts, NOW)


def rule(operator, *values):
    rules = [{"exitCodes": {"operator": operator, "values": values}}]
    return {"restartPolicy": "Never", "restartPolicyRules": rules}


@pytest.mark.parametrize(
    ("policy", "kind", "own", "code", "again"),
    [
        ("Always", Kind.APP, {}, 0, True),
        ("OnFailure", Kind.APP, {}, 0, False),
        ("OnFailure", Kind.APP, {}, 1, True),
        ("Never", Kind.APP, {}, 1, False),
        ("Always", Kind.INIT, {}, 0, False),
        ("Always", Kind.INIT, {"restartPolicy": "Never"}, 1, False),
        ("Never", Kind.SIDECAR, {"restartPolicy": "Always"}, 0, True),
        ("Always", Kind.EPHEMERAL, {}, 1, False),
        ("Always", Kind.APP, rule("In", 42), 1, False),
        ("Never", Kind.APP, rule("In", 42), 42, True),
        ("Never", Kind.APP, rule("NotIn", 0), 3, True),
    ],
)
def test_who_restarts(policy, kind, own, code, again):
    spec = pod(box(fields=own), restartPolicy=policy).spec
    assert restarts.restarts_after(spec, kind, spec.containers[0], code) == again


@pytest.mark.parametrize(
    ("states", "due"),
    [
        ({}, "init"),
        ({"init": RUNS}, ""),
        ({"init": 1}, "init"),
        ({"init": 0}, "side"),
        ({"init": 0, "side": 1}, "side"),
        ({"init": 0, "side": RUNS}, "a b"),
        ({"init": 0, "side": 1, "a": RUNS, "b": 1}, "side b"),
    ],
)
def test_whose_turn_it_is(states, due):
    spec = pod(box("a"), box("b"), **SUBJECT).spec

    def wanted(kind, container):
        state = states.get(container.name)
        return state is None or (state != RUNS and (kind, state) != (Kind.INIT, 0))

    turn = restarts.due(spec, record(states).containers, wanted, lambda name: True)
    assert " ".join(container.name for _, container in turn) == due


@pytest.mark.parametrize(
    ("states", "waiting"),
    [
        ({"a": RUNS, "x": RUNS, "y": RUNS}, "xy"),
        ({"a": 0, "x": RUNS, "y": RUNS}, "x"),
        ({"x": RUNS}, ""),
    ],
)
def test_sidecars_stop_last_and_in_reverse(states, waiting):
    subject = pod(box("a"), initContainers=[sidecar("x"), sidecar("y")])
    assert must_wait(subject, record(states)) == set(waiting)


@pytest.mark.parametrize(
    ("states", "policy", "stopped", "phase"),
    [
        ({}, "Always", False, "Pending"),
        ({"init": 1}, "Always", False, "Pending"),
        ({"init": 1}, "Never", False, "Failed"),
        ({"init": 0, "side": RUNS, "a": RUNS}, "Always", False, "Pending"),
        ({"init": 0, "side": 1, "a": RUNS, "b": 1}, "Never", False, "Running"),
        ({"init": 0, "side": 1, "a": 0, "b": 0}, "Never", True, "Succeeded"),
        ({"init": 0, "side": 0, "a": 0, "b": 1}, "Always", True, "Failed"),
        ({}, "Always", True, "Failed"),
    ],
)
def test_phases(states, policy, stopped, phase):
    assert status_of(states, policy, stopped=stopped)[1].phase == phase


@given(STATES)
def test_a_failure_is_withheld_until_it_is_final_and_is_never_ready(states):
    _, status = status_of(states, kill=DEADLINE)
    assert status.condition("Ready").status == "False"
    for final in (False, True):
        patch = status_patch(publishable(status, PodStatus(), final=final), PodStatus(), set())
        assert ("phase" in patch, "reason" in patch) == (final, final)


@given(STATES)
def test_adoption_reads_back_the_record_that_was_published(states):
    subject, status = status_of(states)
    assert adoption.record_of(subject.spec, status, now=9.0) == record(states)
    assert not differs(status, status)


@pytest.mark.parametrize(
    ("text", "expanded"),
    [("$(A)/$(B)", "1/$(B)"), ("$$(A)", "$(A)"), ("$A $(A", "$A $(A"), ("$$$(A)", "$1")],
)
def test_variable_references(text, expanded):
    assert expand(text, {"A": "1"}) == expanded
