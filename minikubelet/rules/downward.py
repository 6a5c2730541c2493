"""The downward API: what a container may learn about its own pod."""

import json
import math
import re
from collections.abc import Mapping

from msgspec import Struct

from minikubelet.model.container import ResourceFieldRef
from minikubelet.model.pod import CONFIG_SOURCE, Pod
from minikubelet.model.quantity import CPU, amount

_SUBSCRIPT = re.compile(r"metadata\.(labels|annotations)(?:\['(.*)'\])?")


class Placed(Struct, frozen=True):
    """A pod on its node."""

    pod: Pod
    host_ips: tuple[str, ...]
    ips: tuple[str, ...]
    allocatable: Mapping[str, int]


def field_value(placed: Placed, path: str) -> str:
    meta, spec = placed.pod.metadata, placed.pod.spec
    if match := _SUBSCRIPT.fullmatch(path):
        entries = meta.labels if match[1] == "labels" else _annotations(placed.pod)
        if match[2] is not None:
            return entries.get(match[2], "")
        return "\n".join(
            f"{key}={json.dumps(entries[key], ensure_ascii=False)}" for key in sorted(entries)
        )
    ips = placed.host_ips if spec.host_network else placed.ips
    return {
        "metadata.name": meta.name,
        "metadata.namespace": meta.namespace,
        "metadata.uid": meta.uid,
        "spec.nodeName": spec.node_name,
        "spec.serviceAccountName": spec.service_account_name,
        "status.hostIP": placed.host_ips[0],
        "status.hostIPs": ",".join(placed.host_ips),
        "status.podIP": ips[0] if ips else "",
        "status.podIPs": ",".join(ips),
    }.get(path, "")


def _annotations(pod: Pod) -> Mapping[str, str]:
    """A kubelet notes on its own copy of a pod where it came from, and when."""
    marks = {CONFIG_SOURCE: "api"}
    if created := pod.metadata.creation_timestamp:
        marks["kubernetes.io/config.seen"] = created.replace("Z", ".000000000Z")
    return marks | pod.metadata.annotations


def resource_value(placed: Placed, ref: ResourceFieldRef, own_container: str = "") -> str:
    """A limit that is not set is the pod's, or else all that the node has."""
    side, _, resource = ref.resource.partition(".")
    spec = placed.pod.spec
    container = spec.container(ref.container_name or own_container)
    given = getattr(container.resources, side, {}) if container else {}
    value = amount(resource, given.get(resource, "0"))
    if side == "limits" and not value:
        pod_limit = amount(resource, spec.resources.limits.get(resource, "0"))
        value = pod_limit or placed.allocatable.get(resource, 0)
    divisor = amount(resource, ref.divisor) or (1000 if resource == CPU else 1)
    return str(math.ceil(value / divisor))
