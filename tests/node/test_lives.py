"""The tables of a pod's and a container's moves, and what shows while a sync is held up."""

import typing

import pytest

from minikubelet.model.states import ImpossibleMove, moved
from minikubelet.node.pod import container_life, life
from tests.e2e.manifests import container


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


def test_an_exit_during_a_pull_shows_for_a_second_after_it(rig):
    """As a real kubelet did, beside a registry that hung for 25 s and then hung up."""
    containers = [container(sh="sleep 3; exit 1"), container("sibling", image="slow:1")]
    pull = {"minikubelet/pull-time.sibling": "25s", "minikubelet/pull-error.sibling": "EOF"}
    rig.create("a", containers=containers, annotations=pull)
    rig.advance(24.5)
    assert rig.main("a").state.waiting.reason == "ContainerCreating"
    rig.advance(1)
    assert (rig.main("a").state.terminated.exit_code, rig.main("a").restart_count) == (1, 0)
    rig.advance(1)
    assert rig.main("a").state.running
    assert rig.main("a").last_state.terminated.exit_code == 1
