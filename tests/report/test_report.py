"""`minikubelet report`, on records that are made up."""

import json
from pathlib import Path

import pytest

from minikubelet.cli.report import report
from minikubelet.model import run_record as lines
from minikubelet.model.errors import UserError
from tests.report.records import BEGAN, figures_of, fleet, node, pod, start, write

RELEASED = Path(__file__).with_name("format-1.jsonl")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


def test_percentiles_are_by_nearest_rank_for_each_namespace_and_owner(path):
    slow = (pod(f"s{n}", "n", 100, waited=n, ready=n / 10, owner="Job/s") for n in range(1, 101))
    entries = [start(), node("n"), *pod("x", "n", 100, namespace="other")]
    waits = figures_of(write(path, entries + [line for each in slow for line in each]))["waits"]
    job, _ = waits["owners"]
    assert (job["namespace"], job["owner"]) == ("default", "Job/s")
    assert job["createdToBound"] == {"count": 100, "p50": 50, "p90": 90, "p99": 99, "max": 100}
    assert (job["boundToReady"]["p90"], job["createdToReady"]["p90"]) == (9, 99)
    assert [each["pods"] for each in (*waits["namespaces"], waits["all"])] == [100, 1, 101]


def test_room_that_changes_hands_in_one_instant_is_counted_once(path):
    entries = [start(), node("m"), node("n"), *pod("a", "m", 0), *pod("b", "n", 5)]
    found = figures_of(write(path, [*entries, lines.Gone(BEGAN + 5, "m", "a")]))
    assert (found["peakNodesInUse"], found["resources"]["cpu"]["peakRequested"]) == (1, 1000)


def test_agents_may_share_a_file_and_hand_a_node_over(path):
    entries = [start(), node("m"), *pod("a", "m", 0), start(2, "b", "second"), node("n", 2, "b")]
    entries += [start(3, "c", "second"), node("n", 3, "c"), *pod("b", "n", 3)]
    found = figures_of(write(path, [*entries, lines.NodeLeft(BEGAN + 5, "n", "b")]))
    assert found["states"] == {"Ready": 2}


def test_a_node_that_leaves_takes_its_pods_along(path):
    entries = [start(), node("n"), *pod("a", "n", 0), lines.NodeLeft(BEGAN + 5, "n", "a")]
    found = figures_of(write(path, [*entries, lines.Stop(BEGAN + 10, "a")]))
    assert (found["states"], found["resources"]["cpu"]["meanRequested"]) == ({"Gone": 1}, 500)


def test_a_record_reads_wherever_it_is_cut(path):
    whole = RELEASED.read_bytes()
    for size in range(whole.index(b"\n"), len(whole) - 1, 23):
        path.write_bytes(whole[:size])
        found = figures_of(path)
        assert (found["complete"], found["skippedLines"] <= 1) == (False, True)


@pytest.mark.parametrize("saved", [bytes, lambda b: b"\xef\xbb\xbf" + b.replace(b"\n", b"\r\n")])
def test_format_1_stays_readable(path, saved):
    path.write_bytes(saved(RELEASED.read_bytes()))
    found = figures_of(path)
    assert (found["skippedLines"], found["complete"], found["seconds"]) == (0, True, 20)
    assert (found["states"], found["counts"]["rejection"]) == ({"Gone": 1, "Failed": 1}, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "is no record"),
        (b"\xff\x00kind: Pod\n[1]\n", "is no record"),
        (b'{"kind":"start","format":2}\n', "format 2"),
    ],
)
def test_what_is_no_record_is_refused(path, content, cause):
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(UserError, match=cause):
        report(path, output="json")


def test_two_records_give_two_runs(path, capsys):
    report(write(path, fleet(3, 20)), RELEASED, output="json")
    runs = json.loads(capsys.readouterr().out)["runs"]
    assert [(run["record"], run["pods"]) for run in runs] == [(path.name, 20), (RELEASED.name, 2)]


def test_the_page_never_replaces_its_record(path):
    before = write(path, fleet(1, 1)).read_bytes()
    with pytest.raises(UserError, match="the record itself"):
        report(path, out=path)
    assert path.read_bytes() == before


def test_the_page_holds_plotly_and_no_markup_of_a_users(path, tmp_path):
    note = lines.Note(BEGAN + 2, "n", "a", "Error", "</script><h6>$style", "restart")
    report(write(path, [start(), node("n"), *pod("a", "n", 0), note]), out=tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert ("plotly.js v" in page, "<h6>" in page, "h6>$style" in page) == (True, False, True)
