"""Plays one scenario on one node, and returns what the node reported."""

import asyncio
import contextlib
import fnmatch
import json
import os
import re
import secrets
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp
import yaml

from tests.parity.facts import Json, flatten, matches

PATIENCE = float(os.environ.get("PATIENCE", "90"))  # seconds to wait for a state
LATE_EVENTS = 10  # seconds to wait for an event that the recording has
QUIET = 2.0  # seconds without a change before a pod counts as settled
SLACK = 0.5  # seconds by which a state may come early


class Stuck(Exception):
    """The node never did what a step waits for."""


@dataclass(frozen=True)
class Target:
    """The node under test, and the ways to reach it."""

    node: str
    static_dir: Path
    restart: Callable[[], Awaitable[None]]  # kill -9, and start again
    metrics_url: str | None = None  # by default, through the API server
    kubectl: Sequence[str] = ("kubectl",)


def expand(spec: Json) -> Json:
    """Fill in what every scenario's pod spec leaves out."""
    for kind in ("initContainers", "containers", "ephemeralContainers"):
        for container in spec.get(kind, []):
            container.setdefault("name", "main")
            container.setdefault("image", "busybox:1.36")
            if "sh" in container:
                container["command"] = ["sh", "-c", container.pop("sh")]
            container.setdefault("command", ["sleep", "3600"])
    return {"automountServiceAccountToken": False, "terminationGracePeriodSeconds": 2} | spec


