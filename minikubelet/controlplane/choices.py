"""What a user may choose about a local control plane."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from minikubelet.model.routes import Routes

ETCD, API_SERVER = "etcd", "kube-apiserver"
CONTROLLER_MANAGER, SCHEDULER = CONTROLLERS = "kube-controller-manager", "kube-scheduler"
LOAD_BALANCERS = "load-balancers"
OPTIONAL = (*CONTROLLERS, LOAD_BALANCERS)
COMPONENTS = (ETCD, API_SERVER, *CONTROLLERS)


@dataclass(frozen=True, kw_only=True)
class Choices:
    kubernetes: str = ""  # a full version; empty for the one that the cluster last ran on
    feature_gates: Mapping[str, bool] = field(default_factory=dict)
    scheduler_config: Mapping[str, Any] | None = None
    arguments: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by component
    without: frozenset[str] = frozenset()
    routes: Routes = field(default_factory=dict)
    csi_drivers: tuple[str, ...] = ()  # each as `model.csi` reads it
    time_scale: float = 1.0
    nodes: int = 1  # how many leases there will be to renew

    @property
    def controllers(self) -> list[str]:
        return [name for name in CONTROLLERS if name not in self.without]

    def sets(self, component: str, *flags: str) -> bool:
        """Whether the user gives it one of these flags."""
        given = {each.partition("=")[0].lstrip("-") for each in self.arguments.get(component, ())}
        return not given.isdisjoint(flags)


DEFAULTS = Choices()
