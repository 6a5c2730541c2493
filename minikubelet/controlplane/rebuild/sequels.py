"""What must follow an object's creation, so that its controller finds nothing to do."""

import json
from collections.abc import Callable

from minikubelet.controlplane.rebuild.dump import Key, Thing, part, parts
from minikubelet.controlplane.rebuild.ordering import is_finished
from minikubelet.model.meta import Json

_GO_ESCAPES = {ord(each): f"\\u{ord(each):04x}" for each in "<>&\u2028\u2029"}


def status_of(thing: Thing, *, custom: bool, uid_of: Callable[[Key], str | None]) -> Json:
    """The part of the old status that nothing here would work out again."""
    status = dict(thing.status)
    match thing.kind:
        case "Pod" if is_finished(thing):
            for key in ("ephemeralContainerStatuses", "observedGeneration", "qosClass"):
                status.pop(key, None)
        case "Job.batch":
            status.pop("uncountedTerminatedPods", None)
        case "CronJob.batch":
            status.pop("active", None)
        case "ResourceClaim.resource.k8s.io":
            users = [
                each | {"uid": uid_of(Key("", "Pod", thing.key.namespace, str(each.get("name"))))}
                for each in parts(status, "reservedFor")
            ]
            status["reservedFor"] = [each for each in users if each["uid"]]
        case _ if not custom:
            return {}
    return status


def revision_name(thing: Thing) -> str:
    """A StatefulSet replaces each pod that does not name its newest revision."""
    return str(thing.status.get("updateRevision") or "") if thing.kind == "StatefulSet.apps" else ""


def revision(name: str, made: Json, number: object) -> bytes:
    """The controller knows its revision by comparing bytes, so these are spelled as Go does."""
    template = part(made, "spec", "template")
    owner = {key: made[key] for key in ("apiVersion", "kind")}
    owner |= {key: made["metadata"][key] for key in ("name", "uid")}
    labels = part(template, "metadata", "labels")
    body = {
        "apiVersion": "apps/v1",
        "kind": "ControllerRevision",
        "metadata": {
            "name": name,
            "labels": labels | {"controller.kubernetes.io/hash": name.rpartition("-")[2]},
            "ownerReferences": [owner | {"controller": True, "blockOwnerDeletion": True}],
        },
        "revision": number,
        "data": {"spec": {"template": template | {"$patch": "replace"}}},
    }
    text = json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return text.translate(_GO_ESCAPES).encode()
