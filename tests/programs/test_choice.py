"""`--program`, and the files that it may name."""

import os
import sys
from pathlib import Path

import pytest

from minikubelet.cli.options import RunOptions
from minikubelet.cli.programs import with_sandbox
from minikubelet.cli.resolve import resolve
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ProgramChoice, SandboxSettings
from minikubelet.programs import bubblewrap
from minikubelet.programs.executable import Executable, examine
from minikubelet.programs.machine import Machine


@pytest.mark.parametrize("entry", ["{'a/*': 'bin/x,y'}", "['a/*=bin/x,y']", "a/* = bin/x,y"])
def test_a_path_in_the_config_file_starts_at_its_folder(tmp_path, entry):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/x,y").touch()
    (tmp_path / "config.yaml").write_text(f"program: {entry}")
    settings = resolve(RunOptions(config=str(tmp_path / "config.yaml")))
    assert settings.programs == (ProgramChoice("a/*", tmp_path / "bin/x,y"),)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "is not a file"),
        (b"\xcf\xfa\xed\xfe", "neither a Linux binary nor a script"),
        (b"\x7fELF", "run chmod \\+x"),
        (b"#!/opt/absent\n", "its interpreter /opt/absent does not exist"),
        (b"#!/usr/bin/env absent\n", "its interpreter absent is not on PATH"),
    ],
)
def test_a_file_that_cannot_run_is_refused_at_start_up(tmp_path, content, cause):
    if content:
        (tmp_path / "app").write_bytes(content)
    with pytest.raises(UserError, match=f"--program: .*{cause}"):
        with_sandbox(resolve(RunOptions(program=(f"app={tmp_path / 'app'}",))))


def test_a_path_alone_is_refused():
    with pytest.raises(UserError, match="is not IMAGE=PATH"):
        resolve(RunOptions(program=(sys.executable,)))


@pytest.mark.parametrize(
    "head",
    [
        f"#!{sys.executable}\n",
        f"\ufeff#! {sys.executable}\r\n",
        f"#!/usr/bin/env {Path(sys.executable).name}\n",
        f"#!/bin/sh\n'''exec' \"{sys.executable}\" \"$0\" \"$@\"\n' '''\n",
    ],
    ids=["plain", "saved on Windows", "env", "by an installer"],
)
def test_a_script_brings_its_interpreter_and_nothing_beside_it(tmp_path, monkeypatch, head):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    (tmp_path / "app").write_bytes(head.encode())
    found = examine(tmp_path / "app")
    assert found.argv == (sys.executable, "/.program/app")
    assert Path(sys.prefix, "lib") in found.files
    assert [each for each in found.files.values() if tmp_path.is_relative_to(each)] == []


def test_a_home_among_the_systems_folders_is_covered():
    machine = Machine(SandboxSettings(Path("bwrap"), (Path("/usr/share"), Path("/"), Path("/usr"))))
    own = Path("/usr/share/app")
    root = bubblewrap.Bind(Path("/"), 6)
    words = bubblewrap.files(machine, Executable((), {own: own}), [root], Path("/"))
    assert words.count("--tmpfs") == 1
    assert "--tmpfs /usr/share --ro-bind /usr/share/app /usr/share/app" in " ".join(words)
