"""Events about what is neither a pod nor a node. They are few, and so are sent at once."""

import contextlib
import hashlib
import time
from typing import Literal

from minikubelet.kube.client import Client
from minikubelet.kube.errors import ApiError
from minikubelet.model.clock import timestamp
from minikubelet.model.meta import Json

_LONGEST_PREFIX = 236


class Notices:
    def __init__(self, client: Client, component: str) -> None:
        self._client, self._component = client, component

    async def send(
        self, about: Json, severity: Literal["Normal", "Warning"], reason: str, message: str
    ) -> None:
        """May drop it. One that repeats is counted. `about` is of the core group, with its kind."""
        meta, now = about["metadata"], timestamp(time.time())
        digest = hashlib.sha256(f"{meta['uid']} {reason} {message}".encode()).hexdigest()
        name = f"{meta['name'][:_LONGEST_PREFIX].rstrip('.-')}.{digest[:16]}"
        path = f"/api/v1/namespaces/{meta.get('namespace', 'default')}/events"
        subject = {key: meta.get(key) for key in ("namespace", "name", "uid")}
        event = {
            "metadata": {"name": name},
            "involvedObject": subject | {"apiVersion": "v1", "kind": about["kind"]},
            "type": severity,
            "reason": reason,
            "message": message,
            "count": 1,
            "firstTimestamp": now,
            "lastTimestamp": now,
            "source": {"component": self._component},
            "reportingComponent": self._component,
        }
        with contextlib.suppress(ApiError):
            if not await self._client.create(path, event):
                count = (await self._client.get(f"{path}/{name}", Json))["count"] + 1
                again = {"count": count, "lastTimestamp": now}
                await self._client.request("PATCH", f"{path}/{name}", again)
