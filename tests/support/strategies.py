"""Follows the cookbook's recipe for two scheduler strategies, word for word."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.e2e.commands import minikubelet
from tests.support.tools import ROOT

HEADING = "Compare two scheduler strategies"
STRATEGIES = ("LeastAllocated", "MostAllocated")


def compare(folder):
    """Leaves STRATEGY.jsonl and packing.html there."""
    section = (ROOT / "docs/cookbook.md").read_text().partition(f"\n## {HEADING}\n")[2]
    config, work, script, *_ = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)
    (folder / "work.yaml").write_text(work)
    for strategy in STRATEGIES:
        (folder / f"{strategy}.yaml").write_text(config.replace("MostAllocated", strategy))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = os.environ | {"PATH": path, "MINIKUBELET_METRICS_PORT": "0"}
    try:
        subprocess.run(["sh", "-ec", script], cwd=folder, env=variables, check=True, timeout=280)
    finally:
        for strategy in STRATEGIES:
            if (folder / strategy).exists():
                minikubelet("down", f"--dir={folder / strategy}")
