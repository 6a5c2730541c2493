"""The tables of a pod's and a container's moves, and what shows while a sync is held up."""

import typing

import pytest

from minikubelet.model.states import ImpossibleMove, moved
from minikubelet.node.pod import container_life, life


@pytest.mark.parametrize(
    ("moves", "states", "first"),
    [
        (life.MOVES, life.PodState, {life.Syncing, life.Restoring}),
        (container_life.MOVES, container_life.ContainerState, {container_life.Idle}),
    ],
)
def test_a_table_names_every_state_and_reaches_each(moves, states, first):
    reached = set(first)
    while more := {to for state in reached for to in moves[state]} - reached:
        reached |= more
    assert reached == set(moves) == set(typing.get_args(states))


def test_no_move_of_a_pod_goes_back_a_stage():
    assert all(to.lifecycle >= old.lifecycle for old, its in life.MOVES.items() for to in its)


def test_a_move_that_is_not_in_the_table_is_refused():
    with pytest.raises(ImpossibleMove, match="from Finished to Syncing"):
        moved(life.MOVES, life.Finished(), life.SYNCING)


@pytest.mark.parametrize("first", [["sh", "-c", "sleep 1; exit 1"], ["false"], ["echo hello"]])
def test_a_crash_beside_a_slow_pull_is_acted_on_and_shown_once_the_pull_is_over(rig, first):
    rig.create("a", settle=False)

    def add_siblings(pod):
        main = pod["spec"]["containers"][0]
        pod["spec"]["containers"] += [main | {"name": n, "image": n} for n in ("slow", "slower")]
        main["command"] = first
        pod["metadata"]["annotations"] |= {
            "minikubelet/pull-time.slow": "60s",
            "minikubelet/pull-time.slower": "60s",
        }

    rig.edit("a", add_siblings)
    rig.advance(59)
    assert (rig.main("a").state.waiting.reason, rig.reasons("a").count("Created")) == (
        "ContainerCreating",
        1,
    )
    rig.advance(300)
    shown = [write.status["containerStatuses"][0] for write in rig.writes]
    looping = [
        s for s in shown if s.state.waiting and s.state.waiting.reason != "ContainerCreating"
    ]
    assert looping
    assert all(status.last_state.terminated for status in looping)
