"""Running the commands as a user would."""

import os
import subprocess
import sys

LOOPBACK = ("--address=127.0.0.1", "--port=0", "--metrics-port=0")


def minikubelet(*args, stdin="", **options):
    ambient = ("MINIKUBELET_", "KUBECONFIG", "KUBERNETES_SERVICE_")
    return subprocess.run(
        [sys.executable, "-m", "minikubelet", *map(str, args)],
        input=stdin,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
        env={key: value for key, value in os.environ.items() if not key.startswith(ambient)},
        **options,
    )


def refusal(*args, **options):
    """The one line with which a command fails."""
    run = minikubelet(*args, **options)
    assert run.returncode, run.stdout
    lines = run.stderr.splitlines()
    assert len(lines) == 1, run.stderr
    return lines[0]


def real_node(name, **labels):
    """A Node without our label, to which the scheduler sends nothing."""
    metadata = {"name": name, "labels": labels}
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": metadata,
        "spec": {"unschedulable": True},
    }


def lease(name):
    metadata = {"name": name, "namespace": "kube-node-lease"}
    return {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata}
