"""A feature that a cluster does not use is not in the agent's memory."""

import subprocess
import sys

PLAIN_AGENT = """
import sys
import minikubelet.agent.agent, minikubelet.cli.main, minikubelet.cli.process
import minikubelet.cli.programs, minikubelet.cli.resolve, minikubelet.cli.run
from tests.support.runtime import Host, sh

Host().run({"image": "nginx"})
Host().run(sh("sleep 5"))
print(*sys.modules)
"""
LIBRARIES = ("bashkit", "cryptography", "dns", "h11", "h2", "kubernetes_asyncio", "plotly", "re2")
FEATURES = (
    "controlplane.plane",
    "network.network",
    "programs",
    "report",
    "shell.builtins",
    "shell.evaluator",
    "shell.network",
    "shell.parsing",
    "shell.programs",
    "testing",
)


def test_a_plain_agent_imports_no_heavy_module(pytestconfig):
    command = [sys.executable, "-c", PLAIN_AGENT]
    loaded = set(subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split())
    assert "minikubelet.runtime.fake.workloads.fated" in loaded
    assert loaded & {*LIBRARIES, *(f"minikubelet.{name}" for name in FEATURES)} == set()
