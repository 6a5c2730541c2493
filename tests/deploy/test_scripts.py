import os
import re
import subprocess

import yaml

from minikubelet.controlplane import programs
from tests.support.tools import PACKAGES, ROOT, run, tool


def test_the_workflows_pass_actionlint():
    workflows = list(ROOT.glob(".github/workflows/*"))
    assert workflows
    run("actionlint", "-shellcheck", tool("shellcheck"), *workflows)


def test_the_scripts_pass_shellcheck():
    scripts = [file for file in ROOT.glob("hack/*") if not file.suffix]
    run("shellcheck", ROOT / "tests/parity/real-node", *scripts)


def test_each_version_in_the_workflow_has_a_pinned_image_and_the_default_is_the_tested_one():
    def kind_for(series):
        env = os.environ | {"KUBERNETES": series}
        return subprocess.run(
            [ROOT / "hack/kind", "tool"], env=env, capture_output=True, check=False
        )

    jobs = yaml.safe_load((ROOT / ".github/workflows/ci.yaml").read_bytes())["jobs"]
    images = (ROOT / "hack/kind-images.txt").read_text()
    for series in jobs["kind"]["strategy"]["matrix"]["version"]:
        image = rf"kindest/node:v{programs.full_version(series)}@sha256:\w{{64}}"
        assert re.search(f"{series} {kind_for(series).stdout.decode().strip()} {image}", images)
    assert kind_for("").stdout == kind_for(programs.KUBERNETES.rpartition(".")[0]).stdout
    assert kind_for("").stdout.decode().strip() == "v" + PACKAGES["kind"].partition("=")[2]
    assert b"has no 1.9" in kind_for("1.9").stderr
