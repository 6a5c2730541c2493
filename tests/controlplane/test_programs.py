"""Finding and fetching the binaries."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import rattler

from minikubelet.controlplane import components, conda_forge, programs
from minikubelet.controlplane.choices import COMPONENTS, DEFAULTS
from minikubelet.model.errors import UserError


@pytest.fixture
def installs(monkeypatch, tmp_path):
    """Replaces the download with one that takes its outcomes from the returned list."""
    outcomes = []

    async def solve(*_, **__):
        return []

    async def install(_records, prefix, **_):
        (prefix / "bin").mkdir(parents=True)
        if error := outcomes.pop(0):
            raise error
        (prefix / "bin" / "tool").touch()

    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / name)
    monkeypatch.setattr(rattler, "solve", solve)
    monkeypatch.setattr(rattler, "install", install)
    return outcomes


def test_an_interrupted_fetch_is_not_taken_for_a_finished_one(installs):
    installs += [KeyboardInterrupt(), RuntimeError("connection\nreset"), None]
    with pytest.raises(KeyboardInterrupt):
        conda_forge.fetch("tool")
    with pytest.raises(UserError, match=r"^cannot fetch tool: connection reset$"):
        conda_forge.fetch("tool")
    assert (conda_forge.fetch("tool") / "tool").exists()


def test_many_callers_at_once_fetch_once(installs):
    installs += [None, None]
    with ThreadPoolExecutor(4) as pool:
        [folder] = set(pool.map(conda_forge.fetch, ["tool=1"] * 4))
    assert (folder / "tool").exists()
    assert installs == [None]


@pytest.mark.usefixtures("installs")
def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "rattler", None)
    with pytest.raises(UserError, match=r"minikubelet\[local\]"):
        programs.locate()


def test_missing_binaries_are_named(tmp_path):
    (tmp_path / "etcd").touch(0o755)
    (tmp_path / "kube-apiserver").touch(0o644)
    with pytest.raises(UserError, match="executable kube-apiserver, kube-controller-manager, kube"):
        programs.locate(tmp_path)


@pytest.mark.parametrize(
    ("kubernetes", "etcd", "gates"),
    [
        ("1.33.5", "3.5.13", []),
        ("1.34.3-eks-1", "3.6.4", ["ContainerRestartRules=true"]),
        ("1.34.3", "3.4.16", ["ContainerRestartRules=true,WatchList=false"]),
        ("1.35.0", "3.5.12", ["WatchList=false"]),
        ("1.35.0", "3.4.31", []),
    ],
)
def test_only_versions_that_need_a_feature_gate_get_it(tmp_path, kubernetes, etcd, gates):
    said = {"kube-apiserver": f"Kubernetes v{kubernetes}", "etcd": f"etcd Version: {etcd}"}
    for name, line in said.items():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {line}\n")
        (tmp_path / name).chmod(0o755)
    layout = components.Layout(tmp_path, tmp_path, dict.fromkeys(COMPONENTS, 1), 2)
    versions = programs.versions(tmp_path)
    command = components.commands(tmp_path, versions, layout, DEFAULTS)["kube-apiserver"]
    assert [x.removeprefix("--feature-gates=") for x in command if "feature-gates" in x] == gates
