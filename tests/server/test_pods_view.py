"""How `minikubelet pods` draws a node's accounts."""

import pytest

from minikubelet.cli.pods_view import Report, Unanswered, lines
from minikubelet.model.accounts import NodeAccount


def drawn(nodes=(), unanswered=()):
    return [line.plain for line in lines(Report(list(nodes), list(unanswered)), blocks=False)]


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
