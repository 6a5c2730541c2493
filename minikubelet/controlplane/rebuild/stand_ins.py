"""The objects that a dump lacks, and without which its pods would not run, or would be replaced."""

from collections import defaultdict
from collections.abc import Iterator

from minikubelet.controlplane.components import STORAGE_CLASS
from minikubelet.controlplane.rebuild.dump import Dump, Key, Thing, part, parts, thing_of
from minikubelet.model.meta import Json
from minikubelet.model.objects import STAND_IN_LABEL

_HASH = "pod-template-hash"
_TEMPLATES = (("template", "spec"), ("jobTemplate", "spec", "template", "spec"))
_VOLUME_SOURCES = {"configMap": "ConfigMap", "secret": "Secret"}
_VARIABLE_SOURCES = {
    "configMapRef": "ConfigMap",
    "configMapKeyRef": "ConfigMap",
    "secretRef": "Secret",
    "secretKeyRef": "Secret",
}
_SMALL = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}


def missing(dump: Dump) -> Dump:
    found: Dump = {}
    for source in (_replica_sets(dump), *map(_needs, dump.values())):
        for thing in source:
            if thing.key not in dump:
                found.setdefault(thing.key, thing)
    return found


def _needs(thing: Thing) -> Iterator[Thing]:
    namespace = thing.key.namespace
    if namespace:
        yield _made("v1", "Namespace", "", namespace)
    if thing.kind == "PersistentVolumeClaim" and (volume := thing.spec.get("volumeName")):
        yield _volume(str(volume), thing)
    if thing.kind == "Pod":
        yield from _of_pod_spec(thing.spec, namespace)
        yield from _of_pod(thing)
    for path in _TEMPLATES:
        if "containers" in (spec := part(thing.spec, *path)):
            yield from _of_pod_spec(spec, namespace)


def _of_pod_spec(spec: Json, namespace: str) -> Iterator[Thing]:
    yield _made("v1", "ServiceAccount", namespace, spec.get("serviceAccountName") or "default")
    for kind, reference in _references(spec):
        name = reference.get("name") or reference.get("secretName")
        if name and not reference.get("optional") and name != "kube-root-ca.crt":
            yield _made("v1", kind, namespace, name)
    for volume in parts(spec, "volumes"):
        if name := part(volume, "persistentVolumeClaim").get("claimName"):
            yield _claim(namespace, name)


def _references(spec: Json) -> Iterator[tuple[str, Json]]:
    for volume in parts(spec, "volumes"):
        for source in (volume, *parts(part(volume, "projected"), "sources")):
            yield from ((kind, part(source, key)) for key, kind in _VOLUME_SOURCES.items())
    for container in (*parts(spec, "initContainers"), *parts(spec, "containers")):
        variables = (part(each, "valueFrom") for each in parts(container, "env"))
        for source in (*parts(container, "envFrom"), *variables):
            if source:
                yield from ((kind, part(source, key)) for key, kind in _VARIABLE_SOURCES.items())


def _of_pod(pod: Thing) -> Iterator[Thing]:
    """A pod, unlike a template, shows what its classes held."""
    spec = pod.spec
    if name := spec.get("priorityClassName"):
        policy = spec.get("preemptionPolicy")
        fields = {"value": spec.get("priority", 0), "preemptionPolicy": policy}
        if not str(name).startswith("system-"):
            yield _made("scheduling.k8s.io/v1", "PriorityClass", "", name, **fields)
    if name := spec.get("runtimeClassName"):
        overhead = {"podFixed": spec["overhead"]} if spec.get("overhead") else None
        yield _made("node.k8s.io/v1", "RuntimeClass", "", name, handler="runc", overhead=overhead)
    for volume in parts(spec, "volumes"):
        if "ephemeral" in volume:
            claim = _claim(pod.key.namespace, f"{pod.key.name}-{volume.get('name')}")
            claim.meta["ownerReferences"] = [_owner(pod)]
            yield claim


def _claim(namespace: str, name: object) -> Thing:
    spec = _SMALL | {"storageClassName": STORAGE_CLASS}
    return _made("v1", "PersistentVolumeClaim", namespace, name, spec=spec)


def _volume(name: str, claim: Thing) -> Thing:
    spec = {key: claim.spec.get(key) for key in ("accessModes", "storageClassName", "volumeMode")}
    spec |= {
        "capacity": part(claim.spec, "resources", "requests"),
        "claimRef": {"namespace": claim.key.namespace, "name": claim.key.name},
        "hostPath": {"path": f"/var/lib/minikubelet/{name}"},
    }
    return _made("v1", "PersistentVolume", "", name, spec=spec)


def _replica_sets(dump: Dump) -> Iterator[Thing]:
    """A Deployment without its ReplicaSets would make its pods a second time."""
    groups: dict[Key, list[Thing]] = defaultdict(list)
    for pod in (each for each in dump.values() if each.kind == "Pod"):
        for owner in pod.owners:
            if owner.get("kind") == "ReplicaSet":
                groups[Key("apps", "ReplicaSet", pod.key.namespace, str(owner.get("name")))].append(
                    pod
                )
    for key, pods in groups.items():
        digest = pods[0].labels.get(_HASH)
        parent = dump.get(Key("apps", "Deployment", key.namespace, key.name.rpartition("-")[0]))
        if parent and digest and key not in dump:
            template, selector = part(parent.spec, "template"), part(parent.spec, "selector")
            labels = part(template, "metadata", "labels") | {_HASH: digest}
            spec = {
                "replicas": sum(
                    pod.status.get("phase") not in ("Succeeded", "Failed") for pod in pods
                ),
                "selector": selector
                | {"matchLabels": part(selector, "matchLabels") | {_HASH: digest}},
                "template": template
                | {"metadata": part(template, "metadata") | {"labels": labels}},
            }
            made = _made("apps/v1", "ReplicaSet", key.namespace, key.name, spec=spec)
            made.labels.update(labels)
            made.meta["ownerReferences"] = [_owner(parent)]
            yield made


def _owner(thing: Thing) -> Json:
    named = {key: thing.body[key] for key in ("apiVersion", "kind")} | {"name": thing.key.name}
    return named | {"controller": True, "blockOwnerDeletion": True}


def _made(api_version: str, kind: str, namespace: str, name: object, /, **fields: object) -> Thing:
    metadata = {"name": str(name), "namespace": namespace, "labels": {STAND_IN_LABEL: "true"}}
    return thing_of({"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields})
