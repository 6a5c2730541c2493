"""The file of `--record`, on a disk that fills and at paths that are mistakes."""

import contextlib
import resource

import pytest

from minikubelet.agent import record_file
from minikubelet.model.errors import UserError
from tests.report.records import figures_of, recording


@contextlib.contextmanager
def room_for(size):
    """Writes past it are cut short, and then fail."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("held", [record_file.MOST_HELD, 1000])
def test_a_full_disk_stops_no_pod_and_what_is_lost_is_counted(tmp_path, monkeypatch, held):
    warnings = []
    monkeypatch.setattr(record_file.log, "warning", lambda text, **_: warnings.append(text))
    monkeypatch.setattr(record_file, "MOST_HELD", held)
    rig = recording(path := tmp_path / "run.jsonl")
    with room_for(300):
        for name in "abcdefgh":
            rig.create(name)
            rig.advance(3)
    assert (rig.ready("h"), path.stat().st_size, len(warnings)) == (True, 300, 1)
    rig.advance(record_file.RETRY_AFTER + 1)
    found = figures_of(path)
    assert found["skippedLines"] == 0
    assert (found["pods"] < 8) == (found["lostLines"] > 0) == (held == 1000)


def test_a_file_that_holds_something_else_is_left_alone(tmp_path):
    (path := tmp_path / "pods.yaml").write_text("kind: Pod\n")
    with pytest.raises(UserError, match="something else"):
        record_file.check(path)
    assert path.read_text() == "kind: Pod\n"


@pytest.mark.parametrize("content", ["", '{"ki', '{"ki\n{"kind":"start"', '{"kind":"start","at"'])
def test_a_record_that_was_cut_off_anywhere_can_be_continued(tmp_path, content):
    (path := tmp_path / "run.jsonl").write_text(content)
    record_file.check(path)
    recording(path).run_record.close()
    assert figures_of(path)["complete"]


@pytest.mark.parametrize(("name", "cause"), [(".", "not a file"), ("no/run", "No such file")])
def test_a_wrong_path_is_refused(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        record_file.check(tmp_path / name)
