"""`--help` describes every command, without importing one."""

import subprocess
import sys

import pytest

from minikubelet.cli.main import SUMMARIES, application
from tests.e2e.commands import minikubelet


def test_the_list_of_commands_describes_each_and_imports_none():
    script = "import sys, minikubelet.cli.main as m\ntry: m.main()\nfinally: print(*sys.modules)"
    shown = subprocess.check_output([sys.executable, "-c", script, "--help"], encoding="utf-8")
    *lines, imported = shown.splitlines()
    for name, summary in SUMMARIES.items():
        assert any(f" {name} " in line and summary[:30] in line for line in lines), name
        assert f"minikubelet.cli.{name}" not in imported.split()


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_summary_starts_its_commands_own_help(name):
    assert application([name])[name].help.startswith(SUMMARIES[name])


def test_a_commands_own_help_is_whole():
    assert "The cluster is chosen as for" in minikubelet("pods", "--help").stdout
