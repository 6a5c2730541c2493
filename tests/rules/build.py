"""Short ways to write the structs that rules take."""

import msgspec

from minikubelet.model.pod import Pod


def box(name="main", *, limits=None, fields=None, **requests):
    resources = {"requests": requests, "limits": limits or {}}
    return {"name": name, "image": "nginx", "resources": resources} | (fields or {})


def sidecar(name="side", **requests):
    return box(name, fields={"restartPolicy": "Always"}, **requests)


def pod(*containers, name="a", metadata=None, **spec):
    return msgspec.convert(
        {
            "metadata": {"name": name, "namespace": "ns", "uid": name, "resourceVersion": "1"}
            | (metadata or {}),
            "spec": {"nodeName": "node", "containers": containers or [box()]} | spec,
        },
        Pod,
    )
