"""A cluster's folder is private, versioned, and never somebody's own files."""

import json
import stat

import pytest

from minikubelet.controlplane.folder import FORMAT, InUse, State, claim, write_state
from minikubelet.model.errors import UserError


def refusal(folder):
    with pytest.raises(UserError) as error, claim(folder):
        pass
    return str(error.value)


@pytest.mark.parametrize("exists", [False, True])
def test_a_new_or_empty_folder_becomes_private(tmp_path, exists):
    folder = tmp_path / "a" / "b"
    if exists:
        folder.mkdir(0o755, parents=True)
    with claim(folder):
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_one_holder_at_a_time_and_the_next_gets_its_state(tmp_path):
    with claim(tmp_path):
        write_state(tmp_path, State(FORMAT, port=1234))
        with pytest.raises(InUse, match="already running"), claim(tmp_path):
            pass
    with claim(tmp_path) as state:
        assert state.port == 1234


def test_a_folder_of_other_files_is_refused_and_left_alone(tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "thesis.txt").touch()
    assert "not empty" in refusal(tmp_path)
    assert [entry.name for entry in tmp_path.iterdir()] == ["thesis.txt"]
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755


def test_a_newer_format_is_refused_whatever_else_it_holds(tmp_path):
    (tmp_path / "cluster.json").write_text(json.dumps({"format": FORMAT + 1, "port": {"api": 1}}))
    assert "newer minikubelet" in refusal(tmp_path)


def test_damaged_state_and_a_plain_file_are_named(tmp_path):
    (tmp_path / "cluster.json").write_text("{")
    assert refusal(tmp_path).startswith(f"cannot read {tmp_path}/cluster.json")
    assert refusal(tmp_path / "cluster.json").endswith("is not a folder")
