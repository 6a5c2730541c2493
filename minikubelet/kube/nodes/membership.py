"""The agents that split adopted Nodes between them. Each shows that it lives by a lease."""

import asyncio
import hashlib
from collections.abc import Callable, Iterable
from urllib.parse import urlencode

from msgspec import Struct

from minikubelet.kube.client import METADATA_ONLY, Client
from minikubelet.kube.errors import ApiError
from minikubelet.kube.nodes.leases import PATH, Lease, renewal
from minikubelet.kube.stats import FailureLog

GROUP_LABEL = "minikubelet/adopt-group"
PERIOD = 3.0
_SILENT_LOOKS = 7  # after which a member is dead. Looks that fail do not count: all were cut off
_OWN_TERM = 5 * PERIOD  # shorter, so that we have let go before another takes over
_APPLY = "application/apply-patch+yaml"


class _Leases(Struct):
    items: list[Lease] | None = None


def heir(node: str, members: Iterable[str]) -> str:
    """When one member comes or goes, only its own share moves."""
    return max(members, key=lambda each: hashlib.sha256(f"{each}/{node}".encode()).digest())


class Membership:
    def __init__(self, client: Client, group: str, instance: str) -> None:
        self.living: frozenset[str] = frozenset()  # empty while our own lease is in doubt
        self.dead: frozenset[str] = frozenset()
        self.known = asyncio.Event()
        self.on_change: Callable[[], None] = lambda: None
        self._client, self._group, self._instance = client, group, instance
        self._seen: dict[str, tuple[float, int]] = {}  # a renewal, and the looks since
        self._term: asyncio.TimerHandle | None = None
        self._failures = FailureLog("Cannot tell which agents share the adopted Nodes; will retry")

    async def run(self) -> None:
        try:
            while True:
                try:
                    await self._round()
                except ApiError as error:
                    self._failures.note(error)
                await asyncio.sleep(PERIOD)
        finally:
            if self._term:
                self._term.cancel()

    async def _round(self) -> None:
        loop = asyncio.get_running_loop()
        ends = loop.time() + _OWN_TERM
        await self._renew()
        query = urlencode({"labelSelector": f"{GROUP_LABEL}={self._group}"})
        leases = (await self._client.get(f"{PATH}?{query}", _Leases)).items or ()
        if loop.time() >= ends:
            return
        if self._term:
            self._term.cancel()
        self._term = loop.call_at(ends, self._set, frozenset(), frozenset())
        seen = {}
        for lease in leases:
            renewed, looks = self._seen.get(lease.spec.holder_identity, (0.0, 0))
            seen[lease.spec.holder_identity] = (
                lease.renewed,
                looks + 1 if renewed == lease.renewed else 0,
            )
        self._seen = seen
        dead = frozenset(name for name, (_, looks) in seen.items() if looks >= _SILENT_LOOKS)
        self._set(frozenset(seen.keys() - dead), dead)
        self.known.set()

    async def _renew(self) -> None:
        name = f"agent.{self._instance}"
        body = {
            "apiVersion": "coordination.k8s.io/v1",
            "kind": "Lease",
            "metadata": {"name": name, "labels": {GROUP_LABEL: self._group}},
            "spec": renewal(self._instance),
        }
        path = f"{PATH}/{name}?fieldManager=minikubelet&force=true"
        await self._client.request("PATCH", path, body, content_type=_APPLY, accept=METADATA_ONLY)

    def _set(self, living: frozenset[str], dead: frozenset[str]) -> None:
        if (living, dead) != (self.living, self.dead):
            self.living, self.dead = living, dead
            self.on_change()
