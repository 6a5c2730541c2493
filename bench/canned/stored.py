"""A pod as an API server stores it: with its defaults, its token and its managed fields."""

import time
import uuid
from typing import Any

from bench.pods import Json

_TOKEN_SOURCES = [
    {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
    {"configMap": {"name": "kube-root-ca.crt", "items": [{"key": "ca.crt", "path": "ca.crt"}]}},
    {
        "downwardAPI": {
            "items": [{"path": "namespace", "fieldRef": {"fieldPath": "metadata.namespace"}}]
        }
    },
]
_TOKEN_PATH = "/var/run/secrets/kubernetes.io/serviceaccount"
_CONTAINER_DEFAULTS = {
    "terminationMessagePath": "/dev/termination-log",
    "terminationMessagePolicy": "File",
    "imagePullPolicy": "Always",
}
_SPEC_DEFAULTS = {
    "restartPolicy": "Always",
    "terminationGracePeriodSeconds": 30,
    "dnsPolicy": "ClusterFirst",
    "serviceAccountName": "default",
    "serviceAccount": "default",
    "securityContext": {},
    "schedulerName": "default-scheduler",
    "tolerations": [
        {
            "key": f"node.kubernetes.io/{fault}",
            "operator": "Exists",
            "effect": "NoExecute",
            "tolerationSeconds": 300,
        }
        for fault in ("not-ready", "unreachable")
    ],
    "priority": 0,
    "enableServiceLinks": True,
    "preemptionPolicy": "PreemptLowerPriority",
}
NEW_STATUS = {"phase": "Pending", "qosClass": "Burstable"}


def metadata(name: str, namespace: str) -> Json:
    return {
        "name": name,
        "namespace": namespace,
        "uid": str(uuid.uuid4()),
        "generation": 1,
        "creationTimestamp": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
    }


def spec(written: Json, node: str, uid: str) -> Json:
    token = f"kube-api-access-{uid[:5]}"
    mount = {"name": token, "readOnly": True, "mountPath": _TOKEN_PATH}
    containers = {
        kind: [
            _CONTAINER_DEFAULTS | each | {"volumeMounts": [*each.get("volumeMounts", ()), mount]}
            for each in written[kind]
        ]
        for kind in written.keys() & {"initContainers", "containers"}
    }
    projected = {"name": token, "projected": {"sources": _TOKEN_SOURCES, "defaultMode": 420}}
    volumes = [*written.get("volumes", ()), projected]
    return _SPEC_DEFAULTS | containers | {"volumes": volumes, "nodeName": node}


def managed(part: Json) -> Json:
    """An entry of about the true size, which an agent has to read past."""
    return {"manager": "bench", "operation": "Update", "fieldsV1": _fields(part)}


def _fields(value: Any) -> Json:
    if isinstance(value, list):
        return {f"k:{n}": _fields(each) for n, each in enumerate(value)}
    return {f"f:{k}": _fields(v) for k, v in value.items()} if isinstance(value, dict) else {}


def merged(old: Any, patch: Any) -> Any:
    """A merge patch, which also drops the nulls and the directives of a strategic one."""
    if isinstance(patch, list):
        return [merged(None, each) for each in patch if "$patch" not in each]
    if not isinstance(patch, dict):
        return patch
    old = old or {}
    changed = {key: merged(old.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in (old | changed).items() if value is not None}
