"""A bare client for the local control plane whose kubeconfig KUBECONFIG names."""

import asyncio
import contextlib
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


@contextlib.asynccontextmanager
async def lease_ages() -> AsyncIterator[list[float]]:
    """The age of the oldest lease, every 10 s. A lease lasts 40 s, so one that is never seen older
    than 30 s never expired."""
    ages: list[float] = []
    over = asyncio.Event()

    async def sample() -> None:
        while not over.is_set():
            asked = time.time()
            stamps = [x["spec"]["renewTime"] for x in (await send(http, "GET", LEASES))["items"]]
            ages.append(asked - datetime.fromisoformat(min(stamps)).timestamp())
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(over.wait(), asked + 10 - time.time())

    async with connect() as http, asyncio.TaskGroup() as tasks:
        tasks.create_task(sample())
        yield ages
        over.set()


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
