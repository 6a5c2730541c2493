"""Turns an object as one cluster had it into one that another can take."""

from collections.abc import Container
from fnmatch import fnmatchcase

from minikubelet.controlplane.rebuild.dump import Key, Thing, part, parts
from minikubelet.model.meta import Json
from minikubelet.model.node import IMPORTED_ANNOTATION, INSTANCE_LABEL, VIRTUAL_LABEL

ENFORCE_LABEL = "pod-security.kubernetes.io/enforce"

_KEPT_METADATA = ("name", "namespace", "generateName")
_DROPPED_ANNOTATIONS = {
    "Pod": ("kubernetes.io/config.*",),  # a mirror becomes a plain pod
    "Node": ("minikubelet/*", "volumes.kubernetes.io/controller-managed-attach-detach"),
    "PersistentVolumeClaim": ("pv.kubernetes.io/*",),
    "PersistentVolume": ("pv.kubernetes.io/bound-by-controller",),
    "Secret": ("kubernetes.io/service-account.uid",),
}
_DROPPED_FIELDS = {
    "Pod": ("ephemeralContainers",),
    "Service": ("clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"),
}
# The node controller sets these from a Node's conditions, and every imported Node is healthy.
_CONDITION_TAINTS = {
    f"node.kubernetes.io/{name}"
    for name in (
        "not-ready",
        "unreachable",
        "memory-pressure",
        "disk-pressure",
        "pid-pressure",
        "network-unavailable",
    )
}
_PROBES = ("startup", "liveness", "readiness")


def cleaned(thing: Thing, owners: list[Json], instance: str, known: Container[Key]) -> Json:
    body = {key: value for key, value in thing.body.items() if key != "status"}
    body["metadata"] = meta = _metadata(thing, owners)
    if "spec" in body:
        dropped = _DROPPED_FIELDS.get(thing.kind, ())
        body["spec"] = {key: value for key, value in thing.spec.items() if key not in dropped}
    spec = part(body, "spec")
    match thing.kind:
        case "Pod":
            meta["annotations"] = _as_it_ran(thing) | meta["annotations"]
            _clean_pod(thing, spec, known)
        case "Node":
            meta["labels"] |= {VIRTUAL_LABEL: "true", INSTANCE_LABEL: instance}
            meta["annotations"][IMPORTED_ANNOTATION] = "true"
            spec["taints"] = [
                t for t in parts(spec, "taints") if t.get("key") not in _CONDITION_TAINTS
            ]
            body["status"] = {key: thing.status.get(key) for key in ("capacity", "allocatable")}
        case "Namespace":
            meta["labels"].pop(ENFORCE_LABEL, None)  # until its pods are in
        case "Service" if thing.spec.get("clusterIP") == "None":
            spec["clusterIP"] = "None"
        case "Job.batch" if spec.get("selector"):
            spec["manualSelector"] = True  # its pods' labels hold its old UID
        case "PersistentVolume" if claim := part(spec, "claimRef"):
            spec["claimRef"] = {key: claim.get(key) for key in ("namespace", "name")}
        case "CustomResourceDefinition.apiextensions.k8s.io":
            spec["conversion"] = {"strategy": "None"}
    return body


def _metadata(thing: Thing, owners: list[Json]) -> Json:
    meta, dropped = thing.meta, _DROPPED_ANNOTATIONS.get(thing.kind, ())
    finalizers = meta.get("finalizers")
    return {key: meta[key] for key in _KEPT_METADATA if key in meta} | {
        "labels": dict(thing.labels),
        "annotations": {
            key: value
            for key, value in part(meta, "annotations").items()
            if not any(fnmatchcase(key, pattern) for pattern in dropped)
        },
        "ownerReferences": owners,
        # Any other would wait for a controller that is not here.
        "finalizers": [
            each
            for each in (finalizers if isinstance(finalizers, list) else ())
            if str(each).startswith("batch.kubernetes.io/")
        ],
    }


def _as_it_ran(pod: Thing) -> dict[str, str]:
    """The dump says that it ran, whatever its scripts would make of half a cluster."""
    if not pod.spec.get("nodeName") or pod.status.get("phase", "Running") != "Running":
        return {}
    settings = {"network": "assume", "run-for": "forever"}
    statuses = parts(pod.status, "containerStatuses") + parts(pod.status, "initContainerStatuses")
    unready = [each.get("name") for each in statuses if each.get("ready") is False]
    inits = parts(pod.spec, "initContainers")
    for container in (*inits, *parts(pod.spec, "containers")):
        name, is_init = container.get("name"), container in inits
        if is_init and container.get("restartPolicy") != "Always":
            settings |= {f"run-for.{name}": "0s", f"exit-code.{name}": "0"}
            continue
        if is_init:
            settings[f"run-for.{name}"] = "forever"
        settings |= {f"{each}.{name}": "pass" for each in _PROBES if f"{each}Probe" in container}
        if name in unready:
            settings[f"readiness.{name}"] = "fail"
    # The name of an annotation has at most 63 characters after its prefix.
    return {f"minikubelet/{key}": value for key, value in settings.items() if len(key) <= 63}


def _clean_pod(pod: Thing, spec: Json, known: Container[Key]) -> None:
    if not spec.get("priorityClassName"):
        spec.pop("priority", None)
        spec.pop("preemptionPolicy", None)
    if not (spec.get("nodeName") and spec.get("resourceClaims")):
        return
    made = {
        e.get("name"): e.get("resourceClaimName")
        for e in parts(pod.status, "resourceClaimStatuses")
    }
    claims = {
        each.get("name"): each.get("resourceClaimName") or made.get(each.get("name"))
        for each in parts(spec, "resourceClaims")
    }
    kept = {
        name: claim
        for name, claim in claims.items()
        if Key("resource.k8s.io", "ResourceClaim", pod.key.namespace, str(claim)) in known
    }
    spec["resourceClaims"] = [{"name": k, "resourceClaimName": v} for k, v in kept.items()]
    for container in (*parts(spec, "initContainers"), *parts(spec, "containers")):
        resources = part(container, "resources")
        resources["claims"] = [e for e in parts(resources, "claims") if e.get("name") in kept]
