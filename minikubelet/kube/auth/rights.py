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
EVENTS = _rights("events", "create patch")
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
    verdicts = {right: _allowed(client, right) for right in dict.fromkeys(rights)}
    missing: dict[str, list[str]] = {}
    for right, allowed in zip(verdicts, await asyncio.gather(*verdicts.values()), strict=True):
        if not allowed:
            where = f" in {right.namespace}" if right.namespace else ""
            missing.setdefault(right.resource + where, []).append(right.verb)
    if missing:
        named = "; ".join(f"{', '.join(verbs)} {what}" for what, verbs in missing.items())
        raise UserError(f"these credentials lack the right to {named}")


async def _allowed(client: Client, right: Right) -> bool:
    resource, _, subresource = right.resource.partition("/")
    attributes = right._asdict() | {"resource": resource, "subresource": subresource}
    review = {"spec": {"resourceAttributes": attributes}}
    reply = await persist(lambda: client.request("POST", _REVIEWS, review))
    return decode(reply, _Review).status.allowed
