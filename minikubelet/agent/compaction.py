"""Keeps one copy of the parts that are the same in most pods, which are a fifth of their memory."""

from functools import lru_cache
from typing import TypeVar, cast

from msgspec.structs import replace

from minikubelet.model.pod import Pod

T = TypeVar("T")


def compact(pod: Pod) -> Pod:
    """An equal pod. Conditions repeat among the pods that changed in the same second."""
    spec, status = pod.spec, pod.status
    volumes = tuple(
        replace(each, projected=_shared(each.projected)) if each.projected else each
        for each in spec.volumes
    )
    return Pod(
        pod.metadata,
        replace(spec, tolerations=_shared(spec.tolerations), volumes=volumes),
        replace(
            status,
            conditions=tuple(map(_shared, status.conditions)),
            host_ips=_shared(status.host_ips),
        ),
    )


def _shared(value: T) -> T:
    return cast("T", _first_seen(value))


@lru_cache(maxsize=256)
def _first_seen(value: object) -> object:
    return value
