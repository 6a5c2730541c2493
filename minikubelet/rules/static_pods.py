"""From a manifest to a static pod, with the defaults and checks that an API server would apply."""

import hashlib
import itertools
import re

import msgspec
from msgspec import Struct

from minikubelet.model.meta import Json
from minikubelet.model.pod import CONFIG_HASH, CONFIG_MIRROR, CONFIG_SOURCE, Pod
from minikubelet.model.quantity import parse
from minikubelet.rules import environment, partitioning, volumes

_LABEL = r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?"
_MOST_VALUES, _DEEPEST = 100_000, 50
_DIGEST = "static.minikubelet/digest"
_TEXT_MAPS = ("labels", "annotations", "nodeSelector")
_KEPT_METADATA = ("name", "namespace", "uid", "labels", "annotations")


class StaticPod(Struct, frozen=True):
    pod: Pod
    manifest: Json  # whole, since the mirror pod needs the fields that we do not read


def checked(document: object, *, partitioned: bool) -> Json:
    """The manifest with its defaults. Raises ValueError, which names the cause."""
    manifest = _without_nulls(document)
    if not isinstance(manifest, dict) or (manifest.get("apiVersion"), manifest.get("kind")) != (
        "v1",
        "Pod",
    ):
        raise ValueError("expected one object with apiVersion: v1 and kind: Pod")
    manifest.pop("status", None)
    _quantities_as_text(manifest)
    _check(_decoded(manifest))
    metadata = {key: value for key, value in manifest["metadata"].items() if key in _KEPT_METADATA}
    manifest["metadata"] = metadata
    metadata["namespace"] = metadata.get("namespace") or "default"
    metadata.setdefault("annotations", {}).pop(CONFIG_MIRROR, None)
    _fill_defaults(manifest["spec"])
    if partitioned:
        partitioning.rewrite(manifest, _decoded(manifest))
    return manifest


def on_node(manifest: Json, node: str) -> StaticPod:
    digest = hashlib.sha256(msgspec.json.encode([manifest, node], order="sorted")).hexdigest()
    metadata = manifest["metadata"]
    uid = metadata.get("uid") or digest[:32]
    annotations = metadata["annotations"] | {CONFIG_HASH: uid, CONFIG_SOURCE: "file"}
    if metadata.get("uid"):  # then the UID does not tell one version of the file from the next
        annotations[_DIGEST] = digest[:32]
    placed = manifest | {
        "metadata": metadata
        | {"name": f"{metadata['name']}-{node}", "uid": uid, "annotations": annotations},
        "spec": manifest["spec"] | {"nodeName": node},
    }
    return StaticPod(_decoded(placed), placed)


def mirror_of(static: StaticPod, node_uid: str, seen: str) -> Json:
    metadata = {key: value for key, value in static.manifest["metadata"].items() if key != "uid"}
    marks = {CONFIG_MIRROR: static.pod.uid, "kubernetes.io/config.seen": seen}
    owner = {"apiVersion": "v1", "kind": "Node", "name": static.pod.spec.node_name}
    return static.manifest | {
        "metadata": metadata
        | {
            "annotations": metadata["annotations"] | marks,
            "ownerReferences": [owner | {"uid": node_uid, "controller": True}],
        }
    }


def is_mirror_of(mirror: Pod, static: Pod) -> bool:
    marks, own = mirror.metadata.annotations, static.metadata.annotations
    return marks[CONFIG_MIRROR] == static.uid and marks.get(_DIGEST) == own.get(_DIGEST)


def _without_nulls(document: object) -> object:
    """Every node keeps its own copy of the pod, so there are limits to its size."""
    counted = itertools.count()

    def copy(value: object, depth: int, key: str = "") -> object:
        if next(counted) > _MOST_VALUES or depth > _DEEPEST:
            raise ValueError(f"it has more than {_MOST_VALUES} values, or {_DEEPEST} levels")
        if isinstance(value, dict):
            if key in _TEXT_MAPS:  # there, Go takes a null for empty text
                value = {k: "" if v is None else v for k, v in value.items()}
            return {str(k): copy(v, depth + 1, k) for k, v in value.items() if v is not None}
        return [copy(each, depth + 1) for each in value] if isinstance(value, list) else value

    return copy(document, 0)


