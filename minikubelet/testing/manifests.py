"""Reads manifests, and steers their pods to a namespace's own nodes."""

import copy
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from minikubelet.model.documents import parse, refuse
from minikubelet.model.errors import UserError
from minikubelet.testing.api import Json

Manifest = str | os.PathLike[str] | Json | Sequence[Json]
Origin = tuple[str, str, str]  # a kind, a namespace and a name
# The label and the taint of a test's nodes. The value is the name of its namespace.
OWNER = "minikubelet/namespace"


def objects(manifest: Manifest) -> list[Json]:
    """Return copies of the objects in YAML text, a file, a dictionary or a list."""
    if isinstance(manifest, os.PathLike):
        return objects(_documents(Path(manifest).read_bytes(), str(manifest)))
    if isinstance(manifest, str):
        return objects(_documents(manifest.encode(), "the manifest"))
    found = []
    for item in filter(None, [manifest] if isinstance(manifest, dict) else manifest):
        if not isinstance(item, dict) or not {"apiVersion", "kind"} <= item.keys():
            raise ValueError(f"no apiVersion and kind in {item!r:.100} (give a file as a Path)")
        found += objects(item["items"]) if item["kind"] == "List" else [copy.deepcopy(item)]
    if not found:
        raise ValueError("the manifest holds no objects")
    return found


def _documents(content: bytes, origin: str) -> list[Json]:
    try:
        return parse(content, origin, repeated=refuse)
    except UserError as error:
        raise ValueError(str(error)) from None


def referable(things: Sequence[Json]) -> set[Origin]:
    """Return each ServiceAccount and Service, where kubectl would create it."""
    return {
        (thing["kind"], metadata.get("namespace") or "default", metadata.get("name"))
        for thing in things
        if thing["kind"] in ("ServiceAccount", "Service") and (metadata := thing.get("metadata"))
    }


def rebind(thing: Json, moved: set[Origin], namespace: str) -> None:
    """Make its references follow the accounts and Services that were moved to `namespace`."""
    for kind, reference in _references(thing):
        if (kind, reference.get("namespace"), reference.get("name")) in moved:
            reference["namespace"] = namespace


def _references(thing: Json) -> list[tuple[str, Json]]:
    clients = []
    match thing:
        case {"kind": "RoleBinding" | "ClusterRoleBinding", "subjects": list(subjects)}:
            return [("ServiceAccount", each) for each in subjects]
        case {"kind": "APIService", "spec": dict(spec)}:
            clients = [spec]
        case {"spec": {"conversion": {"webhook": {"clientConfig": dict(client)}}}}:
            clients = [client]
        case {"webhooks": list(webhooks)}:
            clients = [each.get("clientConfig") or {} for each in webhooks]
    return [("Service", each["service"]) for each in clients if each.get("service")]


def toleration(namespace: str) -> Json:
    return {"key": OWNER, "operator": "Equal", "value": namespace, "effect": "NoSchedule"}


def steer(thing: Json, namespace: str) -> None:
    """Make every pod spec inside `thing` choose the namespace's nodes, and tolerate them."""
    for spec in _pod_specs(thing):
        spec["nodeSelector"] = (spec.get("nodeSelector") or {}) | {OWNER: namespace}
        if toleration(namespace) not in (tolerations := spec.get("tolerations") or []):
            spec["tolerations"] = [*tolerations, toleration(namespace)]


def _pod_specs(value: object, key: str = "") -> Iterator[Json]:
    if isinstance(value, dict):
        if key == "spec" and isinstance(value.get("containers"), list):
            yield value
        else:
            for name, inner in value.items():
                yield from _pod_specs(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from _pod_specs(inner)
