"""From a shape to a manifest."""

from functools import lru_cache

import msgspec

from minikubelet.model.pod import Pod
from minikubelet.rules import static_pods

NODE = "node"
GRACE = 5
_PROBED = {
    "image": "busybox",
    "command": ["sleep", "3600"],
    "volumeMounts": [{"name": "config", "mountPath": "/config"}],
    "livenessProbe": {
        "exec": {"command": ["cat", "/config/alive"]},
        "periodSeconds": 3,
        "timeoutSeconds": 1,
        "failureThreshold": 1,
    },
}


@lru_cache(maxsize=4096)
def api_pod(shape):
    return msgspec.convert(_manifest("", shape), Pod)


@lru_cache(maxsize=4096)
def static_file(name, shape):
    """The manifest as the kubelet is given it, and the pod that it stands for."""
    manifest = _manifest(name, shape)
    if shape.fixed_uid:
        manifest["metadata"]["uid"] = f"uid-of-{name}"
    manifest = static_pods.checked(manifest, partitioned=False)
    return manifest, static_pods.on_node(manifest, NODE).pod


def requests(cpu, memory=0):
    written = {"cpu": f"{cpu}m", "memory": f"{memory}Mi"}
    return {resource: text for resource, text in written.items() if not text.startswith("0")}


def _container(name, cpu, memory=0, **fields):
    return {
        "name": name,
        "image": "app:1",
        "resources": {"requests": requests(cpu, memory)},
    } | fields


def _manifest(name, shape):
    main, inits, siblings, volumes = _container("main", shape.cpu, shape.memory), [], [], []
    script = {"stop-time": str(shape.stop_time)}
    policy = "Always"
    if shape.port:
        main["ports"] = [{"containerPort": 80, "hostPort": 80}]
    if shape.sidecar:
        inits.append(_container("sidecar", shape.sidecar, restartPolicy="Always"))
    if shape.init:
        inits.append(_container("init", shape.init))
        script["run-for.init"] = "2"
    if shape.run_for:
        script["run-for"] = str(shape.run_for)
        policy = "OnFailure" if shape.crashes or shape.probed else "Never"
    if shape.crashes:
        script["exit-code.main"] = "1," * shape.crashes + "0"
    if shape.sibling:
        siblings.append(_container("sibling", 0, image="slow:1"))
        script["pull-time.sibling"] = str(shape.sibling)
    if shape.probed:
        main |= _PROBED
        volumes.append({"name": "config", "configMap": {"name": "config"}})
    if shape.restarts_to_resize and policy != "Never":  # the API server refuses that pair
        main["resizePolicy"] = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    annotations = {f"minikubelet/{key}": value for key, value in script.items()}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "annotations": annotations},
        "spec": {
            "nodeName": NODE,
            "containers": [main, *siblings],
            "volumes": volumes,
            "initContainers": inits,
            "priority": shape.priority,
            "restartPolicy": policy,
            "terminationGracePeriodSeconds": GRACE,
        },
    }
