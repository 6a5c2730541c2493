"""`minikubelet import`, against creating as many objects with a bare client."""

import asyncio
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson
import uvloop

from bench.burst import LANES
from bench.cluster import connect, send
from bench.pods import CONTAINER

PODS = "/api/v1/namespaces/default/pods"
SIZE = {"cpu": "32", "memory": "128Gi", "pods": "110"}
_ANY_PENDING = f"{PODS}?fieldSelector=status.phase=Pending&limit=1"
_NO_FSYNC = "--component-arg=etcd=--unsafe-no-fsync"


def objects(nodes: int, pods: int) -> list[dict[str, Any]]:
    status = {"capacity": SIZE, "allocatable": SIZE}
    return [
        {"apiVersion": "v1", "kind": "Node", "metadata": {"name": f"n{n}"}, "status": status}
        for n in range(nodes)
    ] + [
        {
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {"name": str(n), "namespace": "default"},
            "spec": {"nodeName": f"n{n % nodes}", "containers": [CONTAINER]},
        }
        for n in range(pods)
    ]


def creation(nodes: int, pods: int, *, served: bool) -> dict[str, float]:
    """If the Nodes are `served`, it lasts until every pod runs, as an import does."""

    async def create(things: list[dict[str, Any]]) -> None:
        async with connect() as http:
            for thing in things:
                await send(http, "POST", PODS if "spec" in thing else "/api/v1/nodes", thing)

    async def create_all() -> None:
        things = objects(nodes, pods)
        for node in things[:nodes] if served else ():
            node["metadata"]["labels"] = {"served": "yes"}
        await asyncio.gather(*(create(things[lane::LANES]) for lane in range(LANES)))
        async with connect() as http:
            while served and (await send(http, "GET", _ANY_PENDING))["items"]:  # noqa: ASYNC110
                await asyncio.sleep(1)

    with _cluster(*["--adopt=served=yes"] * served):
        start = time.monotonic()
        uvloop.run(create_all())
        return {"seconds": round(time.monotonic() - start, 1)}


def import_(nodes: int, pods: int) -> dict[str, float]:
    async def at_home() -> int:
        async with connect() as http:
            found = (await send(http, "GET", f"{PODS}?fieldSelector=status.phase=Running"))["items"]
        return sum(p["spec"]["nodeName"] == f"n{int(p['metadata']['name']) % nodes}" for p in found)

    with _cluster() as folder:
        dump = folder.with_name("dump.json")
        dump.write_bytes(orjson.dumps({"kind": "List", "items": objects(nodes, pods)}))
        start = time.monotonic()
        _run(folder, "import", str(dump))
        took = round(time.monotonic() - start, 1)
        return {"seconds": took, "pods_running_on_their_nodes": uvloop.run(at_home())}


@contextlib.contextmanager
def _cluster(*flags: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as parent:
        folder = Path(parent, "cluster")
        os.environ["KUBECONFIG"] = str(folder / "kubeconfig")
        try:
            _run(folder, "up", "--detach", "--nodes=0", _NO_FSYNC, *flags)
            yield folder
        finally:
            _run(folder, "down")


def _run(folder: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "minikubelet", *arguments, f"--dir={folder}"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