class Play:
    """One scenario in a namespace of its own; each `do_*` method is a step."""

    def __init__(self, http: aiohttp.ClientSession, target: Target) -> None:
        self.http, self.target = http, target
        self.namespace = f"parity-{secrets.token_hex(4)}"
        self.base = f"/api/v1/namespaces/{self.namespace}"
        self.pods: dict[str, Json] = {}
        self.changed: dict[str, float] = {}
        self.phases: dict[str, list[str]] = {}
        self.deleted: set[str] = set()
        self.doomed: dict[str, str] = {}  # the UID that the last `delete` of each name met
        self.recent: dict[str, list[Json]] = {}  # statuses that an `until` has yet to check
        self.aliases: dict[str, dict[str, int]] = {}
        self.undo = contextlib.AsyncExitStack()
        self.last_action = time.monotonic()

    async def call(self, method: str, path: str, body: Any = None, patch: str = "") -> str:
        kind = f"application/{patch}-patch+json" if patch else "application/json"
        data = None if body is None else json.dumps(body)
        if method != "GET":
            self.last_action = time.monotonic()
        async with self.http.request(
            method, path, data=data, headers={"Content-Type": kind}
        ) as response:
            text = await response.text()
        if response.status >= 400 and (method, response.status) != ("DELETE", 404):
            raise Stuck(f"{method} {path}: {response.status} {text[:300]}")
        return text

    async def follow(self) -> None:
        async with self.http.get(f"{self.base}/pods?watch=1&resourceVersion=0") as response:
            async for line in response.content:
                event = json.loads(line)
                pod = event["object"]
                name, uid = pod["metadata"]["name"], pod["metadata"]["uid"]
                name = name.removesuffix(f"-{self.target.node}")
                self.pods[name], self.changed[name] = pod, time.monotonic()
                self.recent.setdefault(name, []).append(pod["status"])
                (self.deleted.add if event["type"] == "DELETED" else self.deleted.discard)(name)
                phases = self.phases.setdefault(uid, [])
                if phases[-1:] != [pod["status"]["phase"]]:
                    phases.append(pod["status"]["phase"])

    async def wait(self, holds: Callable[[], bool], what: Any, step: Json | None = None) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            if time.monotonic() > deadline:
                raise Stuck(f"never saw {what}")
            await asyncio.sleep(0.05)
        low, high = (step or {}).get("between", (0, float("inf")))
        if not low - SLACK <= (took := time.monotonic() - self.last_action) <= high:
            raise Stuck(f"saw {what} after {took:.1f} s, not within {low}..{high} s")

    def path(self, name: str) -> str:
        return (
            f"{self.base}/pods/{self.pods[name]['metadata']['name'] if name in self.pods else name}"
        )

    def alias(self, kind: str, value: str) -> str:
        """Number opaque values as they appear, so that 'same as before' is compared too."""
        seen = self.aliases.setdefault(kind, {})
        return f"<{kind}{seen.setdefault(value, len(seen) + 1)}>"

    def scrub(self, text: str) -> str:
        text = text.replace(self.namespace, "<namespace>")
        text = re.sub(rf"\b{re.escape(self.target.node)}\b", "<node>", text)
        text = re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "<time>", text)
        return re.sub(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b[0-9a-f]{32}\b", "<uid>", text)

    def describe(self, pod: Json) -> Json:
        uid, status = pod["metadata"]["uid"], pod["status"]
        facts: Json = {"phases": " ".join(self.phases[uid])}
        for key, raw in flatten(status):
            leaf, value = key.rpartition(".")[2], raw
            if key.startswith("podIP") and status["phase"] in ("Succeeded", "Failed"):
                continue  # the kubelet races with sandbox teardown here
            if leaf == "containerID":
                value = self.alias("container", value)
            elif leaf in ("ip", "podIP", "hostIP"):
                value = "<hostIP>" if value == status.get("hostIP") else self.alias("ip", value)
            elif leaf == "startTime":
                value = self.alias("start", uid + value)
            elif leaf == "imageID" and value:
                value = "<imageID>"
            path = re.sub(r"kube-api-access-\w+", "kube-api-access", key)
            facts[path] = self.scrub(value) if isinstance(value, str) else value
        return facts

    async def do_create(self, step: Json) -> None:
        spec = {"nodeName": self.target.node} | expand(step["spec"])
        metadata = {"name": step["create"]} | step.get("metadata", {})
        self.pods.pop(step["create"], None)
        await self.call("POST", f"{self.base}/pods", {"metadata": metadata, "spec": spec})

    async def do_post(self, step: Json) -> None:
        if template := step["body"].get("spec", {}).get("template"):
            template["spec"] = expand(template["spec"])
        await self.call("POST", step["post"], step["body"])
        if "/namespaces/" not in step["post"]:
            path = f"{step['post']}/{step['body']['metadata']['name']}"
            self.undo.push_async_callback(self.call, "DELETE", path)

    async def do_patch(self, step: Json) -> None:
        path = f"{self.path(step['patch'])}/{step.get('subresource', '')}".rstrip("/")
        await self.call("PATCH", path, step["with"], "strategic-merge")

    async def do_edit(self, step: Json) -> None:
        await self.call("PATCH", step["edit"], step["with"], "merge")

    async def do_node(self, step: Json) -> None:
        path = f"/api/v1/nodes/{self.target.node}/{step.get('subresource', '')}".rstrip("/")
        await self.call("PATCH", path, step["node"], "merge")
        self.undo.push_async_callback(self.call, "PATCH", path, step["undo"], "merge")

    async def do_delete(self, step: Json) -> None:
        if pod := self.pods.get(step["delete"]):
            self.doomed[step["delete"]] = pod["metadata"]["uid"]
        await self.call(
            "DELETE", self.path(step["delete"]), {"gracePeriodSeconds": step.get("grace")}
        )

    async def do_static(self, step: Json) -> None:
        name = step["static"]
        file = self.target.static_dir / f"{self.namespace}-{name}.yaml"
        self.undo.callback(file.unlink, missing_ok=True)
        if "spec" in step:
            metadata = {"name": name, "namespace": self.namespace} | step.get("metadata", {})
            pod = {"apiVersion": "v1", "kind": "Pod", "metadata": metadata}
            draft = file.with_name(".draft")
            draft.write_text(yaml.safe_dump(pod | {"spec": expand(step["spec"])}))
            draft.rename(file)
        else:
            file.unlink()
        self.last_action = time.monotonic()

    async def do_restart(self, step: Json) -> None:
        await self.target.restart()
        await asyncio.sleep(step["restart"])

    async def do_sleep(self, step: Json) -> None:
        await asyncio.sleep(step["sleep"])

    async def do_until(self, step: Json) -> None:
        name = step["until"]
        self.recent[name] = [self.pods[name]["status"]] if name in self.pods else []

        def holds() -> bool:
            return any(matches(status, step["has"]) for status in self.recent.pop(name, []))

        try:
            await self.wait(holds, f"{name} with {step['has']}", step)
        except Stuck as error:
            status = self.pods.get(name, {}).get("status", {})
            last = " ".join(status.get(key, "") for key in ("phase", "reason", "message"))
            raise Stuck(f"{error}; last seen: {last.strip()}") from None

    async def do_ready(self, step: Json) -> None:
        await self.do_until(
            step | {"until": step["ready"], "has": {"conditions.Ready.status": "True"}}
        )

    async def do_gone(self, step: Json) -> None:
        await self.wait(lambda: step["gone"] in self.deleted, f"{step['gone']} gone", step)

    async def do_replaced(self, step: Json) -> None:
        name = step["replaced"]
        await self.wait(
            lambda: self.pods[name]["metadata"]["uid"] != self.doomed[name], f"a new {name}", step
        )

    async def do_object(self, step: Json) -> None:
        for _ in range(int(PATIENCE * 2)):
            if matches(json.loads(await self.call("GET", step["object"])), step["has"]):
                return
            await asyncio.sleep(0.5)
        raise Stuck(f"never saw {step['object']} with {step['has']}")

    async def watch_lags(self, name: str) -> bool:
        """On a busy machine a pod can seem quiet only because its news is still on the way."""
        async with self.http.get(self.path(name)) as reply:
            if reply.status == 404:
                return name not in self.deleted
            stored = (await reply.json())["metadata"]["resourceVersion"]
        return int(stored) > int(self.pods[name]["metadata"]["resourceVersion"])

    async def do_look(self, step: Json) -> Json:
        name = step["look"]

        def quiet() -> bool:
            return name in self.pods and time.monotonic() - self.changed[name] > QUIET

        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            await self.wait(quiet, f"{name} settle")
            seen = self.pods[name]
            if not await self.watch_lags(name) and self.pods[name] is seen:
                return self.describe(seen)
        raise Stuck(f"never saw the watch catch up on {name}")

    async def do_events(self, step: Json) -> Json:
        await asyncio.sleep(1)
        uid = self.pods[step["events"]]["metadata"]["uid"]
        reply = await self.call("GET", f"{self.base}/events?fieldSelector=involvedObject.uid={uid}")
        return {
            f"{e['type']} {e['reason']} {e['involvedObject'].get('fieldPath', '')}".strip(): True
            for e in json.loads(reply)["items"]
            if e["source"].get("component") == "kubelet"
        }

    async def do_logs(self, step: Json) -> Json:
        async with self.http.get(f"{self.path(step['logs'])}/log?{step.get('query', '')}") as reply:
            text = await reply.text()
        text = text if reply.ok else json.loads(text)["message"]
        return {"status": reply.status, "text": self.scrub(text)}

    async def do_exec(self, step: Json) -> Json:
        process = await asyncio.create_subprocess_exec(
            *self.target.kubectl,
            *("-n", self.namespace, "exec", step["exec"], "--", *step["command"]),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
        )
        out, _ = await process.communicate()
        self.last_action = time.monotonic()
        return {"exit": process.returncode, "stdout": self.scrub(out.decode())}

    async def do_metrics(self, step: Json) -> Json:
        await asyncio.sleep(3)  # a kubelet refreshes these gauges every 2 s
        if url := self.target.metrics_url:
            async with aiohttp.request("GET", url) as reply:
                text = await reply.text()
        else:
            text = await self.call("GET", f"/api/v1/nodes/{self.target.node}/proxy/metrics")
        facts = {}
        for name, raw, value in re.findall(r"^(\w+)(?:\{(.*)\})? (\S+)$", text, re.MULTILINE):
            labels = dict(re.findall(r'(\w+)="([^"]*)"', raw))
            mine = labels.pop("node", self.target.node) == self.target.node
            if mine and name in step["metrics"] and float(value):
                shown = ",".join(f"{key}={labels[key]}" for key in sorted(labels) if labels[key])
                facts[f"{name}{{{shown}}}"] = int(float(value))
        return facts

    async def clear(self) -> None:
        await self.undo.aclose()
        for group in ("apps/v1/{}/deployments", "apps/v1/{}/statefulsets", "batch/v1/{}/jobs"):
            await self.call("DELETE", "/apis/" + group.format(f"namespaces/{self.namespace}"))
        for name in set(self.pods) - self.deleted:
            with contextlib.suppress(Stuck):
                await self.call(
                    "PATCH", self.path(name), {"metadata": {"finalizers": None}}, "merge"
                )
        await self.call("DELETE", f"{self.base}/pods", {"gracePeriodSeconds": 1})
        try:
            await self.wait(lambda: self.deleted >= set(self.pods), "every pod go at the end")
        finally:
            await self.call("DELETE", f"{self.base}/pods", {"gracePeriodSeconds": 0})
            await self.call("DELETE", self.base)

    async def late_events(self, step: Json, facts: Json, expected: Json) -> Json:
        """Events trail the status, more so on a busy machine. One too many is still a miss."""
        deadline = time.monotonic() + LATE_EVENTS
        wanted = {key for key, value in expected.items() if value is True}
        while not wanted <= facts.keys() and time.monotonic() < deadline:
            facts = await self.do_events(step)
        return facts

    async def run(self, steps: list[Json], recorded: Json | None = None) -> Json:
        text = json.dumps(steps).replace("$NAMESPACE", self.namespace)
        steps = json.loads(text.replace("$NODE", self.target.node))
        await self.call("POST", "/api/v1/namespaces", {"metadata": {"name": self.namespace}})
        with contextlib.suppress(Stuck):  # the controller manager may have been quicker
            await self.call(
                "POST", f"{self.base}/serviceaccounts", {"metadata": {"name": "default"}}
            )
        watch = asyncio.create_task(self.follow())
        seen: Json = {}
        try:
            for number, step in enumerate(steps, 1):
                verb, subject = next(iter(step.items()))
                facts = await getattr(self, f"do_{verb}")(step)
                if facts is not None:
                    title = f"{number} {verb}" + (f" {subject}" if isinstance(subject, str) else "")
                    if recorded and verb == "events":
                        facts = await self.late_events(step, facts, recorded.get(title, {}))
                    seen[title] = {
                        key: value
                        for key, value in facts.items()
                        if not any(fnmatch.fnmatch(key, skip) for skip in step.get("ignore", []))
                    }
        except Stuck as error:
            seen["stuck"] = {"why": str(error)}
        try:
            await self.clear()
        except Stuck as error:
            seen.setdefault("stuck", {"why": str(error)})
        if not watch.cancel():
            seen["stuck"] = {"why": f"the watch on pods ended early: {watch.exception()!r}"}
        return seen


@contextlib.asynccontextmanager
async def api_server(kubectl: Sequence[str]) -> AsyncIterator[aiohttp.ClientSession]:
    with tempfile.TemporaryDirectory() as folder:
        socket = f"{folder}/api"
        proxy = await asyncio.create_subprocess_exec(
            *kubectl, "proxy", "--unix-socket", socket, stdout=asyncio.subprocess.PIPE
        )
        assert proxy.stdout
        await proxy.stdout.readline()
        try:
            async with aiohttp.ClientSession(
                "http://localhost",
                connector=aiohttp.UnixConnector(socket, limit=0),
                timeout=aiohttp.ClientTimeout(),
            ) as http:
                yield http
        finally:
            proxy.terminate()
            await proxy.wait()
