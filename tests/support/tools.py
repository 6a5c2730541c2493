"""The programs that check and install deploy/, from conda-forge.

python -m tests.support.tools NAME...      prints their folders, as a PATH
"""

import subprocess
import sys
from pathlib import Path

from minikubelet.controlplane import conda_forge, programs

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
PACKAGES = {
    "actionlint": "actionlint=1.7.12",
    "helm": "kubernetes-helm=4.2.0",
    "kind": "kubernetes-kind=0.31.0",
    "prometheus": "prometheus=2.34.0",
    "shellcheck": "shellcheck=0.11.0",
}


def tool(name):
    if name == "kubernetes":
        return programs.locate() / "kube-apiserver"
    return programs.kubectl() if name == "kubectl" else conda_forge.fetch(PACKAGES[name]) / name


def run(name, *args, stdin=""):
    """Return the program's output. If it fails, fail the test with what it said."""
    __tracebackhide__ = True
    command = [tool(name), *args]
    done = subprocess.run(
        command, input=stdin, capture_output=True, text=True, cwd=ROOT, check=False
    )
    if done.returncode:
        raise AssertionError(f"{name} exited with {done.returncode}: {done.stdout}{done.stderr}")
    return done.stdout


if __name__ == "__main__":
    print(*(tool(name).parent for name in sys.argv[1:]), sep=":")
