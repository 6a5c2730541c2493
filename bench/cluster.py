"""A bare client for the local control plane whose kubeconfig KUBECONFIG names."""

import os
import ssl
import time
from collections.abc import AsyncIterator
from datetime import datetime
from pathlib import Path
from typing import Any

import aiohttp
import orjson
import yaml

LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"


def connect() -> aiohttp.ClientSession:
    kubeconfig = Path(os.environ["KUBECONFIG"])
    cluster = yaml.safe_load(kubeconfig.read_text())["clusters"][0]["cluster"]
    pki = kubeconfig.with_name("pki")
    tls = ssl.create_default_context(cafile=pki / "ca.crt")
    tls.load_cert_chain(pki / "admin.crt", pki / "admin.key")
    return aiohttp.ClientSession(
        cluster["server"],
        connector=aiohttp.TCPConnector(ssl=tls, limit=32),
        timeout=aiohttp.ClientTimeout(),
        read_bufsize=2**21,
    )


async def send(http: aiohttp.ClientSession, method: str, path: str, body: Any = None) -> Any:
    kind = "application/strategic-merge-patch+json" if method == "PATCH" else "application/json"
    data = None if body is None else orjson.dumps(body)
    async with http.request(
        method, path, data=data, headers={"Content-Type": kind}, raise_for_status=True
    ) as reply:
        return orjson.loads(await reply.read())


async def oldest_lease_seconds(http: aiohttp.ClientSession) -> float:
    asked = time.time()
    stamps = [each["spec"]["renewTime"] for each in (await send(http, "GET", LEASES))["items"]]
    return asked - datetime.fromisoformat(min(stamps)).timestamp()


async def pod_events(http: aiohttp.ClientSession) -> AsyncIterator[dict[str, Any]]:
    """Yield every pod event, resuming when the server drops a watch that fell behind."""
    version = "0"
    while True:
        path = f"/api/v1/pods?watch=1&resourceVersion={version}"
        async with http.get(path, raise_for_status=True) as reply:
            async for line in reply.content:
                event = orjson.loads(line)
                version = event["object"]["metadata"]["resourceVersion"]
                yield event
