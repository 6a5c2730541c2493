"""Where a new volume is, as labels that a node must have to reach it."""

import itertools
import zlib
from collections.abc import Iterable, Mapping, Sequence

from minikubelet.model.meta import Json

Place = dict[str, str]


def allowed(storage_class: Json) -> list[Place]:
    places: list[Place] = []
    for term in storage_class.get("allowedTopologies", ()):
        choices = (
            [(each["key"], value) for value in each["values"]]
            for each in term.get("matchLabelExpressions", ())
        )
        places += map(dict, itertools.product(*choices))
    return places


def around(labels: Mapping[str, str], places: Sequence[Place]) -> Place | None:
    """The first that holds a node. Where none are given, any will do."""
    return next((each for each in places or [{}] if each.items() <= labels.items()), None)


def spread(claim: str, places: Iterable[Place]) -> Place:
    """With no pod to go by, a StatefulSet's claims take the places in turn, and those of one of
    its pods the same."""
    distinct = sorted({tuple(sorted(each.items())) for each in places if each})
    stem, _, ordinal = claim.rpartition("-")
    if ordinal.isdecimal():
        turn = zlib.crc32(stem.rpartition("-")[2].encode()) + int(ordinal)
    else:
        turn = zlib.crc32(claim.encode())
    return dict(distinct[turn % len(distinct)]) if distinct else {}


def affinity(place: Place) -> Json | None:
    needs = [{"key": key, "operator": "In", "values": [value]} for key, value in place.items()]
    return {"required": {"nodeSelectorTerms": [{"matchExpressions": needs}]}} if needs else None
