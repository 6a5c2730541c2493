"""The order in which objects are made: each after its owners, and after what it needs."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum, auto

from minikubelet.controlplane.rebuild.dump import Dump, Key, Thing, group_of
from minikubelet.model.meta import Json


class Stage(IntEnum):
    GROUND = auto()  # namespaces and definitions
    GENERAL = auto()
    FINISHED_PODS = auto()  # before their nodes live, or those would run them again
    NODES = auto()
    PODS = auto()
    RULES = auto()  # they would refuse or change what the old cluster had let in


_STAGES = {
    "Namespace": Stage.GROUND,
    "CustomResourceDefinition": Stage.GROUND,
    "Node": Stage.NODES,
    "Pod": Stage.PODS,
    "ResourceClaim": Stage.RULES,  # its status names its pods
    "ResourceQuota": Stage.RULES,
    "LimitRange": Stage.RULES,
    "ValidatingAdmissionPolicyBinding": Stage.RULES,
    "MutatingAdmissionPolicyBinding": Stage.RULES,
}
_DEEPEST = 32  # a longer chain of owners is a circle


def is_finished(pod: Thing) -> bool:
    return pod.status.get("phase") in ("Succeeded", "Failed")


def owner_key(thing: Thing, owner: Json, known: Dump) -> Key | None:
    """An owner is in its dependent's namespace, or in none."""
    for namespace in (thing.key.namespace, ""):
        named = group_of(owner.get("apiVersion")), str(owner.get("kind"))
        if (key := Key(*named, namespace, str(owner.get("name")))) in known:
            return key
    return None


def waves(dump: Dump) -> Iterator[tuple[Stage, list[Thing]]]:
    """The objects of one wave may be made side by side."""
    places: dict[Key, tuple[Stage, int]] = {}

    def place(thing: Thing, depth: int) -> tuple[Stage, int]:
        if thing.key not in places:
            own = _STAGES.get(thing.key.kind, Stage.GENERAL)
            if thing.kind == "Pod" and is_finished(thing):
                own = Stage.FINISHED_PODS
            keys = (owner_key(thing, each, dump) for each in thing.owners if depth < _DEEPEST)
            after = (place(dump[key], depth + 1) for key in keys if key)
            places[thing.key] = max([(own, 0), *((stage, turn + 1) for stage, turn in after)])
        return places[thing.key]

    grouped = defaultdict(list)
    for thing in dump.values():
        grouped[place(thing, 0)].append(thing)
    for stage, turn in sorted(grouped):
        yield stage, grouped[stage, turn]