def _quantities_as_text(value: object) -> None:
    """`cpu: 1` is a number in YAML. Raises ValueError for what is no quantity."""
    if isinstance(value, list):
        for each in value:
            _quantities_as_text(each)
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key in ("requests", "limits", "overhead") and isinstance(inner, dict):
                value[key] = {resource: _quantity(n) for resource, n in inner.items()}
            elif key in ("sizeLimit", "divisor"):
                value[key] = _quantity(inner)
            elif key not in _TEXT_MAPS:
                _quantities_as_text(inner)


def _quantity(value: object) -> str:
    if parse(str(value)) < 0:
        raise ValueError(f"the quantity {value} is negative")
    return str(value)


def _decoded(manifest: Json) -> Pod:
    try:
        return msgspec.convert(manifest, Pod)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from error


def _check(pod: Pod) -> None:
    spec, meta = pod.spec, pod.metadata
    if not re.fullmatch(rf"{_LABEL}(\.{_LABEL})*", meta.name):
        raise ValueError(f"metadata.name {meta.name!r} is not a lower-case DNS name")
    if not re.fullmatch(_LABEL, meta.namespace or "default"):
        raise ValueError(f"metadata.namespace {meta.namespace!r} is not a lower-case DNS label")
    if not spec.containers or spec.ephemeral_containers:
        raise ValueError("spec needs at least one of `containers`, and no `ephemeralContainers`")
    if spec.restart_policy not in ("Always", "OnFailure", "Never"):
        raise ValueError(f"restartPolicy {spec.restart_policy!r} is not Always, OnFailure or Never")
    _check_containers(pod)
    named = [ref for _, each in spec.all_containers() for ref in environment.references(pod, each)]
    named += [ref for volume in spec.volumes for ref in volumes.prerequisites(pod, volume)]
    if any(secret.name for secret in spec.image_pull_secrets):
        raise ValueError("static pods may not reference secrets")
    if named or spec.service_account_name:
        kind = named[0].resource if named else "serviceaccounts"
        raise ValueError(f"static pods may not reference {kind}")


def _check_containers(pod: Pod) -> None:
    names, known = set(), {volume.name for volume in pod.spec.volumes}
    for _, container in pod.spec.all_containers():
        if not re.fullmatch(_LABEL, container.name) or container.name in names:
            raise ValueError(f"container name {container.name!r} is repeated, or no DNS label")
        names.add(container.name)
        if not container.image:
            raise ValueError(f"container {container.name} has no image")
        if unknown := [mount.name for mount in container.volume_mounts if mount.name not in known]:
            raise ValueError(f"container {container.name} mounts unknown volume {unknown[0]!r}")


def _fill_defaults(spec: Json) -> None:
    spec.setdefault("tolerations", []).append({"operator": "Exists", "effect": "NoExecute"})
    for container in spec.get("initContainers", []) + spec["containers"]:
        resources = container.get("resources", {})
        if "limits" in resources:
            resources["requests"] = resources["limits"] | resources.get("requests", {})
        name = container["image"].rpartition("/")[2]
        latest = name.endswith(":latest") or ":" not in name
        container.setdefault("imagePullPolicy", "Always" if latest else "IfNotPresent")
        for port in container.get("ports", []) if spec.get("hostNetwork") else ():
            port.setdefault("hostPort", port.get("containerPort", 0))
        for key in ("startupProbe", "livenessProbe", "readinessProbe"):
            if key in container:  # a zero asks for the default
                container[key] = {name: n for name, n in container[key].items() if n != 0}
