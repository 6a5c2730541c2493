"""The pods of the benchmarks, as a user would write them."""

from typing import Any

Json = dict[str, Any]

CONTAINER = {"name": "app", "image": "nginx", "resources": {"requests": {"cpu": "10m"}}}
PLAIN = {"containers": [CONTAINER]}

# What a typical pod refers to, by resource.
OBJECTS: Json = {
    "configmaps": {"metadata": {"name": "app"}, "data": {"app.conf": "workers 4\n", "mode": "a"}},
    "secrets": {"metadata": {"name": "app"}, "data": {"password": "c2VjcmV0"}},
}
_SETTINGS = {"name": "settings", "mountPath": "/etc/app"}
_WORK = {"name": "work", "mountPath": "/work"}
_VARIABLES = [
    *({"name": f"SETTING_{n}", "value": f"value-{n}"} for n in range(7)),
    {"name": "POD", "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}},
    {"name": "MODE", "valueFrom": {"configMapKeyRef": {"name": "app", "key": "mode"}}},
    {"name": "PASSWORD", "valueFrom": {"secretKeyRef": {"name": "app", "key": "password"}}},
]
_PROBE = {"httpGet": {"port": 80, "path": "/"}}
TYPICAL = {
    "initContainers": [
        {
            "name": "prepare",
            "image": "busybox",
            "command": ["sh", "-c", "mkdir -p /work/conf && cp /etc/app/app.conf /work/conf/"],
            "volumeMounts": [_SETTINGS, _WORK],
        },
        CONTAINER | {"name": "proxy", "image": "envoyproxy/envoy", "restartPolicy": "Always"},
    ],
    "containers": [
        CONTAINER
        | {
            "env": _VARIABLES,
            "ports": [{"containerPort": 80}],
            "readinessProbe": _PROBE,
            "livenessProbe": _PROBE,
            "volumeMounts": [_SETTINGS, _WORK, {"name": "keys", "mountPath": "/etc/keys"}],
        }
    ],
    "volumes": [
        {"name": "settings", "configMap": {"name": "app"}},
        {"name": "keys", "secret": {"secretName": "app"}},
        {"name": "work", "emptyDir": {}},
    ],
}

PROBED = {
    "containers": [
        CONTAINER
        | {
            "image": "busybox",
            "command": ["sh", "-c", "touch /tmp/healthy; httpd -f -h /tmp"],
            "readinessProbe": {"httpGet": {"port": 80, "path": "/healthy"}, "periodSeconds": 1},
            "livenessProbe": {"exec": {"command": ["cat", "/tmp/healthy"]}, "periodSeconds": 1},
        }
    ]
}

SPECS: dict[str, Json] = {"plain": PLAIN, "typical": TYPICAL}
