"""`python -m bench.canned.server FOLDER PORT` serves with the certificates in FOLDER.

Besides what an agent asks for, `POST /burst` makes pods, and `GET /counts` tells how far it is.
"""

import asyncio
import bisect
import contextlib
import ssl
import sys
import time
from collections.abc import Callable
from pathlib import Path

import orjson
import uvloop
from aiohttp import web

from bench.burst import is_ready
from bench.canned import stored
from bench.pods import OBJECTS, Json

NAMESPACE = "burst"
AHEAD = 32  # pods that have no status yet: a real server's creations keep pace with its writes
EVENT_DELAY = 1.0  # during a burst, so that an agent comes to owe nearly all of its events


def reply(body: object) -> web.Response:
    return web.Response(body=orjson.dumps(body), content_type="application/json")


class Server:
    def __init__(self) -> None:
        self._version = 1
        self._nodes: dict[str, Json] = {}
        self._pods: list[tuple[Json, str, bytes]] = []  # metadata, node and status, by number
        self._written: Json = {}  # the spec of them all
        self._managed: dict[str, Json] = {}
        self._log: list[tuple[int, str, int]] = []  # of the pods: version, type and number
        self._grown = asyncio.Event()
        self._room = asyncio.Semaphore(AHEAD)
        self._unready: set[int] = set()
        self._renewed: dict[str, float] = {}
        self._counts = {"events": 0, "writes": 0, "failed": 0, "oldest_lease_s": 0.0}

    def routes(self) -> list[web.RouteDef]:
        leases = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
        return [
            web.post("/burst", self._burst),
            web.get("/counts", self._tell_counts),
            web.get("/version", self._tell_version),
            web.post("/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", self._allow),
            web.post(leases, self._renew),
            web.patch(leases + "/{name}", self._renew),
            web.post("/api/v1/nodes", self._write_node),
            web.patch("/api/v1/nodes/{name}{status:(/status)?}", self._write_node),
            web.get("/api/v1/nodes/{name}", self._read_node),
            web.get("/api/v1/pods", self._read_pods),
            web.get(f"/api/v1/namespaces/{NAMESPACE}/pods", self._read_pod),
            web.get("/api/v1/{resource}", self._read_others),
            web.patch("/api/v1/namespaces/{_}/pods/{number}/status", self._write_status),
            web.route("*", "/api/v1/namespaces/{namespace}/events{name:.*}", self._take_event),
            web.get(f"/api/v1/namespaces/{NAMESPACE}/{{resource}}/app", self._read_object),
        ]

    async def _burst(self, request: web.Request) -> web.Response:
        """Answers when the pods are Ready."""
        order = await request.json()
        self._written = order["spec"]
        self._managed["spec"] = stored.managed(stored.spec(self._written, "", ""))
        for number in range(len(self._pods), len(self._pods) + order["pods"]):
            await self._room.acquire()
            metadata = stored.metadata(str(number), NAMESPACE)
            self._pods.append((metadata, f"fleet-{number % len(self._nodes)}", b""))
            self._unready.add(number)
            self._announce("ADDED", number)
        while self._unready:
            await self._grown.wait()
        return reply({})

    async def _tell_counts(self, _: web.Request) -> web.Response:
        return reply(self._counts)

    async def _tell_version(self, _: web.Request) -> web.Response:
        return reply({"gitVersion": "v1.34.3"})

    async def _allow(self, _: web.Request) -> web.Response:
        return reply({"status": {"allowed": True}})

    async def _renew(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name") or (await request.json())["metadata"]["name"]
        now = time.monotonic()
        age, self._renewed[name] = round(now - self._renewed.get(name, now), 1), now
        self._counts["oldest_lease_s"] = max(self._counts["oldest_lease_s"], age)
        return reply({})

    async def _write_node(self, request: web.Request) -> web.Response:
        patch = orjson.loads(await request.read())
        name = request.match_info.get("name") or patch["metadata"]["name"]
        old = self._nodes.get(name) or {"metadata": stored.metadata(name, "")}
        node = self._nodes[name] = stored.merged(old, patch)
        self._version += 1
        node["metadata"]["resourceVersion"] = str(self._version)
        return reply(node)

    async def _read_node(self, request: web.Request) -> web.Response:
        node = self._nodes.get(request.match_info["name"])
        return reply(node) if node else web.Response(status=404)

    async def _read_object(self, request: web.Request) -> web.Response:
        return reply(OBJECTS[request.match_info["resource"]])

    async def _read_others(self, request: web.Request) -> web.Response:
        if "watch" in request.query:
            await asyncio.sleep(int(request.query["timeoutSeconds"]))
            return web.Response()
        items = [*self._nodes.values()] if request.match_info["resource"] == "nodes" else []
        return reply({"metadata": {"resourceVersion": str(self._version)}, "items": items})

    async def _read_pods(self, request: web.Request) -> web.StreamResponse:
        if "watch" in request.query:
            return await self._watch_pods(request)
        if "limit" not in request.query:
            chosen = filter(self._selected(request), range(len(self._pods)))
            position = {"resourceVersion": str(self._version)}
            return reply({"metadata": position, "items": [*map(self._pod, chosen)]})
        version, _, first = request.query.get("continue", f"{self._version}/0").partition("/")
        numbers = range(len(self._pods))[int(first) :][: int(request.query["limit"])]
        more = f"{version}/{numbers.stop}" if numbers.stop < len(self._pods) else ""
        position = {"resourceVersion": version, "continue": more}
        return reply({"metadata": position, "items": [*map(self._pod, numbers)]})

    async def _read_pod(self, request: web.Request) -> web.Response:
        number = int(request.query["fieldSelector"].removeprefix("metadata.name="))
        return reply({"metadata": {}, "items": [self._pod(number)]})

    def _selected(self, request: web.Request) -> Callable[[int], bool]:
        field, _, value = request.query["fieldSelector"].partition("=")
        if field == "status.phase":
            return lambda number: not self._pods[number][2]
        return lambda number: not value or self._pods[number][1] == value

    async def _watch_pods(self, request: web.Request) -> web.StreamResponse:
        since = int(request.query["resourceVersion"])
        sent = bisect.bisect(self._log, since, key=lambda entry: entry[0])
        stream, selected = web.StreamResponse(), self._selected(request)
        await stream.prepare(request)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(int(request.query["timeoutSeconds"])):
                while True:
                    while sent == len(self._log):
                        await self._grown.wait()
                    _, kind, number = self._log[sent]
                    if selected(number):
                        event = {"type": kind, "object": self._pod(number)}
                        await stream.write(orjson.dumps(event) + b"\n")
                    sent += 1
        return stream

    async def _write_status(self, request: web.Request) -> web.Response:
        patch = orjson.loads(await request.read())["status"]
        status = stored.merged(stored.NEW_STATUS, patch)
        metadata, node, before = self._pods[number := int(request.match_info["number"])]
        self._pods[number] = metadata, node, bytes(memoryview(orjson.dumps(status)))  # no slack
        if not before:
            self._room.release()
        if is_ready({"status": status}) or status["phase"] == "Failed":
            self._unready.discard(number)
        if "status" not in self._managed:
            self._managed["status"] = stored.managed(status)
        self._counts["writes"] += 1
        self._counts["failed"] += status["phase"] == "Failed"
        self._announce("MODIFIED", number)
        return reply({"metadata": metadata | {"managedFields": [*self._managed.values()]}})

    async def _take_event(self, request: web.Request) -> web.Response:
        await request.read()
        if self._unready:
            await asyncio.sleep(EVENT_DELAY)
        self._counts["events"] += request.match_info["namespace"] == NAMESPACE
        return reply({})

    def _announce(self, kind: str, number: int) -> None:
        self._version += 1
        self._pods[number][0]["resourceVersion"] = str(self._version)
        self._log.append((self._version, kind, number))
        self._grown.set()
        self._grown.clear()

    def _pod(self, number: int) -> Json:
        metadata, node, status = self._pods[number]
        return {
            "metadata": metadata | {"managedFields": [*self._managed.values()]},
            "spec": stored.spec(self._written, node, metadata["uid"]),
            "status": orjson.Fragment(status) if status else stored.NEW_STATUS,
        }


def main(pki: Path, port: int) -> None:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pki / "apiserver.crt", pki / "apiserver.key")
    app = web.Application()
    app.add_routes(Server().routes())
    web.run_app(
        app,
        host="127.0.0.1",
        port=port,
        ssl_context=tls,
        access_log=None,
        handler_cancellation=True,
        shutdown_timeout=0.1,
        loop=uvloop.new_event_loop(),
    )


main(Path(sys.argv[1]), int(sys.argv[2]))
