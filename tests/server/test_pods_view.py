"""How `minikubelet pods` draws a node's accounts."""

import pytest

from minikubelet.cli.pods_view import Report, Unanswered, lines
from minikubelet.model.accounts import NodeAccount, PodAccount, Refusal


def drawn(nodes=(), unanswered=(), brief=False):
    report = Report(list(nodes), list(unanswered))
    return [line.plain for line in lines(report, blocks=False, brief=brief)]


@pytest.mark.parametrize(
    ("charged", "allocatable", "filled"),
    [(0, 4000, 0), (1, 4000, 1), (1000, 4000, 8), (3999, 4000, 31), (4000, 4000, 32), (9, 0, 32)],
)
def test_a_bar_is_empty_only_at_nothing_and_full_only_without_room(charged, allocatable, filled):
    node = NodeAccount("a", "corrected", {"cpu": allocatable}, {"cpu": charged}, ())
    assert drawn([node])[1].split()[:2] == ["cpu", "#" * filled + "." * (32 - filled)]


def test_an_extended_resource_has_a_bar_even_when_unused():
    node = NodeAccount("a", "corrected", {"example.com/gpu": 8}, {}, ())
    assert drawn([node])[-1].split() == ["example.com/gpu", "." * 32, "0", "of", "8"]


def test_a_message_cannot_drive_the_terminal():
    silent = Unanswered("a", "[red]\x1b[2J\n")
    assert drawn(unanswered=[silent]) == [r"a  cannot be read: [red]\x1b[2J\n"]


def fleet(**more_pods):
    def node(name):
        well = PodAccount("ns", f"on-{name}", "", "Running", "sync", {"cpu": 500}, "admitted", None)
        pods = (well, *more_pods.get(name, ()))
        return NodeAccount(name, "corrected", {"cpu": 1000}, {"cpu": 500}, pods)

    return [node(f"n{index}") for index in range(20)]


def test_a_large_fleet_opens_with_its_sums_and_its_worst_problem():
    full = Refusal("OutOfcpu", "no room", "cpu", ())
    late = PodAccount("ns", "late", "", "Failed", None, {}, "rejected", full)
    loop = PodAccount("ns", "loop", "", "Running", "sync", {}, "", None, trouble="CrashLoopBackOff")
    text = drawn(fleet(n7=[loop] * 5, n9=[late]), [Unanswered("mute", "timed out")])
    assert text[0] == "Nodes: 20, of which 20 in use. Pods: 25 Running, 1 Failed."
    assert text[1].split() == ["cpu", "#" * 16 + "." * 16, "10", "of", "20"]
    headings = [line for line in text[1:] if line and not line.startswith(" ")]
    worst = ["Cannot be read: 1", "Rejected (OutOfcpu): 1", "CrashLoopBackOff: 5"]
    assert headings[:6] == [*worst, "n9", "n7", "n0"]
    assert sum("ns/on-" in line for line in text) == 20


def test_on_a_terminal_the_summary_is_all():
    text = drawn(fleet(), brief=True)
    assert ("Nothing is wrong." in text, len(text) < 10) == (True, True)
