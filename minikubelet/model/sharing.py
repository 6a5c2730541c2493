"""Keeps one copy of what is equal. Most of a pod is the same as in others, or as it was before."""

from functools import lru_cache
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple

from minikubelet.model.pod import Pod

_MOST_MODELS = 256

T = TypeVar("T")

_models: dict[tuple[str, ...], Pod] = {}  # the latest pod of each kind, the oldest kind first


def shared(value: T, model: T) -> T:
    """Equal to `value`, and made of the parts of `model` wherever those are the same."""
    return model if value == model else cast("T", _with_parts_of(value, model))


def interned(value: T) -> T:
    """For a hashable value that many pods have."""
    return cast("T", _first_seen(value))


@lru_cache(maxsize=1024)
def _first_seen(value: object) -> object:
    return value


def shared_with_others(pod: Pod) -> Pod:
    kind = (pod.status.phase, *(container.image for container in pod.spec.containers))
    if model := _models.pop(kind, None) or next(reversed(_models.values()), None):
        pod = shared(pod, model)
    if len(_models) >= _MOST_MODELS:
        del _models[next(iter(_models))]
    _models[kind] = pod
    return pod


def _with_parts_of(value: Any, model: Any) -> Any:
    kind = type(value)
    if kind is not type(model):
        return value
    if kind is tuple:
        return (*_parts(value, model), *value[len(model) :])
    return kind(*_parts(astuple(value), astuple(model))) if isinstance(value, Struct) else value


def _parts(values: tuple[Any, ...], models: tuple[Any, ...]) -> list[Any]:
    pairs = zip(values, models, strict=False)
    return [model if value == model else _with_parts_of(value, model) for value, model in pairs]
