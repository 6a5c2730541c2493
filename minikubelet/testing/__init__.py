"""The types behind minikubelet's pytest fixtures. See docs/pytest.md."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minikubelet.testing.api import ApiError
    from minikubelet.testing.cluster import Cluster
    from minikubelet.testing.namespace import Namespace
    from minikubelet.testing.node import Node
    from minikubelet.testing.waiting import eventually

__all__ = ["ApiError", "Cluster", "Namespace", "Node", "eventually"]

_HOMES = {
    "ApiError": "api",
    "Cluster": "cluster",
    "Namespace": "namespace",
    "Node": "node",
    "eventually": "waiting",
}


def __getattr__(name: str) -> object:
    # pytest imports this package in every run, so it loads nothing until asked.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
