"""The rights that each job needs, checked before anything is written."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from minikubelet.kube.client import Client, decode
from minikubelet.kube.nodes.leases import NAMESPACE
from minikubelet.kube.retry import persist
from minikubelet.model.errors import UserError
from minikubelet.model.meta import ApiStruct


class Right(NamedTuple):
    verb: str
    resource: str  # with its subresource, if any
    group: str = ""
    namespace: str = ""  # empty for all


def _rights(resource: str, verbs: str, *scope: str) -> tuple[Right, ...]:
    return tuple(Right(verb, resource, *scope) for verb in verbs.split())


_REVIEWS = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
_LEASES = ("coordination.k8s.io", NAMESPACE)

# Secrets are absent on purpose: without `get`, their values are empty.
SERVING = (
    *_rights("nodes", "get list watch create patch"),
    *_rights("nodes/status", "patch"),
    *_rights("leases", "create patch", *_LEASES),
    *_rights("pods", "list watch delete"),
    *_rights("pods/status", "patch"),
    *_rights("services", "list watch"),
    *_rights("configmaps", "get"),
    *_rights("persistentvolumeclaims", "get"),
)
NETWORK = (  # without these, the network guesses
    *_rights("endpointslices", "list watch", "discovery.k8s.io"),
    *_rights("networkpolicies", "list watch", "networking.k8s.io"),
    *_rights("namespaces", "list watch"),
)
CSI = (  # where a local cluster plays a driver
    *_rights("persistentvolumeclaims", "list watch"),
    *_rights("persistentvolumeclaims/status", "patch"),
    *_rights("persistentvolumes", "get"),
    *_rights("storageclasses", "get", "storage.k8s.io"),
    *_rights("csidrivers", "get", "storage.k8s.io"),
    *_rights("csinodes", "get create delete", "storage.k8s.io"),
)
EVENTS = _rights("events", "create patch")
PROGRAMS = (*_rights("serviceaccounts/token", "create"), *_rights("secrets", "get"))
ADOPTION = _rights("leases", "get", *_LEASES)
ADOPTION_GROUP = _rights("leases", "list", *_LEASES)
DEVICES = (
    *_rights("resourceslices", "list create update delete", "resource.k8s.io"),
    *_rights("resourceclaims", "get", "resource.k8s.io"),
)
DEVICE_CLASSES = _rights("deviceclasses", "create", "resource.k8s.io")
MIRROR_PODS = _rights("pods", "create")
REMOVAL = (
    *_rights("nodes", "list patch delete"),
    *_rights("leases", "delete", *_LEASES),
    *_rights("pods", "list delete"),
)


class _Verdict(ApiStruct):
    allowed: bool = False


class _Review(ApiStruct):
    status: _Verdict


async def require(client: Client, rights: Iterable[Right]) -> None:
    if lacking := await missing(client, rights):
        raise UserError(f"these credentials lack the right to {describe(lacking)}")


async def missing(client: Client, rights: Iterable[Right]) -> list[Right]:
    verdicts = {right: _allowed(client, right) for right in dict.fromkeys(rights)}
    allowed = await asyncio.gather(*verdicts.values())
    return [right for right, ok in zip(verdicts, allowed, strict=True) if not ok]


def describe(rights: Iterable[Right]) -> str:
    verbs: dict[str, list[str]] = {}
    for right in rights:
        where = f" in {right.namespace}" if right.namespace else ""
        verbs.setdefault(right.resource + where, []).append(right.verb)
    return "; ".join(f"{', '.join(each)} {what}" for what, each in verbs.items())


async def _allowed(client: Client, right: Right) -> bool:
    resource, _, subresource = right.resource.partition("/")
    attributes = right._asdict() | {"resource": resource, "subresource": subresource}
    review = {"spec": {"resourceAttributes": attributes}}
    reply = await persist(lambda: client.request("POST", _REVIEWS, review))
    return decode(reply, _Review).status.allowed
