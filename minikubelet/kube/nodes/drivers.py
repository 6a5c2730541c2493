"""Whether a cluster can take the devices that the settings describe, and the drivers' classes."""

import functools
from collections.abc import Iterable, Iterator

from minikubelet.kube.auth import rights
from minikubelet.kube.client import Client, decode
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes import sliceobjects, slices
from minikubelet.kube.retry import persist
from minikubelet.model.devices import ALL_HEALTHY, API, Driver
from minikubelet.model.errors import UserError
from minikubelet.model.meta import Json
from minikubelet.model.release import Release
from minikubelet.model.settings import NodeSettings

# An API server silently drops the fields whose gates are off.
_GATES = {
    "sharedCounters": "DRAPartitionableDevices",
    "consumesCounters": "DRAPartitionableDevices",
    "taints": "DRADeviceTaints",
    "allowMultipleAllocations": "DRAConsumableCapacity",
    "bindingConditions": "DRADeviceBindingConditions",
    "bindsToNode": "DRADeviceBindingConditions",
}


async def install(
    client: Client, nodes: Iterable[NodeSettings], release: Release, *, classes: bool
) -> None:
    """Raises UserError before it has written anything."""
    await rights.require(client, (*rights.DEVICES, *(rights.DEVICE_CLASSES if classes else ())))
    # The nodes of a group share their drivers, so one stands for all.
    described = {id(each): (each, node.name) for node in nodes for each in node.drivers}.values()
    for driver, node in described:
        await _try_out(client, driver, node, release)
    for name in {driver.name for driver, _ in described} if classes else ():
        await _add_class(client, name)


async def _try_out(client: Client, driver: Driver, node: str, release: Release) -> None:
    for content in sliceobjects.contents(driver, node, ALL_HEALTHY, release):
        spec = sliceobjects.spec(driver.name, node, content, 1, 1)
        body = {"metadata": {"generateName": f"{node}-"}, "spec": spec}
        path = f"{slices.PATH}?dryRun=All&fieldValidation=Strict"
        try:
            reply = await persist(functools.partial(client.request, "POST", path, body))
        except ApiError as error:
            if error.not_found:
                raise UserError(
                    "--devices needs the API resource.k8s.io/v1, of Kubernetes 1.34 or later; "
                    f"this cluster, {release.version}, does not serve it"
                ) from error
            if error.refused:
                raise UserError(f"the devices of {driver.name}: {error.message}") from error
            raise
        if dropped := set(_gated(spec)) - set(_gated(decode(reply, Json)["spec"])):
            raise UserError(
                f"the devices of {driver.name} have {min(dropped)}, which this cluster drops: "
                f"turn on its feature gate {_GATES[min(dropped)]}"
            )


def _gated(spec: Json) -> Iterator[str]:
    return (key for each in (spec, *spec.get("devices", ())) for key in _GATES if each.get(key))


async def _add_class(client: Client, driver: str) -> None:
    """A class of that name that is there already stays as it is."""
    selector = {"cel": {"expression": f"device.driver == '{driver}'"}}
    body = {"metadata": {"name": driver}, "spec": {"selectors": [selector]}}
    try:
        await persist(lambda: client.request("POST", f"{API}/deviceclasses", body))
    except ApiError as error:
        if not error.conflict:
            raise
