"""Writes kubeconfigs, and users whose plugin is a line of Python."""

import json
import sys

from minikubelet.model.settings import ClusterChoice

VERSION = "client.authentication.k8s.io/v1"


def kubeconfig(path, name="one", user=None, **cluster):
    """Nothing connects to its server, unless one is given."""
    path.parent.mkdir(exist_ok=True)
    server = {"server": f"https://{name}.invalid"} | cluster
    document = {
        "current-context": name,
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        "clusters": [{"name": name, "cluster": server}],
        "users": [{"name": name, "user": user or {}}],
    }
    path.write_text(json.dumps(document))
    return ClusterChoice(str(path))


def plugin(code, **fields):
    run = {"command": sys.executable, "args": ["-c", code], "interactiveMode": "Never"}
    return {"exec": {"apiVersion": VERSION} | run | fields}


def answering(status, **fields):
    """`status` is Python source."""
    reply = f"dict(apiVersion={VERSION!r}, kind='ExecCredential', status={status})"
    return plugin(f"import json, os; print(json.dumps({reply}))", **fields)
