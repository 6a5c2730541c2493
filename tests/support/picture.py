"""Draws what `minikubelet pods` prints about a small node in a real local cluster.

python -m tests.support.picture FILE.svg
"""

import io
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

from minikubelet.controlplane import programs
from minikubelet.controlplane.plane import ControlPlane
from minikubelet.testing.api import Api
from minikubelet.testing.cluster import Cluster
from tests.e2e.manifests import container, pod, scripted

NODE = "minikubelet"


def stage(cluster):
    def start(name, cpu, memory, state="Ready", **options):
        cluster.apply(pod(name, node=NODE, requests={"cpu": cpu, "memory": memory}, **options))
        cluster.wait(name, state)

    cluster.wait("serviceaccount/default")
    start("backup", "1", "1Gi", "Succeeded", sh="true", restartPolicy="Never")
    warm_up = container("warm-up", sh="true", requests={"cpu": "1"})
    start("cache", "250m", "2Gi", initContainers=[warm_up])
    start("web", "500m", "512Mi")
    slow = {"annotations": scripted(stop_time="never"), "terminationGracePeriodSeconds": 600}
    start("train-1", "2", "2Gi", **slow)
    cluster.delete("train-1")
    start("train-2", "2", "2Gi", "Failed")


def printed(folder):
    with (
        ControlPlane(folder / "cluster") as plane,
        Api(programs.kubectl(), plane.kubeconfig) as api,
    ):
        cluster = Cluster(api, plane.kubeconfig, folder, local=True)
        with cluster.node(node_name=NODE, cpu=4, memory="8Gi", register_with_taints=""):
            stage(cluster)
            command = [sys.executable, "-m", "minikubelet", "pods", f"--dir={plane.folder}"]
            colours = {"PATH": os.environ["PATH"], "FORCE_COLOR": "1", "PYTHONUTF8": "1"}
            return subprocess.check_output(command, env=colours, encoding="utf-8")


def as_svg(output):
    text = Text.from_ansi(output.rstrip("\n"))
    console = Console(record=True, file=io.StringIO(), width=max(map(len, text.split())) + 1)
    console.print(text)
    svg = console.export_svg(title="minikubelet pods", unique_id="pods")
    return re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # it would be downloaded


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(sys.argv[1]).write_text(as_svg(printed(Path(scratch))), encoding="utf-8")
