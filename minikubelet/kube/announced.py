"""What a local cluster tells every agent that joins it, in a ConfigMap beside the leases."""

from typing import NamedTuple

from minikubelet.kube.client import Client
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes.leases import NAMESPACE
from minikubelet.kube.retry import persist
from minikubelet.model.meta import EMPTY, ApiStruct, Json
from minikubelet.model.pace import LEASE_PERIOD

CONFIG_MAPS = f"/api/v1/namespaces/{NAMESPACE}/configmaps"
NAME = "minikubelet"
_PERIOD, _DRIVERS = "lease-period", "csi-drivers"


class Announced(NamedTuple):
    lease_period: float = LEASE_PERIOD  # shorter where the node controller has been hurried
    csi_drivers: tuple[str, ...] = ()  # as `--provisioner` takes them

    def config_map(self) -> Json:
        data = {_PERIOD: f"{self.lease_period:g}", _DRIVERS: " ".join(self.csi_drivers)}
        return {"metadata": {"name": NAME}, "data": data}


NOTHING = Announced()


class _ConfigMap(ApiStruct):
    data: dict[str, str] = EMPTY


async def read(client: Client) -> Announced:
    try:
        data = (await persist(lambda: client.get(f"{CONFIG_MAPS}/{NAME}", _ConfigMap))).data
        period = float(data.get(_PERIOD, LEASE_PERIOD))
    except (ApiError, ValueError):
        return NOTHING
    drivers = tuple(data.get(_DRIVERS, "").split())
    return Announced(period if 1 <= period < LEASE_PERIOD else LEASE_PERIOD, drivers)
