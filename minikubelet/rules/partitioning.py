"""CPU shares, and OpenShift's workload partitioning, which renames CPU requests."""

import json

import msgspec

from minikubelet.model.container import Container
from minikubelet.model.meta import Json
from minikubelet.model.pod import Pod
from minikubelet.model.quantity import CPU, MEMORY, amount, format_count
from minikubelet.model.records import ContainerRecord
from minikubelet.rules.requests import GUARANTEED, qos_class

LEAST_SHARES = 2
_TARGET = "target.workload.openshift.io/"
_RESOURCES = "resources.workload.openshift.io/"
_WARNING = "workload.openshift.io/warning"


class _Pinned(msgspec.Struct):
    cpushares: int


def workload_of(pod: Pod) -> str | None:
    """Such as `management`, for a managed pod."""
    for key in pod.metadata.annotations:
        if key.startswith(_TARGET):
            return key.removeprefix(_TARGET)
    return None


def reported_cpu_request(pod: Pod, record: ContainerRecord) -> int | None:
    """A managed container's shares stand for its cores. As CPU, they would be charged twice."""
    return None if workload_of(pod) else record.cpu_request


def cpu_shares(pod: Pod, container: Container, *, partitioned: bool) -> int:
    pinned = partitioned and pod.metadata.annotations.get(_RESOURCES + container.name)
    if pinned and workload_of(pod):
        try:
            return max(LEAST_SHARES, msgspec.json.decode(pinned, type=_Pinned).cpushares)
        except msgspec.DecodeError:
            pass  # a real runtime falls back on the request, too
    return _shares(amount(CPU, container.resources.requests.get(CPU, "0")))


def _shares(millicores: int) -> int:
    return max(LEAST_SHARES, millicores * 1024 // 1000)


def rewrite(manifest: Json, pod: Pod) -> None:
    """Change the manifest of the static pod `pod`, if that is managed."""
    if (workload := workload_of(pod)) is None:
        return
    annotations = manifest["metadata"]["annotations"]
    if qos_class(pod) == GUARANTEED:
        for key in [key for key in annotations if key.startswith((_TARGET, _RESOURCES))]:
            del annotations[key]
        annotations[_WARNING] = (
            "skipping pod CPUs requests modifications because it has guaranteed QoS class"
        )
        return
    cores = f"{workload}.workload.openshift.io/cores"
    for container in manifest["spec"].get("initContainers", []) + manifest["spec"]["containers"]:
        resources = container.get("resources", {})
        requests = resources.get("requests", {})
        missing = [resource for resource in (CPU, MEMORY) if resource not in requests]
        if len(missing) == 1:
            name = container["name"]
            raise ValueError(f"managed container {name} does not have {missing[0]} requests")
        if not missing:
            millicores = amount(CPU, requests.pop(CPU))
            requests[cores] = resources.setdefault("limits", {})[cores] = format_count(millicores)
            pinned = {"cpushares": _shares(millicores)}
            if limit := resources["limits"].pop(CPU, None):  # or it would become the request
                pinned["cpulimit"] = amount(CPU, limit)
            annotations[_RESOURCES + container["name"]] = json.dumps(pinned, separators=(",", ":"))
