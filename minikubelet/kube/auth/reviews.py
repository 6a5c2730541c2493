"""Asks the API server who a caller is and what it may do, and remembers the answers a while."""

import hashlib
import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

import msgspec

from minikubelet.kube.client import Cluster, decode
from minikubelet.kube.errors import ApiError
from minikubelet.kube.retry import persist
from minikubelet.model.meta import ApiStruct

# Seconds, as in the kubelet.
IDENTITY_LASTS = 120
ALLOW_LASTS = 300
DENY_LASTS = 30

_KEPT = 16_384
_TIMEOUT = 10.0
_TOKENS = "/apis/authentication.k8s.io/v1/tokenreviews"
_ACCESS = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
_AUTHENTICATION = "/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication"

T = TypeVar("T")


class User(ApiStruct):
    username: str = ""
    uid: str = ""
    groups: tuple[str, ...] = ()
    extra: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)


class _Status(ApiStruct):
    authenticated: bool = False
    user: User = User()
    allowed: bool = False


class _Review(ApiStruct):
    status: _Status = _Status()


class _ConfigMap(ApiStruct):
    data: dict[str, str] = msgspec.field(default_factory=dict)


class Answers(Generic[T]):
    """Each lasts for its own time. Past `limit`, the oldest go early."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._kept: OrderedDict[Hashable, tuple[float, T]] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        kept = self._kept.get(key)
        return kept[1] if kept and time.monotonic() < kept[0] else None

    def put(self, key: Hashable, answer: T, seconds: float) -> None:
        self._kept[key] = time.monotonic() + seconds, answer
        self._kept.move_to_end(key)
        if len(self._kept) > self._limit:
            self._kept.popitem(last=False)


class Reviews:
    """A review that cannot be made raises ApiError, and is not remembered."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._client = cluster.client(timeout=_TIMEOUT)
        self._users: Answers[User] = Answers(_KEPT)
        self._verdicts: Answers[bool] = Answers(_KEPT)

    async def client_authority(self) -> bytes:
        """The CA that signs the cluster's clients. It need not be the one that signs the server."""
        try:
            published = await persist(lambda: self._client.get(_AUTHENTICATION, _ConfigMap))
        except ApiError:
            return self._cluster.credentials.authority
        return published.data.get("client-ca-file", "").encode()

    async def user_of(self, token: str) -> User | None:
        key = hashlib.sha256(token.encode()).digest()
        if (user := self._users.get(key)) is None:
            status = await self._review(_TOKENS, {"token": token})
            user = status.user if status.authenticated else User()
            self._users.put(key, user, IDENTITY_LASTS if user.username else DENY_LASTS)
        return user if user.username else None

    async def allows(self, user: User, verb: str, node: str, subresource: str) -> bool:
        attributes = {"version": "v1", "resource": "nodes", "subresource": subresource}
        spec = {
            "user": user.username,
            "uid": user.uid,
            "groups": user.groups,
            "extra": user.extra,
            "resourceAttributes": attributes | {"verb": verb, "name": node},
        }
        key = hashlib.sha256(msgspec.json.encode(spec)).digest()
        if (allowed := self._verdicts.get(key)) is None:
            allowed = (await self._review(_ACCESS, spec)).allowed
            self._verdicts.put(key, allowed, ALLOW_LASTS if allowed else DENY_LASTS)
        return allowed

    async def _review(self, path: str, spec: object) -> _Status:
        return decode(await self._client.request("POST", path, {"spec": spec}), _Review).status
